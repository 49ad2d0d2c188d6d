"""Members' e-mail addresses: confirming one, unsubscribing it, and mailing it a link."""

import secrets
from collections.abc import Callable
from typing import Literal

from sqlalchemy import Connection

from warcourt.core.errors import quoted
from warcourt.hall.runtime import ids
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.wire.errors import ConflictError, InvalidError
from warcourt.hall.wire.notices import TOPICS
from warcourt.post import mail
from warcourt.post.addresses import mailbox
from warcourt.post.settings import PostSettings
from warcourt.post.wording import Words
from warcourt.store.notices import outbox, people
from warcourt.store.notices.outbox import Delivery
from warcourt.store.notices.people import Address

Purpose = Literal["confirm", "password_reset"]

# For how long each kind of link works, as its mail says.
LINK_SECONDS: dict[Purpose, int] = {"confirm": 86_400, "password_reset": 3600}
_STALE_LINK = ("stale_link", "that link has expired, or the address has been changed or removed")


class Mailroom:
    def __init__(self, ledger: Ledger, settings: PostSettings) -> None:
        self._database = ledger.database
        self._heartbeat = ledger.heartbeat
        self._rates = ledger.quotas.rates
        self._settings = settings

    @property
    def is_open(self) -> bool:
        return self._settings.smtp is not None

    @property
    def public_url(self) -> str:
        return self._settings.link("")

    async def address_of(self, user: str) -> str | None:
        """Only an address that has been confirmed."""
        address = (await self._database.read(people.reach, user)).address
        return None if address is None else address.address

    async def holders_of(self, typed: str) -> list[str]:
        """The users who have confirmed that address. A household may share one."""
        if (address := mailbox(typed)) is None:
            return []
        return await self._database.read(people.holders_of, address.lower())

    async def send_link(
        self,
        user: str,
        purpose: Purpose,
        path: str,
        also: Callable[[Connection], object] = lambda _: None,
    ) -> bool:
        """Queue one mail, whatever the member's choices, in one transaction with `also`.

        With no confirmed address, nothing is written.
        """

        def write(connection: Connection) -> bool:
            reach = people.reach(connection, user)
            if reach.address is None:
                return False
            also(connection)
            self._post(connection, reach.address, reach.language, purpose, path)
            return True

        return self.is_open and await self._database.write(write)

    async def propose(self, caller: Caller, typed: str) -> None:
        """Mail a link to a new address. Until that is opened, the old address stands."""
        user, _ = caller.account()
        if not self.is_open:
            raise ConflictError("no_mail", "this server sends no mail: its host gave no --smtp")
        if (address := mailbox(typed)) is None:
            raise InvalidError("bad_address", f"{quoted(typed)} is not an e-mail address")
        self._rates.spend("confirmation mails", user)
        self._rates.spend("confirmation mails", address.lower())
        token, now = ids.new_secret(""), self._heartbeat.wall()
        keys = (address.lower(), ids.hashed(token), secrets.token_urlsafe(24))
        proposed = Address(user, False, address, *keys, now)

        def write(connection: Connection) -> None:
            people.propose_address(connection, proposed)
            language = people.reach(connection, user).language
            self._post(connection, proposed, language, "confirm", f"/mail/confirm#{token}")

        await self._database.write(write)

    async def confirm(self, token: str) -> str:
        """Returns the address. Opening the link again does no harm."""
        found = await self._database.read(people.address_by, "confirm_hash", ids.hashed(token))
        if found is None:
            raise ConflictError(*_STALE_LINK)
        if not found.confirmed:
            if self._heartbeat.wall() - found.asked_at > LINK_SECONDS["confirm"]:
                raise ConflictError(*_STALE_LINK)
            await self._database.write(people.confirm_address, found)
        return found.address

    async def unsubscribe(self, token: str) -> None:
        """Stop every notice by mail. A confirmed address stays, for a forgotten password."""
        found = await self._database.read(people.address_by, "unsubscribe", token)
        if found is None:
            raise ConflictError(*_STALE_LINK)

        def write(connection: Connection) -> None:
            if not found.confirmed:
                people.remove_address(connection, found.user_id, confirmed=False)
                return
            people.choose(connection, found.user_id, None, {f"mail:{one}": False for one in TOPICS})
            outbox.recall(connection, found.user_id, found.address)

        await self._database.write(write)

    async def remove(self, caller: Caller) -> None:
        def write(connection: Connection) -> None:
            for confirmed in (False, True):
                people.remove_address(connection, caller.signed_in().id, confirmed=confirmed)

        caller.account()
        await self._database.write(write)

    def _post(
        self, connection: Connection, to: Address, language: str, purpose: Purpose, path: str
    ) -> None:
        words, now = Words(language), self._heartbeat.now().service
        account, link = people.account_name(connection, to.user_id), self._settings.link(path)
        text = words(f"mail.{purpose}", account=account, link=link)
        subject = words(f"mail.{purpose}_subject")
        content = mail.content_of(self._settings, words, subject, text, to.unsubscribe)
        times = (now, now + LINK_SECONDS[purpose])
        outbox.post(
            connection, [Delivery(ids.new_id(), to.user_id, "mail", to.address, content, *times)]
        )
