"""A small value network over whole-number fields, for searches that judge many positions.

Its first layer is a table with a row for each value of each field. Positions in a search differ
in few fields, so only those rows are added and taken away, three fixed-point sums to an integer.
`warcourt.lab.training` makes the weights.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from warcourt.bots.weights_file import Field as Field
from warcourt.bots.weights_file import unpack_weights

LANES: Final = 3
LANE_BITS: Final = 20
_LANE: Final = (1 << LANE_BITS) - 1
# Added to every sum, so that none is negative and borrows from the next.
LANE_ZERO: Final = 1 << (LANE_BITS - 1)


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
        self.values = vec[i64]()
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

    def choice(self, name: str, value: i64, options: list[str]) -> None:
        """The index of one of up to 256 `options` that have no order."""
        if self._next == len(self.values):
            self._declare(name, options, False)
        self._write(value)

    def packed(self) -> bytes:
        return bytes([int(value) for value in self.values])

    def _write(self, value: i64) -> None:
        place = self._next
        self.values[place] = value
        self._next = place + 1

    def _declare_amount(self, name: str, most: i64) -> None:
        self._declare(name, [str(amount) for amount in range(int(most) + 1)], True)

    def _declare(self, name: str, values: list[str], ordered: bool) -> None:
        self.layout.append((name, values, ordered))
        self.values = append(self.values, 0)


def _in_lanes(numbers: list[int]) -> vec[i64]:
    words = vec[i64]()
    for start in range(0, len(numbers), LANES):
        first, second, third = numbers[start], numbers[start + 1], numbers[start + 2]
        words = append(words, first + (second << LANE_BITS) + (third << 2 * LANE_BITS))
    return words


@final
@mypyc_attr(acyclic=True)
class Weights:
    """The contents of a weights file. They never change, so networks share them."""

    def __init__(self, data: bytes, layout: list[Field]) -> None:
        header, fields = unpack_weights(data, layout)
        self.width: i64 = len(header["first_bias"])
        # A network starts as if it had seen the first value of every field.
        starting = [
            LANE_ZERO + bias + sum([rows[0][unit] for rows in fields])
            for unit, bias in enumerate(header["first_bias"])
        ]
        self.first_bias = _in_lanes(starting)
        self.table = _in_lanes([weight for rows in fields for row in rows for weight in row])
        self.second = vec[float](header["second"])
        self.second_bias = vec[float](header["second_bias"])
        self.heads = vec[float](header["heads"])
        self.head_bias = vec[float](header["head_bias"])
        # The table's first row for each field.
        sizes = [len(rows) for rows in fields]
        self.starts = vec[i64]([sum(sizes[:field]) for field in range(len(sizes))])


@final
@mypyc_attr(acyclic=True)
class Network:
    """Two layers of rectified units, and linear heads. It serves one search at a time."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._seen = vec[i64]([0] * len(weights.starts))
        self._sums = weights.first_bias[:]
        self._firing = vec[i64]([0] * int(weights.width))
        self._levels = vec[float]([0.0] * int(weights.width))
        self._second = vec[float]([0.0] * len(weights.second_bias))

    def evaluate(self, row: Row) -> float:
        """The first head's output for a position."""
        self._follow(row.values)
        count = self._fire()
        weights = self._weights
        second, firing, levels = weights.second, self._firing, self._levels
        for unit in range(len(self._second)):
            total = weights.second_bias[unit]
            start = unit * weights.width
            for index in range(count):
                total += second[start + firing[index]] * levels[index]
            self._second[unit] = total if total > 0.0 else 0.0
        return self.head(0)

    def head(self, index: i64) -> float:
        """A head's output for the position last evaluated."""
        total = self._weights.head_bias[index]
        start = index * len(self._second)
        for unit in range(len(self._second)):
            total += self._weights.heads[start + unit] * self._second[unit]
        return total

    def _follow(self, values: vec[i64]) -> None:
        seen, sums, table = self._seen, self._sums, self._weights.table
        words = len(sums)
        for field in range(len(values)):
            if values[field] != seen[field]:
                start = self._weights.starts[field]
                new, old = (start + values[field]) * words, (start + seen[field]) * words
                seen[field] = values[field]
                for word in range(words):
                    sums[word] += table[new + word] - table[old + word]

    def _fire(self) -> i64:
        """List the first layer's units that are above zero, and count them."""
        firing, levels = self._firing, self._levels
        count: i64 = 0
        unit: i64 = 0
        for word in self._sums:
            for lane in range(i64(LANES)):
                level = ((word >> (lane * LANE_BITS)) & _LANE) - LANE_ZERO
                if level > 0:
                    firing[count] = unit
                    levels[count] = float(level)
                    count += 1
                unit += 1
        return count
