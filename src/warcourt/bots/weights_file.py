"""The file that holds a network's weights, and fitting it to the fields that the code has now.

Rows are found by the names of their field and value, so a new card or field voids nothing.
"""

import json
import struct
import zlib
from typing import Final

from warcourt.core.errors import WarcourtError
from warcourt.core.events import Json

WEIGHTS_FORMAT: Final = 2
_REMEDY: Final = "`warcourt train GAME` makes new ones"

# A field's name, the names of its values, and whether those are amounts in ascending order.
Field = tuple[str, list[str], bool]
# The first layer's rows of one field, one for each value.
Rows = list[list[int]]


def field_keys(layout: list[Field]) -> list[str]:
    """Each field's name. One that a position writes several times is numbered: `cost 2`."""
    keys: list[str] = []
    times: dict[str, int] = {}
    for name, _, _ in layout:
        times[name] = times.get(name, 0) + 1
        keys.append(f"{name} {times[name]}")
    return keys


def pack_weights(header: Json, layout: list[Field], table: bytes) -> bytes:
    """`table` holds the first layer's rows as little-endian 16-bit integers."""
    keys = field_keys(layout)
    fields = {keys[index]: field[1] for index, field in enumerate(layout)}
    line = json.dumps({"format": WEIGHTS_FORMAT, "fields": fields, **header})
    return zlib.compress(line.encode() + b"\n" + table)


def unpack_weights(data: bytes, layout: list[Field]) -> tuple[Json, list[Rows]]:
    """The header, and the rows of each field of `layout`."""
    header, stored = _read(data)
    keys = field_keys(layout)
    for key in stored:
        if key not in keys:
            raise WarcourtError(f"these weights lean on a field that is gone, {key!r}: {_REMEDY}")
    width = len(header["first_bias"])
    return header, [
        _fitted(field, stored.get(keys[index], {}), width) for index, field in enumerate(layout)
    ]


def _read(data: bytes) -> tuple[Json, dict[str, dict[str, list[int]]]]:
    try:
        line, _, table = zlib.decompress(data).partition(b"\n")
        header = json.loads(line)
        if header["format"] != WEIGHTS_FORMAT:
            found = f"these weights have format {header['format']!r}, not {WEIGHTS_FORMAT}"
            raise WarcourtError(f"{found}: {_REMEDY}")
        rows = struct.iter_unpack(f"<{len(header['first_bias'])}h", table)
        stored: dict[str, dict[str, list[int]]] = {}
        for key, values in header["fields"].items():
            stored[key] = {value: list(next(rows)) for value in values}
    except WarcourtError:
        raise
    except (zlib.error, struct.error, StopIteration, ValueError, KeyError, TypeError):
        raise WarcourtError("this is not a weights file") from None
    return header, stored


def _fitted(field: Field, known: dict[str, list[int]], width: int) -> Rows:
    """A new field adds nothing, a new amount is like the largest, and a new option is average."""
    _, values, ordered = field
    rows = list(known.values())
    if not rows:
        stand_in = [0] * width
    elif ordered:
        stand_in = rows[-1]
    else:
        stand_in = [sum([row[unit] for row in rows]) // len(rows) for unit in range(width)]
    return [known.get(value, stand_in) for value in values]
