"""Members at a hall in the test's own process, and a search of all that its database holds."""

import lzma
import zlib
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import MetaData, select

from tests.hall import members
from warcourt.hall.play import opening, seating
from warcourt.hall.wire.requests import NewTable, TakeSeat
from warcourt.store import users


async def member(hall, name, role="member"):
    caller = await members.member(hall, name)
    await hall.database.write(users.set_role, caller.user.id, role)
    return caller


def at(caller, seat):
    return replace(caller, seat=seat)


async def table_of(hall, host, *others, game="voltrine", seats=None, **fields):
    seats = seats or ["human", *["open"] * len(others)]
    created = await opening.create(hall.ledger, NewTable(game=game, seats=seats, **fields), host)
    for other, invitation in zip(others, created["invitations"][1:], strict=False):
        request = TakeSeat(invitation=invitation, name="Guest")
        await seating.join(hall.ledger, created["id"], other, request)
    return created["id"]


def search(connection, word):
    """Each column in which the word stands, in any case, and also inside what is compressed."""
    found, actual = set(), MetaData()
    actual.reflect(connection)
    for table in actual.sorted_tables:
        for row in connection.execute(select(table)).mappings():
            holding = (name for name, value in row.items() if word.lower() in _text(value))
            found |= {f"{table.name}.{name}" for name in holding}
    return found


async def places_of(hall, word):
    return await hall.database.read(search, word)


def _text(value):
    if not isinstance(value, bytes):
        return str(value).lower()
    for unpack in (lzma.decompress, zlib.decompress):
        with suppress(lzma.LZMAError, zlib.error):
            value = unpack(value)
    return value.decode(errors="replace").lower()
