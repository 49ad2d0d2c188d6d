"""`expert`'s search: one tree for a whole turn, in which each seat chooses by what it can see."""

import math
from typing import Final, final

from mypy_extensions import i64

from warcourt.bots.voltrine.habits import habit
from warcourt.bots.voltrine.judge import Judge
from warcourt.bots.voltrine.lines import Line, line_from
from warcourt.bots.voltrine.odds import how_many
from warcourt.bots.voltrine.placements import arrange
from warcourt.bots.voltrine.planner import Planner
from warcourt.bots.voltrine.tells import Watcher
from warcourt.bots.voltrine.tree import Branch, Node, sight_key
from warcourt.core.bits import size
from warcourt.core.rng import Rng, seeded
from warcourt.core.state import Seat
from warcourt.games.voltrine.components.places import BACKSTAGE, HERO
from warcourt.games.voltrine.model import actions as act
from warcourt.games.voltrine.model import decisions as asked
from warcourt.games.voltrine.model.actions import ACTIONS
from warcourt.games.voltrine.model.duel import NO_SEAT, Duel
from warcourt.games.voltrine.rules.clues import clues_of, values_in
from warcourt.games.voltrine.rules.flow import step
from warcourt.games.voltrine.rules.payment import affordable_types

# Work is counted in steps down the tree. Judging a position and dealing a world cost so many.
_JUDGING: Final = 4
_DEALING: Final = 16
# One bot spends at most so many budgets on a turn.
_BUDGETS_A_TURN: Final = 6.0
# The share of what earlier decisions spent on a node that need not be spent again.
_CREDIT: Final = 0.7

_ROOT_BREADTH: Final = 6
_INNER_BREADTH: Final = 2
# A node lists only the rules of thumb until it has had so many visits.
_OWN_NARROW_VISITS: Final = 8
_RIVAL_NARROW_VISITS: Final = 1
# The next turn is looked into only after an ending that has come up so often.
_SHALLOW_VISITS: Final = 4

# The network's opinion counts as so many visits: of a line, of one that the rival answers from
# cards that differ in each world, and of the end of a turn.
_LINE_WEIGHT: Final = 0.6
_ANSWERED_WEIGHT: Final = 1.8
_ENDING_WEIGHT: Final = 6.0

# In the final choice: what a line loses if it was tried only once, and the most that chance adds.
_DOUBT: Final = 0.025
_WHIM: Final = 0.003


def _share(duel: Duel) -> float:
    """How much of the budget a decision deserves."""
    if duel.decision == asked.IN_TURN:
        return 0.1 + 0.18 * float(min(size(affordable_types(duel)), 5))
    if duel.decision == asked.REACTING:
        return 1.2 if affordable_types(duel) else 0.2
    return 0.0 if duel.decision in (asked.PICKING, asked.DISCARDING) else 0.45


def _world_for(visits: i64) -> i64:
    """0, then 1 0, then 2 1 0: worlds come again, so that the rival's answers in them improve."""
    newest: i64 = 0
    while visits > newest:
        newest += 1
        visits -= newest
    return newest - visits


def _hides_a_conspirator(duel: Duel, seat: Seat) -> bool:
    hides = False
    for place in range(i64(BACKSTAGE), i64(HERO)):
        hides |= how_many(values_in(clues_of(duel.at(seat, place)))) > 1
    return hides


