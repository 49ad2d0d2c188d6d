"""Random play to the end of a game, and what that end is worth to each seat."""

from warcourt.core.result import Result
from warcourt.core.rng import Rng
from warcourt.core.state import State


def shares(result: Result) -> list[float]:
    """Each seat's share of one win: winners split it, and so do those ranked first in a draw.

    >>> shares(Result(winners=[], scores=[0, 0], ranks=[1, 1], reason="turn_limit"))
    [0.5, 0.5]
    """
    first = result.winners or [seat for seat, rank in enumerate(result.ranks) if rank == 1]
    return [1 / len(first) if seat in first else 0.0 for seat in range(len(result.ranks))]


def roll_out(state: State, rng: Rng) -> int:
    """Play `state` to its end at random. Returns how many decisions that took."""
    decisions = 0
    while not state.is_over:
        actions = state.legal_actions()
        state.play_unchecked(actions[rng.below(len(actions))], None)
        decisions += 1
    return decisions
