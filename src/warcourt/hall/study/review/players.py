"""Sums up each player's turns."""

from collections.abc import Sequence
from math import exp

from warcourt.hall.study.review.judging import stake
from warcourt.hall.wire.review import ReviewedPlayer, ReviewedTurn

# A turn that loses this many points is 37% accurate.
_FADE = 12.0
_LEAST_WEIGHT = 0.02


def sum_up(turns: Sequence[ReviewedTurn], seats: int) -> list[ReviewedPlayer]:
    return [_player([turn for turn in turns if turn["seat"] == seat]) for seat in range(seats)]


def _player(turns: Sequence[ReviewedTurn]) -> ReviewedPlayer:
    """No turn can lose much in a decided game, so each counts by how open the game still was."""
    weights = earned = 0.0
    for turn in turns:
        if turn["chance"] is not None:
            weight = max(_LEAST_WEIGHT, stake(turn["chance"] - turn["loss"] / 200.0))
            weights += weight
            earned += weight * exp(-turn["loss"] / _FADE)
    return {
        "accuracy": round(100.0 * earned / weights, 1) if weights else None,
        "mistakes": sum(turn["mistake"] for turn in turns),
        "luck": round(sum(turn["luck"] for turn in turns), 1),
    }
