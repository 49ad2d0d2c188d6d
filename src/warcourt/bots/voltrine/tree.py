"""What `expert` has found out: a node for each thing that a deciding seat can see."""

import math
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from warcourt.bots.voltrine.lines import Line
from warcourt.core.bits import bit
from warcourt.games.voltrine.components.cards import EMPTY, MOVED, VALUE, value_of
from warcourt.games.voltrine.components.places import GARDENS, SPOTS
from warcourt.games.voltrine.model.duel import Duel, Side
from warcourt.games.voltrine.rules.notebook import knows

# How far behind a line may seem and still be tried.
_CURIOSITY: Final = 0.1
_KEY_BITS: Final = (1 << 61) - 1
_KEY_FACTOR: Final = 0x1B87_3593_CC9E_2D51


def _mixed(key: i64, number: i64) -> i64:
    # The low bits of a product are the same whether it wraps, as it does when compiled, or not.
    key = ((key ^ number) * _KEY_FACTOR) & _KEY_BITS
    return key ^ (key >> 31)


def _with_side(key: i64, side: Side) -> i64:
    counters = side.bonus | side.tokens << 8 | side.losses << 16 | side.heroes_fielded << 24
    return _mixed(_mixed(key, counters | side.decrees_used << 32), side.reserve)


def sight_key(duel: Duel) -> i64:
    """A hash of what the deciding seat knows. The order of the Gardens does not matter."""
    seat, cards = duel.player, duel.cards
    key = duel.turn << 32 | duel.decision << 24 | duel.used << 16 | duel.plot << 8 | duel.left << 5
    key |= duel.stage << 3 | i64(duel.main_action) << 2 | duel.active << 1 | seat
    key = _mixed(_mixed(1, key), duel.held << 16 | (duel.source + 1) << 8 | (duel.target + 1))
    key = _with_side(_with_side(key, duel.first), duel.second)
    for spot in range(i64(GARDENS)):
        card = cards[spot]
        key = _mixed(key, card if knows(seat, spot, card) else card & ~VALUE)
    gardens: i64 = 0
    for spot in range(i64(GARDENS), i64(SPOTS)):
        card = cards[spot]
        if card != EMPTY:
            gardens += bit(2 * value_of(card) + (28 if card & MOVED else -2))
    return _mixed(_mixed(key, gardens), duel.deck_clues)


@final
class Branch:
    """A line from a node, and what came of it each time that it was played."""

    def __init__(self, line: Line) -> None:
        self.actions = line.actions
        self.prior = line.value  # the network's opinion, for the seat that plays it
        self.taste = line.taste
        self.visits: i64 = 0
        self.is_valued = False
        self.value = 0.0  # the searcher's chance to win
        self._nodes: list[Node] = []
        self._times = vec[i64]()
        self._total = 0.0  # of the outcomes that are no node, less all luck
        self._weight = 0.0

    def note_value(self, value: float, weight: float) -> None:
        self._total += weight * value
        self._weight += weight
        self.is_valued = True
        self._revalue()

    def note_node(self, node: "Node", luck: float) -> None:
        """It led to a node, with so much luck for the searcher, which is not to its credit."""
        index: i64 = 0
        while index < len(self._nodes) and self._nodes[index] is not node:
            index += 1
        if index == len(self._nodes):
            self._nodes.append(node)
            self._times = append(self._times, 0)
        self._times[index] += 1
        self.note_value(-luck, 1.0)

    def _revalue(self) -> None:
        """By what its nodes are worth now, so that a better plan found there counts at once."""
        total = self._total
        for index in range(i64(len(self._nodes))):
            total += float(self._times[index]) * self._nodes[index].value
        self.value = total / self._weight


@final
class Node:
    def __init__(self, is_own: bool) -> None:
        self.is_own = is_own  # whether the searcher decides
        self.branches: list[Branch] = []
        self.breadth: i64 = -1  # of the widest planner that has listed them
        self.is_blind = False  # whether its seat goes by the network alone
        self.gap = 0.0  # how much more the two seats' opinions add up to than 1
        self.visits: i64 = 0
        self.work: i64 = 0
        self.value = 0.0  # the searcher's chance to win

    def has(self, line: Line) -> bool:
        return any(_are_alike(branch.actions, line.actions) for branch in self.branches)

    def is_plain(self) -> bool:
        """Whether there is no choice, or a line that wins at once."""
        return len(self.branches) == 1 or any(branch.prior == 1.0 for branch in self.branches)

    def merit(self, branch: Branch) -> float:
        """For the seat that decides."""
        if self.is_blind or not branch.is_valued:
            return branch.prior + branch.taste
        return (branch.value if self.is_own else 1.0 - branch.value + self.gap) + branch.taste

    def next_branch(self) -> Branch:
        """The best, with a bonus for having been tried seldom."""
        bonus = 0.0
        if self.visits and not self.is_blind:
            # Near a sure result, all differences are small.
            spread = 0.2 + 3.2 * max(0.0, self.value * (1.0 - self.value))
            bonus = _CURIOSITY * spread * math.sqrt(math.sqrt(float(self.visits)))
        best, most = self.branches[0], -math.inf
        for branch in self.branches:
            merit = self.merit(branch) + bonus / math.sqrt(float(1 + branch.visits))
            if merit > most:
                best, most = branch, merit
        return best

    def revalue(self) -> None:
        """By its best branch that has been tried: the others share the network's mistakes."""
        most = -math.inf
        for branch in self.branches:
            if branch.is_valued and self.merit(branch) > most:
                most, self.value = self.merit(branch), branch.value


def _are_alike(one: vec[i64], other: vec[i64]) -> bool:
    index: i64 = 0
    while index < len(one) and index < len(other) and one[index] == other[index]:
        index += 1
    return index == len(one) and index == len(other)
