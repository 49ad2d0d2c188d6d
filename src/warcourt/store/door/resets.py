"""Reads and writes the links by which a member sets a new password."""

from sqlalchemy import Connection, delete, insert, select

from warcourt.store.door.schema import resets


def issue(connection: Connection, user: str, token_hash: str, now: float, lasts: float) -> None:
    """In place of any earlier link."""
    stale = (resets.c.user_id == user) | (resets.c.expires_at <= now)
    connection.execute(delete(resets).where(stale))
    row = {"user_id": user, "token_hash": token_hash, "created_at": now, "expires_at": now + lasts}
    connection.execute(insert(resets), row)


def issued_at(connection: Connection, user: str) -> float | None:
    at: float | None = connection.scalar(
        select(resets.c.created_at).where(resets.c.user_id == user)
    )
    return at


def is_good(connection: Connection, token_hash: str, now: float) -> bool:
    good = (resets.c.token_hash == token_hash) & (resets.c.expires_at > now)
    return connection.scalar(select(resets.c.user_id).where(good)) is not None


def spend(connection: Connection, token_hash: str, now: float) -> str | None:
    """Whose link that was, if it was still good."""
    good = (resets.c.token_hash == token_hash) & (resets.c.expires_at > now)
    user: str | None = connection.scalar(delete(resets).where(good).returning(resets.c.user_id))
    return user
