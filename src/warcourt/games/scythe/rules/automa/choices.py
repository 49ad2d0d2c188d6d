"""Which unit a move of the Automa takes, and where to (AU7-AU10, AU15-AU22, AU39)."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.core.actions import unknown_kind
from warcourt.core.bits import bit, has, lowest, pop_lowest, size, without_lowest
from warcourt.core.events import Json
from warcourt.games.scythe.components.automa import (
    ATTACK_MOVE,
    CHARACTER_MOVE,
    ENCOUNTER_MOVE,
    HOME_REGIONS,
    MECH_MOVE,
    PLAYER_SEAT,
    RAID_MOVE,
    TRAP_MOVE,
    WORKER_MOVE,
)
from warcourt.games.scythe.components.board import (
    ADJACENT,
    FACTORY,
    HEX_COUNT,
    NOWHERE,
    TERRITORIES,
    Hex,
    Hexes,
    adjacent_to_any,
    hexes_apart,
    names_of,
    only,
)
from warcourt.games.scythe.components.goods import total_of
from warcourt.games.scythe.model.player import (
    CHARACTER,
    FIGHTER_UNITS,
    MECH_UNITS,
    WORKER_UNITS,
    Player,
    Unit,
    Units,
)
from warcourt.games.scythe.model.world import World
from warcourt.games.scythe.rules.automa.tracker import is_confined

NO_UNIT: Final = -1

# The ways to tell hexes apart.
CRITERIA: Final = [
    "nearest_base", "most_neighbours", "nearest_enemy", "fewest_fighters", "most_resources",
    "nearest_factory", "reading_order",
]  # fmt: skip
_NEAREST_BASE: Final = 0
_MOST_NEIGHBOURS: Final = 1
_NEAREST_ENEMY: Final = 2
_FEWEST_FIGHTERS: Final = 3
_MOST_RESOURCES: Final = 4
_NEAREST_FACTORY: Final = 5
_READING_ORDER: Final = 6
_MORE_IS_BETTER: Final = 1 << _MOST_NEIGHBOURS | 1 << _MOST_RESOURCES

# By kind of move: the units that it selects from, and what it looks at first in a destination.
_UNITS: Final = vec[i64](
    [WORKER_UNITS, MECH_UNITS, bit(CHARACTER), bit(CHARACTER), FIGHTER_UNITS, FIGHTER_UNITS,
     bit(CHARACTER)]
)  # fmt: skip
_FIRST_CRITERION: Final = vec[i64](
    [_MOST_NEIGHBOURS, _NEAREST_ENEMY, _NEAREST_ENEMY, _NEAREST_FACTORY, _FEWEST_FIGHTERS,
     _MOST_RESOURCES, _NEAREST_ENEMY]
)  # fmt: skip


def _neighbourhoods(hexes: Hexes) -> Hexes:
    """A unit on a base has none."""
    hexes &= TERRITORIES
    return hexes | adjacent_to_any(hexes)


def enemy_targets(world: World) -> Hexes:
    """Where the player's fighters stand. Those on a base count only if all are."""
    fighters = world.seats[PLAYER_SEAT].fighter_hexes
    return fighters & TERRITORIES if fighters & TERRITORIES else fighters


def distance_to_enemy(world: World, at: Hex) -> i64:
    least = HEX_COUNT
    targets = enemy_targets(world)
    while targets:
        target, targets = pop_lowest(targets)
        least = min(least, hexes_apart(at, target))
    return least


@final
@mypyc_attr(acyclic=True)
class Choice:
    """One move, worked out. It is possible if `to` is a territory."""

    def __init__(self, kind: i64) -> None:
        self.kind = kind
        self.origins: Hexes = 0
        self.unit: Unit = NO_UNIT
        self.reach: Hexes = 0
        self.candidates: Hexes = 0
        self.to: Hex = NOWHERE
        # Filled only for a log: each criterion that was applied, with the hexes that it left.
        self.unit_reasons: list[Json] = []
        self.reasons: list[Json] = []


