"""Writes Scythe's tallies and pieces into an observation."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.bits import pop_lowest, size
from warcourt.core.vector import Vector
from warcourt.games.scythe.components.board import HEX_COUNT
from warcourt.games.scythe.components.goods import TALLY_KINDS, Tally, count_of
from warcourt.games.scythe.model.player import Player, Units

# Cards and resources, which have no limit in the rules, read 1 from here up.
MANY: Final = 16


def write_counts(vector: Vector, counts: Tally, most: i64) -> None:
    if not counts:
        vector.place += TALLY_KINDS
        return
    for kind in range(i64(TALLY_KINDS)):
        vector.share(count_of(counts, kind), most)


def write_crowd(vector: Vector, me: Player, units: Units, most: i64) -> None:
    """By hex, how many of these units stand there."""
    hexes = me.hexes_of(units)
    while hexes:
        at, hexes = pop_lowest(hexes)
        vector.put(at, float(size(me.units_at(at) & units)) / float(most))
    vector.place += HEX_COUNT
