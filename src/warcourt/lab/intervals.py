"""How far a measured win rate or mean can be trusted."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev

from warcourt.core.events import Json

_Z = NormalDist().inv_cdf(0.975)
# Student's t at 97.5%, for the few degrees of freedom at which its series is off.
_FIRST_TS = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764, 5: 2.5706}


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


def mean_interval(samples: Sequence[float]) -> tuple[float | None, float | None, float | None]:
    """The mean, and the ends of its 95% Student interval, which takes two samples.

    >>> mean_interval([4, 6, 11, 3])
    (6.0, 0.34, 11.66)
    """
    if len(samples) < 2:
        return (round(fmean(samples), 2) if samples else None), None, None
    mean = fmean(samples)
    spread = _student(len(samples) - 1) * stdev(samples) / sqrt(len(samples))
    return round(mean, 2), round(mean - spread, 2), round(mean + spread, 2)


def _student(freedom: int) -> float:
    """The Cornish-Fisher series around the normal quantile."""
    terms = [
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    ]
    return _FIRST_TS.get(freedom) or sum(term / freedom**power for power, term in enumerate(terms))
