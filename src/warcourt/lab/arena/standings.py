"""The figures of a match, from the outcomes of its games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean, median

from warcourt.core.events import Json
from warcourt.lab.intervals import win_rate


def standings(bots: Sequence[str], outcomes: Sequence[Json]) -> Json:
    rounds = [outcome["rounds"] for outcome in outcomes]
    return {
        "games": len(outcomes),
        "bots": [_standing(bot, bots.count(bot), outcomes) for bot in dict.fromkeys(bots)],
        "median_rounds": median(rounds) if rounds else None,
        "mean_rounds": mean(rounds),
        "mean_decisions": mean(outcome["decisions"] for outcome in outcomes),
        "mean_winning_score": mean(
            outcome["scores"][seat] for outcome in outcomes for seat in outcome["winners"][:1]
        ),
        "draws": sum(not outcome["winners"] for outcome in outcomes),
        "endings": dict(sorted(Counter(outcome["reason"] for outcome in outcomes).items())),
    }


def _standing(bot: str, seats: int, outcomes: Sequence[Json]) -> Json:
    """A bot wins a game if any of its seats does. Games in which it had none do not count."""
    sat = [
        (outcome, seat)
        for outcome in outcomes
        for seat, name in enumerate(outcome["bots"])
        if name == bot
    ]
    games = sum(bot in outcome["bots"] for outcome in outcomes)
    seconds = sum(outcome["seconds"][seat] for outcome, seat in sat)
    turns = sum(outcome["rounds"] for outcome, _ in sat)
    return {
        "name": bot,
        "seats": seats,
        **win_rate(sum(outcome["shares"][seat] for outcome, seat in sat), games),
        "mean_score": mean(outcome["scores"][seat] for outcome, seat in sat),
        "forfeits": sum(foul["seat"] == seat for game, seat in sat for foul in game["forfeits"]),
        "cpu_seconds": round(seconds, 3),
        "seconds_a_turn": round(seconds / turns, 6) if turns else None,
    }


def mean(values: Iterable[float]) -> float | None:
    listed = list(values)
    return round(fmean(listed), 2) if listed else None
