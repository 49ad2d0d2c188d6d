"""Looks several of a seat's own turns ahead, keeping only the best few plans at each."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.bots.scythe.search.line import Line
from warcourt.bots.scythe.search.replies import Replies
from warcourt.bots.scythe.search.turns import TurnMaker
from warcourt.bots.scythe.value.judge import Judge, is_decided
from warcourt.bots.scythe.value.results import COIN

# By the turns that the fastest rival needs, the last for any more: the chance that rivals do
# something unforeseen, such as revealing an objective, and spoil the rest of a plan.
_UPSET: Final = vec[float]([0.5, 0.5, 0.4, 0.3, 0.2, 0.2, 0.15])
_DEEPEST: Final = 7
# A search needs this many nodes, times the cube of its depth, to be wide enough.
_NODES_FOR_DEPTH: Final = 100
_BROADEST: Final = 16
# And this many, times the square of its breadth, to afford that in its first turn.
_NODES_FOR_BREADTH: Final = 100
# The most first turns of one section that are looked into.
_MOST_KEPT: Final = 8
# How far a plan falls in the queue for each better one that picks the same sections.
_CROWDING: Final = 0.5 * COIN


@final
@mypyc_attr(acyclic=True)
class Budget:
    """Nodes buy depth, in the seat's own turns, and breadth in the first of them."""

    def __init__(self, nodes: int) -> None:
        self.nodes: i64 = nodes
        self.depth: i64 = 1
        while self.depth < _DEEPEST and nodes >= _NODES_FOR_DEPTH * (self.depth + 1) ** 3:
            self.depth += 1
        self.breadth: i64 = 1
        while self.breadth < _BROADEST and nodes >= _NODES_FOR_BREADTH * (2 * self.breadth) ** 2:
            self.breadth *= 2


@final
@mypyc_attr(acyclic=True)
class Plan:
    """Turns in a row. Its worth mixes the worth after each, by the chance that it stops there."""

    def __init__(self, line: Line, before: "Plan | None", upset: float) -> None:
        self.line = line
        self.before = before
        self.first: Line = line if before is None else before.first
        self.worth: float = line.worth
        # The chances that the next turn counts, and that every combat before it is won.
        self.share: float = (1.0 if before is None else before.share) * (1.0 - upset)
        self.odds: float = (1.0 if before is None else before.odds) * line.chance

    def weigh(self, usual_gain: float) -> None:
        """A defeat spoils the turns after it, which then gain no more than any others do."""
        before = self.before
        if before is not None:
            gain = self.line.worth - before.line.outlook
            expected = before.odds * gain + (1.0 - before.odds) * min(gain, usual_gain)
            self.worth = before.worth + before.share * expected

    def lines(self) -> list[Line]:
        return [self.line] if self.before is None else [*self.before.lines(), self.line]


def _worth_of(plan: Plan) -> float:
    return -plan.worth


def _upset(judge: Judge) -> float:
    return _UPSET[min(judge.features.contest.rival_pace, i64(len(_UPSET) - 1))]


def best_plans(start: Line, judge: Judge, budget: Budget) -> list[Plan]:
    """The plans that survive the search, the best first."""
    maker, mind = TurnMaker(judge), judge.mind
    limit = mind.nodes + budget.nodes
    keep: i64 = 1 if budget.depth == 1 else min(2 * budget.breadth, i64(_MOST_KEPT))
    lines = maker.turns(start, budget.breadth, keep)
    plans = sorted([Plan(line, None, _upset(judge)) for line in lines], key=_worth_of)
    if budget.depth == 1 or (plans[0].line.world.is_over and plans[0].line.is_certain()):
        return plans
    replies = Replies(judge, start.world)
    for ply in range(i64(1), budget.depth):
        if all(plan.first is plans[0].first for plan in plans):
            break
        judge.ply = ply
        allowance = mind.nodes + (limit - mind.nodes) // (budget.depth - ply)
        plans = _deepen(plans, maker, replies, judge, allowance)
    return plans


def plan_after(first: Line, replies: Replies, judge: Judge, budget: Budget) -> Plan:
    """The best plan that begins with a given turn. It uses the whole depth, so that two compare."""
    maker, mind = TurnMaker(judge), judge.mind
    limit = mind.nodes + budget.nodes
    judge.ply = 0
    judge.features.forget_rivals()
    judge.worth(first.world)
    plans = [Plan(first, None, _upset(judge))]
    for ply in range(i64(1), budget.depth):
        judge.ply = ply
        allowance = mind.nodes + (limit - mind.nodes) // (budget.depth - ply)
        plans = _deepen(plans, maker, replies, judge, allowance)
    judge.ply = 0
    return plans[0]


def _deepen(
    plans: list[Plan], maker: TurnMaker, replies: Replies, judge: Judge, allowance: i64
) -> list[Plan]:
    """Add a turn to the best plans, for as long as the allowance of nodes lasts."""
    ended: list[Plan] = []
    longer: list[Plan] = []
    seen: set[int] = set()
    gains = 0.0
    for plan in _spread(plans):
        if is_decided(plan.line.world):
            ended.append(plan)
        elif plan.line.key not in seen and (len(seen) < 2 or judge.mind.nodes < allowance):
            seen.add(plan.line.key)
            lines = maker.turns(replies.after(plan.line), 1, 2)
            longer += [Plan(line, plan, _upset(judge)) for line in lines]
            gains += max([line.worth for line in lines]) - plan.line.outlook
    for plan in longer:
        plan.weigh(gains / len(seen))
    return sorted(ended + longer, key=_worth_of)


def _spread(plans: list[Plan]) -> list[Plan]:
    """Put off plans that differ little from better ones, so the beam does not fill with twins."""
    ranked: list[tuple[float, int]] = []
    kin: dict[int, int] = {}
    for index, plan in enumerate(plans):
        sections = 0
        for line in plan.lines():
            sections = sections * 8 + int(line.world.seats[line.world.active].section) + 1
        twins = kin.get(sections, 0)
        kin[sections] = twins + 1
        ranked.append((_CROWDING * twins - plan.worth, index))
    return [plans[index] for _, index in sorted(ranked)]
