"""Turns the worth of a position into a chance to win."""

from math import exp, log
from typing import Final, final

_LEAST_CHANCE: Final = 0.02
# Only a game that is won is rated higher.
_MOST_ODDS: Final = 5.0


def log_odds(chance: float) -> float:
    bounded = min(max(chance, 1e-6), 1.0 - 1e-6)
    return log(bounded / (1.0 - bounded))


@final
class Scale:
    """Fixed by one worth whose chance is known, and by the log-odds that a unit of worth buys."""

    def __init__(self, worth: float, chance: float, slope: float) -> None:
        self._worth = worth
        self._odds = log_odds(min(max(chance, _LEAST_CHANCE), 1.0 - _LEAST_CHANCE))
        self._slope = slope

    def chance(self, worth: float) -> float:
        odds = self._odds + self._slope * (worth - self._worth)
        return 1.0 / (1.0 + exp(-min(max(odds, -30.0), _MOST_ODDS)))
