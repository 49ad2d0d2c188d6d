"""What a player wants to be told, and on which devices."""

from contextlib import suppress
from urllib.parse import urlsplit

from warcourt.hall.notices.items import HINT_LETTERS
from warcourt.hall.notices.mailroom import LINK_SECONDS
from warcourt.hall.notices.pausing import Pauses
from warcourt.hall.runtime import ids
from warcourt.hall.tables import news
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.wire.errors import InvalidError, MissingError
from warcourt.hall.wire.notices import TOPICS, AddDevice, ChooseNotices, NoticeSettings
from warcourt.post import push, push_guard
from warcourt.post.settings import PostSettings
from warcourt.store import tables
from warcourt.store.database import RaceLostError
from warcourt.store.notices import people
from warcourt.store.notices.people import Device, Reach


class Choices:
    def __init__(self, ledger: Ledger, settings: PostSettings, pauses: Pauses) -> None:
        self._database = ledger.database
        self._heartbeat = ledger.heartbeat
        self._rates = ledger.quotas.rates
        self._settings = settings
        self._pauses = pauses

    async def of(self, caller: Caller) -> NoticeSettings:
        user = caller.user.id if caller.user else None
        reach = await self._database.read(people.reach, user) if user else Reach()
        waiting = reach.unconfirmed
        if waiting and self._heartbeat.wall() - waiting.asked_at > LINK_SECONDS["confirm"]:
            waiting = None
        return {
            "language": reach.language,
            "push": [topic for topic in TOPICS if f"push:{topic}" not in reach.declined],
            "mail": [topic for topic in TOPICS if f"mail:{topic}" not in reach.declined],
            "devices": [
                {
                    "id": device.id,
                    "service": urlsplit(device.endpoint).hostname or "",
                    "created_at": device.created_at,
                    "current": device.session == caller.session,
                }
                for device in reach.devices
            ],
            "sends_mail": self._settings.smtp is not None,
            "address": reach.address.address if reach.address else None,
            "unconfirmed_address": waiting.address if waiting else None,
            "pause": await self._pauses.info(user),
        }

    async def choose(self, caller: Caller, request: ChooseNotices) -> None:
        wanted = {f"push:{topic}": want for topic, want in request.push.items()}
        wanted |= {f"mail:{topic}": want for topic, want in request.mail.items()}
        await self._database.write(people.choose, caller.signed_in().id, request.language, wanted)

    async def push_key(self) -> str:
        """The pair is made when first needed, by whichever process gets there first."""
        while (keys := await self._database.read(people.keys)) is None:
            with suppress(RaceLostError):
                await self._database.write(people.keep_keys, *push.Keys.new())
        return push.Keys(*keys).for_browsers

    def checked(self, request: AddDevice) -> push.Subscription:
        to = push.Subscription(request.endpoint, request.keys.p256dh, request.keys.auth)
        if not push_guard.is_allowed(to.endpoint, self._settings.allowed_push):
            message = (
                "that is no known push service's address: the host can add one by --allow-push"
            )
            raise InvalidError("unknown_push_service", message)
        if not to.has_usable_keys():
            raise InvalidError("bad_push_keys", "`keys` must hold a P-256 point and 16 bytes")
        return to

    async def add_device(self, caller: Caller, to: push.Subscription) -> None:
        await self.push_key()
        owner = (caller.signed_in().id, caller.session or "")
        device = Device(ids.hashed(to.endpoint), *owner, *to, self._heartbeat.wall())
        # Then it has just been added by another request.
        with suppress(RaceLostError):
            await self._database.write(people.add_device, device)

    async def remove_device(self, caller: Caller, device: str) -> None:
        await self._database.write(people.remove_device, caller.signed_in().id, device)

    async def send_trial(self, caller: Caller) -> None:
        user, moment = caller.signed_in().id, self._heartbeat.now()
        self._rates.spend("trial notices", user)
        # As if it had already waited.
        early = moment._replace(service=moment.service - self._settings.gather_seconds)
        await self._database.write(news.queue, early, [news.Notice("trial", user, "/notices")])

    async def own_table(self, caller: Caller, hint: str) -> str:
        """The table that a webhook's link hints at, if it is one of the caller's."""
        user = caller.signed_in().id
        found = None
        if len(hint) == HINT_LETTERS and hint.isascii() and hint.isalnum():
            found = await self._database.read(tables.of_user_beginning, user, hint)
        if found is None:
            raise MissingError("private_table", "that table is private, and is none of yours")
        return found
