"""How a game ended."""

from collections.abc import Sequence
from dataclasses import dataclass

from warcourt.core.events import Json


@dataclass(frozen=True)
class Result:
    """`winners` is empty for a draw. `scores` and `ranks` hold one entry a seat; 1 is first."""

    winners: list[int]
    scores: list[int]
    ranks: list[int]
    reason: str

    def to_json(self) -> Json:
        return {
            "winners": self.winners,
            "scores": self.scores,
            "ranks": self.ranks,
            "reason": self.reason,
        }


def rank_seats(merits: Sequence[Sequence[int]], forfeited: Sequence[int]) -> list[int]:
    """Rank seats by merit, highest first; equals share a rank.

    Seats that forfeited come after all others, the earliest to leave last.

    >>> rank_seats([[9], [5], [5], [7]], forfeited=[0])
    [4, 2, 2, 1]
    """
    keys = [
        [0, forfeited.index(seat)] if seat in forfeited else [1, *merit]
        for seat, merit in enumerate(merits)
    ]
    return [1 + sum(other > key for other in keys) for key in keys]
