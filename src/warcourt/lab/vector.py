"""Many games of any registered kind, stepped together, with NumPy arrays in and out."""

from operator import index
from typing import NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from warcourt.core import batch
from warcourt.core.errors import IllegalActionError, OptionError, WarcourtError, quoted
from warcourt.core.rng import Rng, seeded
from warcourt.core.state import State
from warcourt.core.vector import Vector
from warcourt.games import registry
from warcourt.lab.arrays import fill, viewed
from warcourt.lab.payoffs import payoffs

__all__ = ["Step", "VectorEnv"]

MAX_COUNT = 65_536
# Games observed at a time: few enough that their entries stay in the processor's cache.
_CHUNK = 64


class Step(NamedTuple):
    """A row a game. The arrays are the caller's: no later step writes to them.

    Where a game is done, the rewards are its own, and the rest is of the game that replaced it.
    """

    observations: NDArray[np.float32]
    masks: NDArray[np.bool_]
    players: NDArray[np.int64]
    rewards: NDArray[np.float32]
    dones: NDArray[np.bool_]


class VectorEnv:
    """Row n first plays `new_game(game, seed=seed + n, **options)`. Call `reset` before `step`.

    >>> games = VectorEnv("voltrine", 8, heroes=True)
    >>> step = games.step(games.reset().masks.argmax(axis=1))
    >>> step.observations.shape, step.masks.shape, step.rewards.shape
    ((8, 1341), (8, 524), (8, 2))
    """

    def __init__(self, game: str, count: int, seed: int = 0, **options: object) -> None:
        self._game = registry.game(game)
        plain = {name: x.item() if isinstance(x, np.generic) else x for name, x in options.items()}
        self._options = self._game.resolve(plain)
        self.count = _whole(count, "count")
        if not 1 <= self.count <= MAX_COUNT:
            raise OptionError(f"count is a number from 1 to {MAX_COUNT}, not {quoted(count)}")
        self.observation_size = self._game.observation_size_for(self._options)
        self.num_actions = self._game.num_actions_for(self._options)
        self._seed = _whole(seed, "a seed")
        self._deals: list[Rng] = []
        self._states: list[State] = []

    @property
    def states(self) -> tuple[State, ...]:
        """The true states, secrets included. Give a bot `states[n].sample(seat, seed)`."""
        return tuple(self._started())

    def reset(self, seed: int | None = None) -> Step:
        """Deal every game anew. Later deals, by `reset` or by a restart, follow from the seed."""
        if seed is None and self._states:
            deals = [row.seed() for row in self._deals]
        else:
            first = self._seed if seed is None else _whole(seed, "a seed")
            deals = list(range(first, first + self.count))
            self._deals = [seeded(deal) for deal in deals]
        self._states = [self._game.start(deal, self._options) for deal in deals]
        return self._next_step([])

    def step(self, actions: ArrayLike) -> Step:
        """Play an action in each game. If any is illegal, no game changes."""
        states, chosen = self._started(), np.asarray(actions)
        if chosen.shape != (self.count,) or chosen.dtype.kind not in "iu":
            given = f"{chosen.dtype} in the shape {chosen.shape}"
            raise WarcourtError(f"a step takes {self.count} integers, one a game, not {given}")
        ids = chosen.tolist()
        if (row := batch.first_illegal(states, ids, self.num_actions)) >= 0:
            why = states[row].explain(ids[row])
            message = f"action {ids[row]} is illegal in game {row}: {why['reason']}"
            raise IllegalActionError(message, why["refusal"])
        return self._next_step(batch.play_each(states, ids))

    def _started(self) -> list[State]:
        if not self._states:
            raise WarcourtError("call reset() first")
        return self._states

    def _next_step(self, ended: list[int]) -> Step:
        states = self._states
        rewards = np.zeros((self.count, self._options["players"]), np.float32)
        dones = np.zeros(self.count, np.bool_)
        for row in ended:
            rewards[row], dones[row] = payoffs(states[row].result()), True
            states[row] = self._game.start(self._deals[row].seed(), self._options)
        observations = np.zeros((self.count, self.observation_size), np.float32)
        vector = Vector()
        for first in range(0, self.count, _CHUNK):
            vector.clear()
            batch.observe_each(states[first : first + _CHUNK], vector)
            fill(observations[first : first + _CHUNK].reshape(-1), vector)
        masks = np.zeros((self.count, self.num_actions), np.bool_)
        masks.put(viewed(batch.legal_places(states, self.num_actions)), True)
        players = viewed(batch.deciding_seats(states)).astype(np.int64)
        return Step(observations, masks, players, rewards, dones)


def _whole(number: SupportsIndex, what: str) -> int:
    try:
        return index(number)
    except TypeError:
        raise OptionError(f"{what} is a whole number, not {quoted(number)}") from None
