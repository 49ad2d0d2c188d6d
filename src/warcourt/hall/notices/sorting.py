"""Turns the outbox into deliveries: one notice for each reader's burst, by each way they chose."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import get_args

import orjson
from cachetools import TTLCache

from warcourt.hall.notices import items
from warcourt.hall.runtime.ids import new_id
from warcourt.hall.tables import news
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.wire.answers import OfferKind
from warcourt.hall.wire.errors import MissingError, UnreadableError
from warcourt.hall.wire.notices import TOPICS
from warcourt.post import mail, push, webhook
from warcourt.post.settings import PostSettings
from warcourt.post.wording import Item, Words, message_of
from warcourt.store.database import UnavailableError
from warcourt.store.notices import outbox, people
from warcourt.store.notices.outbox import DEADLINE, Delivery, Waiting
from warcourt.store.notices.people import Reach

LASTS_SECONDS = 86_400
# After a notice, its reader is left in peace for this many times the wait before it.
QUIET_GATHERS = 4
# An offer that is withdrawn and made again is told once in this long.
_SAME_OFFER_SECONDS = 3600
_REMEMBERED = 10_000
_URGENCY: tuple[str, ...] = ("trial", *TOPICS)

log = logging.getLogger(__name__)


class Sorter:
    def __init__(self, ledger: Ledger, settings: PostSettings) -> None:
        self._ledger = ledger
        self._settings = settings
        self._quiet_seconds = QUIET_GATHERS * settings.gather_seconds
        # These two only spare people a nuisance, so a restart may forget them.
        self._told_at: TTLCache[str | None, float, float] = TTLCache(
            _REMEMBERED, self._quiet_seconds, self._now
        )
        self._offers_told: TTLCache[object, bool, float] = TTLCache(
            _REMEMBERED, _SAME_OFFER_SECONDS, self._now
        )

    def _now(self) -> float:
        return self._ledger.heartbeat.now().service

    async def book_missing_warnings(self) -> None:
        """For turns that began under a version with no notices. One that is due may have gone."""
        database = self._ledger.database
        tables = await self._ledger.readable(await database.read(outbox.unwarned))
        now = self._now()
        if ahead := [one for at in tables for one in news.warnings(at, now) if one.due_at > now]:
            await database.write_when_possible(partial(outbox.append, notices=ahead))

    async def sort(self) -> None:
        database, now = self._ledger.database, self._now()
        ripe = await database.read(outbox.ripe, now - self._settings.gather_seconds, now)
        bursts: dict[str | None, list[Waiting]] = defaultdict(list)
        for notice in ripe:
            bursts[notice.user_id].append(notice)
        if not bursts:
            return
        reaches = await database.read(people.reach_of, list(filter(None, bursts)))
        later: dict[str, float] = {}
        made: list[Delivery] = []
        told: list[tuple[str | None, list[Item]]] = []
        for user, burst in bursts.items():
            reach = Reach(self._settings.webhook_language) if user is None else reaches[user]
            if not self._can_reach(user, reach):
                continue
            told_at = self._told_at.get(user)
            if told_at is not None and not any(notice.kind == "trial" for notice in burst):
                ripens_from = told_at + self._quiet_seconds - self._settings.gather_seconds
                later |= {notice.id: ripens_from for notice in burst}
                continue
            found = await self._still_news(user, burst, Words(reach.language), later)
            if addressed := list(self._addressed(user, reach, found)):
                made += [
                    Delivery(new_id(), user, *one, now, now + LASTS_SECONDS) for one in addressed
                ]
                told.append((user, found))
        done = [notice.id for notice in ripe if notice.id not in later]
        await database.write_when_possible(
            partial(outbox.settle, done=done, later=later, made=made)
        )
        for user, found in told:
            self._told_at[user] = now
            self._offers_told.update(
                {_offer_key(user, one): True for one in found if one.says in get_args(OfferKind)}
            )

    def _can_reach(self, user: str | None, reach: Reach) -> bool:
        if user is None:
            return self._settings.webhook is not None
        return bool(reach.devices or reach.address)

    async def _still_news(
        self, user: str | None, burst: Sequence[Waiting], words: Words, later: dict[str, float]
    ) -> list[Item]:
        found: list[Item] = []
        for notice in burst:
            try:
                item = await self._item(notice, words, later)
            except UnavailableError:
                raise
            except (MissingError, UnreadableError):
                continue
            except Exception:
                # Or it would hold up everyone's notices for good.
                log.exception("a notice could not be worded", extra={"kind": notice.kind})
                continue
            if item and item not in found and _offer_key(user, item) not in self._offers_told:
                found.append(item)
        return found

    async def _item(self, notice: Waiting, words: Words, later: dict[str, float]) -> Item | None:
        facts = orjson.loads(notice.facts)
        if notice.table_id is None:
            return items.of_no_table(facts)
        table = (await self._ledger.fresh(notice.table_id)).table
        reader = items.Reader(table, notice.user_id, words, self._ledger.heartbeat)
        item = reader.item(notice.kind, facts)
        if item is not None and notice.kind == DEADLINE and reader.is_at_table:
            # They may yet leave without playing.
            later[notice.id] = self._now() + self._quiet_seconds
            return None
        return item

    def _addressed(
        self, user: str | None, reach: Reach, found: list[Item]
    ) -> Iterator[tuple[str, str, bytes]]:
        """The channel, target and content of each delivery."""
        settings, words = self._settings, Words(reach.language)
        if user is None:
            lines = [(item.line(words), settings.link(item.path)) for item in found]
            yield from (("webhook", "", content) for content in webhook.contents_of(lines))
            return
        if wanted := _wanted(found, "push", reach):
            content = push.content_of(message_of(wanted, words))
            yield from (("push", device.id, content) for device in reach.devices)
        if settings.smtp and reach.address and (wanted := _wanted(found, "mail", reach)):
            message = message_of(wanted, words)
            links = map(settings.link, message.paths)
            text = "\n\n".join(map("\n".join, zip(message.lines, links, strict=True)))
            token = reach.address.unsubscribe
            content = mail.content_of(settings, words, message.title, text, token)
            yield "mail", reach.address.address, content


def _offer_key(user: str | None, item: Item) -> object:
    """A challenge is the same from whichever new table it comes."""
    return user, item.says, tuple(item.names), item.says == "challenge" or item.path


def _wanted(found: list[Item], channel: str, reach: Reach) -> list[Item]:
    """The most urgent first. A warning says all that its turn's notice would."""
    if all(f"{channel}:{topic}" in reach.declined for topic in TOPICS):
        return []
    chosen = [item for item in found if f"{channel}:{item.topic}" not in reach.declined]
    warned = {item.path for item in chosen if item.topic == "deadline"}
    kept = [item for item in chosen if item.topic != "turn" or item.path not in warned]
    return sorted(kept, key=lambda item: _URGENCY.index(item.topic))
