"""Albion's Flags and Togawa's Traps (S66-S73)."""

from mypy_extensions import i64

from warcourt.core.bits import bit, has, lowest, size
from warcourt.games.scythe.components.board import HEX_NAMES, NOWHERE, TERRITORIES, Hex
from warcourt.games.scythe.components.cards import TRAP_PENALTIES
from warcourt.games.scythe.components.factions import (
    EXALT,
    FLAG_COUNT,
    MAIFUKU,
    SHINOBI,
    TRAP_COUNT,
)
from warcourt.games.scythe.components.goods import ASSETS, COINS
from warcourt.games.scythe.model import kinds
from warcourt.games.scythe.model.menu import offer
from warcourt.games.scythe.model.player import CHARACTER, Player, Unit
from warcourt.games.scythe.model.stack import push_rearming, push_token
from warcourt.games.scythe.model.tasks import Task
from warcourt.games.scythe.model.world import World, confide, enemy_fighters, tell
from warcourt.games.scythe.rules.economy import lose


def penalty_at(world: World, at: Hex) -> i64:
    """The penalty of the Trap on a hex, as an index into ASSETS."""
    penalty: i64 = 0
    while world.trap_sites[penalty] != at:
        penalty += 1
    return penalty


def arrive(world: World, me: Player, unit: Unit) -> None:
    """A fighter has ended its move. Tokens wait for any combat or encounter there."""
    if not me.can(EXALT | MAIFUKU):
        return
    at = me.pieces[unit]
    in_combat = has(enemy_fighters(world, me), at)
    if not in_combat:
        allow_rearming(world, me, at)
    if unit == CHARACTER:
        if in_combat or has(world.encounter_tokens, at):
            world.token_due = True
        else:
            push_token(world, me.seat)


def allow_rearming(world: World, me: Player, at: Hex) -> None:
    if me.can(SHINOBI) and has(world.traps & ~world.armed_traps, at):
        push_rearming(world, me.seat, at)


def offer_tokens(world: World, me: Player) -> None:
    if not has(TERRITORIES & ~world.flags & ~world.traps, me.pieces[CHARACTER]):
        return
    if me.can(EXALT) and size(world.flags) < FLAG_COUNT:
        offer(world, kinds.FLAG)
    if me.can(MAIFUKU):
        for penalty in range(TRAP_COUNT):
            if world.trap_sites[penalty] == NOWHERE:
                offer(world, kinds.TRAP, penalty)
    if len(world.menu) > 0:
        offer(world, kinds.DONE)


def place_flag(world: World, me: Player) -> None:
    at = me.pieces[CHARACTER]
    world.flags |= bit(at)
    tell(world, "flag", {"seat": me.seat, "hex": HEX_NAMES[at]})


def place_trap(world: World, me: Player, penalty: i64) -> None:
    at = me.pieces[CHARACTER]
    lay_trap(world, penalty, at)
    world.armed_traps |= bit(at)
    fields = {"seat": me.seat, "hex": HEX_NAMES[at]}
    confide(world, "trap", fields, {"penalty": ASSETS[penalty]}, (me.seat,))


def lay_trap(world: World, penalty: i64, at: Hex) -> None:
    sites = world.trap_sites[:]
    sites[penalty] = at
    world.trap_sites = sites
    world.traps |= bit(at)


def offer_rearming(world: World, task: Task) -> None:
    if task.hexes & world.traps:
        offer(world, kinds.REARM)
        offer(world, kinds.DONE)


def rearm(world: World, task: Task) -> None:
    world.armed_traps |= task.hexes & world.traps
    tell(world, "rearm", {"seat": task.seat, "hex": HEX_NAMES[lowest(task.hexes)]})


def spring_trap(world: World, victim: Player, at: Hex) -> bool:
    """Make a player whose unit has just come to a hex suffer an armed Trap there, if any."""
    if not has(world.armed_traps, at) or victim.can(MAIFUKU):
        return False
    penalty = penalty_at(world, at)
    world.armed_traps &= ~bit(at)
    # A re-armed Trap has no secret left to show.
    if not has(world.known_traps, at):
        world.known_traps |= bit(at)
        world.irreversible = True
    fields = {"seat": victim.seat, "hex": HEX_NAMES[at], "penalty": ASSETS[penalty]}
    tell(world, "trap_sprung", fields)
    lose(world, victim, COINS + penalty, TRAP_PENALTIES[penalty])
    return True
