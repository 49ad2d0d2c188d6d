"""Searches a pair's first rounds: a wide beam of whole turns, with no rival in the way."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from warcourt.bots.scythe.book.pacer import Pacer
from warcourt.bots.scythe.book.table import ROUNDS, SEAT, book_table, skip_to_next_turn
from warcourt.bots.scythe.book.turns import least_answer, play_turn, shows_a_card
from warcourt.bots.scythe.search.line import Line, planning_world, position_key
from warcourt.bots.scythe.search.turns import TurnMaker
from warcourt.bots.scythe.value.judge import Judge, Mind, shipped_weights
from warcourt.bots.scythe.value.results import COIN
from warcourt.core.bits import size
from warcourt.games.scythe.components.cards import TILE_NAMES
from warcourt.games.scythe.components.goods import tally, total_of
from warcourt.games.scythe.components.mats import FACTORY_SECTION
from warcourt.games.scythe.model import kinds
from warcourt.games.scythe.model.actions import BOTTOM, kind_of
from warcourt.games.scythe.state import ScytheState

LINES = 3
# The answers to a decision that are followed, and the turns that are kept for each section.
_BREADTH, _KEPT = 2, 5
# How far a plan falls in the queue for each better one with the same sections, or the same outline.
_SAME_SECTIONS, _SAME_OUTLINE = 0.4 * COIN, 0.05 * COIN
# The best of many plans is partly the one that the network most overrates. So the finalists are
# judged again, by their mean worth over a few more turns.
_FINALISTS_SHARE, _FURTHER_TURNS = 0.25, 3
# Two lines differ in this many sections, and by this many things built.
_OTHER_SECTIONS, _OTHER_THINGS = 3, 2
_WORKERS_A_THING = 3
_CHANCE_KINDS = (kinds.PAY, kinds.KEEP_FACTORY_CARD)


@dataclass(frozen=True, eq=False)
class Plan:
    """Turns in a row, and the world just before the last of them ends."""

    world: ScytheState
    turns: tuple[list[int], ...] = ()
    sections: tuple[int, ...] = ()
    encounters: int = 0
    outlook: float = 0.0

    @cached_property
    def outline(self) -> tuple[int, ...]:
        me = self.world.seats[SEAT]
        things = (me.upgrades, me.mechs, me.structure_hexes, me.recruits)
        return (*[size(each) for each in things], me.worker_count // _WORKERS_A_THING)

    def differs_from(self, other: "Plan") -> bool:
        sections = sum(a != b for a, b in zip(self.sections, other.sections, strict=True))
        things = sum(abs(a - b) for a, b in zip(self.outline, other.outline, strict=True))
        return sections >= _OTHER_SECTIONS and things >= _OTHER_THINGS


def _unlike(plans: list[Plan], most: int) -> list[Plan]:
    """The first plan, and each next one that really differs from all before it."""
    found: list[Plan] = []
    for plan in plans:
        if all(plan.differs_from(other) for other in found):
            found.append(plan)
            if len(found) == most:
                break
    return found


def _without_luck(table: ScytheState) -> ScytheState:
    """No objectives, middling combat cards, and the one structure tile that favours no place."""
    world = planning_world(table, SEAT)
    me = world.seats[SEAT]
    me.objectives = 0
    me.hand = tally(1, total_of(me.hand))
    world.structure_tile = TILE_NAMES.index("in_a_line")
    return world


def _choices(start: ScytheState, turn: Line) -> list[int]:
    """A searched turn without its answers to cards, and without its payments."""
    played = turn.actions()
    if turn.world.encounter_tokens != start.encounter_tokens:
        again, played = Line(start.clone()), []
        for action in turn.actions():
            if not shows_a_card(again.world):
                played.append(action)
            again.play(action)
    return [action for action in played if kind_of(action) not in _CHANCE_KINDS]


class OpeningSearch:
    def __init__(self, faction: str, mat: str) -> None:
        table = book_table(faction, mat)
        self._start = _without_luck(table)
        self._pacer = Pacer(table)
        self._mind = Mind(shipped_weights(), hurries=False)
        self._judge = Judge(self._mind, self._start, SEAT)
        self._maker = TurnMaker(self._judge)
        # What a middling encounter was worth each time, beyond the little that a line counts on.
        self._windfalls: list[float] = []
        self._windfall = 0.0

    def best_lines(self, nodes: int) -> list[Plan]:
        """Up to LINES plans that really differ, the best first."""
        plans = [Plan(self._start)]
        beam_nodes = int(nodes * (1 - _FINALISTS_SHARE))
        for rounds_left in range(ROUNDS, 0, -1):
            plans = self._deepen(plans, (beam_nodes - self._mind.nodes) // rounds_left)
        judged = self._finalists(plans, self._mind.nodes + nodes - beam_nodes)
        return _unlike(sorted(judged, key=lambda plan: -judged[plan]), LINES)

    def _worth(self, plan: Plan) -> float:
        return plan.outlook + self._windfall * plan.encounters

    def _queue(self, plans: list[Plan], same_outline: float = _SAME_OUTLINE) -> list[Plan]:
        """The best first, but with those put off that differ little from better ones."""
        sections: Counter[tuple[int, ...]] = Counter()
        outlines: Counter[tuple[int, ...]] = Counter()
        ranked = []
        for plan in sorted(plans, key=self._worth, reverse=True):
            outline = plan.outline
            crowding = _SAME_SECTIONS * sections[plan.sections] + same_outline * outlines[outline]
            ranked.append((crowding - self._worth(plan), plan))
            sections[plan.sections] += 1
            outlines[outline] += 1
        return [plan for _, plan in sorted(ranked, key=lambda entry: entry[0])]

    def _deepen(self, plans: list[Plan], nodes: int) -> list[Plan]:
        limit = self._mind.nodes + nodes
        longer: dict[int, Plan] = {}
        for plan in self._within(self._queue(plans), limit):
            for child in self._extended(plan, _BREADTH, _KEPT):
                longer.setdefault(position_key(child.world, SEAT), child)
        self._windfall = fmean(self._windfalls or [0.0])
        return list(longer.values())

    def _finalists(self, plans: list[Plan], limit: int) -> dict[Plan, float]:
        queue = self._within(self._queue(plans, same_outline=COIN), limit)
        return {plan: self._lasting_worth(plan) for plan in queue}

    def _within(self, queue: list[Plan], limit: int) -> Iterator[Plan]:
        """A few plans that all differ, to keep some lines apart; then more while nodes last."""
        unlike = _unlike(queue, 2 * LINES)
        yield from unlike
        for plan in queue:
            if self._mind.nodes >= limit:
                return
            if plan not in unlike:
                yield plan

    def _lasting_worth(self, plan: Plan) -> float:
        worths = [self._worth(plan)]
        for _ in range(_FURTHER_TURNS):
            plan = max(self._extended(plan, 1, 2), key=self._worth, default=plan)
            worths.append(self._worth(plan))
        return fmean(worths)

    def _extended(self, plan: Plan, breadth: int, kept: int) -> list[Plan]:
        start = plan.world.clone()
        if plan.turns:
            skip_to_next_turn(start, SEAT)
        self._pacer.seat_in(start)
        found = []
        for turn in self._maker.turns(Line(start.clone()), breadth, kept):
            me = turn.world.seats[SEAT]
            # Which Factory card it gets is luck, so a line may fetch one but not use it.
            uses_card = me.section == FACTORY_SECTION and len(plan.turns) < ROUNDS
            if uses_card or turn.world.is_over or turn.chance < 1.0:
                continue
            if me.unit_hexes() & self._pacer.region:
                continue
            choices, world, outlook = _choices(start, turn), turn.world, turn.outlook
            met = world.encounter_tokens != start.encounter_tokens
            if met:
                choices, world = _without_windfall(start, choices)
                outlook = self._judge.worth(world)
                self._windfalls.append(turn.outlook - outlook)
            turns, sections = (*plan.turns, choices), (*plan.sections, me.section)
            found.append(Plan(world, turns, sections, plan.encounters + met, outlook))
        return found


def _without_windfall(start: ScytheState, choices: list[int]) -> tuple[list[int], ScytheState]:
    """Play a turn again for the least that its encounter can give, and drop what that can't pay."""
    world = start.clone()
    if play_turn(world, choices, least_answer) is None and BOTTOM in choices:
        return _without_windfall(start, choices[: choices.index(BOTTOM)])
    return choices, world
