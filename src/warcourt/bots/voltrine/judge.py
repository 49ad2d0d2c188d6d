"""The value network's opinion of a duel."""

import math
from typing import final

from mypy_extensions import i64

from warcourt.bots.network import Field, Network, Row, Weights
from warcourt.bots.voltrine.features import describe
from warcourt.bots.voltrine.habits import settle
from warcourt.core.rng import seeded
from warcourt.core.state import Seat
from warcourt.games.voltrine.model.decisions import OVER
from warcourt.games.voltrine.model.duel import NO_SEAT, Duel
from warcourt.games.voltrine.model.ruleset import Ruleset
from warcourt.games.voltrine.rules.turns import new_duel


def layout() -> list[Field]:
    row = Row()
    describe(new_duel(seeded(0), Ruleset()), 0, row)
    return row.layout


def result_for(duel: Duel, seat: Seat) -> float:
    """Of a game that is over. A draw counts half."""
    return 0.5 if duel.winner == NO_SEAT else 1.0 if duel.winner == seat else 0.0


@final
class Judge:
    def __init__(self, weights: Weights) -> None:
        # One for each seat, since a network is fastest on positions like its last.
        self._first = Network(weights)
        self._second = Network(weights)
        self._row = Row()
        self.nodes: i64 = 0

    def value(self, duel: Duel, seat: Seat) -> float:
        """A seat's chance to win, from what it knows."""
        self.nodes += 1
        duel = settle(duel)
        if duel.decision == OVER:
            return result_for(duel, seat)
        describe(duel, seat, self._row)
        odds = (self._second if seat else self._first).evaluate(self._row)
        # Kept short of certainty, so that only a won game is worth 1.
        return 1.0 / (1.0 + math.exp(-max(-12.0, min(odds, 12.0))))

    def consensus(self, duel: Duel, seat: Seat) -> float:
        """A seat's chance to win, from what either seat knows."""
        return (self.value(duel, seat) + 1.0 - self.value(duel, 1 - seat)) / 2.0
