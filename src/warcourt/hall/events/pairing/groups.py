"""Rounds at tables of three or more.

Avoiding every repeat there is the social golfer problem, for which no quick exact method is known.
So a first draft is improved by exact steps: one player leaves each of a few neighbouring tables,
and a matching seats them again.
"""

import math
import random
from collections.abc import Mapping, Sequence
from itertools import accumulate, combinations, pairwise

from warcourt.hall.events.pairing.duels import Tables
from warcourt.hall.events.pairing.matching import cheapest_assignment
from warcourt.hall.events.pairing.past import Past

_REPEAT = 10**12
_POINTS = 100
_NEIGHBOURS = 6
_STEPS = 150


def table_sizes(players: int, most: int) -> list[int]:
    """As few tables as hold everyone, and as even as can be. So nobody needs a bye.

    >>> table_sizes(13, 4)
    [4, 3, 3, 3]
    """
    tables = math.ceil(players / most)
    return [players // tables + (index < players % tables) for index in range(tables)]


def in_blocks(ranked: Sequence[str], most: int) -> list[list[str]]:
    """Neighbours in the ranking sit together."""
    edges = accumulate(table_sizes(len(ranked), most), initial=0)
    return [list(ranked[start:end]) for start, end in pairwise(edges)]


def in_a_snake(seeded: Sequence[str], most: int) -> list[list[str]]:
    """The best seeds are kept apart, and the tables are about equally strong."""
    tables: list[list[str]] = [[] for _ in table_sizes(len(seeded), most)]
    for index, player in enumerate(seeded):
        lap, place = divmod(index, len(tables))
        tables[-1 - place if lap % 2 else place].append(player)
    return tables


def improved(draft: list[list[str]], points: Mapping[str, int], past: Past, seed: int) -> Tables:
    """Part those who have met, keep like points together, and put each table in order."""
    seating = _Seating(draft, points, past)
    chance = random.Random(seed)
    for _ in range(_STEPS):
        if not (spoilt := [at for at, table in enumerate(draft) if seating.repeats(table)]):
            break
        seating.reseat_around(chance.choice(spoilt), chance)
    while seating.swap_out_repeats():
        pass
    return [_in_order(table, past) for table in draft]


class _Seating:
    def __init__(self, tables: list[list[str]], points: Mapping[str, int], past: Past) -> None:
        self._tables = tables
        self._points = points
        self._met = past.met

    def repeats(self, table: Sequence[str]) -> int:
        return sum(self._met[one][other] for one, other in combinations(table, 2))

    def reseat_around(self, centre: int, chance: random.Random) -> None:
        first = max(0, min(centre - _NEIGHBOURS // 2, len(self._tables) - _NEIGHBOURS))
        tables = self._tables[first : first + _NEIGHBOURS]
        movers = [table.pop(chance.randrange(len(table))) for table in tables]
        # The noise lets equally good seatings take turns, which is what leads out of a dead end.
        costs = [
            [self._cost(one, table) + chance.randrange(3) for table in tables] for one in movers
        ]
        for mover, at in zip(movers, cheapest_assignment(costs), strict=True):
            tables[at].append(mover)

    def swap_out_repeats(self) -> bool:
        """Let each who faces a repeat make the best swap in the room. Says whether any did."""
        swapped = False
        for table in self._tables:
            for index, player in enumerate(table):
                if not any(self._met[player][other] for other in table):
                    continue
                swaps = [
                    (self._change(table, player, there, other), at, place)
                    for at, there in enumerate(self._tables)
                    if there is not table
                    for place, other in enumerate(there)
                ]
                change, at, place = min(swaps, default=(0, 0, 0))
                if change < -_REPEAT // 2:
                    table[index], self._tables[at][place] = self._tables[at][place], player
                    swapped = True
        return swapped

    def _change(self, here: Sequence[str], one: str, there: Sequence[str], other: str) -> int:
        stay_here = [player for player in here if player != one]
        stay_there = [player for player in there if player != other]
        after = self._cost(other, stay_here) + self._cost(one, stay_there)
        return after - self._cost(one, stay_here) - self._cost(other, stay_there)

    def _cost(self, player: str, others: Sequence[str]) -> int:
        met, own = self._met[player], self._points.get(player, 0)
        return sum(
            _REPEAT * met.get(other, 0) ** 2 + _POINTS * (own - self._points.get(other, 0)) ** 2
            for other in others
        )


def _in_order(table: Sequence[str], past: Past) -> tuple[str, ...]:
    """First goes whoever has done so least. Then each avoids old positions and evens out."""

    def cost(player: str, position: int) -> int:
        lead = past.lead[player] + len(table) - 1 - 2 * position
        return (10**12 if position == 0 else 10**7) * past.positions[player][position] + lead**2

    positions = cheapest_assignment([[cost(one, at) for at in range(len(table))] for one in table])
    return tuple(player for _, player in sorted(zip(positions, table, strict=True)))
