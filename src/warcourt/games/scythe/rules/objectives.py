"""Objective cards: what they ask, and revealing them (S53, S54, S64)."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.core.actions import unknown_kind
from warcourt.core.bits import bit, has, pick, pop_lowest, size
from warcourt.core.events import Json
from warcourt.games.scythe.components.board import (
    ADJACENT,
    FACTORY,
    LAKES,
    TUNNELS,
    Hex,
    Hexes,
    marked,
)
from warcourt.games.scythe.components.cards import NO_CARD
from warcourt.games.scythe.components.factions import DOMINATE
from warcourt.games.scythe.components.goods import TALLY_KINDS, Tally, count_of, total_of
from warcourt.games.scythe.components.load import BOARD_DATA, CARD_DATA, index_of
from warcourt.games.scythe.components.triumphs import OBJECTIVE_STAR
from warcourt.games.scythe.model import kinds
from warcourt.games.scythe.model.menu import offer
from warcourt.games.scythe.model.player import CHARACTER, MECH_UNITS, WORKER_UNITS, Player
from warcourt.games.scythe.model.ruleset import Ruleset
from warcourt.games.scythe.model.world import (
    World,
    confide,
    controlled,
    resources_on,
    tell,
    tell_ability,
)
from warcourt.games.scythe.rules.stars import dominates, place_star

_COUNTS: Final = [
    "coins", "power", "popularity", "combat_cards", "combat_stars", "factory_cards", "upgrades",
    "recruits", "mechs", "workers", "structures", "workers_driven_off", "workers_minus_recruits",
    "opponents_with_more_power", "controlled", "controlled_around_one_lake", "resources",
    "resource_kinds", "resources_of_one_kind", "character", "pieces", "next_to_factory",
    "worked_terrain_kinds", "structures_next_to_home",
]  # fmt: skip
_COINS: Final = 0
_POWER: Final = 1
_POPULARITY: Final = 2
_COMBAT_CARDS: Final = 3
_COMBAT_STARS: Final = 4
_FACTORY_CARDS: Final = 5
_UPGRADES: Final = 6
_RECRUITS: Final = 7
_MECHS: Final = 8
_WORKERS: Final = 9
_STRUCTURES: Final = 10
_DRIVEN_OFF: Final = 11
_WORKERS_MINUS_RECRUITS: Final = 12
_STRONGER_OPPONENTS: Final = 13
_CONTROLLED: Final = 14
_AROUND_ONE_LAKE: Final = 15
_RESOURCES: Final = 16
_RESOURCE_KINDS: Final = 17
_OF_ONE_KIND: Final = 18
_CHARACTER: Final = 19
_PIECES: Final = 20
_NEXT_TO_FACTORY: Final = 21
_WORKED_TERRAINS: Final = 22
_STRUCTURES_AT_HOME: Final = 23

_UNBOUNDED: Final = 1 << 40
_TERRAINS: Final = vec[i64]([marked(terrain) for terrain in BOARD_DATA["production"]])
_AREAS: Final = {"controlled_tunnels": TUNNELS, "controlled_next_to_factory": ADJACENT[FACTORY]}


@final
@mypyc_attr(acyclic=True)
class Condition:
    """Some count must lie between two bounds."""

    def __init__(self, data: Json) -> None:
        name = data["count"]
        self.data = data
        self.count: i64 = _CONTROLLED if name in _AREAS else index_of(name, _COUNTS)
        self.area: Hexes = _AREAS.get(name) or marked(data.get("terrain", ""))
        self.low: i64 = data.get("min", -_UNBOUNDED)
        self.high: i64 = data.get("max", _UNBOUNDED)

    def allows(self, value: i64) -> bool:
        return self.low <= value <= self.high


@final
@mypyc_attr(acyclic=True)
class Objective:
    def __init__(self, data: Json) -> None:
        on_one = data["all"][0].get("one_territory")
        self.on_one_territory: bool = on_one is not None
        self.conditions = vec[Condition]([Condition(entry) for entry in on_one or data["all"]])


OBJECTIVES: Final = vec[Objective]([Objective(data) for data in CARD_DATA["objectives"]])
END_OF_TURN_OBJECTIVES: Final[i64] = sum(
    1 << index for index, data in enumerate(CARD_DATA["objectives"]) if data["end_of_turn"]
)


def _count_resources(resources: Tally, count: i64) -> i64:
    if count == _RESOURCES:
        return total_of(resources)
    found: i64 = 0
    for kind in range(i64(TALLY_KINDS)):
        if count == _OF_ONE_KIND:
            found = max(found, count_of(resources, kind))
        elif count_of(resources, kind):
            found += 1
    return found


def _most_around_a_lake(held: Hexes) -> i64:
    most: i64 = 0
    lakes = LAKES
    while lakes:
        lake, lakes = pop_lowest(lakes)
        most = max(most, size(held & ADJACENT[lake]))
    return most


def measure(world: World, me: Player, condition: Condition) -> i64:
    count = condition.count
    if count == _COINS:
        return me.coins
    if count == _POWER:
        return me.power
    if count == _POPULARITY:
        return me.popularity
    if count == _COMBAT_CARDS:
        return total_of(me.hand)
    if count == _COMBAT_STARS:
        return me.combat_stars
    if count == _FACTORY_CARDS:
        return 0 if me.factory_card == NO_CARD else 1
    if count == _UPGRADES:
        return size(me.upgrades)
    if count == _RECRUITS:
        return size(me.recruits)
    if count == _MECHS:
        return size(me.mechs)
    if count == _WORKERS:
        return me.worker_count
    if count == _STRUCTURES:
        return size(me.structure_hexes)
    if count == _DRIVEN_OFF:
        return world.driven_off if me.seat == world.active else 0
    if count == _WORKERS_MINUS_RECRUITS:
        return me.worker_count - size(me.recruits)
    if count == _STRONGER_OPPONENTS:
        stronger: i64 = 0
        for other in world.seats:
            stronger += 1 if other.power > me.power else 0
        return stronger
    held = controlled(world, me)
    if count == _CONTROLLED:
        return size(held & condition.area)
    if count == _AROUND_ONE_LAKE:
        return _most_around_a_lake(held)
    if count in (_RESOURCES, _RESOURCE_KINDS, _OF_ONE_KIND):
        return _count_resources(resources_on(world, held), count)
    if count == _STRUCTURES_AT_HOME:
        return size(me.structure_hexes & ADJACENT[me.faction.home])
    if count == _WORKED_TERRAINS:
        worked: i64 = 0
        for terrain in _TERRAINS:
            worked += 1 if terrain & me.worker_hexes else 0
        return worked
    raise unknown_kind("a count", count)


def measure_at(world: World, me: Player, condition: Condition, at: Hex) -> i64:
    count = condition.count
    if count in (_RESOURCES, _RESOURCE_KINDS, _OF_ONE_KIND):
        return _count_resources(world.stock[at], count)
    if count == _CHARACTER:
        return 1 if me.pieces[CHARACTER] == at else 0
    if count == _NEXT_TO_FACTORY:
        return 1 if has(ADJACENT[FACTORY], at) else 0
    units = me.units_at(at)
    if count == _PIECES:
        return size(units) + (1 if has(me.structure_hexes, at) else 0)
    if count in (_MECHS, _WORKERS):
        return size(units & (MECH_UNITS if count == _MECHS else WORKER_UNITS))
    raise unknown_kind("a count on one territory", count)


def _met_at(world: World, me: Player, objective: Objective, at: Hex) -> bool:
    for condition in objective.conditions:
        if not condition.allows(measure_at(world, me, condition, at)):
            return False
    return True


def is_met(world: World, me: Player, card: i64) -> bool:
    objective = OBJECTIVES[card]
    if objective.on_one_territory:
        held = controlled(world, me)
        while held:
            at, held = pop_lowest(held)
            if _met_at(world, me, objective, at):
                return True
        return False
    for condition in objective.conditions:
        if not condition.allows(measure(world, me, condition)):
            return False
    return True


def progress(world: World, me: Player, card: i64) -> list[int]:
    """The count for each condition; for a one-territory card, where the least is missing."""
    conditions = list(OBJECTIVES[card].conditions)
    if not OBJECTIVES[card].on_one_territory:
        return [measure(world, me, condition) for condition in conditions]
    best = [0] * len(conditions)
    least: i64 = _UNBOUNDED
    held = controlled(world, me)
    while held:
        at, held = pop_lowest(held)
        values: list[int] = []
        missing: i64 = 0
        for condition in conditions:
            value = measure_at(world, me, condition, at)
            values.append(value)
            missing += max(condition.low - value, i64(0)) + max(value - condition.high, i64(0))
        if missing < least:
            best, least = values, missing
    return best


def objective_count(rules: Ruleset, me: Player) -> i64:
    """How many objectives a player has been dealt and has drawn (RF4, RF5)."""
    dealt = rules.track.saxony_objectives if me.can(DOMINATE) else me.mat.objectives
    return dealt + rules.track.objective_refill if me.revealed else dealt


def _has_no_slot(world: World, me: Player) -> bool:
    return size(me.revealed) >= world.rules.objective_slots


def open_objectives(world: World, me: Player) -> i64:
    """Those that are neither revealed, nor useless for want of a slot."""
    if _has_no_slot(world, me) and not dominates(world, me, OBJECTIVE_STAR):
        return 0
    return me.objectives & ~me.revealed


def offer_objectives(world: World, me: Player, turn_may_end: bool) -> None:
    cards = open_objectives(world, me)
    if not turn_may_end:
        cards &= ~END_OF_TURN_OBJECTIVES
    while cards:
        card, cards = pop_lowest(cards)
        if is_met(world, me, card):
            offer(world, kinds.OBJECTIVE, card)


def reveal_objective(world: World, me: Player, card: i64) -> None:
    if _has_no_slot(world, me):
        tell_ability(world, me, "dominate")
    me.revealed |= bit(card)
    world.irreversible = True
    tell(world, "objective", {"seat": me.seat, "card": card + 1})
    place_star(world, me, OBJECTIVE_STAR)
    if size(me.revealed) == 1:
        for _ in range(world.rules.track.objective_refill):
            _draw_objective(world, me)


def _draw_objective(world: World, me: Player) -> None:
    """The deck has just enough for seven players, so it is never empty."""
    deck = world.rules.objectives
    for holder in world.seats:
        deck &= ~holder.objectives
    card = pick(deck, world.rng)
    me.objectives |= bit(card)
    confide(world, "objective_drawn", {"seat": me.seat}, {"card": card + 1}, (me.seat,))
