"""The roll of members and guests as admins see it, and the log of what admins have done."""

from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.wire.errors import InvalidError
from warcourt.hall.wire.office import ActInfo, ActParty, PersonInfo
from warcourt.hall.wire.requests import is_disturbing
from warcourt.store.door import acts, people
from warcourt.store.door.people import Person

PAGE = 50
_GUESTS_TABLES = 500


def person_info(person: Person, played_as: str | None = None) -> PersonInfo:
    return {
        "id": person.id,
        "name": person.name or played_as,
        "role": None if person.name is None else person.role or "member",
        "banned": person.banned,
        "created_at": person.created_at,
        "seen_at": person.seen_at,
    }


async def members(ledger: Ledger, search: str, offset: int) -> list[PersonInfo]:
    if any(map(is_disturbing, search)):
        raise InvalidError("malformed", "a search cannot hold control characters")
    return list(map(person_info, await ledger.database.read(people.accounts, search, offset, PAGE)))


async def guests(ledger: Ledger) -> list[PersonInfo]:
    """Those who have lately been where others could see them, under the name that they used."""
    rows = await ledger.database.read(people.guests_tables, _GUESTS_TABLES)
    read = await ledger.readable({table_id: document for _, table_id, document in rows})
    seen = {table.id: table for table in read if table.online or table.public}
    found: dict[str, PersonInfo] = {}
    for guest, table_id, _ in rows:
        if table := seen.get(table_id):
            names = (table.seats[index].name for index in table.seats_of(guest.id))
            found.setdefault(guest.id, person_info(guest, next(names, None)))
    return list(found.values())


async def log(ledger: Ledger, offset: int) -> list[ActInfo]:
    return [
        {
            "id": row.id,
            "at": row.at,
            "kind": row.kind,
            "actor": _party(row.actor_name, is_deleted=True)
            if row.actor
            else {"kind": "host", "name": None},
            "subject": _party(row.subject_name, is_deleted=row.subject_deleted_at is not None)
            if row.subject
            else None,
            "table": row.table_id,
            "detail": row.detail,
        }
        for row in await ledger.database.read(acts.latest, offset, PAGE)
    ]


def _party(name: str | None, *, is_deleted: bool) -> ActParty:
    """`is_deleted` tells what one with no name is."""
    if name is not None:
        return {"kind": "member", "name": name}
    return {"kind": "deleted" if is_deleted else "guest", "name": None}
