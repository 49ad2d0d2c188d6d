"""Luck: the chance that a seat had once it saw how things fell, less what it could expect."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from statistics import fmean

from warcourt.bots.kit import Adviser
from warcourt.core.errors import WarcourtError
from warcourt.core.state import State

_LEAST_WORLDS = 2
# If this many worlds all look like the real one, there was no luck.
_TRIAL_WORLDS = 16
# Below this effort, fewer worlds are dealt.
_FULL_EFFORT = 0.25


def luck_of(
    adviser: Adviser, before: State, chosen: Sequence[str], after: State, effort: float
) -> float:
    """In points, for the seat that decides `before`. After `chosen`, all was luck until `after`."""
    seat = before.player
    count = max(_LEAST_WORLDS, int(adviser.worlds * min(1.0, effort / _FULL_EFFORT)))
    seen = after.view(seat)
    if all(world.view(seat) == seen for world in _outcomes(before, chosen, _TRIAL_WORLDS)):
        return 0.0
    expected = fmean(adviser.chances(world)[seat] for world in _outcomes(before, chosen, count))
    met = fmean(adviser.chances(after.sample(seat, seed))[seat] for seed in range(count))
    return 100.0 * (met - expected)


def _outcomes(before: State, actions: Sequence[str], count: int) -> Iterator[State]:
    """A world that goes another way stops there: the rest answered how the real one fell."""
    for seed in range(count):
        world = before.sample(before.player, seed)
        with suppress(WarcourtError):
            for name in actions:
                world.apply(world.action_id(name))
        yield world
