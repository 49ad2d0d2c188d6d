"""Observations as they are written, entry after entry. Most are zero, so only the rest are kept."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64, mypyc_attr

from warcourt.core.bits import below, pop_lowest

_USUAL_ENTRIES: Final = 256
_NO_PLACES: Final = vec[i64]([0] * _USUAL_ENTRIES)
_NO_VALUES: Final = vec[float]([0.0] * _USUAL_ENTRIES)


@final
@mypyc_attr(acyclic=True)
class Vector:
    """The first `count` of `values` belong at their `places`. `place` is the next to write.

    >>> vector = Vector()
    >>> vector.share(1, 4)
    >>> vector.members(0b101, 4)
    >>> vector.to_list()
    [0.25, 1.0, 0.0, 1.0, 0.0]
    """

    def __init__(self) -> None:
        # Room is made ahead, since an `append` costs several times what a store does.
        self.places = _NO_PLACES[:]
        self.values = _NO_VALUES[:]
        self.count: i64 = 0
        self.place: i64 = 0

    def clear(self) -> None:
        self.count = 0
        self.place = 0

    def put(self, offset: i64, value: float) -> None:
        """Set the entry this far after the next, and stay."""
        count = self.count
        if count == len(self.places):
            self._grow()
        self.places[count] = self.place + offset
        self.values[count] = value
        self.count = count + 1

    def number(self, value: float) -> None:
        if value != 0.0:
            self.put(0, value)
        self.place += 1

    def share(self, value: i64, most: i64) -> None:
        """It reads 1 from `most` up."""
        if value > 0:
            self.put(0, float(min(value, most)) / float(most))
        self.place += 1

    def flag(self, value: bool) -> None:
        if value:
            self.put(0, 1.0)
        self.place += 1

    def members(self, members: i64, length: i64) -> None:
        members &= below(length)
        while members:
            member, members = pop_lowest(members)
            self.put(member, 1.0)
        self.place += length

    def to_list(self) -> list[float]:
        entries = [0.0] * int(self.place)
        for index in range(self.count):
            entries[self.places[index]] = self.values[index]
        return entries

    def _grow(self) -> None:
        self.places = extend(self.places, self.places[:])
        self.values = extend(self.values, self.values[:])
