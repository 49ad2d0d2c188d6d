"""How far a measured win rate can be trusted."""

from math import sqrt
from statistics import NormalDist

from warcourt.core.events import Json

_Z = NormalDist().inv_cdf(0.975)


def win_rate(wins: float, games: int) -> Json:
    """The rate with its 95% Wilson interval. With no games there is no rate.

    >>> win_rate(75, 100)
    {'games': 100, 'wins': 75, 'win_rate': 0.75, 'low': 0.657, 'high': 0.8245}
    """
    if games == 0:
        return {"games": 0, "wins": 0, "win_rate": None, "low": 0.0, "high": 1.0}
    rate, weight = wins / games, _Z**2 / games
    centre = (rate + weight / 2) / (1 + weight)
    spread = _Z * sqrt(max(0, rate * (1 - rate)) / games + weight / games / 4) / (1 + weight)
    return {
        "games": games,
        "wins": round(wins, 4),
        "win_rate": round(rate, 4),
        "low": round(max(0.0, centre - spread), 4),
        "high": round(min(1.0, centre + spread), 4),
    }
