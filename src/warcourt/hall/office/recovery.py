"""A forgotten password: a link by mail, and the new password that a link sets."""

from functools import partial

from sqlalchemy import Connection

from warcourt.hall.notices.mailroom import LINK_SECONDS, Mailroom
from warcourt.hall.office.powers import reset_path
from warcourt.hall.people.accounts import Accounts, hash_password
from warcourt.hall.runtime import ids
from warcourt.hall.runtime.background import Gates, Tasks
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.wire.answers import SignedIn
from warcourt.hall.wire.errors import ConflictError, ForbiddenError
from warcourt.store import users
from warcourt.store.door import people, resets

# Or anyone who knows a name could fill its owner's mailbox.
MAIL_GAP_SECONDS = 300


class Recovery:
    def __init__(
        self, ledger: Ledger, accounts: Accounts, mailroom: Mailroom, tasks: Tasks
    ) -> None:
        self._database = ledger.database
        self._rates = ledger.quotas.rates
        self._now = ledger.heartbeat.wall
        self._accounts = accounts
        self._mailroom = mailroom
        self._tasks = tasks
        self._turns = Gates(1)

    def ask(self, caller: Caller, typed: str) -> None:
        """Returns before it looks, so that not even its time tells of accounts and addresses."""
        if not self._mailroom.is_open:
            raise ConflictError("no_mail", "this server sends no mail: ask an admin for a link")
        self._rates.spend("password resets", caller.client)
        self._tasks.start(self.mail_links(typed))

    async def mail_links(self, typed: str) -> None:
        """To the account of that name, or to each that has confirmed that address."""
        named = await self._accounts.find(typed)
        found = [named.id] if named else await self._mailroom.holders_of(typed.strip())
        for owner in (await self._database.read(people.with_ids, found)).values():
            if not owner.banned:
                async with self._turns.through(owner.id):
                    await self._mail_link(owner.id)

    async def _mail_link(self, user: str) -> None:
        last, now = await self._database.read(resets.issued_at, user), self._now()
        if last is None or now - last >= MAIL_GAP_SECONDS:
            token, lasts = ids.new_secret(ids.RESET), LINK_SECONDS["password_reset"]
            issue = partial(
                resets.issue, user=user, token_hash=ids.hashed(token), now=now, lasts=lasts
            )
            await self._mailroom.send_link(user, "password_reset", reset_path(token), issue)

    async def finish(self, caller: Caller, token: str, password: str, agent: str) -> SignedIn:
        """Set the password, end every session, and sign in."""
        self._rates.spend("sign-ins", caller.client)
        password_hash = await hash_password(password)

        def store(connection: Connection) -> str:
            user = resets.spend(connection, ids.hashed(token), self._now())
            if user is None or (owner := people.locked(connection, user)) is None:
                raise ForbiddenError("bad_reset", "that link has expired, or was used or replaced")
            if owner.banned:
                raise ForbiddenError("banned", "this account is banned")
            users.set_password(connection, user, password_hash)
            return owner.name or ""

        account = await self._accounts.named(await self._database.write_when_possible(store))
        proven = account._replace(password_hash=password_hash)
        return await self._accounts.let_in(caller, proven, agent)
