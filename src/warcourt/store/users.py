"""Reads and writes guests, accounts and their sessions."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, Row, bindparam, delete, insert, select, update

from warcourt.store.door.schema import resets
from warcourt.store.errors import RaceLostError
from warcourt.store.events import events
from warcourt.store.names import looks_of, name_key
from warcourt.store.notices.people import remove_address
from warcourt.store.schema import looks, queue, sessions, users

Role = Literal["member", "organiser", "admin"]

MAX_SESSIONS = 50
# Each may do all that those before it may.
ROLES: tuple[Role, ...] = ("member", "organiser", "admin")


class User(NamedTuple):
    """`name` is None for a guest."""

    id: str
    name: str | None
    role: Role = "member"


class Account(NamedTuple):
    id: str
    name: str
    password_hash: str
    banned: bool
    created_at: float
    role: Role | None


class Session(NamedTuple):
    token_hash: str
    id: str
    user_id: str
    agent: str
    created_at: float


_BY_SESSION = (
    select(users.c.id, users.c.name, users.c.role)
    .join_from(sessions, users)
    .where(sessions.c.token_hash == bindparam("token_hash"), ~users.c.banned)
)


def by_session(connection: Connection, token_hash: str) -> User | None:
    row = connection.execute(_BY_SESSION, {"token_hash": token_hash}).first()
    return None if row is None else User(row.id, row.name, row.role or "member")


def account(connection: Connection, key: str) -> Account | None:
    query = select(*[users.c[name] for name in Account._fields])
    row = connection.execute(query.where(users.c.name_key == key)).first()
    return None if row is None else Account(*row)


def add_guest(connection: Connection, session: Session, client: str | None = None) -> None:
    connection.execute(insert(users), _newcomer(session) | {"client": client})
    connection.execute(insert(sessions), session._asdict())


def _newcomer(session: Session) -> dict[str, object]:
    now = session.created_at
    return {"id": session.user_id, "banned": False, "created_at": now, "seen_at": now}


def register(
    connection: Connection, session: Session, name: str, key: str, password_hash: str
) -> None:
    """Give the guest of `session` a name, or make one; `session` becomes its only session."""
    named = {"name": name, "name_key": key, "password_hash": password_hash, "client": None}
    guest = (users.c.id == session.user_id) & users.c.name.is_(None) & ~users.c.banned
    if connection.execute(update(users).where(guest).values(named)).rowcount == 0:
        connection.execute(insert(users), _newcomer(session) | named)
    _reserve_looks(connection, session.user_id, name)
    end_sessions(connection, session.user_id)
    connection.execute(insert(sessions), session._asdict())


def rename(connection: Connection, user: str, name: str) -> None:
    named = {"name": name, "name_key": name_key(name)}
    connection.execute(update(users).where(users.c.id == user).values(named))
    connection.execute(delete(looks).where(looks.c.user_id == user))
    _reserve_looks(connection, user, name)


def _reserve_looks(connection: Connection, user: str, name: str) -> None:
    reserved = [{"look": look, "user_id": user} for look in sorted(looks_of(name))]
    connection.execute(insert(looks), reserved)


def passes_for_another(connection: Connection, name: str, user: User) -> bool:
    """Whether the name looks like that of an account which is not this user's."""
    wanted = looks_of(name)
    if user.name is not None and wanted & looks_of(user.name):
        return False
    return connection.scalar(select(looks.c.user_id).where(looks.c.look.in_(wanted))) is not None


def reserve_all_looks(connection: Connection) -> None:
    """Accounts that were made before looks counted may share one: the oldest holds it."""
    named = select(users.c.id, users.c.name).where(users.c.name.is_not(None))
    newest_first = connection.execute(named.order_by(users.c.created_at.desc())).all()
    holders = {look: user for user, name in newest_first for look in looks_of(name)}
    connection.execute(delete(looks))
    if holders:
        rows = [{"look": look, "user_id": user} for look, user in holders.items()]
        connection.execute(insert(looks), rows)


def _hold(connection: Connection, checked: Account) -> None:
    """Lock the account, unless it got a new password or a ban while its old one was checked."""
    same = (users.c.id == checked.id) & (users.c.password_hash == checked.password_hash)
    query = select(users.c.id).where(same, ~users.c.banned).with_for_update(key_share=True)
    if connection.scalar(query) is None:
        raise RaceLostError


def sign_in(connection: Connection, checked: Account, session: Session) -> None:
    _hold(connection, checked)
    for old in sessions_of(connection, session.user_id)[MAX_SESSIONS - 1 :]:
        end_session(connection, session.user_id, old.id)
    connection.execute(insert(sessions), session._asdict())


def sessions_of(connection: Connection, user: str) -> Sequence[Row[Any]]:
    query = select(sessions).where(sessions.c.user_id == user)
    return connection.execute(query.order_by(sessions.c.created_at.desc())).all()


def end_session(connection: Connection, user: str, session: str) -> None:
    connection.execute(delete(sessions).where(sessions.c.user_id == user, sessions.c.id == session))


def end_sessions(connection: Connection, user: str, except_hash: str = "") -> None:
    mine = (sessions.c.user_id == user) & (sessions.c.token_hash != except_hash)
    connection.execute(delete(sessions).where(mine))


def set_password(connection: Connection, user: str, password_hash: str, keep: str = "") -> None:
    """Also ends every session but the one whose hash is `keep`, and the links that wait.

    An address that was proposed with the old password could otherwise reset the new one.
    """
    connection.execute(update(users).where(users.c.id == user).values(password_hash=password_hash))
    end_sessions(connection, user, keep)
    connection.execute(delete(resets).where(resets.c.user_id == user))
    remove_address(connection, user, confirmed=False)


def change_password(
    connection: Connection, checked: Account, password_hash: str, keep: str
) -> None:
    _hold(connection, checked)
    set_password(connection, checked.id, password_hash, keep)


def set_role(connection: Connection, user: str, role: Role) -> None:
    stored = None if role == "member" else role
    connection.execute(update(users).where(users.c.id == user).values(role=stored))


def set_banned(connection: Connection, user: str, banned: bool) -> None:
    events.wake_those_of(connection, user)
    connection.execute(update(users).where(users.c.id == user).values(banned=banned))
    if banned:
        end_sessions(connection, user)
        connection.execute(delete(queue).where(queue.c.user_id == user))
