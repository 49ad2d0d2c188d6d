"""Small decisions that every level answers without thinking."""

from mypy_extensions import i64

from warcourt.bots.scythe.reach import FAR, distance
from warcourt.core.actions import NO_ACTION, Action
from warcourt.core.bits import bit, has, pop_lowest, size
from warcourt.core.state import Seat
from warcourt.games.scythe.components.board import FACTORY, TUNNELS, Hex, Hexes
from warcourt.games.scythe.model import kinds, tasks
from warcourt.games.scythe.model.actions import action_of, kind_of
from warcourt.games.scythe.model.menu import first_offered, offered_arguments
from warcourt.games.scythe.model.player import CHARACTER, Player
from warcourt.games.scythe.model.world import World


def met_objective(world: World) -> Action:
    return first_offered(world, kinds.OBJECTIVE)


def _shelter(me: Player, at: Hex) -> i64:
    """How good a place a hex is for resources: guarded, out of the way, and staying manned."""
    exposed: i64 = 4 if has(TUNNELS, at) else 0
    guarded: i64 = 2 if has(me.fighter_hexes, at) else 0
    return size(me.units_at(at)) + guarded - exposed + distance(me, at, bit(FACTORY)) // 2


def safest(me: Player, hexes: Hexes) -> Hex:
    best, hexes = pop_lowest(hexes)
    while hexes:
        at, hexes = pop_lowest(hexes)
        if _shelter(me, at) > _shelter(me, best):
            best = at
    return best


def payment(world: World, me: Player) -> Action:
    """Pay from the least safe hex; with a card only if nothing else is offered."""
    sources = offered_arguments(world, kinds.PAY)
    if not sources:
        return first_offered(world, kinds.DISCARD)
    best, sources = pop_lowest(sources)
    while sources:
        at, sources = pop_lowest(sources)
        if _shelter(me, at) < _shelter(me, best):
            best = at
    return action_of(kinds.PAY, best)


def retreat_home(world: World) -> Action:
    return action_of(kinds.RETREAT, world.seats[world.player].faction.home)


def promo_answer(world: World) -> Action:
    """A plain answer to a promotional card's task; a transfer sends the character."""
    if world.task.kind == tasks.PEEKING:
        return action_of(kinds.PEEK, likeliest_foe(world, world.seats[world.player]))
    target = first_offered(world, kinds.TRANSFER)
    if target != NO_ACTION:
        return target
    for action in world.menu:
        if not has(kinds.ASIDES, kind_of(action)):
            return action
    return world.menu[0]


def likeliest_foe(world: World, me: Player) -> Seat:
    """The rival with cards to see whose fighters are nearest to the character."""
    best, least = me.left, i64(FAR + 1)
    for other in world.seats:
        steps = distance(me, me.pieces[CHARACTER], other.fighter_hexes)
        if other is not me and other.hand and steps < least:
            best, least = other.seat, steps
    return best
