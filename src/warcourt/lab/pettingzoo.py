"""Any registered game as a PettingZoo AEC environment, with action masks."""

import json
import secrets
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from warcourt.core.errors import OptionError, WarcourtError, quoted
from warcourt.core.rng import seeded
from warcourt.core.state import State
from warcourt.games import registry
from warcourt.lab.arrays import observation
from warcourt.lab.extras import require
from warcourt.lab.payoffs import payoffs

require("pettingzoo", extra="pettingzoo")
from gymnasium import spaces  # noqa: E402
from pettingzoo import AECEnv  # noqa: E402

__all__ = ["WarcourtEnv", "env"]

Observation = dict[str, NDArray[Any]]
_RENDER_MODES = ["ansi", "human"]


def env(game: str, /, *, render_mode: str | None = None, **options: object) -> "WarcourtEnv":
    """Seat n is the agent `player_n`. Call `reset` before anything else."""
    return WarcourtEnv(game, render_mode, options)


class WarcourtEnv(AECEnv):  # type: ignore[misc]
    """An agent observes `state.observe(seat)` and a mask, which is empty unless it is to act.

    Rewards come at the end and sum to zero over the seats. One that the rules play has no agent.
    An illegal action raises `IllegalActionError`.
    """

    def __init__(self, game: str, render_mode: str | None, options: dict[str, object]) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise OptionError(f"render_mode is ansi, human or None, not {quoted(render_mode)}")
        self._game = registry.game(game)
        self._options = self._game.resolve(options)
        self._deals = seeded(secrets.randbits(128))
        self._state: State | None = None
        self._actions = self._game.num_actions_for(self._options)
        self._size = size = self._game.observation_size_for(self._options)
        self.render_mode = render_mode
        self.metadata = {
            "name": f"warcourt_{game}_v{self._game.observation_version}",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        automatic = self._game.automatic_seats(self._options)
        seats = range(self._options["players"])
        self._seats = {f"player_{seat}": seat for seat in seats if seat not in automatic}
        self.possible_agents = list(self._seats)
        self.action_spaces = {
            agent: spaces.Discrete(self._actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def __reduce__(self) -> tuple[object, ...]:
        fields = {name: value for name, value in vars(self).items() if name != "_game"}
        return WarcourtEnv, (self._game.name, self.render_mode, self._options), fields

    @property
    def game_state(self) -> State:
        """The true state, secrets included. Give a bot `game_state.sample(seat, n)`."""
        if self._state is None:
            raise WarcourtError("call reset() first")
        return self._state

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal what `new_game` deals from `seed`; later resets with no seed follow from it."""
        if seed is not None:
            self._deals = seeded(int(seed))
        deal = self._deals.seed() if seed is None else int(seed)
        self._state = self._game.start(deal, self._options)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = f"player_{self._state.player}"

    def observe(self, agent: str) -> Observation:
        state, seat = self.game_state, self._seats[agent]
        mask = np.zeros(self._actions, np.int8)
        if seat == state.player:
            mask[state.legal_actions()] = 1
        return {"observation": observation(state, seat, self._size), "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        state = self.game_state
        if state.is_over:
            self._was_dead_step(action)
            return
        if action is None:
            raise WarcourtError(f"{self.agent_selection} must act: the game is not over")
        state.apply(action)
        if state.is_over:
            result = state.result()
            self.rewards = {agent: payoffs(result)[seat] for agent, seat in self._seats.items()}
            self._cumulative_rewards = dict(self.rewards)
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: {"result": result.to_json()} for agent in self.agents}
        else:
            self.agent_selection = f"player_{state.player}"
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What a spectator sees, as JSON: returned in `ansi` mode, printed in `human` mode."""
        text = json.dumps(self.game_state.view(None))
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""
