"""An observation that is being written, entry after entry."""

from typing import Final, final

from mypy_extensions import i64

from warcourt.core.bits import below, pop_lowest
from warcourt.games.scythe.components.board import HEX_COUNT
from warcourt.games.scythe.components.goods import TALLY_KINDS, Tally, count_of
from warcourt.games.scythe.model.player import Player, Units

# Cards and resources, which have no limit in the rules, read 1 from here up.
MANY: Final = 16


@final
class Vector:
    def __init__(self, length: int) -> None:
        self.values = [0.0] * length
        self.place: i64 = 0

    def share(self, value: i64, most: i64) -> None:
        if value > 0:
            self.values[self.place] = float(min(value, most)) / float(most)
        self.place += 1

    def flag(self, value: bool) -> None:
        self.share(1 if value else 0, 1)

    def members(self, members: i64, length: i64) -> None:
        members &= below(length)
        while members:
            member, members = pop_lowest(members)
            self.values[self.place + member] = 1.0
        self.place += length

    def counts(self, counts: Tally, most: i64) -> None:
        for kind in range(i64(TALLY_KINDS)):
            self.share(count_of(counts, kind), most)

    def crowd(self, me: Player, units: Units, most: i64) -> None:
        """By hex, how many of these units stand there."""
        while units:
            unit, units = pop_lowest(units)
            self.values[self.place + me.pieces[unit]] += 1.0 / float(most)
        self.place += HEX_COUNT
