"""What an admin can do to a person, a season or the database. Each act is logged as it lands.

`by` is the admin's id, or None for the host at a shell, who may also leave a club with no admin.
"""

import asyncio
from functools import partial
from pathlib import Path

from sqlalchemy import Connection

from warcourt.hall.people.accounts import Accounts, hash_password
from warcourt.hall.play import seating
from warcourt.hall.play.opening import DAY
from warcourt.hall.runtime import ids
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.wire.errors import ConflictError, InvalidError, MissingError
from warcourt.hall.wire.office import Link
from warcourt.hall.wire.requests import plain_text
from warcourt.store import ratings, users
from warcourt.store.backup import back_up
from warcourt.store.door import acts, people, resets
from warcourt.store.door.acts import Act
from warcourt.store.door.people import Person
from warcourt.store.users import Role

BARRED_DAYS = 7


def person_locked(connection: Connection, user: str) -> Person:
    if (person := people.locked(connection, user) if ids.is_id(user) else None) is None:
        raise MissingError("no_account", "there is no such member or guest")
    return person


def account_locked(connection: Connection, user: str) -> Person:
    if (person := person_locked(connection, user)).name is None:
        raise ConflictError("only_a_guest", "that is a guest, who has no account")
    return person


def check_not_last_admin(connection: Connection, user: str) -> None:
    if people.admins(connection, lock=True) == {user}:
        raise ConflictError("last_admin", "the club would have no admin: appoint another first")


def reset_path(token: str) -> str:
    return f"/account#reset={token}"


class Powers:
    def __init__(self, ledger: Ledger, accounts: Accounts) -> None:
        self._ledger = ledger
        self._accounts = accounts
        self._write = ledger.database.write_when_possible
        self._now = ledger.heartbeat.wall

    async def appoint(self, user: str, role: Role, by: str | None = None) -> None:
        def store(connection: Connection) -> None:
            if by is not None and role != "admin":
                check_not_last_admin(connection, user)
            if (account_locked(connection, user).role or "member") != role:
                users.set_role(connection, user, role)
                acts.record(connection, Act(self._now(), by, f"made_{role}", user))

        await self._write(store)

    async def ban(self, user: str, by: str | None = None) -> None:
        """They cannot sign in, and forfeit their games. A guest's address is barred for a while."""

        def store(connection: Connection) -> None:
            if by is not None:
                check_not_last_admin(connection, user)
            if not person_locked(connection, user).banned:
                users.set_banned(connection, user, banned=True)
                people.bar_address_of(connection, user, self._now() + BARRED_DAYS * DAY)
                acts.record(connection, Act(self._now(), by, "banned", user))

        await self._write(store)
        for table in await self._accounts.tables_of(user):
            await self._ledger.change(table.id, partial(seating.expel, user=user))

    async def unban(self, user: str, by: str | None = None) -> None:
        def store(connection: Connection) -> None:
            if person_locked(connection, user).banned:
                users.set_banned(connection, user, banned=False)
                people.lift_bar(connection, user)
                acts.record(connection, Act(self._now(), by, "unbanned", user))

        await self._write(store)

    async def set_password(self, user: str, password: str) -> None:
        """For the host alone, since whoever does it knows the password."""
        password_hash = await hash_password(password)

        def store(connection: Connection) -> None:
            account_locked(connection, user)
            users.set_password(connection, user, password_hash)
            acts.record(connection, Act(self._now(), None, "password_set", user))

        await self._write(store)

    async def reset_link(self, user: str, by: str) -> Link:
        """For an admin to pass on. The old password works until the link is used."""
        token, now = ids.new_secret(ids.RESET), self._now()

        def store(connection: Connection) -> None:
            account_locked(connection, user)
            resets.issue(connection, user, ids.hashed(token), now, DAY)
            acts.record(connection, Act(now, by, "reset_link", user))

        await self._write(store)
        return {"token": token, "path": reset_path(token), "expires_at": now + DAY}

    async def start_season(
        self, name: str | None, by: str | None = None, after: int | None = None
    ) -> int:
        try:
            name = name and plain_text(name)
        except ValueError as error:
            raise InvalidError("bad_name", f"a season cannot have that name: {error}") from None

        def store(connection: Connection) -> int:
            number = ratings.start_season(connection, name, self._now())
            if after not in (None, number - 1):
                raise ConflictError("season_started", f"season {number - 1} has already started")
            acts.record(connection, Act(self._now(), by, "season_started", detail=str(number)))
            return number

        return await self._write(store)

    async def back_up(self, path: Path, by: str) -> None:
        """Logged first: the file holds password hashes and the secrets of unfinished games."""
        await self._write(partial(acts.record, act=Act(self._now(), by, "backup")))
        await asyncio.to_thread(back_up, self._ledger.database, path)
