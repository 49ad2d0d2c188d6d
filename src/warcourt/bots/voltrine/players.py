"""The bots as the library sees them."""

from warcourt.bots.voltrine.easy import easy_action
from warcourt.core.rng import seeded
from warcourt.core.state import State
from warcourt.games.voltrine.duel import Duel
from warcourt.games.voltrine.state import VoltrineState


def duel_of(state: State) -> Duel:
    if not isinstance(state, VoltrineState):
        raise TypeError(f"a Voltrine bot cannot play {state.game_name}")
    return state.duel


class EasyBot:
    def __init__(self, seed: int) -> None:
        self._rng = seeded(seed)

    def choose(self, world: State) -> int:
        return easy_action(duel_of(world), self._rng)
