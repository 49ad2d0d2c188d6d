"""The bots as the library sees them."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Final

from warcourt.bots.network import Weights
from warcourt.bots.voltrine.easy import easy_action
from warcourt.bots.voltrine.expert import Expert
from warcourt.bots.voltrine.judge import Judge, layout
from warcourt.bots.voltrine.lines import Line
from warcourt.bots.voltrine.search import Search, Style
from warcourt.bots.voltrine.tells import USUAL_TELLS
from warcourt.core.errors import OptionError
from warcourt.core.rng import seeded
from warcourt.core.state import State
from warcourt.games.voltrine.components.cards import VALUE
from warcourt.games.voltrine.components.places import SPOTS
from warcourt.games.voltrine.model.duel import Duel
from warcourt.games.voltrine.rules.flow import step
from warcourt.games.voltrine.rules.notebook import knows
from warcourt.games.voltrine.state import VoltrineState

WEIGHTS_FILE: Final = files("warcourt.bots.voltrine") / "value.bin"
# `medium` and `hard` have an earlier, narrower network, which keeps the levels apart.
_SMALL_WEIGHTS_FILE: Final = files("warcourt.bots.voltrine") / "value_small.bin"
# A turn of many decisions and reactions can take ten times this, and must stay under 2 s.
_EXPERT_NODES: Final = 25_000
_HARD_NODES: Final = 16_000
_HARD_BREADTH: Final = 3


def medium_style(effort: float) -> Style:
    """No rollouts: effort only widens the beam."""
    return Style(0, int(effort))


def hard_style(effort: float) -> Style:
    return Style(int(_HARD_NODES * effort), _HARD_BREADTH)


@cache
def shipped_weights() -> Weights:
    return Weights(WEIGHTS_FILE.read_bytes(), layout())


@cache
def _small_weights() -> Weights:
    return Weights(_SMALL_WEIGHTS_FILE.read_bytes(), layout())


def duel_of(state: State) -> Duel:
    if not isinstance(state, VoltrineState):
        raise OptionError(f"a Voltrine bot cannot play {state.game_name}")
    return state.duel


def search_with(seed: int, style: Style) -> Search:
    return Search(Judge(_small_weights()), seeded(seed), style)


def expert_with(
    seed: int, effort: float, tells: list[float] = USUAL_TELLS, weights: Weights | None = None
) -> Expert:
    judge = Judge(weights or shipped_weights())
    return Expert(judge, seeded(seed), int(_EXPERT_NODES * effort), tells)


def _sight(duel: Duel) -> list[int]:
    """What the deciding seat sees, in enough detail to tell that a plan still holds."""
    sight: list[int] = [duel.turn, duel.decision, duel.player, duel.used, duel.left, duel.plot]
    sight.append(duel.side(duel.player).reserve)
    for spot in range(SPOTS):
        card = duel.cards[spot]
        sight.append(card if knows(duel.player, spot, card) else card & ~VALUE)
    return sight


class EasyBot:
    def __init__(self, seed: int) -> None:
        self._rng = seeded(seed)

    def choose(self, world: State) -> int:
        return easy_action(duel_of(world), self._rng)


class SearchBot:
    """Searches for a line, and plays it out for as long as the table looks as it expected."""

    def __init__(self, best_line: Callable[[Duel], Line]) -> None:
        self._best_line = best_line
        self._plan: list[tuple[list[int], int]] = []

    def choose(self, world: State) -> int:
        duel = duel_of(world)
        if not self._plan or self._plan[0][0] != _sight(duel):
            self._plan = []
            expected = duel.copy()
            for action in self._best_line(duel).actions:
                self._plan.append((_sight(expected), action))
                step(expected, action)
        return self._plan.pop(0)[1]
