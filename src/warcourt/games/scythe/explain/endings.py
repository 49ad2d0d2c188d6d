"""How an action ends the game, or may, by public facts alone.

Each function takes a sample, and tries things on copies of it.
"""

from typing import Final, cast

from mypy_extensions import i64

from warcourt.core.actions import Action
from warcourt.core.bits import bit, has, listed, lowest, set_of
from warcourt.core.events import Event, Json
from warcourt.core.state import NOBODY, Seat
from warcourt.games.scythe.components.automa import AUTOMA_DECK, AUTOMA_SEAT
from warcourt.games.scythe.components.board import FACTORY
from warcourt.games.scythe.components.cards import NO_CARD
from warcourt.games.scythe.components.triumphs import POWER_STAR
from warcourt.games.scythe.model import actions, tasks
from warcourt.games.scythe.model.player import CHARACTER, Player
from warcourt.games.scythe.model.world import World, contested
from warcourt.games.scythe.rules.stars import (
    combat_slots_left,
    has_slot,
    place_closing_stars,
    resolve_encounter,
)

# Decisions that stand between a step into a combat and the combat, and that `done` passes.
_BEFORE_COMBAT: Final = set_of([tasks.MOVE, tasks.STEP, tasks.TOKEN, tasks.REARM])
# More than any dial and cards of the Automa's add up to.
_OVERWHELMING: Final = 99


def ending(by: str, seat: Seat = NOBODY, winner: Seat = NOBODY) -> Json:
    return {
        "by": by,
        "seat": None if seat == NOBODY else int(seat),
        "winner": None if winner == NOBODY else int(winner),
    }


def by_ending_turn(world: World, me: Player) -> list[Json]:
    """The round limit, and a last star in the Automa's turn."""
    rules = world.rules
    if rules.ends_after(world.round) and (rules.solo or me.left == world.first):
        return [ending("round_limit")]
    if rules.solo and _is_automa_near(world):
        for card in listed(world.automa.deck or AUTOMA_DECK):
            if _automa_closes_with(world, card):
                return [ending("automa", AUTOMA_SEAT)]
    return []


def _is_automa_near(world: World) -> bool:
    """Whether all the stars that one turn could give it would end the game."""
    automa = world.seats[AUTOMA_SEAT]
    stars = automa.stars + combat_slots_left(world, automa)
    if has_slot(world, automa, POWER_STAR):
        stars += 1
    if has(world.rules.level.stars, world.automa.marker + 1):
        stars += 1
    return world.rules.ends_at(stars)


def _automa_closes_with(start: World, card: i64) -> bool:
    """Plays its turn with that card. It wins any combat, and the player takes no bonus."""
    world = cast(World, start.clone())
    world.automa.deck = bit(card)
    world.play_unchecked(actions.END_TURN, None)
    while world.active == AUTOMA_SEAT and not world.is_over:
        if world.task.kind == tasks.COMMIT:
            _rig(world, AUTOMA_SEAT)
        world.play_unchecked(world.menu[0], None)
    return world.closer == AUTOMA_SEAT


def by_bonus(world: World, me: Player) -> list[Json]:
    """Off its turn a seat is asked for an amount only if that can end the game."""
    task = world.task
    if task.kind == tasks.AMOUNT and task.seat != me.seat and task.seat != world.active:
        return [ending("bonus", task.seat)]
    return []


def is_bound_to_end(world: World, seat: Seat) -> bool:
    """Whether the stars that are due before this seat's turn is over include its last."""
    if world.rules.standard_track or world.is_over or seat != world.active:
        return False
    world = cast(World, world.clone())
    me = world.seats[seat]
    at = me.pieces[CHARACTER]
    has_moved = has(world.moved, CHARACTER)
    if world.encounter_card != NO_CARD or (has_moved and has(world.encounter_tokens, at)):
        resolve_encounter(world, me)
    is_visiting = world.task.kind == tasks.FACTORY_VISIT or (has_moved and at == FACTORY)
    if is_visiting and me.factory_card == NO_CARD and world.factory_pile:
        me.factory_card = lowest(world.factory_pile)
    place_closing_stars(world, me)
    return world.closer == seat


def by_combat(world: World) -> list[Json]:
    """The last stars that the pending combats bring, if the attacker wins all or loses all."""
    if world.is_over or world.closer != NOBODY or not contested(world):
        return []
    return _fight_out(world, True) + _fight_out(world, False)


def _fight_out(start: World, attacker_wins: bool) -> list[Json]:
    world = cast(World, start.clone())
    winner: i64 = NOBODY
    log: list[Event] = []
    while contested(world) and not world.is_over:
        if world.task.kind == tasks.COMMIT and (world.rules.solo or world.player == world.defender):
            winner = world.active if attacker_wins else world.defender
            _rig(world, winner)
        world.play_unchecked(_plain_answer(world), log)
    for event in log:
        # What the Automa goes on to do is the sample's guess.
        if event.kind in ("automa_move", "automa_marker", "turn"):
            break
        if event.kind == "star" and world.rules.ends_at(event.fields["stars"]):
            seat: i64 = event.fields["seat"]
            if world.seats[seat].is_automa() and event.fields["triumph"] != "combat":
                break
            # A star from an ability comes before the dials, whoever would have won.
            is_told = winner == NOBODY and not attacker_wins
            return [] if is_told else [ending("combat", seat, winner)]
    return []


def _rig(world: World, winner: Seat) -> None:
    """Replace both sides' secret choices by ones that settle the combat and cost nothing."""
    sides = bit(world.active) | bit(world.defender)
    for side in world.seats:
        if has(sides, side.seat) and not side.is_automa():
            # A loser who spends something draws a card, but the Automa may spend nothing.
            dial: i64 = -1 if world.rules.solo else 1
            if side.seat == winner:
                dial = _OVERWHELMING
            side.power += dial
            side.dial = dial
            side.committed = 0


def _plain_answer(world: World) -> Action:
    """Stop moving, use an ability, take all of a bonus, and commit nothing."""
    if has(_BEFORE_COMBAT, world.task.kind) and world.is_legal(actions.DONE):
        return actions.DONE
    if world.task.kind in (tasks.AMOUNT, tasks.RETREAT):
        return world.menu[len(world.menu) - 1]
    return world.menu[0]
