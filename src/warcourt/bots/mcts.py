"""Monte Carlo tree search over sampled worlds: a bot for any game, which knows nothing of it.

All samples share one tree, keyed by who took which action (single-observer ISMCTS).
"""

from math import log, sqrt
from typing import Final, final

from warcourt.bots.rollout import roll_out, shares
from warcourt.core.rng import Rng, seeded
from warcourt.core.state import State

# A search stops at whichever comes first, so that long games cost no more than short ones.
SIMULATIONS: Final = 1_000
DECISIONS: Final = 300_000
EXPLORATION: Final = 0.7


@final
class _Node:
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.visits = 0
        # How often its action was legal when its parent was reached: worlds differ in that.
        self.offers = 0
        self.wins = 0.0
        self.children: dict[tuple[int, int], _Node] = {}

    def promise(self) -> float:
        return self.wins / self.visits + EXPLORATION * sqrt(log(self.offers) / self.visits)


@final
class MctsBot:
    def __init__(self, seed: int, effort: float) -> None:
        self._rng = seeded(seed)
        self._effort = effort

    def choose(self, world: State) -> int:
        world.check_unfinished()
        actions, seat = world.legal_actions(), int(world.player)
        if len(actions) == 1:
            return actions[0]
        root = _Node(seat)
        simulations = decisions = 0
        while simulations < SIMULATIONS * self._effort and decisions < DECISIONS * self._effort:
            decisions += _simulate(root, world.sample(seat, self._rng.seed()), self._rng)
            simulations += 1
        ranked = [(child.visits, child.wins, key[1]) for key, child in root.children.items()]
        return max(ranked)[2]


def _simulate(root: _Node, world: State, rng: Rng) -> int:
    """Descend to a new node, play on at random and credit the path. Returns decisions played."""
    path: list[_Node] = []
    node = root
    while not world.is_over and (node is root or node.visits > 0):
        seat = int(world.player)
        action = _select(node, seat, world.legal_actions(), rng)
        node = node.children[seat, action]
        path.append(node)
        world.play_unchecked(action, None)
    decisions = len(path) + roll_out(world, rng)
    won = shares(world.result())
    for node in path:
        node.visits += 1
        node.wins += won[node.seat]
    return decisions


def _select(parent: _Node, seat: int, actions: list[int], rng: Rng) -> int:
    """An action not yet tried here, or else the most promising."""
    untried: list[int] = []
    best, best_promise = actions[0], -1.0
    for action in actions:
        child = parent.children.get((seat, action))
        if child is None:
            untried.append(action)
            continue
        child.offers += 1
        promise = child.promise()
        if promise > best_promise:
            best, best_promise = action, promise
    if untried:
        best = untried[rng.below(len(untried))]
        fresh = _Node(seat)
        fresh.offers = 1
        parent.children[seat, best] = fresh
    return best
