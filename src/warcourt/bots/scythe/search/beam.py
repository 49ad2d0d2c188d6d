"""Looks several of a seat's own turns ahead, keeping only the best few plans at each."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.bots.scythe.search.line import Line
from warcourt.bots.scythe.search.turns import TurnMaker
from warcourt.bots.scythe.value.judge import COIN, Judge, is_decided
from warcourt.games.scythe.flow import advance
from warcourt.games.scythe.tasks import FLOOR
from warcourt.games.scythe.turn import begin_turn

# By the turns that the fastest rival needs: the chance that a plan gets no further turn.
_CUT_SHORT: Final = vec[float]([0.7, 0.7, 0.5, 0.4, 0.3])
# About what it takes to find the turns from one position.
_NODES_A_TURN: Final = 300
# How far a plan falls in the queue for each better one that picks the same sections.
_CROWDING: Final = 0.5 * COIN


@final
@mypyc_attr(acyclic=True)
class Budget:
    def __init__(self, nodes: int, depth: int, upset: float = 0.2) -> None:
        """`upset` is the chance, each turn, that rivals spoil the rest of a plan."""
        self.nodes: i64 = nodes
        self.upset = upset
        # A small budget buys a shallower search, not only a narrower one.
        while depth > 1 and nodes < _NODES_A_TURN * depth * depth // 2:
            depth -= 1
        self.depth: i64 = depth
        self.breadth: i64 = 1 if nodes < 1000 else 2 if nodes < 10000 else 4


@final
@mypyc_attr(acyclic=True)
class Plan:
    """Turns in a row. Its worth mixes the worth after each, by the chance that it stops there."""

    def __init__(self, line: Line, before: "Plan | None", cut_short: float) -> None:
        self.line = line
        self.before = before
        self.first: Line = line if before is None else before.first
        risk = 0.0 if before is None else before.risk
        share = 1.0 if before is None else before.share
        self.worth: float = (0.0 if before is None else before.banked) + share * (line.worth + risk)
        # For the next turn: the cost of the gambles so far, its share, and the shares before it.
        self.risk: float = risk + line.worth - line.outlook
        self.share: float = share * (1.0 - cut_short)
        self.banked: float = self.worth - self.share * (line.worth + risk)

    def lines(self) -> list[Line]:
        return [self.line] if self.before is None else [*self.before.lines(), self.line]


def _worth_of(plan: Plan) -> float:
    return -plan.worth


def _next_turn(line: Line, seat: i64) -> Line:
    """The seat's next turn, as if every rival had passed."""
    world = line.world.clone()
    world.task = FLOOR
    if seat != world.first:
        world.round += 1
    begin_turn(world, seat)
    advance(world)
    return Line(world)


def _cut_short(judge: Judge, budget: Budget) -> float:
    pace = judge.features.rival_pace
    return max(budget.upset, _CUT_SHORT[pace] if pace < len(_CUT_SHORT) else 0.0)


def best_plans(start: Line, judge: Judge, budget: Budget) -> list[Plan]:
    """The plans that survive the search, the best first."""
    maker = TurnMaker(judge)
    mind = judge.mind
    limit = mind.nodes + budget.nodes
    keep: i64 = 1 if budget.depth == 1 else 2 * budget.breadth
    lines = maker.turns(start, budget.breadth, keep)
    plans = sorted([Plan(line, None, _cut_short(judge, budget)) for line in lines], key=_worth_of)
    for horizon in range(i64(1), budget.depth):
        if plans[0].line.world.is_over and horizon == 1:
            break
        if all(plan.first is plans[0].first for plan in plans):
            break
        judge.features.horizon = horizon
        allowance = mind.nodes + (limit - mind.nodes) // (budget.depth - horizon)
        plans = _deepen(plans, maker, judge, budget, allowance)
    return plans


def _deepen(
    plans: list[Plan], maker: TurnMaker, judge: Judge, budget: Budget, allowance: i64
) -> list[Plan]:
    """Add a turn to the best plans, for as long as the allowance of nodes lasts."""
    longer: list[Plan] = []
    seen: set[int] = set()
    for plan in _spread(plans):
        if is_decided(plan.line.world):
            longer.append(plan)
        elif plan.line.key not in seen and (len(seen) < 2 or judge.mind.nodes < allowance):
            seen.add(plan.line.key)
            for line in maker.turns(_next_turn(plan.line, judge.seat), 1, 2):
                longer.append(Plan(line, plan, _cut_short(judge, budget)))
    return sorted(longer, key=_worth_of)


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
