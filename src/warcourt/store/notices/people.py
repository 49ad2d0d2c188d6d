"""Reads and writes how each player can be reached, and what they want to be told."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from warcourt.store.door.schema import resets
from warcourt.store.notices import outbox, schema
from warcourt.store.notices.schema import mail_addresses, notice_choices, push_devices, push_keys
from warcourt.store.schema import sessions, users

MAX_DEVICES = 10


class Device(NamedTuple):
    id: str
    user_id: str
    session: str
    endpoint: str
    p256dh: str
    auth: str
    created_at: float


class Address(NamedTuple):
    user_id: str
    confirmed: bool
    address: str
    address_key: str
    confirm_hash: str
    unsubscribe: str
    asked_at: float


@dataclass
class Reach:
    """All that is known of how to tell one user."""

    language: str = "en"
    declined: frozenset[str] = frozenset()
    devices: list[Device] = field(default_factory=list)
    address: Address | None = None
    unconfirmed: Address | None = None


_SIGNED_IN = select(push_devices).join(sessions, sessions.c.token_hash == push_devices.c.session)
_ADDRESSES = select(mail_addresses).join(users).where(~users.c.banned)


def reach_of(connection: Connection, some: Collection[str]) -> dict[str, Reach]:
    found = {user: Reach() for user in some}
    for row in connection.execute(select(notice_choices).where(notice_choices.c.user_id.in_(some))):
        found[row.user_id] = Reach(row.language, frozenset(row.declined.split()))
    devices = _SIGNED_IN.where(push_devices.c.user_id.in_(some))
    for row in connection.execute(devices.order_by(push_devices.c.created_at)):
        found[row.user_id].devices.append(Device(*row))
    for row in connection.execute(_ADDRESSES.where(mail_addresses.c.user_id.in_(some))):
        if row.confirmed:
            found[row.user_id].address = Address(*row)
        else:
            found[row.user_id].unconfirmed = Address(*row)
    return found


def reach(connection: Connection, user: str) -> Reach:
    return reach_of(connection, [user])[user]


def _lock(connection: Connection, user: str) -> None:
    """One user's changes take turns, so that a second press finds the first one's rows."""
    connection.execute(select(users.c.id).where(users.c.id == user).with_for_update(key_share=True))


def choose(
    connection: Connection, user: str, language: str | None, wanted: dict[str, bool]
) -> None:
    """Change only what is named."""
    _lock(connection, user)
    before = reach(connection, user)
    declined = (before.declined | wanted.keys()) - {key for key, want in wanted.items() if want}
    row = {"language": language or before.language, "declined": " ".join(sorted(declined))}
    mine = update(notice_choices).where(notice_choices.c.user_id == user)
    if not connection.execute(mine.values(row)).rowcount:
        connection.execute(insert(notice_choices).values(user_id=user, **row))


def add_device(connection: Connection, device: Device) -> None:
    """A device has one user at a time. A user's oldest make room, and so do those signed out."""
    _lock(connection, device.user_id)
    others = [one.id for one in reach(connection, device.user_id).devices if one.id != device.id]
    kept = push_devices.c.id.in_(others[1 - MAX_DEVICES :])
    spare = (push_devices.c.user_id == device.user_id) & ~kept
    connection.execute(delete(push_devices).where(spare | (push_devices.c.id == device.id)))
    connection.execute(insert(push_devices), device._asdict())


def remove_device(connection: Connection, user: str, device: str) -> None:
    mine = (push_devices.c.user_id == user) & (push_devices.c.id == device)
    connection.execute(delete(push_devices).where(mine))
    outbox.recall(connection, user, device)


def keys(connection: Connection) -> tuple[str, str] | None:
    row = connection.execute(select(push_keys)).first()
    return None if row is None else (row.private_key, row.public_key)


def keep_keys(connection: Connection, private_key: str, public_key: str) -> None:
    connection.execute(
        insert(push_keys).values(id=1, private_key=private_key, public_key=public_key)
    )


def propose_address(connection: Connection, address: Address) -> None:
    remove_address(connection, address.user_id, confirmed=False)
    connection.execute(insert(mail_addresses), address._asdict())


def address_by(connection: Connection, column: str, value: str) -> Address | None:
    row = connection.execute(_ADDRESSES.where(mail_addresses.c[column] == value)).first()
    return None if row is None else Address(*row)


def confirm_address(connection: Connection, address: Address) -> None:
    _lock(connection, address.user_id)
    if reach(connection, address.user_id).unconfirmed == address:
        remove_address(connection, address.user_id, confirmed=True)
        mine = mail_addresses.c.user_id == address.user_id
        connection.execute(update(mail_addresses).where(mine).values(confirmed=True))


def remove_address(connection: Connection, user: str, *, confirmed: bool) -> None:
    _lock(connection, user)
    which = (mail_addresses.c.user_id == user) & (mail_addresses.c.confirmed == confirmed)
    if address := connection.scalar(select(mail_addresses.c.address).where(which)):
        outbox.recall(connection, user, address)
        connection.execute(delete(mail_addresses).where(which))
        if confirmed:
            # That mailbox may hold a link for a new password.
            connection.execute(delete(resets).where(resets.c.user_id == user))


def holders_of(connection: Connection, address_key: str) -> list[str]:
    query = _ADDRESSES.where(
        mail_addresses.c.address_key == address_key, mail_addresses.c.confirmed
    )
    return [row.user_id for row in connection.execute(query)]


def export(connection: Connection, user: str) -> dict[str, Any]:
    """What a member may download. It leaves out the keys by which they are reached."""
    mine = reach(connection, user)
    paused = select(schema.pauses.c.year, schema.pauses.c.days).where(
        schema.pauses.c.user_id == user
    )
    return {
        "language": mine.language,
        "declined": sorted(mine.declined),
        "address": mine.address and mine.address.address,
        "unconfirmed_address": mine.unconfirmed and mine.unconfirmed.address,
        "push_devices": [{"created_at": one.created_at} for one in mine.devices],
        "pauses": [{"year": year, "days": days} for year, days in connection.execute(paused)],
    }


def forget(connection: Connection, user: str) -> None:
    mine = (notice_choices, push_devices, mail_addresses, schema.pauses)
    for table in (*mine, schema.outbox, schema.deliveries):
        connection.execute(delete(table).where(table.c.user_id == user))


def account_name(connection: Connection, user: str) -> str | None:
    name: str | None = connection.scalar(select(users.c.name).where(users.c.id == user))
    return name
