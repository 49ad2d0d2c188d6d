"""The value network's inner loops, in whole numbers.

A compiled build replaces this module with `kernel.c`, which gives the same integers. Here a row
of numbers is one long integer with 32 bits for each, so that one addition adds them all.
"""

import struct
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from operator import mul
from typing import Any

# Layers are as wide as a multiple of this, so that a compiler can use its vector instructions.
BLOCK = 16
# A first-layer unit passes on its sum, less this many bits, and at most the highest level.
SHIFT = 2
HIGHEST_LEVEL = 32767
# Two entries of the table differ by no more than 16 bits hold.
LARGEST_ENTRY = 16383

_HALF = 1 << 31


def _numbers(kind: str, data: bytes) -> list[int]:
    return [number for (number,) in struct.iter_unpack(f"<{kind}", data)]


def _long(numbers: Sequence[int]) -> int:
    """Each number in 32 bits of its own. A negative one borrows from the next."""
    raised = struct.pack(f"<{len(numbers)}I", *[number + _HALF for number in numbers])
    return int.from_bytes(raised, "little") - _halves(len(numbers))


@lru_cache
def _halves(count: int) -> int:
    return int.from_bytes(struct.pack("<I", _HALF) * count, "little")


def _apart(long: int, count: int) -> tuple[int, ...]:
    halves = _halves(count)
    return struct.unpack(f"<{count}i", ((long + halves) ^ halves).to_bytes(4 * count, "little"))


@lru_cache(maxsize=4)
def _rows(table: bytes, width: int) -> list[int]:
    return [_long(row) for row in struct.iter_unpack(f"<{width}h", table)]


@lru_cache(maxsize=4)
def _columns(second: bytes, width: int) -> list[int]:
    numbers = _numbers("h", second)
    return [_long(numbers[unit::width]) for unit in range(width)]


class Layers:
    """Two layers of rectified units and linear heads, which remember the last position.

    All is little-endian. `sizes` has 16 bits for each field's number of values. `table` and
    `second` have 16 bits a weight, a row for each value and for each second unit. The biases and
    `heads` have 32.
    """

    def __init__(
        self,
        sizes: bytes,
        table: bytes,
        first_bias: bytes,
        second: bytes,
        second_bias: bytes,
        heads: bytes,
        /,
    ) -> None:
        self._sizes = _numbers("h", sizes)
        self._width, self._narrow = len(first_bias) // 4, len(second_bias) // 4
        if not (
            min(self._width, self._narrow, *self._sizes) > 0
            and self._width % BLOCK == self._narrow % BLOCK == 0
            and len(table) == 2 * self._width * sum(self._sizes)
            and len(second) == 2 * self._width * self._narrow
            and len(heads) % (4 * self._narrow) == 0
        ):
            raise ValueError("the layers do not fit together")
        self._starts = [0, *accumulate(self._sizes)]
        self._table = _rows(table, self._width)
        self._second = _columns(second, self._width)
        self._second_bias = _long(_numbers("i", second_bias))
        self._heads = list(struct.iter_unpack(f"<{self._narrow}i", heads))
        self._seen = bytes(len(self._sizes))
        self._sums = _long(_numbers("i", first_bias))
        self._sums += sum(self._table[start] for start in self._starts[:-1])
        self._levels = [0] * self._narrow

    def run(self, values: Any, /) -> int:
        """The first head for a position: a buffer with a byte for each field."""
        new, table = bytes(memoryview(values)), self._table
        if len(new) != len(self._seen) or any(map(int.__ge__, new, self._sizes)):
            raise ValueError("the position does not fit the fields")
        for start, value, old in zip(self._starts, new, self._seen, strict=False):
            if value != old:
                self._sums += table[start + value] - table[start + old]
        self._seen = new
        totals = self._second_bias
        for total, column in zip(_apart(self._sums, self._width), self._second, strict=True):
            if total > 0:
                totals += min(total >> SHIFT, HIGHEST_LEVEL) * column
        self._levels = [max(total, 0) for total in _apart(totals, self._narrow)]
        return self.head(0)

    def head(self, index: int, /) -> int:
        """A head for the position last run."""
        if not 0 <= index < len(self._heads):
            raise IndexError("there is no such head")
        return int(sum(map(mul, self._heads[index], self._levels)))
