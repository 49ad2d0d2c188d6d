"""The file that holds a network's weights, and fitting it to the fields that the code has now.

Rows are found by the names of their field and value, so a new card or field voids nothing.
"""

import json
import struct
import zlib
from typing import Final

from warcourt.core.errors import WarcourtError
from warcourt.core.events import Json

WEIGHTS_FORMAT: Final = 3
_REMEDY: Final = "`warcourt train GAME` makes new ones"

# A field's name, the names of its values, and whether those are amounts in ascending order.
Field = tuple[str, list[str], bool]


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


def unpack_weights(data: bytes, layout: list[Field]) -> tuple[Json, bytes]:
    """The header, and the table with a row for each value of each field of `layout`."""
    header, stored = _read(data)
    keys = field_keys(layout)
    for key in stored:
        if key not in keys:
            cause = f"are another game's, or lean on a field that is gone, {key!r}"
            raise WarcourtError(f"these weights {cause}: {_REMEDY}")
    width = len(header["first_bias"])
    rows = [_fitted(field, stored.get(keys[at], {}), width) for at, field in enumerate(layout)]
    return header, b"".join(rows)


def layer_bytes(header: Json, layout: list[Field], table: bytes) -> list[bytes]:
    """The arguments of `kernel.Layers`."""
    return [
        _packed("h", [len(values) for _, values, _ in layout]),
        table,
        _packed("i", header["first_bias"]),
        _packed("h", header["second"]),
        _packed("i", header["second_bias"]),
        _packed("i", header["heads"]),
    ]


def _packed(kind: str, numbers: list[int]) -> bytes:
    return struct.pack(f"<{len(numbers)}{kind}", *numbers)


def _read(data: bytes) -> tuple[Json, dict[str, dict[str, bytes]]]:
    try:
        line, _, table = zlib.decompress(data).partition(b"\n")
        header = json.loads(line)
        if header["format"] != WEIGHTS_FORMAT:
            found = f"these weights have format {header['format']!r}, not {WEIGHTS_FORMAT}"
            raise WarcourtError(f"{found}: {_REMEDY}")
        rows = struct.iter_unpack(f"{2 * len(header['first_bias'])}s", table)
        stored: dict[str, dict[str, bytes]] = {}
        for key, values in header["fields"].items():
            stored[key] = {value: next(rows)[0] for value in values}
    except WarcourtError:
        raise
    except (zlib.error, struct.error, StopIteration, ValueError, KeyError, TypeError):
        raise WarcourtError("this is not a weights file") from None
    return header, stored


def _fitted(field: Field, known: dict[str, bytes], width: int) -> bytes:
    """A new field adds nothing, a new amount is like the largest, and a new option is average."""
    _, values, ordered = field
    rows = list(known.values())
    if not rows:
        stand_in = bytes(2 * width)
    elif ordered or all(value in known for value in values):
        stand_in = rows[-1]
    else:
        numbers = list(struct.iter_unpack(f"<{width}h", b"".join(rows)))
        means = [sum([row[unit] for row in numbers]) // len(rows) for unit in range(width)]
        stand_in = _packed("h", means)
    return b"".join([known.get(value, stand_in) for value in values])
