"""OpenSpiel's own information-set MCTS, as a bot for the arena."""

from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts

from warcourt.bots.rollout import roll_out
from warcourt.core.rng import Rng, seeded
from warcourt.core.state import State
from warcourt.lab.openspiel.adapter import SpielState
from warcourt.lab.payoffs import payoffs

SIMULATIONS = 100
# The usual constant for payoffs from -1 to 1.
EXPLORATION = 2.0


class _RandomRollout:
    """OpenSpiel's `RandomRolloutEvaluator`, but inside the engine, so that its time goes as far."""

    def __init__(self, rng: Rng) -> None:
        self._rng = rng

    def evaluate(self, state: SpielState) -> list[float]:
        assert state.game_state is not None
        playout = state.game_state.clone()
        roll_out(playout, self._rng)
        return payoffs(playout.result())

    def prior(self, state: SpielState) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]


class IsmctsBot:
    def __init__(self, seed: int, effort: float) -> None:
        self._rng = seeded(seed)
        self._simulations = max(2, round(SIMULATIONS * effort))
        self._game: Any = None
        self._search: Any = None

    def choose(self, world: State) -> int:
        if self._game is None:
            self._prepare(world)
        return int(self._search.step(SpielState(self._game, world)))

    def _prepare(self, world: State) -> None:
        options = world.to_position()["options"]
        plain = {name: value for name, value in options.items() if not isinstance(value, list)}
        self._game = pyspiel.load_game(f"warcourt_{world.game_name}", plain)
        self._search = ismcts.ISMCTSBot(
            self._game,
            _RandomRollout(self._rng),
            EXPLORATION,
            self._simulations,
            random_state=np.random.RandomState(self._rng.word()),
        )
        # Its own sampler takes no seed.
        self._search.set_resampler(
            lambda state, seat: state.resample_from_infostate(seat, self._rng.fraction)
        )
