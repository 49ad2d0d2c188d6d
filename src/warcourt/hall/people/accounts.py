"""Guests, accounts, passwords and sessions."""

import asyncio
import logging
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache, partial

from pwdlib import PasswordHash
from sqlalchemy import Connection

from warcourt.core.errors import quoted
from warcourt.hall.people.names import account_name, name_taken
from warcourt.hall.play import seating
from warcourt.hall.runtime import ids
from warcourt.hall.runtime.background import Tasks
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.tables.table import Table
from warcourt.hall.wire.answers import SessionInfo, SignedIn
from warcourt.hall.wire.errors import (
    ForbiddenError,
    MissingError,
    UnidentifiedError,
)
from warcourt.hall.wire.requests import is_disturbing
from warcourt.store import puzzles, studies, tables, users
from warcourt.store.database import RaceLostError, UnavailableError
from warcourt.store.door import invitations, people
from warcourt.store.names import name_key
from warcourt.store.users import Account, Role, Session, User

_PASSWORDS = PasswordHash.recommended()
# Each Argon2 hash takes 64 MB, so few run at once.
_HASHERS = ThreadPoolExecutor(2, "argon2")
_LONGEST_AGENT = 200
_LONGEST_TYPED_NAME = 100
_BAD_CREDENTIALS = ("bad_credentials", "wrong name or password")
_BAD_OLD_PASSWORD = ("bad_credentials", "the old password is wrong")
_BAD_INVITATION = ("bad_invitation", "that invitation has expired, or has been used or withdrawn")

log = logging.getLogger(__name__)


async def hash_password(password: str) -> str:
    normal = unicodedata.normalize("NFC", password)
    return await asyncio.get_running_loop().run_in_executor(_HASHERS, _PASSWORDS.hash, normal)


@cache
def _decoy_hash() -> str:
    return _PASSWORDS.hash(ids.new_secret(""))


async def _matches(password: str, account: Account | None) -> bool:
    """Takes as long for a name that does not exist as for one that does."""

    def check() -> bool:
        known = _decoy_hash() if account is None else account.password_hash
        return _PASSWORDS.verify(unicodedata.normalize("NFC", password), known)

    return await asyncio.get_running_loop().run_in_executor(_HASHERS, check)


def _register(
    connection: Connection, session: Session, name: str, password_hash: str, invitation: str | None
) -> Role:
    """An invitation is spent only if the account is made."""
    role: Role | None = "member"
    if invitation is not None:
        role = invitations.use(connection, ids.hashed(invitation), session.created_at)
    if role is None:
        raise ForbiddenError(*_BAD_INVITATION)
    users.register(connection, session, name, name_key(name), password_hash)
    users.set_role(connection, session.user_id, role)
    return role


def _signed_in(name: str, role: Role, token: str) -> SignedIn:
    told: SignedIn = {"account": name, "token": token}
    if role != "member":
        told["role"] = role
    return told


