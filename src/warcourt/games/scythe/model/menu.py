"""The answers to the standing decision. They may be offered in any order, and stay ascending."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.core.actions import NO_ACTION, Action, ActionKind, with_action
from warcourt.core.bits import bit, has, pop_lowest
from warcourt.games.scythe.model.actions import action_of, argument_of, kind_of
from warcourt.games.scythe.model.world import World

_USUAL_LENGTH: Final = 12


def start_menu(world: World) -> None:
    world.menu = vec[i64](capacity=_USUAL_LENGTH)
    world.menu_kinds = 0


def offer(world: World, kind: ActionKind, argument: i64 = 0, which: i64 = 0) -> None:
    world.menu = with_action(world.menu, action_of(kind, argument, which))
    world.menu_kinds |= bit(kind)


def offer_each(world: World, kind: ActionKind, arguments: i64, which: i64 = 0) -> None:
    """Offer an action for each member of a bit set."""
    if not arguments:
        return
    menu = world.menu
    while arguments:
        argument, arguments = pop_lowest(arguments)
        menu = with_action(menu, action_of(kind, argument, which))
    world.menu = menu
    world.menu_kinds |= bit(kind)


def is_offered(world: World, kind: ActionKind) -> bool:
    return has(world.menu_kinds, kind)


def first_offered(world: World, kind: ActionKind) -> Action:
    """The answer of this kind that has the lowest id, or NO_ACTION."""
    if is_offered(world, kind):
        for action in world.menu:
            if kind_of(action) == kind:
                return action
    return NO_ACTION


def offered_arguments(world: World, kind: ActionKind) -> i64:
    """The arguments of the answers of this kind, as a bit set."""
    arguments: i64 = 0
    for action in world.menu:
        if kind_of(action) == kind:
            arguments |= bit(argument_of(action))
    return arguments
