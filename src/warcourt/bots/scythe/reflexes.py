"""Small decisions that every level answers without thinking."""

from typing import Final

from mypy_extensions import i64

from warcourt.bots.scythe.reach import distance
from warcourt.core.bits import bit, has, lowest, size, without_lowest
from warcourt.games.scythe.components.board import FACTORY, TUNNELS, Hex, Hexes
from warcourt.games.scythe.model.actions import DISCARD_CARD, GIFT, PAY_FROM, REVEAL_OBJECTIVE
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.world import World

NO_ACTION: Final = -1


def first_between(world: World, low: i64, high: i64) -> i64:
    """The first answer on the menu from `low` up to but not including `high`, or NO_ACTION."""
    for action in world.menu:
        if action >= low:
            return action if action < high else i64(NO_ACTION)
    return NO_ACTION


def met_objective(world: World) -> i64:
    if world.menu[len(world.menu) - 1] < REVEAL_OBJECTIVE:
        return NO_ACTION
    return first_between(world, REVEAL_OBJECTIVE, GIFT)


def _shelter(me: Player, at: Hex) -> i64:
    """How good a place a hex is for resources: guarded, out of the way, and staying manned."""
    exposed: i64 = 4 if has(TUNNELS, at) else 0
    guarded: i64 = 2 if has(me.fighter_hexes, at) else 0
    return size(me.units_at(at)) + guarded - exposed + distance(me, at, bit(FACTORY)) // 2


def safest(me: Player, hexes: Hexes) -> Hex:
    best = lowest(hexes)
    rest = without_lowest(hexes)
    while rest:
        if _shelter(me, lowest(rest)) > _shelter(me, best):
            best = lowest(rest)
        rest = without_lowest(rest)
    return best


def payment(world: World, me: Player) -> i64:
    """Pay from the least safe hex; with a card only if nothing else is offered."""
    best = world.menu[0]
    for action in world.menu:
        if best < action < DISCARD_CARD and _shelter(me, action - PAY_FROM) < _shelter(
            me, best - PAY_FROM
        ):
            best = action
    return best
