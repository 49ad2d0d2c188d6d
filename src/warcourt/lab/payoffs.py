"""What a finished game is worth to a learner."""

from warcourt.bots.rollout import shares
from warcourt.core.result import Result


def payoffs(result: Result) -> list[float]:
    """Zero-sum: 1 for a sole winner, paid for equally by the others; 0 for all in a draw.

    >>> payoffs(Result(winners=[2], scores=[3, 5, 8], ranks=[3, 2, 1], reason="stars"))
    [-0.5, -0.5, 1.0]
    """
    seats = len(result.ranks)
    return [(share * seats - 1) / (seats - 1) for share in shares(result)]
