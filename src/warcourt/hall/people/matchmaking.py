"""The queue for ranked games, which pairs people of close ratings."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from warcourt.games import registry
from warcourt.hall.play import ranked
from warcourt.hall.play.opening import DAY
from warcourt.hall.tables import ratings
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.wire.answers import Pace, QueueStatus
from warcourt.hall.wire.errors import ConflictError
from warcourt.hall.wire.requests import JoinQueue
from warcourt.store import queue
from warcourt.store.database import RaceLostError
from warcourt.store.queue import Entry

# A live entry lapses unless its page keeps asking, so that nobody is paired with an empty chair.
_LASTS = {"live": 30, "daily": 7 * DAY}
_MATCH_SHOWN_SECONDS = 120
_FIRST_REACH = 150
_REACH_A_SECOND = 10


def groups(entries: Sequence[Entry], now: float) -> Iterator[list[Entry]]:
    """Tables to be made. The longest waiting chooses first, and accepts more as time passes."""
    free = list(entries)
    while free:
        first = free.pop(0)
        reach = _FIRST_REACH + _REACH_A_SECOND * (now - first.joined_at)
        suitable = [
            entry
            for entry in free
            if entry.wish == first.wish and abs(entry.rating - first.rating) <= reach
        ]
        suitable.sort(key=lambda entry: abs(entry.rating - first.rating))
        if len(others := suitable[: first.players - 1]) == first.players - 1:
            free = [entry for entry in free if entry not in others]
            yield [first, *others]


async def join(ledger: Ledger, caller: Caller, request: JoinQueue) -> QueueStatus:
    user, _ = caller.account()
    game = registry.game(request.game)
    ranked.options_of(game, request.format, request.pace, request.players)
    await ledger.quotas.check_unfinished_tables(user)
    (rating,) = await ledger.database.read(ratings.current, [user], game.name)
    now = ledger.heartbeat.wall()
    wish = (game.name, request.players, request.pace)
    until = now + _LASTS[request.pace]
    entry = Entry(user, *wish, ratings.shown(rating.mu), now, until, None, request.format)
    try:
        await ledger.database.write(queue.join, entry)
    except RaceLostError:
        raise ConflictError("already_queued", "you have just joined the queue") from None
    await pair(ledger)
    return await status(ledger, caller)


async def status(ledger: Ledger, caller: Caller) -> QueueStatus:
    """Asking keeps a live entry in the queue."""
    now = ledger.heartbeat.wall()
    entry = None
    if caller.user is not None:
        until = now + _LASTS["live"]
        entry = await ledger.database.write(queue.keep_alive, caller.user.id, now, until)
    return _told(entry, now)


async def leave(ledger: Ledger, caller: Caller) -> QueueStatus:
    """Answers `matched` to someone who was seated just before they left."""
    entry = await ledger.database.write(queue.leave, caller.signed_in().id)
    now = ledger.heartbeat.wall()
    return _told(entry if entry and entry.table_id and entry.expires_at > now else None, now)


def _told(entry: Entry | None, now: float) -> QueueStatus:
    return {
        "state": "idle" if entry is None else "matched" if entry.table_id else "waiting",
        "game": entry.game if entry else None,
        "players": entry.players if entry else None,
        "pace": _pace(entry) if entry else None,
        "format": entry.format if entry else None,
        "waited": round(now - entry.joined_at, 1) if entry else 0,
        "table": entry.table_id if entry else None,
        "paces": ranked.PACES,
    }


def _pace(entry: Entry) -> Pace:
    return "live" if entry.pace == "live" else "daily"


async def pair(ledger: Ledger) -> None:
    moment = await ledger.heartbeat.certain_now()
    names = dict(await ledger.database.read(queue.waiting, moment.wall))
    for group in groups(list(names), moment.wall):
        first = group[0]
        seats = [ranked.member_seat(one.user_id, names[one], one.rating) for one in group]
        game = registry.game(first.game)
        draft = ranked.deal_ranked(game, first.format, _pace(first), seats, moment)
        until = moment.wall + _MATCH_SHOWN_SECONDS
        draft.also.append(partial(queue.claim, entries=group, table=draft.table.id, until=until))
        with suppress(RaceLostError):
            await ledger.commit(draft)
