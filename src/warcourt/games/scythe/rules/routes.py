"""Where one step can take a unit (S29, S30, S36, and the factions' movement abilities)."""

from mypy_extensions import i64

from warcourt.core.bits import bit, has, pop_lowest
from warcourt.games.scythe.components.board import (
    ACROSS_RIVER,
    ADJACENT,
    FACTORY,
    FARMS,
    LAKES,
    MOUNTAINS,
    ON_FOOT,
    TERRITORIES,
    TUNNELS,
    VILLAGES,
    Hex,
    Hexes,
)
from warcourt.games.scythe.components.factions import (
    ABILITY_NAMES,
    BURROW,
    RALLY,
    RIVERWALK,
    SEAWORTHY,
    SHINOBI,
    SUBMERGE,
    SUITON,
    SWIM,
    TOKA,
    TOWNSHIP,
    UNDERPASS,
    WAYFARE,
)
from warcourt.games.scythe.components.mats import MINE
from warcourt.games.scythe.model.player import FIRST_WORKER, Player, Unit
from warcourt.games.scythe.model.world import World, controlled, enemy_units


def tunnels_of(me: Player) -> Hexes:
    return TUNNELS | me.structure(MINE)


def _linked(network: Hexes, at: Hex) -> Hexes:
    """Where a network of mutually adjacent hexes leads from `at`."""
    return network if has(network, at) else i64(0)


def worker_steps(me: Player, at: Hex, enemies: Hexes) -> Hexes:
    """A worker stays put on a lake (S38) or among enemies, and never joins them (S36)."""
    if has(LAKES | enemies, at):
        return 0
    steps = ON_FOOT[at] | _linked(tunnels_of(me), at)
    if me.can(SWIM):
        steps |= ACROSS_RIVER[at]
    return steps & ~enemies & ~bit(at)


def fighter_steps(world: World, me: Player, at: Hex, abilities: i64) -> Hexes:
    tunnels = tunnels_of(me)
    steps = ON_FOOT[at] | _linked(tunnels, at)
    if abilities & RIVERWALK:
        steps |= ACROSS_RIVER[at] & me.faction.riverwalk
    if abilities & (SEAWORTHY | SUBMERGE | SUITON):
        steps |= ADJACENT[at] & LAKES
    if abilities & SUBMERGE:
        steps |= _linked(LAKES, at)
    if abilities & TOWNSHIP:
        steps |= _linked((VILLAGES & controlled(world, me)) | bit(FACTORY), at)
    if abilities & UNDERPASS:
        steps |= _linked((MOUNTAINS & controlled(world, me)) | tunnels, at)
    if abilities & WAYFARE:
        if world.rules.crowded:
            steps |= FARMS & ~enemy_units(world, me) & ~me.unit_hexes()
        else:
            steps |= world.unused_bases | bit(me.faction.home)
    if abilities & BURROW:
        steps |= ACROSS_RIVER[at] if has(tunnels, at) else ACROSS_RIVER[at] & tunnels
    if abilities & RALLY:
        steps |= (me.worker_hexes & TERRITORIES) | world.flags
    if abilities & TOKA and not world.toka_used:
        steps |= ACROSS_RIVER[at]
    if abilities & SHINOBI:
        steps |= world.traps
    return steps & ~bit(at)


def steps_of(world: World, me: Player, unit: Unit) -> Hexes:
    if unit >= FIRST_WORKER:
        return worker_steps(me, me.pieces[unit], enemy_units(world, me))
    return fighter_steps(world, me, me.pieces[unit], me.abilities)


def needs_toka(world: World, me: Player, origin: Hex, to: Hex) -> bool:
    """Toka's one crossing is spent only where nothing else leads."""
    return me.can(TOKA) and not has(fighter_steps(world, me, origin, me.abilities & ~TOKA), to)


def way_taken(world: World, me: Player, unit: Unit, to: Hex) -> str:
    """What makes a legal step possible, for the log."""
    origin = me.pieces[unit]
    if has(ON_FOOT[origin], to):
        return "walk"
    if has(_linked(TUNNELS, origin), to):
        return "tunnel"
    if has(_linked(tunnels_of(me), origin), to):
        return "mine"
    if unit >= FIRST_WORKER:
        return "swim"
    abilities = me.abilities & ~TOKA
    while abilities:
        ability, abilities = pop_lowest(abilities)
        if has(fighter_steps(world, me, origin, bit(ability)), to):
            return ABILITY_NAMES[ability]
    return "toka"
