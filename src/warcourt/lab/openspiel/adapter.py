"""A Warcourt game behind OpenSpiel's interface.

A game opens with four chance nodes, which spell the seed of the deal. All later chance comes
from that seed, so the history decides the state, as OpenSpiel expects.
"""

import json
from collections.abc import Callable
from typing import Any

import pyspiel

from warcourt.core.events import Json
from warcourt.core.state import State
from warcourt.games import registry
from warcourt.lab.openspiel.observers import observer_for
from warcourt.lab.payoffs import payoffs

SEED_BYTES = 4
_BYTE_OUTCOMES = [(byte, 1 / 256) for byte in range(256)]
# OpenSpiel's parameters hold no lists, and its game strings give commas a meaning of their own.
_LIST_SEPARATOR = "+"


def register(name: str) -> None:
    game_type = _game_type(name)
    # Like OpenSpiel's own games, a class: its registry drops a closure only after Python has gone.
    described = {"warcourt_name": name, "game_type": game_type}
    pyspiel.register_game(game_type, type(game_type.short_name, (SpielGame,), described))


def _game_type(name: str) -> Any:
    game = registry.game(name)
    schema = game.options["properties"]
    return pyspiel.GameType(
        short_name=f"warcourt_{name}",
        long_name=f"Warcourt {game.title}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=schema["players"]["maximum"],
        min_num_players=schema["players"]["minimum"],
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={
            option: "" if rules["type"] == "array" else rules["default"]
            for option, rules in schema.items()
        },
    )


def _options(name: str, parameters: Json) -> Json:
    game = registry.game(name)
    options = dict(parameters)
    for option, rules in game.options["properties"].items():
        if rules["type"] == "array" and (text := options.pop(option, "")):
            options[option] = [entry or None for entry in text.split(_LIST_SEPARATOR)]
    return game.resolve(options)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    warcourt_name: str
    game_type: Any

    def __init__(self, params: Json | None = None) -> None:
        game = registry.game(self.warcourt_name)
        self.options = _options(game.name, params or {})
        facts = pyspiel.GameInfo(
            num_distinct_actions=game.num_actions_for(self.options),
            max_chance_outcomes=len(_BYTE_OUTCOMES),
            num_players=self.options["players"],
            min_utility=-1 / (self.options["players"] - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=game.max_decisions,
        )
        super().__init__(self.game_type, facts, params or {})

    def __reduce__(self) -> tuple[object, ...]:
        return load, (str(self),)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, iig_obs_type: Any = None, params: Json | None = None) -> Any:
        # Given no type, OpenSpiel's C++ passes the parameters in its place.
        if isinstance(iig_obs_type, dict):
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise ValueError(f"the observer takes no parameters, and was given {params}")
        size = registry.game(self.warcourt_name).observation_size_for(self.options)
        return observer_for(iig_obs_type, size)


def load(description: str) -> Any:
    """`pyspiel.load_game`, in a form whose unpickling registers the games first."""
    return pyspiel.load_game(description)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """`game_state` is the Warcourt state, or `None` until the deal is complete."""

    def __init__(self, game: SpielGame, game_state: State | None = None) -> None:
        super().__init__(game)
        self.game_state = game_state
        self._seed = b""

    def current_player(self) -> int:
        if self.game_state is None:
            return int(pyspiel.PlayerId.CHANCE)
        return int(pyspiel.PlayerId.TERMINAL) if self.game_state.is_over else self.game_state.player

    def is_terminal(self) -> bool:
        return self.game_state is not None and self.game_state.is_over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(_BYTE_OUTCOMES)

    def returns(self) -> list[float]:
        if self.game_state is None or not self.game_state.is_over:
            return [0.0] * int(self.num_players())
        return payoffs(self.game_state.result())

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that looks the same to `player`. Its history starts here."""
        seed = int(sampler() * 2**53)
        dealt = None if self.game_state is None else self.game_state.sample(player, seed)
        return SpielState(self.get_game(), dealt)

    def __str__(self) -> str:
        if self.game_state is None:
            return f"dealing {self._seed.hex()}"
        return json.dumps(self.game_state.to_position())

    def _legal_actions(self, player: int) -> list[int]:
        return [] if self.game_state is None else self.game_state.legal_actions()

    def _apply_action(self, action: int) -> None:
        if self.game_state is not None:
            self.game_state.apply(action)
            return
        self._seed += bytes([action])
        if len(self._seed) == SEED_BYTES:
            game = self.get_game()
            seed = int.from_bytes(self._seed, "big")
            self.game_state = registry.game(game.warcourt_name).start(seed, game.options)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"seed:{action}"
        return registry.game(self.get_game().warcourt_name).actions.name(action)
