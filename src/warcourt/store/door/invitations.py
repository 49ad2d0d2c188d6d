"""Reads and writes the invitations by which people join a club."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from warcourt.store.door.schema import invitations
from warcourt.store.users import Role


class Invitation(NamedTuple):
    id: str
    token_hash: str
    role: Role
    note: str | None
    uses_left: int
    created_at: float
    expires_at: float


def add(connection: Connection, invitation: Invitation) -> None:
    lapsed = invitations.c.expires_at <= invitation.created_at
    connection.execute(delete(invitations).where(lapsed))
    connection.execute(insert(invitations), invitation._asdict())


def standing(connection: Connection, now: float) -> list[Invitation]:
    query = select(invitations).where(invitations.c.expires_at > now)
    rows = connection.execute(query.order_by(invitations.c.created_at.desc()))
    return [Invitation(*row) for row in rows]


def is_good(connection: Connection, token_hash: str, now: float) -> bool:
    good = (invitations.c.token_hash == token_hash) & (invitations.c.expires_at > now)
    return connection.scalar(select(invitations.c.id).where(good)) is not None


def use(connection: Connection, token_hash: str, now: float) -> Role | None:
    """Spend one use. Returns the role that it gives, or None if it is no longer good."""
    this = invitations.c.token_hash == token_hash
    spend = update(invitations).where(this, invitations.c.expires_at > now)
    spend = spend.values(uses_left=invitations.c.uses_left - 1)
    role: Role | None = connection.scalar(spend.returning(invitations.c.role))
    connection.execute(delete(invitations).where(this, invitations.c.uses_left <= 0))
    return role


def withdraw(connection: Connection, invitation: str) -> bool:
    return bool(
        connection.execute(delete(invitations).where(invitations.c.id == invitation)).rowcount
    )
