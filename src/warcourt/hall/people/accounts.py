"""Guests, accounts, passwords and sessions."""

import asyncio
import logging
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from precis_i18n import get_profile
from pwdlib import PasswordHash

from warcourt.core.errors import quoted
from warcourt.hall.play import seating
from warcourt.hall.runtime import ids
from warcourt.hall.runtime.background import Tasks
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.wire.answers import SessionInfo, SignedIn
from warcourt.hall.wire.errors import (
    ConflictError,
    ForbiddenError,
    InvalidError,
    MissingError,
    UnidentifiedError,
)
from warcourt.hall.wire.requests import MAX_NAME, is_disturbing
from warcourt.store import tables, users
from warcourt.store.database import RaceLostError, UnavailableError
from warcourt.store.names import is_invisible, name_key
from warcourt.store.users import Account, Role, Session, User

_PASSWORDS = PasswordHash.recommended()
# Each Argon2 hash takes 64 MB, so few run at once.
_HASHERS = ThreadPoolExecutor(2, "argon2")
_USERNAMES = get_profile("UsernameCasePreserved")
_LONGEST_AGENT = 200
_LONGEST_TYPED_NAME = 100
_BAD_CREDENTIALS = ("bad_credentials", "wrong name or password")
_BAD_OLD_PASSWORD = ("bad_credentials", "the old password is wrong")

log = logging.getLogger(__name__)


def account_name(typed: str) -> str:
    """A username by RFC 8265, in any script. Of punctuation, it may hold only `.`, `-` and `_`."""
    with suppress(UnicodeError):
        name = _USERNAMES.enforce(typed.strip())
        # The joiners that RFC 8265 lets through are part of a word's spelling.
        shown = [letter for letter in name if not is_invisible(letter)]
        is_word = all(unicodedata.category(one)[0] in "LMN" or one in "._-" for one in shown)
        if is_word and name[0].isalnum() and len(shown) >= 2 and len(name) <= MAX_NAME:
            return name
    message = "a name has 2 to 24 letters, digits, dots, hyphens or underscores"
    raise InvalidError("bad_name", message + ", and starts with a letter or digit")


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


class Accounts:
    def __init__(self, ledger: Ledger, tasks: Tasks) -> None:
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
        token, session = self._new_session(ids.new_id(), agent)
        await self._database.write(users.add_guest, session)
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

    async def sign_up(self, caller: Caller, name: str, password: str, agent: str) -> SignedIn:
        self._rates.spend("sign-ups", caller.client)
        name = account_name(name)
        guest = caller.user.id if caller.user and caller.user.name is None else None
        token, session = self._new_session(guest or ids.new_id(), agent)
        password_hash = await hash_password(password)
        try:
            await self._database.write(users.register, session, name, name_key(name), password_hash)
        except RaceLostError:
            raise ConflictError(
                "name_taken", f"{quoted(name)}, or a name like it, is taken"
            ) from None
        # A guest who signs up keeps their id, and so their games: only the seats' names are left
        # to change, and no delay or failure of that may hide that the account has been made.
        adopting = self._tasks.start(self._adopt_games(caller, User(session.user_id, name)))
        await asyncio.wait([adopting], timeout=self._database.timeout / 8)
        return {"account": name, "token": token}

    async def sign_in(self, caller: Caller, name: str, password: str, agent: str) -> SignedIn:
        self._rates.spend("sign-ins", caller.client)
        self._spend_guess(caller.client, name_key(name))
        account = await self.find(name)
        if not await _matches(password, account) or account is None:
            raise UnidentifiedError(*_BAD_CREDENTIALS)
        if account.banned:
            raise ForbiddenError("banned", "this account is banned")
        token, session = self._new_session(account.id, agent)
        try:
            await self._database.write(users.sign_in, account, session)
        except RaceLostError:
            raise UnidentifiedError(*_BAD_CREDENTIALS) from None
        await self._adopt_games(caller, User(account.id, account.name))
        signed_in: SignedIn = {"account": account.name, "token": token}
        if account.role is not None:
            signed_in["role"] = account.role
        return signed_in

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

    async def reset_password(self, name: str, password: str) -> None:
        account = await self.named(name)
        await self._database.write(users.set_password, account.id, await hash_password(password))

    async def appoint(self, name: str, role: Role) -> None:
        await self._database.write(users.set_role, (await self.named(name)).id, role)

    async def ban(self, name: str, *, banned: bool = True) -> None:
        """A banned account cannot sign in, and forfeits the games that it has in progress."""
        account = await self.named(name)
        await self._database.write(users.set_banned, account.id, banned)
        if banned:
            for table_id in await self._tables_of(account.id):
                await self._ledger.change(table_id, partial(seating.expel, user=account.id))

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
        for table_id in await self._tables_of(caller.user.id):
            try:
                await self._ledger.change(table_id, adopt)
            except UnavailableError:
                raise
            except Exception as error:
                details = {"table": table_id, "error": type(error).__name__}
                log.warning("a guest's table could not pass to their account", extra=details)

    async def _tables_of(self, user: str) -> list[str]:
        return [
            table.id
            for finished in (False, True)
            for table in await self._ledger.readable(
                await self._database.read(tables.of_user, user, finished, 0, None)
            )
        ]

    def _new_session(self, user: str, agent: str) -> tuple[str, Session]:
        token = ids.new_secret(ids.SESSION)
        agent = "".join(filter(str.isprintable, agent[:_LONGEST_AGENT]))
        now = self._ledger.heartbeat.wall()
        return token, Session(ids.hashed(token), ids.new_id(), user, agent, now)
