"""Units that are made to leave: after a defeat, or when the game ends first (S44, S57, S78)."""

from mypy_extensions import i64

from warcourt.core.bits import bit, has, lowest
from warcourt.games.scythe.components.board import (
    ADJACENT,
    HEX_NAMES,
    LAKES,
    NOWHERE,
    Hex,
    Hexes,
    only,
)
from warcourt.games.scythe.components.factions import SEAWORTHY
from warcourt.games.scythe.model import kinds
from warcourt.games.scythe.model.actions import UNMOVED_WORKER
from warcourt.games.scythe.model.menu import offer, offer_each
from warcourt.games.scythe.model.player import (
    FIGHTER_UNITS,
    MECH_UNITS,
    WORKER_UNITS,
    Player,
    Units,
    unit_names,
)
from warcourt.games.scythe.model.stack import push_retreat
from warcourt.games.scythe.model.tasks import Task
from warcourt.games.scythe.model.world import (
    World,
    add_resources,
    contested,
    enemy_units,
    remove_resources,
    tell,
    tell_ability,
)
from warcourt.games.scythe.rules.flags_and_traps import spring_trap
from warcourt.games.scythe.rules.war.combat_deck import common


def withdraw(world: World, owner: Player, units: Units, to: Hex, cause: str) -> None:
    """Move units that stand together, by no choice of their owner's."""
    if not units:
        return
    if world.log is not None:
        fields = {
            "seat": owner.seat,
            "units": unit_names(units),
            "origin": HEX_NAMES[owner.pieces[lowest(units)]],
            "hex": HEX_NAMES[to],
            "cause": cause,
        }
        tell(world, "retreat", fields)
    owner.locate(units, to)


def _refuges(world: World, me: Player, at: Hex) -> Hexes:
    return ADJACENT[at] & LAKES & ~enemy_units(world, me) if me.can(SEAWORTHY) else i64(0)


def _remove_fighters(world: World, me: Player, at: Hex) -> None:
    """The Automa's beaten fighters leave the map (AU29)."""
    fighters = me.units_at(at) & FIGHTER_UNITS
    me.mechs &= ~fighters
    me.locate(fighters, NOWHERE)
    if world.log is not None:
        for unit in unit_names(fighters):
            tell(world, "automa_beaten", {"seat": me.seat, "unit": unit, "hex": HEX_NAMES[at]})


def retreat_from(world: World, me: Player, at: Hex) -> None:
    """Send a loser's units home, or ask about the next fighter if a lake is open to it."""
    if me.is_automa() and not world.rules.level.beaten_to_base:
        _remove_fighters(world, me, at)
    units = me.units_at(at)
    if units & FIGHTER_UNITS and _refuges(world, me, at):
        push_retreat(world, me.seat, lowest(units), at)
    else:
        withdraw(world, me, units, me.faction.home, "defeat")


def offer_retreats(world: World, me: Player, task: Task) -> None:
    at = me.pieces[task.detail]
    if has(MECH_UNITS, task.detail) and me.units_at(at) & WORKER_UNITS & ~world.cargo_workers:
        offer(world, kinds.LOAD_WORKER, UNMOVED_WORKER)
    offer_each(world, kinds.RETREAT, _refuges(world, me, at) | bit(me.faction.home))


def choose_retreat(world: World, me: Player, task: Task, to: Hex) -> None:
    at = me.pieces[task.detail]
    if to != me.faction.home:
        tell_ability(world, me, "seaworthy")
    withdraw(world, me, bit(task.detail) | world.cargo_workers, to, "defeat")
    world.cargo_workers = 0
    spring_trap(world, me, to)
    retreat_from(world, me, at)


def call_off_attacks(world: World) -> None:
    """Return the attackers of combats that will never be fought, with their cargo (S78)."""
    me = world.seats[world.active]
    battlefields = contested(world)
    for advance in world.advances:
        at = me.pieces[advance.unit]
        if not battlefields & only(at):
            continue
        # A Seaworthy retreat may have taken the lake that the unit came from (a ruling).
        blocked = has(enemy_units(world, me), advance.origin)
        to = me.faction.home if blocked else advance.origin
        withdraw(
            world, me, bit(advance.unit) | (advance.workers & me.units_at(at)), to, "game_over"
        )
        cargo = common(advance.resources, world.stock[at])
        remove_resources(world, at, cargo)
        add_resources(world, to, cargo)