@final
class Expert:
    """Judges about `nodes` positions for a decision with every choice open."""

    def __init__(self, judge: Judge, rng: Rng, nodes: i64, tells: list[float]) -> None:
        self._judge = judge
        self._rng = rng
        self._budget = float(nodes * _JUDGING)
        self._tells = tells
        self._narrow = Planner(judge, rng, 0, True)
        self._steps: i64 = 0
        # The rest lasts for a turn.
        self._nodes: dict[int, Node] = {}
        self._seat: Seat = NO_SEAT
        self._turn: i64 = 0
        self._work_before: i64 = 0
        self._next_turn_seed = 0

    def best_line(self, duel: Duel) -> Line:
        watcher = Watcher(duel, duel.player)
        worlds = [watcher.deal(self._tells, self._rng)]
        root = self._root(worlds[0])
        end = float(self._work()) + self._allowance(root, duel)
        while float(self._work()) < end:
            branch = root.next_branch()
            index = _world_for(branch.visits)
            while len(worlds) <= index:
                world = watcher.deal(self._tells, self._rng)
                world.rng = worlds[0].rng  # so that worlds meet again after a Reorder's shuffles
                worlds.append(world)
                self._steps += _DEALING
            self._follow(root, branch, worlds[index].copy())
        chosen, line = self._choice(root), line_from(worlds[0])
        for action in chosen.actions:
            line.push(action)
        line.value = chosen.prior
        return line

    def _work(self) -> i64:
        return self._steps + _JUDGING * self._judge.nodes

    def _root(self, duel: Duel) -> Node:
        if duel.turn != self._turn or duel.player != self._seat:
            self._nodes = {}
            self._turn, self._seat = duel.turn, duel.player
            self._work_before, self._next_turn_seed = self._work(), self._rng.seed()
        root = self._node_at(duel)
        self._list(root, duel, _ROOT_BREADTH)
        return root

    def _allowance(self, root: Node, duel: Duel) -> float:
        if root.is_plain():
            return 0.0
        due = self._budget * _share(duel)
        left = self._budget * _BUDGETS_A_TURN - float(self._work() - self._work_before)
        return min(max(due / 8.0, due - _CREDIT * float(root.work)), left / 2.0)

    def _choice(self, root: Node) -> Branch:
        """At random among the lines that are about the best."""
        best, most = root.branches[0], -math.inf
        for branch in root.branches:
            merit = root.merit(branch) + _WHIM * self._rng.fraction()
            merit -= _DOUBT / math.sqrt(float(branch.visits) + 0.1)
            if merit > most:
                best, most = branch, merit
        return best

    def _node_at(self, duel: Duel) -> Node:
        key = int(sight_key(duel))
        node = self._nodes.get(key)
        if node is None:
            node = Node(duel.player == self._seat)
            # In every world the searcher holds its true cards. A rival that learnt from the tree
            # how to answer them would see through each bluff.
            answers = not node.is_own and duel.decision in (asked.REACTING, asked.INTERCEPTING)
            node.is_blind = answers and _hides_a_conspirator(duel, self._seat)
            self._nodes[key] = node
        return node

    def _list(self, node: Node, duel: Duel, breadth: i64) -> None:
        if node.breadth >= breadth:
            return
        is_new, node.breadth = len(node.branches) == 0, breadth
        for line in Planner(self._judge, self._rng, breadth, True).lines(duel):
            if is_new or not node.has(line):
                branch = Branch(line)
                node.branches.append(branch)
                if node.is_own and ACTIONS.kind_of(line.actions[0]) == act.END_TURN:
                    branch.note_value(line.value, _ENDING_WEIGHT)

    def _visit(self, node: Node, duel: Duel) -> None:
        narrow_visits: i64 = _OWN_NARROW_VISITS if node.is_own else _RIVAL_NARROW_VISITS
        self._list(node, duel, _INNER_BREADTH * i64(node.visits >= narrow_visits))
        if node.visits == 1 and not node.is_own and not node.is_blind:
            node.gap = self._judge.value(duel, 0) + self._judge.value(duel, 1) - 1.0
        self._follow(node, node.next_branch(), duel)

    def _follow(self, node: Node, branch: Branch, duel: Duel) -> None:
        """Play a branch, and on from there to the end of the turn."""
        start = self._work()
        self._steps += 1
        luck = self._play(branch, duel)
        if duel.decision == asked.OVER:
            branch.note_value(self._judge.value(duel, self._seat) - luck, 1.0)
        elif duel.turn == self._turn:
            after = self._node_at(duel)
            if node.is_own and not branch.is_valued:
                branch.note_value(branch.prior, _LINE_WEIGHT if after.is_own else _ANSWERED_WEIGHT)
            self._visit(after, duel)
            branch.note_node(after, luck)
        elif not branch.is_valued:
            branch.note_value(self._judge.value(duel, self._seat), _ENDING_WEIGHT)
        elif branch.visits >= _SHALLOW_VISITS:
            branch.note_value(self._after_next_turn(duel, branch.visits), 1.0)
        branch.visits += 1
        node.visits += 1
        node.work += self._work() - start
        node.revalue()

    def _after_next_turn(self, duel: Duel, visits: i64) -> float:
        """Play it by rules of thumb. On the same visit, every ending meets like cards."""
        rng = seeded(self._next_turn_seed + int(visits))
        world, luck = Watcher(duel, self._seat).deal(self._tells, rng), 0.0
        self._steps += _DEALING
        planner = Planner(self._judge, rng, 0, True)
        while world.decision != asked.OVER and world.turn == duel.turn:
            luck += self._play(Branch(planner.best_line(world)), world)
        return self._judge.consensus(world, self._seat) - luck

    def _play(self, branch: Branch, duel: Duel) -> float:
        """Returns how much better for the searcher an attack went than its odds promised."""
        seat, actions = duel.player, branch.actions
        if seat != self._seat and ACTIONS.kind_of(actions[0]) == act.REORDER:
            # Afresh each time, or the tree would come to know where the cards went.
            arrange(Line(duel, actions[:0]).push(actions[0]), self._rng)
            return 0.0
        for action in actions:
            step(duel, action)
        while duel.decision == asked.DISCARDING:
            step(duel, habit(duel))
        if ACTIONS.kind_of(actions[len(actions) - 1]) not in (act.ATTACK, act.STRIKE):
            return 0.0
        if duel.decision == asked.INTERCEPTING:
            step(duel, self._narrow.best_line(duel).actions[0])
        luck = self._narrow.value(duel, seat) - branch.prior
        return luck if seat == self._seat else -luck
