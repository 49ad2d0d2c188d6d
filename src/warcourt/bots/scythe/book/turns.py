"""Plays a turn of the book, which holds only the choices that no card and no stock can change."""

from collections.abc import Callable
from typing import Final

from warcourt.bots.scythe.reflexes import payment
from warcourt.core.bits import has
from warcourt.games.scythe.components.board import MAX_POPULARITY
from warcourt.games.scythe.components.cards import NO_CARD
from warcourt.games.scythe.components.factions import MAIFUKU
from warcourt.games.scythe.components.goods import total_of
from warcourt.games.scythe.model import kinds, tasks
from warcourt.games.scythe.model.actions import DONE, hex_of, kind_of
from warcourt.games.scythe.model.menu import first_offered
from warcourt.games.scythe.model.world import enemy_units
from warcourt.games.scythe.state import ScytheState

# Answers a decision about a card that has just turned up.
Answer = Callable[[ScytheState], int]

# A windfall may leave more to load, move or produce than the line had, and a payment less.
_OPTIONAL_KINDS: Final = 1 << kinds.LOAD | 1 << kinds.LOAD_ALL | 1 << kinds.DONE
_OPTIONAL_TASKS: Final = 1 << tasks.MOVE | 1 << tasks.STEP | 1 << tasks.PRODUCTION


def shows_a_card(world: ScytheState) -> bool:
    return world.encounter_card != NO_CARD or world.task.kind == tasks.FACTORY_VISIT


def free_answer(world: ScytheState) -> int:
    """The first option of an encounter, which costs nothing, and the first Factory card."""
    return DONE if DONE in world.menu else world.menu[0]


def least_answer(world: ScytheState) -> int:
    """For a world of one's own: an encounter gives only the popularity that every card offers."""
    if world.task.kind != tasks.ENCOUNTER:
        return world.menu[0]
    me = world.seats[world.player]
    if world.task.amount == 0 and me.popularity < MAX_POPULARITY:
        me.popularity += 1
    return DONE


def play_turn(world: ScytheState, choices: list[int], answer: Answer | None) -> list[int] | None:
    """Play up to `end_turn`, and return every action; None if the turn is illegal or meets a rival.

    Without an `answer` it stops at the first decision that depends on a card drawn on the way.
    """
    me = world.seats[world.player]
    cards = total_of(me.hand)
    traps = 0 if me.can(MAIFUKU) else int(world.armed_traps)
    blocked = int(enemy_units(world, me)) | traps
    left = choices[::-1]
    played: list[int] = []
    while left or world.task.kind != tasks.TURN:
        kind = world.task.kind
        if world.is_over or world.player != me.seat:
            return None
        if answer is None and kind == tasks.COERCE and total_of(me.hand) > cards:
            break
        action: int
        if shows_a_card(world):
            if answer is None:
                break
            action = answer(world)
        elif kind == tasks.COERCE and left and kind_of(left[-1]) == kinds.DISCARD:
            left.pop()
            action = first_offered(world, kinds.DISCARD)
        elif kind in (tasks.PAY, tasks.COERCE):
            action = payment(world, me)
        elif left and left[-1] in world.menu:
            action = left.pop()
            if kind_of(action) == kinds.STEP and has(blocked, hex_of(action)):
                return None
        elif left and has(_OPTIONAL_KINDS, kind_of(left[-1])):
            left.pop()
            continue
        elif has(_OPTIONAL_TASKS, kind) and DONE in world.menu:
            action = DONE
        else:
            return None
        world.play_unchecked(action, None)
        played.append(action)
    return played