class Accounts:
    def __init__(self, ledger: Ledger, tasks: Tasks, *, members_only: bool = False) -> None:
        self._members_only = members_only
        self._ledger = ledger
        self._tasks = tasks
        self._database = ledger.database
        self._rates = ledger.quotas.rates

    async def identify(
        self, client: str, bearer: str | None, cookie: str | None, seat: int | None
    ) -> Caller:
        """A bearer token must be good. A cookie that has lapsed makes the caller a stranger."""
        if bearer is not None and not bearer.startswith(ids.SESSION):
            return Caller(client, seat_token=ids.hashed(bearer), seat=seat)
        token = cookie if bearer is None else bearer
        if token is None:
            return Caller(client, seat=seat)
        session = ids.hashed(token)
        user = await self._database.read_for_move(users.by_session, session)
        if user is None and bearer is not None:
            raise UnidentifiedError("bad_token", "that session has ended: sign in again")
        return Caller(client, session=session if user else None, user=user, seat=seat)

    async def check_still_valid(self, caller: Caller) -> None:
        if caller.session and await self._database.read(users.by_session, caller.session) is None:
            raise UnidentifiedError("bad_token", "that session has ended: sign in again")

    async def welcome(self, caller: Caller, agent: str) -> tuple[Caller, str | None]:
        """Make a stranger a guest. Returns the caller, and the session's token if it is new."""
        if caller.user is not None:
            return caller, None
        # A guest is made only to get a table, so a client who may have none leaves no guests.
        self._rates.check("tables", caller.client)
        await self._check_not_barred(caller)
        token, session = self._new_session(ids.new_id(), agent)
        await self._database.write(users.add_guest, session, caller.client)
        guest = User(session.user_id, None)
        return replace(caller, seat_token=None, session=session.token_hash, user=guest), token

    async def find(self, name: str) -> Account | None:
        """Also finds a name that could not be chosen today."""
        if len(name) > _LONGEST_TYPED_NAME or any(map(is_disturbing, name.strip())):
            return None
        return await self._database.read(users.account, name_key(name))

    async def named(self, name: str) -> Account:
        if (account := await self.find(name)) is None:
            raise MissingError("no_account", f"no account is named {quoted(name)}")
        return account

    async def sign_up(
        self, caller: Caller, name: str, password: str, agent: str, invitation: str | None = None
    ) -> SignedIn:
        self._rates.spend("sign-ups", caller.client)
        await self._check_invited(caller, invitation)
        name = account_name(name)
        guest = caller.user.id if caller.user and caller.user.name is None else None
        token, session = self._new_session(guest or ids.new_id(), agent)
        password_hash = await hash_password(password)
        try:
            role = await self._database.write(_register, session, name, password_hash, invitation)
        except RaceLostError:
            raise name_taken(name) from None
        # A guest who signs up keeps their id, and so their games: only the seats' names are left
        # to change, and no delay or failure of that may hide that the account has been made.
        adopting = self._tasks.start(self._adopt_games(caller, User(session.user_id, name)))
        await asyncio.wait([adopting], timeout=self._database.timeout / 8)
        return _signed_in(name, role, token)

    async def sign_in(self, caller: Caller, name: str, password: str, agent: str) -> SignedIn:
        self._rates.spend("sign-ins", caller.client)
        self._spend_guess(caller.client, name_key(name))
        account = await self.find(name)
        if not await _matches(password, account) or account is None:
            raise UnidentifiedError(*_BAD_CREDENTIALS)
        if account.banned:
            raise ForbiddenError("banned", "this account is banned")
        return await self.let_in(caller, account, agent)

    async def let_in(self, caller: Caller, account: Account, agent: str) -> SignedIn:
        """Start a session for someone who has shown that they know the password."""
        token, session = self._new_session(account.id, agent)
        try:
            await self._database.write(users.sign_in, account, session)
        except RaceLostError:
            raise UnidentifiedError(*_BAD_CREDENTIALS) from None
        if caller.user is not None and caller.user.name is None:
            for pass_on in (studies.pass_on, puzzles.pass_on):
                await self._database.write(pass_on, caller.user.id, account.id)
        await self._adopt_games(caller, User(account.id, account.name))
        return _signed_in(account.name, account.role or "member", token)

    async def check_password(self, caller: Caller, password: str) -> Account:
        """For what a borrowed session must not be enough to do."""
        self._rates.spend("sign-ins", caller.client)
        account = await self.named(caller.account()[1])
        if not await _matches(password, account):
            raise ForbiddenError("wrong_password", "that is not your password")
        return account

    async def change_password(self, caller: Caller, old: str, new: str) -> None:
        self._rates.spend("sign-ins", caller.client)
        account = await self.named(caller.account()[1])
        if not await _matches(old, account):
            raise ForbiddenError(*_BAD_OLD_PASSWORD)
        password_hash, keep = await hash_password(new), caller.session or ""
        try:
            await self._database.write(users.change_password, account, password_hash, keep)
        except RaceLostError:
            raise ForbiddenError(*_BAD_OLD_PASSWORD) from None

    async def sessions(self, caller: Caller) -> list[SessionInfo]:
        return [
            {
                "id": row.id,
                "created_at": row.created_at,
                "agent": row.agent,
                "current": row.token_hash == caller.session,
            }
            for row in await self._database.read(users.sessions_of, caller.signed_in().id)
        ]

    async def end_session(self, caller: Caller, session_id: str) -> None:
        """`current` names the caller's own session."""
        for session in await self.sessions(caller):
            if session_id in (session["id"], session["current"] and "current"):
                await self._database.write(users.end_session, caller.signed_in().id, session["id"])
                return
        raise MissingError("no_such_session", f"you have no session {quoted(session_id)}")

    async def tables_of(self, user: str) -> list[Table]:
        return [
            table
            for finished in (False, True)
            for table in await self._ledger.readable(
                await self._database.read(tables.of_user, user, finished, 0, None)
            )
        ]

    async def _check_invited(self, caller: Caller, invitation: str | None) -> None:
        """Before all else, so that an outsider cannot learn which names are taken."""
        if invitation is not None:
            now = self._ledger.heartbeat.wall()
            if not await self._database.read(invitations.is_good, ids.hashed(invitation), now):
                raise ForbiddenError(*_BAD_INVITATION)
        elif self._members_only:
            raise ForbiddenError("invited_only", "this club takes new members by invitation only")
        else:
            await self._check_not_barred(caller)

    async def _check_not_barred(self, caller: Caller) -> None:
        if await self._database.read(
            people.is_barred, caller.client, self._ledger.heartbeat.wall()
        ):
            message = "a guest at your address has been banned: sign in, or ask for an invitation"
            raise ForbiddenError("barred", message)

    def _spend_guess(self, client: str, account: str) -> None:
        """Others' guesses never stand in the way of a client's first attempt."""
        own = f"{client} {account}"
        if self._rates.has_counted("sign-ins to one account", own):
            self._rates.check("sign-ins to one account from anywhere", account)
        self._rates.spend("sign-ins to one account", own)
        self._rates.count("sign-ins to one account from anywhere", account)

    async def _adopt_games(self, caller: Caller, user: User) -> None:
        if caller.user is None or caller.user.name is not None:
            return
        adopt = partial(seating.adopt, guest=caller.user.id, user=user)
        for table in await self.tables_of(caller.user.id):
            try:
                await self._ledger.change(table.id, adopt)
            except UnavailableError:
                raise
            except Exception as error:
                details = {"table": table.id, "error": type(error).__name__}
                log.warning("a guest's table could not pass to their account", extra=details)

    def _new_session(self, user: str, agent: str) -> tuple[str, Session]:
        token = ids.new_secret(ids.SESSION)
        agent = "".join(filter(str.isprintable, agent[:_LONGEST_AGENT]))
        now = self._ledger.heartbeat.wall()
        return token, Session(ids.hashed(token), ids.new_id(), user, agent, now)
