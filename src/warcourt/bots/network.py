"""A small value network over whole-number fields, for searches that judge many positions.

Its first layer is a table with a row for each value of each field. Positions in a search differ
in few fields, so `kernel` adds and takes away only those rows. `warcourt.lab.training` makes the
weights.
"""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr, u8

from warcourt.bots.kernel import Layers
from warcourt.bots.weights_file import Field as Field
from warcourt.bots.weights_file import layer_bytes, unpack_weights


@final
@mypyc_attr(acyclic=True)
class Row:
    """The fields of one position, written in the same order every time.

    The first position written also declares the `layout`.

    >>> row = Row()
    >>> row.count("coins", 14, 2)
    >>> row.choice("side", 0, ["white", "black"])
    >>> list(row.values), row.layout
    ([2, 0], [('coins', ['0', '1', '2'], True), ('side', ['white', 'black'], False)])
    """

    def __init__(self) -> None:
        self.values = vec[u8]()
        self.layout: list[Field] = []
        self._next: i64 = 0

    def restart(self) -> None:
        self._next = 0

    def count(self, name: str, value: i64, most: i64) -> None:
        """An amount, cut to the range from 0 to `most`, which is below 256."""
        if self._next == len(self.values):
            self._declare_amount(name, most)
        self._write(max(min(value, most), i64(0)))

    def flag(self, name: str, value: bool) -> None:
        self.count(name, 1 if value else 0, 1)

    def flags(self, name: str, bits: i64, count: i64) -> None:
        """The lowest `count` bits of a bit set, each a field of its own."""
        place = self._next
        while len(self.values) < place + count:
            self._declare_amount(name, 1)
        values = self.values
        for index in range(count):
            values[place + index] = u8((bits >> index) & 1)
        self._next = place + count

    def choice(self, name: str, value: i64, options: list[str]) -> None:
        """The index of one of up to 256 `options` that have no order."""
        if self._next == len(self.values):
            self._declare(name, options, False)
        self._write(value)

    def packed(self) -> bytes:
        return bytes([int(value) for value in self.values])

    def _write(self, value: i64) -> None:
        place = self._next
        self.values[place] = u8(value)
        self._next = place + 1

    def _declare_amount(self, name: str, most: i64) -> None:
        self._declare(name, [str(amount) for amount in range(int(most) + 1)], True)

    def _declare(self, name: str, values: list[str], ordered: bool) -> None:
        self.layout.append((name, values, ordered))
        self.values = append(self.values, 0)


@final
@mypyc_attr(acyclic=True)
class Weights:
    """The contents of a weights file. They never change, so networks share them."""

    def __init__(self, data: bytes, layout: list[Field]) -> None:
        header, table = unpack_weights(data, layout)
        self.layers = layer_bytes(header, layout, table)
        self.head_unit: float = header["head_unit"]
        self.head_bias = vec[float](header["head_bias"])


@final
@mypyc_attr(acyclic=True)
class Network:
    """Two layers of rectified units, and linear heads. It serves one search at a time."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._layers = Layers(*weights.layers)

    def evaluate(self, row: Row) -> float:
        """The first head's output for a position."""
        return self._scaled(0, self._layers.run(row.values))

    def head(self, index: i64) -> float:
        """A head's output for the position last evaluated."""
        return self._scaled(index, self._layers.head(index))

    def _scaled(self, index: i64, total: i64) -> float:
        return self._weights.head_bias[index] + self._weights.head_unit * float(total)
