"""What a bot is, and the simplest one."""

from typing import Protocol

from warcourt.core.rng import seeded
from warcourt.core.state import State


class Bot(Protocol):
    """Answers decisions for one seat of one game, and may be made anew at any of them.

    A bot may also define `notice(events)`, to hear what its seat hears.
    """

    def choose(self, world: State) -> int:
        """Pick a legal action. `world` is a sample: its secrets are guesses, and it is yours."""


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._rng = seeded(seed)

    def choose(self, world: State) -> int:
        actions = world.legal_actions()
        return actions[self._rng.below(len(actions))]
