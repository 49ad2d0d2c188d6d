"""How far a player is from each star, in rough turns."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.bots.scythe.easy.needs import steps_left, yield_at
from warcourt.bots.scythe.track import BOTTOM_STARS, lack, sought_stars, steps_to_site
from warcourt.core.bits import has, pop_lowest, size
from warcourt.games.scythe.components.board import Hexes
from warcourt.games.scythe.components.cards import NO_CARD
from warcourt.games.scythe.components.factions import COERCION, SPEED
from warcourt.games.scythe.components.goods import WORKERS, Tally, count_of
from warcourt.games.scythe.components.mats import (
    BOTTOM_COUNT,
    BOTTOM_RESOURCES,
    CARDS_CUBE,
    MILL,
    MOVE_SECTION,
    POPULARITY_CUBE,
    POWER_CUBE,
    PRODUCE_COSTS,
    PRODUCE_SECTION,
    TRADE_SECTION,
    TRADED_RESOURCES,
)
from warcourt.games.scythe.components.triumphs import (
    CARDS_STAR,
    COMBAT_STAR,
    ENCOUNTERS_STAR,
    FACTORY_STAR,
    POPULARITY_STAR,
    POWER_STAR,
    RESOURCES_STAR,
    WORKERS_STAR,
)
from warcourt.games.scythe.model.player import FIRST_STRUCTURE, FIRST_WORKER, Player
from warcourt.games.scythe.model.world import World
from warcourt.games.scythe.rules.objectives import (
    OBJECTIVES,
    Condition,
    measure,
    measure_at,
    open_objectives,
)
from warcourt.games.scythe.rules.stars import combat_slots_left, dominates
from warcourt.games.scythe.rules.turn import open_sections

OUT_OF_REACH: Final = 7
# What is guessed for an objective that is secret.
UNKNOWN_GAP: Final = 2
_LONGEST: Final = 20
_COMBAT_TURNS: Final = 3
_ENCOUNTER_TURNS: Final = 2
# These counts never fall, so a card that wants fewer is lost.
_LASTING: Final = ["factory_cards", "upgrades", "mechs", "workers", "structures_next_to_home"]
# How much of a count makes one step toward it.
_STRIDES: Final = {"coins": 3, "power": 2, "popularity": 2, "resources": 2, "combat_cards": 2}
_MOST_CONDITIONS: Final[i64] = max([len(objective.conditions) for objective in OBJECTIVES])


def _by_condition(table: dict[str, int], default: int) -> vec[i64]:
    found = [default] * int(len(OBJECTIVES) * _MOST_CONDITIONS)
    for card in range(len(OBJECTIVES)):
        for index, condition in enumerate(OBJECTIVES[card].conditions):
            found[card * _MOST_CONDITIONS + index] = table.get(condition.data["count"], default)
    return vec[i64](found)


_STRIDE: Final = _by_condition({**_STRIDES, "resources_of_one_kind": 2}, 1)
_EXCESS: Final = _by_condition(dict.fromkeys(_LASTING, OUT_OF_REACH), 1)
# Two counts say little of the way that is left: see `_steps_in`.
_MOST_POWER: Final = 1
_AS_MANY_RECRUITS: Final = 2
_ODDITY: Final = _by_condition(
    {"opponents_with_more_power": _MOST_POWER, "workers_minus_recruits": _AS_MANY_RECRUITS}, 0
)
_POWER_STRIDE: Final[i64] = _STRIDES["power"]


def _steps_to(condition: Condition, value: i64, index: i64, excess: i64) -> i64:
    stride = _STRIDE[index]
    if value < condition.low:
        return (condition.low - value + stride - 1) // stride
    if value > condition.high:
        return (value - condition.high + stride - 1) // stride * excess
    return 0


def _steps_in(world: World, me: Player, condition: Condition, index: i64) -> i64:
    if _ODDITY[index] == _MOST_POWER:
        most: i64 = 0
        for player in world.seats:
            most = max(most, player.power)
        return (most - me.power + _POWER_STRIDE - 1) // _POWER_STRIDE
    if _ODDITY[index] == _AS_MANY_RECRUITS and me.worker_count - BOTTOM_COUNT > condition.high:
        return OUT_OF_REACH
    return _steps_to(condition, measure(world, me, condition), index, _EXCESS[index])


def objective_gap(world: World, me: Player, card: i64, held: Hexes) -> i64:
    """The steps that an objective still needs, up to OUT_OF_REACH."""
    conditions = OBJECTIVES[card].conditions
    first = card * _MOST_CONDITIONS
    least: i64 = OUT_OF_REACH
    if not OBJECTIVES[card].on_one_territory:
        gap: i64 = 0
        for index in range(len(conditions)):
            gap += _steps_in(world, me, conditions[index], first + index)
        return min(gap, least)
    while held:
        at, held = pop_lowest(held)
        gap = 0
        for index in range(len(conditions)):
            value = measure_at(world, me, conditions[index], at)
            gap += _steps_to(conditions[index], value, first + index, 1)
        least = min(least, gap)
    return least


@final
@mypyc_attr(acyclic=True)
class Progress:
    """One player's way to six stars. `survey` fills it in."""

    def __init__(self) -> None:
        # By good, up to workers: how many one Produce could yield.
        self.crews = vec[i64]([0] * (WORKERS + 1))
        # By bottom action: the resources that its next use lacks once its own top action has
        # helped, and the turns to its star.
        self.lacking = vec[i64]([0] * int(BOTTOM_COUNT))
        self.turns = vec[i64]([0] * int(BOTTOM_COUNT))
        self.objective: i64 = NO_CARD
        self.objective_gap: i64 = OUT_OF_REACH
        self.second_gap: i64 = OUT_OF_REACH
        self.next_star: i64 = 0
        self.last_star: i64 = 0
        # The same, if no rival can be brought to a fight.
        self.last_star_in_peace: i64 = 0
        self._ways = vec[i64]([0] * 16)
        self._way_count: i64 = 0

    def read_objectives(self, world: World, me: Player, held: Hexes) -> None:
        self.objective = NO_CARD
        self.objective_gap = self.second_gap = OUT_OF_REACH
        cards = open_objectives(world, me)
        while cards:
            card, cards = pop_lowest(cards)
            gap = objective_gap(world, me, card, held)
            if gap < self.objective_gap:
                self.second_gap = self.objective_gap
                self.objective, self.objective_gap = card, gap
            else:
                self.second_gap = min(self.second_gap, gap)

    def survey(self, world: World, me: Player, held: Hexes, stock: Tally) -> None:
        self._count_crews(me, held)
        self._way_count = 0
        needs = world.rules.track.needs
        standard = world.rules.standard_track
        sought = ~me.triumphs if standard else sought_stars(world, me, stock)
        for action in range(BOTTOM_COUNT):
            self._survey_bottom(me, action, count_of(stock, BOTTOM_RESOURCES[action]))
            if self.turns[action] and has(sought, BOTTOM_STARS[action]):
                self._add(self.turns[action])
        if me.worker_count < needs[WORKERS_STAR] and has(sought, WORKERS_STAR):
            unborn = needs[WORKERS_STAR] - me.worker_count
            villagers = self.crews[WORKERS]
            self._add(i64(1) if villagers >= unborn else (2 if villagers else 3) + unborn // 4)
        if has(sought, POWER_STAR):
            self._add((needs[POWER_STAR] - me.power - 1) // me.top_amount(POWER_CUBE) + 1)
        if has(sought, POPULARITY_STAR):
            self._add(
                (needs[POPULARITY_STAR] - me.popularity - 1) // me.top_amount(POPULARITY_CUBE) + 1
            )
        if self.objective_gap < OUT_OF_REACH:
            self._add(1 + 2 * self.objective_gap)
        if not standard:
            self._survey_other_stars(world, me, sought, stock)
        self.last_star_in_peace = self._turns_to(world.rules.last_star - me.stars)
        combats = combat_slots_left(world, me)
        if dominates(world, me, COMBAT_STAR):
            combats = max(combats, i64(3))
        for combat in range(combats):
            self._add(_COMBAT_TURNS + combat + (0 if me.mechs else 2))
        self.next_star = self._ways[0] if self._way_count else i64(_LONGEST)
        self.last_star = self._turns_to(world.rules.last_star - me.stars)

    def _turns_to(self, stars: i64) -> i64:
        turns: i64 = 0
        for star in range(stars):
            turns += self._ways[star] if star < self._way_count else i64(_LONGEST)
        return turns

    def stars_within(self, turns: i64) -> i64:
        count: i64 = 0
        while count < self._way_count and self._ways[count] <= turns:
            count += 1
        return count

    def stars_next_turn(self, world: World, me: Player, victories: i64) -> i64:
        """At most: those that are one step away, and those of the combats that it could win."""
        stars = self.stars_within(1) + (1 if self.objective_gap == 1 else 0)
        if has(open_sections(world, me), MOVE_SECTION):
            slots = victories if dominates(world, me, COMBAT_STAR) else combat_slots_left(world, me)
            stars += min(min(victories, slots), i64(2))
        return stars

    def _survey_other_stars(self, world: World, me: Player, sought: i64, stock: Tally) -> None:
        """Those that the standard track does not have."""
        if world.rules.objective_slots - size(me.revealed) > 1:
            self._add(1 + 2 * min(self.second_gap, self.objective_gap + UNKNOWN_GAP))
        stride: i64 = 2 if me.can(SPEED) else 1
        if has(sought, ENCOUNTERS_STAR):
            moves = (steps_to_site(world, me, ENCOUNTERS_STAR) + stride - 1) // stride
            self._add(moves + _ENCOUNTER_TURNS * (lack(world, me, ENCOUNTERS_STAR, stock) - 1))
        if has(sought, FACTORY_STAR):
            self._add((steps_to_site(world, me, FACTORY_STAR) + stride - 1) // stride)
        if has(sought, RESOURCES_STAR):
            rate = max(me.worker_count - self.crews[WORKERS] - 2, i64(TRADED_RESOURCES))
            self._add((lack(world, me, RESOURCES_STAR, stock) + rate - 1) // rate)
        if has(sought, CARDS_STAR):
            rate = me.top_amount(CARDS_CUBE)
            self._add((lack(world, me, CARDS_STAR, stock) + rate - 1) // rate)

    def _count_crews(self, me: Player, held: Hexes) -> None:
        crews = self.crews
        for good in range(len(crews)):
            crews[good] = 0
        for worker in range(me.worker_count):
            good = yield_at(me.pieces[FIRST_WORKER + worker])
            if good >= 0:
                crews[good] += 1
        if me.structure(MILL) & held:
            good = yield_at(me.pieces[FIRST_STRUCTURE + MILL])
            if good >= 0:
                crews[good] += 1

    def _survey_bottom(self, me: Player, action: i64, stock: i64) -> None:
        crew = self.crews[BOTTOM_RESOURCES[action]]
        if me.can(COERCION) and me.hand:
            stock += 1
        if me.mat.bottom_under[TRADE_SECTION] == action and me.coins > 0:
            stock += TRADED_RESOURCES
        elif me.mat.bottom_under[PRODUCE_SECTION] == action and me.can_afford(
            PRODUCE_COSTS[me.worker_count]
        ):
            stock += crew
        left = steps_left(me, action)
        self.lacking[action] = me.bottom_cost(action) - stock
        self.turns[action] = 0
        if left:
            missing = max(left * me.bottom_cost(action) - stock, i64(0))
            rate = max(crew, i64(TRADED_RESOURCES))
            self.turns[action] = left + (missing + rate - 1) // rate

    def _add(self, turns: i64) -> None:
        """Keep the ways to a star in ascending order."""
        ways = self._ways
        place = self._way_count
        while place > 0 and ways[place - 1] > turns:
            ways[place] = ways[place - 1]
            place -= 1
        ways[place] = turns
        self._way_count += 1
