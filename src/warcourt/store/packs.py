"""The steps of a game that has ended, compressed together: each position is much like the last.

A pack is an xz stream with three lines of JSON for each step: its outline, events and position.
"""

import io
import lzma
import zlib
from collections.abc import Iterable, Iterator
from typing import Any

import orjson
from sqlalchemy import Connection, delete, exists, insert, select

from warcourt.store.schema import packs, steps, tables
from warcourt.store.tables import Step

_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 1 << 20, "nice_len": 128}]


def compress_position(text: bytes) -> bytes:
    """The form in which a step holds its position."""
    # The usual window takes longer to clear than a position takes to compress.
    compressor = zlib.compressobj(1, zlib.DEFLATED, 13, 5)
    return compressor.compress(text) + compressor.flush()


def packed(game: Iterable[Step]) -> bytes:
    compressor, parts = lzma.LZMACompressor(filters=_FILTERS), []
    for step in game:
        lines = (orjson.dumps(step[:-2]), step.events, zlib.decompress(step.position), b"")
        parts.append(compressor.compress(b"\n".join(lines)))
    return b"".join([*parts, compressor.flush()])


def unpacked(pack: bytes) -> Iterator[Step]:
    with lzma.open(io.BytesIO(pack)) as lines:
        for outline, events, position in zip(lines, lines, lines, strict=True):
            fields: list[Any] = [
                *orjson.loads(outline),
                events[:-1],
                compress_position(position[:-1]),
            ]
            yield Step(*fields)


def load(connection: Connection, table: str) -> bytes | None:
    pack: bytes | None = connection.scalar(select(packs.c.steps).where(packs.c.table_id == table))
    return pack


def keep(connection: Connection, table: str, pack: bytes, last: int) -> None:
    """Store the pack in place of the steps. The last stays, since it is what opens the table."""
    connection.execute(insert(packs).values(table_id=table, steps=pack))
    connection.execute(delete(steps).where(steps.c.table_id == table, steps.c.seq < last))


def candidates(connection: Connection, after: str, most: int) -> list[str]:
    """The next tables by id that are not packed and may have ended."""
    query = select(tables.c.id).where(
        tables.c.id > after,
        tables.c.due_at.is_(None),
        tables.c.worker.is_(None),
        ~exists().where(packs.c.table_id == tables.c.id),
    )
    return list(connection.scalars(query.order_by(tables.c.id).limit(most)))
