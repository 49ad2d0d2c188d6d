"""The searching bot. It plans a turn once, and follows the plan until something surprises it."""

from collections.abc import Callable
from typing import Final, cast, final

from mypy_extensions import i64

from warcourt.bots.network import Weights
from warcourt.bots.scythe.bidding import choose_bid
from warcourt.bots.scythe.search.battle import ability_answer, bonus_answer
from warcourt.bots.scythe.search.beam import Budget, Plan, best_plans
from warcourt.bots.scythe.search.duel import combat_answers
from warcourt.bots.scythe.search.line import Line, planning_world, position_key
from warcourt.bots.scythe.value.judge import Judge, Mind, is_decided
from warcourt.core.actions import Action, unknown_kind
from warcourt.core.bits import below, lowest
from warcourt.core.rng import seeded
from warcourt.core.state import State
from warcourt.games.scythe.components.goods import total_of
from warcourt.games.scythe.model import actions, kinds, tasks
from warcourt.games.scythe.model.actions import kind_of
from warcourt.games.scythe.state import ScytheState

# At these, what chance has brought must be looked at, whatever was planned.
_REVEALING: Final = (tasks.ENCOUNTER, tasks.FACTORY_VISIT)
# The kinds of action that the search knows of. It would pass over a later one in silence.
_KNOWN_KINDS: Final = below(kinds.TRANSFER + 1)
# A turn may be searched again after each surprise, and must still take under two seconds.
MID_TURN_NODES: Final = 17_000
_STARS_IN_A_TURN: Final = 2


def _situation(world: ScytheState) -> tuple[i64, i64, i64, i64]:
    task = world.task
    return world.round, task.kind, task.detail, position_key(world, world.player)


def _may_end_soon(world: ScytheState) -> bool:
    return any(world.rules.ends_at(player.stars + _STARS_IN_A_TURN) for player in world.seats)


def foreseen_length(start: ScytheState, planned: list[int]) -> int:
    """How many of a seat's actions come before the first thing that it could not foresee."""
    world = start.clone()
    line, seat = Line(world), world.player
    me, drew = world.seats[seat], False
    objectives = me.objectives
    for index, action in enumerate(planned):
        if action not in world.menu:
            return index
        kind, armed, cards = world.task.kind, world.armed_traps, total_of(me.hand)
        line.play(action)
        drew = drew or total_of(me.hand) > cards
        if drew and world.task.kind in (tasks.COERCE, tasks.DISCARD, tasks.SPENDING):
            return index + 1
        if me.objectives != objectives or action == actions.END_TURN or world.is_over:
            return index + 1
        sprung = armed & ~world.armed_traps != 0
        fighting = world.defender >= 0 and kind != tasks.DIAL
        if world.player != seat or world.task.kind in _REVEALING or fighting or sprung:
            return index + 1
    return len(planned)


@final
class SearchBot:
    def __init__(self, seed: int, budget: Budget, weights: Weights, whim: float = 0.0) -> None:
        """`whim` is the most that a plan's worth is raised at random, until the end is near."""
        self.mind = Mind(weights)
        # What the last search found, if the present intentions come from one.
        self.plan: Plan | None = None
        # The chance that its last commitment wins the combat.
        self.combat_odds = 0.0
        # Asked before each search. It gives the actions to play, or None to leave it to the search.
        self.book: Callable[[ScytheState], list[int] | None] | None = None
        self._rng = seeded(seed)
        self._budget = budget
        self._whim = whim
        # The actions still to play, the next one last, each with the situation that it expects.
        self._intentions: list[tuple[int, tuple[i64, i64, i64, i64]]] = []

    def choose(self, world: State) -> int:
        state = cast(ScytheState, world)
        if self._intentions:
            action, expected = self._intentions.pop()
            if action in state.menu and expected == _situation(state):
                return action
            self._intentions.clear()
        if len(state.menu) == 1:
            return state.menu[0]
        self.think(state)
        return self._intentions.pop()[0]

    def think(self, sample: ScytheState) -> list[int]:
        """The actions that it means to play, up to the next thing that it cannot foresee."""
        if sample.menu_kinds & ~_KNOWN_KINDS:
            raise unknown_kind("an action", lowest(sample.menu_kinds & ~_KNOWN_KINDS))
        self.plan = None
        self._intentions.clear()
        kind = sample.task.kind
        if kind in (tasks.BID, tasks.VALUING):
            self._intentions.append((choose_bid(sample), _situation(sample)))
        elif kind in (tasks.DIAL, tasks.COMMIT):
            answers, self.combat_odds = combat_answers(sample, self.mind, self._rng)
            self._intend(sample.clone(), answers)
        elif kind == tasks.ABILITY:
            self._intend(sample.clone(), [ability_answer(sample)])
        elif kind == tasks.RETREAT or sample.player != sample.active:
            self._intend(sample.clone(), [self._reaction(sample)])
        elif self.book is not None and (known := self.book(sample)):
            self._intend(sample.clone(), known)
        else:
            world = planning_world(sample, sample.player)
            plan = self._best_plan(world)
            self.plan = plan
            self._intend(world, [*plan.first.actions(), actions.END_TURN])
        return [action for action, _ in reversed(self._intentions)]

    def _best_plan(self, world: ScytheState) -> Plan:
        judge = Judge(self.mind, world, world.player)
        budget, task = self._budget, world.task
        has_begun = task.kind != tasks.TURN or task.detail != tasks.BEFORE_SECTION
        if has_begun and budget.nodes > MID_TURN_NODES:
            budget = Budget(MID_TURN_NODES)
        plans = best_plans(Line(world.clone()), judge, budget)
        if not self._whim or is_decided(plans[0].line.world) or _may_end_soon(world):
            return plans[0]
        worths = [plan.worth + self._whim * self._rng.fraction() for plan in plans]
        return plans[worths.index(max(worths))]

    def _intend(self, world: ScytheState, planned: list[int]) -> None:
        line = Line(world)
        for action in planned[: foreseen_length(world, planned)]:
            self._intentions.append((action, _situation(world)))
            line.play(action)
        self._intentions.reverse()

    def _reaction(self, sample: ScytheState) -> Action:
        """Where to retreat to, or whether to take a bonus that places a sixth star."""
        if sample.task.kind == tasks.AMOUNT:
            return bonus_answer(sample)
        judge = Judge(self.mind, sample, sample.player)
        refuges = [action for action in sample.menu if kind_of(action) == kinds.RETREAT]
        worths: list[float] = []
        for refuge in refuges:
            world = planning_world(sample, sample.player)
            world.play_unchecked(refuge, None)
            while world.task.kind == tasks.RETREAT:
                world.play_unchecked(refuge, None)
            worths.append(judge.worth(world))
        return refuges[worths.index(max(worths))]
