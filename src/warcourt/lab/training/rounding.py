"""Between a network in floating point and a weights file, which holds whole numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from warcourt.bots.kernel import HIGHEST_LEVEL, LARGEST_ENTRY, SHIFT
from warcourt.bots.weights_file import Field, pack_weights, unpack_weights

Floats = NDArray[np.float32]

# At this, a first-layer unit reaches its highest level at 32.
_FINEST_SCALE = 4096.0
# A second unit's weights add up to no more, so that its sum stays within 32 bits.
_SECOND_TOTAL = 65_000.0
_LARGEST_HEAD = 2.0**24


@dataclass(frozen=True)
class FloatNetwork:
    """Each matrix has a row for each input, and a column for each unit."""

    # For each field, a row for each of its values.
    tables: list[Floats]
    first_bias: Floats
    second: Floats
    second_bias: Floats
    heads: Floats
    head_bias: Floats
    # All that it has learnt from.
    games: int = 0
    rows: int = 0

    def up_to(self, fields: int) -> "FloatNetwork":
        """The network in which every later field has its first value."""
        bias = sum((table[0] for table in self.tables[fields:]), self.first_bias)
        return replace(self, tables=self.tables[:fields], first_bias=bias)


def rounded(network: FloatNetwork, layout: Sequence[Field]) -> bytes:
    """A weights file, at the finest scales at which no sum can overflow."""
    table = np.concatenate(network.tables)
    scale = min(_FINEST_SCALE, (LARGEST_ENTRY - 1) / float(np.abs(table).max()))
    level = scale / 2**SHIFT
    second = network.second.astype(np.float64)
    totals = np.abs(second).sum(axis=0) + np.abs(network.second_bias) * level / HIGHEST_LEVEL
    scales = _SECOND_TOTAL / np.maximum(np.maximum(totals, 2 * np.abs(second).max(axis=0)), 0.1)
    heads = network.heads / (scales * level)[:, None]
    head_unit = float(np.abs(heads).max()) / _LARGEST_HEAD
    header = {
        "games": network.games,
        "rows": network.rows,
        "scale": scale,
        "second_scales": scales.tolist(),
        "first_bias": _whole(network.first_bias * scale + 2**SHIFT // 2),
        "second": _whole((second * scales).T),
        "second_bias": _whole(network.second_bias * scales * level),
        "heads": _whole(heads.T / head_unit),
        "head_unit": head_unit,
        "head_bias": network.head_bias.tolist(),
    }
    return pack_weights(header, list(layout), np.rint(table * scale).astype("<i2").tobytes())


def unrounded(data: bytes, layout: Sequence[Field]) -> FloatNetwork:
    header, table = unpack_weights(data, list(layout))
    scale, scales = header["scale"], np.array(header["second_scales"])
    level = scale / 2**SHIFT
    rows = np.frombuffer(table, "<i2").reshape(-1, len(header["first_bias"])) / np.float32(scale)
    heads = np.reshape(header["heads"], (-1, len(scales))) * scales * level * header["head_unit"]
    return FloatNetwork(
        np.split(rows, np.cumsum([len(values) for _, values, _ in layout])[:-1]),
        (np.array(header["first_bias"], np.float32) - 2**SHIFT // 2) / np.float32(scale),
        (np.reshape(header["second"], (len(scales), -1)).T / scales).astype(np.float32),
        (header["second_bias"] / (scales * level)).astype(np.float32),
        heads.T.astype(np.float32),
        np.array(header["head_bias"], np.float32),
        header["games"],
        header["rows"],
    )


def _whole(array: NDArray[np.floating]) -> list[int]:
    return [int(number) for number in np.rint(array).ravel()]