def choose(world: World, me: Player, kind: i64) -> Choice:
    choice = Choice(kind)
    choice.origins = me.hexes_of(_UNITS[kind])
    if not choice.origins:
        return choice
    left = _narrow(world, me, choice, choice.origins, _NEAREST_BASE, choice.unit_reasons)
    left = _narrow(world, me, choice, left, _READING_ORDER, choice.unit_reasons)
    units = me.units_at(lowest(left)) & _UNITS[kind]
    choice.unit = lowest(units & MECH_UNITS if units & MECH_UNITS else units)
    choice.reach = _reach(world, me, kind)
    choice.candidates = choice.reach & _suitable(world, me, kind, choice.unit)
    if choice.candidates:
        first = _FIRST_CRITERION[kind]
        left = _narrow(world, me, choice, choice.candidates, first, choice.reasons)
        if kind not in (ENCOUNTER_MOVE, TRAP_MOVE):
            left = _narrow(world, me, choice, left, _NEAREST_FACTORY, choice.reasons)
        choice.to = lowest(_narrow(world, me, choice, left, _READING_ORDER, choice.reasons))
    return choice


def _reach(world: World, me: Player, kind: i64) -> Hexes:
    reach = TERRITORIES if kind == TRAP_MOVE else _neighbourhoods(me.unit_hexes())
    if kind != ENCOUNTER_MOVE:
        reach |= ADJACENT[me.faction.home]
    return reach & HOME_REGIONS[me.faction.index] if is_confined(world) else reach


def _suitable(world: World, me: Player, kind: i64, unit: Unit) -> Hexes:
    enemy = world.seats[PLAYER_SEAT]
    if kind == WORKER_MOVE:
        taken = enemy.unit_hexes() | me.hexes_of(WORKER_UNITS & ~bit(unit))
        return ~taken & ~_neighbourhoods(enemy.fighter_hexes)
    if kind == ATTACK_MOVE:
        return enemy.fighter_hexes
    if kind == RAID_MOVE:
        return enemy.worker_hexes & ~enemy.fighter_hexes
    free = ~enemy.unit_hexes() & ~me.hexes_of(FIGHTER_UNITS & ~bit(unit))
    if kind in (MECH_MOVE, CHARACTER_MOVE):
        return free
    if kind == ENCOUNTER_MOVE:
        factory = i64(0) if world.automa.has_factory_card else bit(FACTORY)
        return free & (world.encounter_tokens | factory)
    if kind == TRAP_MOVE:
        return free & world.traps & ~world.armed_traps
    raise unknown_kind("a move of the Automa", kind)


def _narrow(
    world: World, me: Player, choice: Choice, hexes: Hexes, criterion: i64, reasons: list[Json]
) -> Hexes:
    """Those of some hexes that are best by a criterion."""
    if not without_lowest(hexes):
        return hexes
    sign: i64 = -1 if has(_MORE_IS_BETTER, criterion) else 1
    best: Hexes = 0
    least: i64 = 0
    while hexes:
        at, hexes = pop_lowest(hexes)
        value = sign * _measure(world, me, choice.unit, criterion, at)
        if not best or value < least:
            best, least = bit(at), value
        elif value == least:
            best |= bit(at)
    if world.log is not None:
        shown = None if criterion == _READING_ORDER else int(sign * least)
        reasons.append({"criterion": CRITERIA[criterion], "value": shown, "left": names_of(best)})
    return best


def _measure(world: World, me: Player, unit: Unit, criterion: i64, at: Hex) -> i64:
    if criterion == _NEAREST_BASE:
        return hexes_apart(at, me.faction.home)
    if criterion == _MOST_NEIGHBOURS:
        return _units_around(me, (FIGHTER_UNITS | WORKER_UNITS) & ~bit(unit), at)
    if criterion == _NEAREST_ENEMY:
        return distance_to_enemy(world, at)
    if criterion == _FEWEST_FIGHTERS:
        return size(world.seats[PLAYER_SEAT].units_at(at) & FIGHTER_UNITS)
    if criterion == _MOST_RESOURCES:
        return total_of(world.stock[at])
    if criterion == _NEAREST_FACTORY:
        return hexes_apart(at, FACTORY)
    if criterion == _READING_ORDER:
        return at
    raise unknown_kind("a criterion", criterion)


def _units_around(me: Player, units: Units, at: Hex) -> i64:
    """How many of these units have a territory in their neighbourhood."""
    around = bit(at) | ADJACENT[at]
    count: i64 = 0
    while units:
        unit, units = pop_lowest(units)
        count += 1 if around & only(me.pieces[unit]) else 0
    return count
