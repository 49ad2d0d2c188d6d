"""Deals afresh all that a seat does not know. It reads only what that seat's view shows."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.bits import bit, pick, pop_lowest, size
from warcourt.core.state import NOBODY, Seat
from warcourt.games.scythe.components.board import only
from warcourt.games.scythe.components.cards import NO_CARD
from warcourt.games.scythe.components.factions import MAIFUKU, SCOUT, TRAP_COUNT
from warcourt.games.scythe.components.goods import Tally, total_of
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.tasks import COMMIT, DIAL, FACTORY_VISIT, TaskKind, is_waiting
from warcourt.games.scythe.model.world import NO_TRAPS, Peek, World, in_auction
from warcourt.games.scythe.rules.flags_and_traps import lay_trap
from warcourt.games.scythe.rules.flow import refresh_answers
from warcourt.games.scythe.rules.objectives import objective_count
from warcourt.games.scythe.rules.start.sealed_bids import redeal_values
from warcourt.games.scythe.rules.start.setup import some_of
from warcourt.games.scythe.rules.war.combat import card_limit, dial_limit
from warcourt.games.scythe.rules.war.combat_deck import random_cards

# A viewer is a seat, NOBODY for a spectator, or this for someone who is shown every secret.
EVERYONE: Final = -2


def viewer_can(world: World, viewer: Seat, ability: i64) -> bool:
    return viewer == EVERYONE or (viewer != NOBODY and world.seats[viewer].can(ability))


def knows_factory_pile(world: World, viewer: Seat) -> bool:
    """Kept cards lie face up, so whoever has seen the pile knows it, until the Automa takes one."""
    if viewer < 0:
        return viewer == EVERYONE
    choosing = world.task.kind == FACTORY_VISIT and world.task.seat == viewer
    has_kept = world.seats[viewer].factory_card != NO_CARD
    return choosing or (has_kept and not world.automa.has_factory_card)


def knows_values(world: World, viewer: Seat, bidder: Seat) -> bool:
    return viewer in (bidder, EVERYONE) or world.is_over


def knows_peek(peek: Peek, viewer: Seat) -> bool:
    return viewer in (peek.seat, peek.target, EVERYONE)


def has_answered(world: World, side: Player, kind: TaskKind) -> bool:
    """Whether a player in the present combat has set its DIAL, or made its COMMIT."""
    fighting = world.defender != NOBODY and side.seat in (world.active, world.defender)
    return fighting and not side.is_automa() and not is_waiting(world.task, kind, side.seat)


def redeal(world: World, viewer: Seat) -> None:
    """The world's generator must already be the new one."""
    _redeal_hands(world, viewer)
    if not in_auction(world):
        _redeal_objectives(world, viewer)
    if not knows_factory_pile(world, viewer):
        unkept: i64 = world.rules.factory_cards
        for me in world.seats:
            unkept &= ~only(me.factory_card)
        world.factory_pile = some_of(unkept, size(world.factory_pile), world.rng)
    if world.traps and not viewer_can(world, viewer, MAIFUKU):
        _redeal_traps(world)
    if world.rules.sealed and not world.is_over:
        redeal_values(world, viewer)
    if world.player != viewer:
        refresh_answers(world)


def known_cards(world: World, viewer: Seat, holder: Player) -> Tally:
    """The combat cards that a viewer can be sure a player holds."""
    if viewer == holder.seat:
        return holder.hand
    peek = world.peek
    if peek is not None and peek.seat == viewer and peek.target == holder.seat:
        return peek.cards
    return world.seats[viewer].scouted if viewer >= 0 and holder.can(SCOUT) else i64(0)


def _redeal_hands(world: World, viewer: Seat) -> None:
    stolen: Tally = 0
    unseen = world.rules.combat_cards - world.discards
    if viewer != NOBODY:
        stolen = world.seats[viewer].scouted
        for holder in world.seats:
            unseen -= known_cards(world, viewer, holder)
    for other in world.seats:
        if other.seat == viewer:
            continue
        known = known_cards(world, viewer, other)
        dealt = random_cards(unseen, total_of(other.hand) - total_of(known), world.rng)
        unseen -= dealt
        other.hand = known + dealt
        if not viewer_can(world, viewer, SCOUT):
            other.scouted = 0
        if has_answered(world, other, DIAL):
            other.dial = world.rng.below(dial_limit(other) + 1)
        if has_answered(world, other, COMMIT):
            count = world.rng.below(card_limit(world, other) + 1)
            other.committed = random_cards(other.hand, count, world.rng)
    world.deck = unseen
    for thief in world.seats:
        if thief.seat != viewer and thief.can(SCOUT):
            _redeal_memories(world, viewer, thief, thief.hand - stolen)
    peek = world.peek
    if peek is not None and not knows_peek(peek, viewer):
        _redeal_peek(world, peek)


def _redeal_peek(world: World, peek: Peek) -> None:
    target = world.seats[peek.target]
    stolen = world.seats[peek.seat].scouted if target.can(SCOUT) else i64(0)
    rest = target.hand - stolen
    seen = random_cards(rest, world.rng.below(total_of(rest) + 1), world.rng)
    world.peek = Peek(peek.seat, peek.target, stolen + seen)


def _redeal_memories(world: World, viewer: Seat, thief: Player, loot: Tally) -> None:
    """Any other seat may remember a card that Scout took from it, and no view says which."""
    for victim in world.seats:
        if loot and victim.seat != viewer and victim is not thief and world.rng.below(4) == 0:
            victim.scouted = random_cards(loot, 1, world.rng)
            loot -= victim.scouted


def _redeal_objectives(world: World, viewer: Seat) -> None:
    unseen: i64 = world.rules.objectives
    for me in world.seats:
        unseen &= ~(me.objectives if me.seat == viewer else me.revealed)
    for other in world.seats:
        if other.seat != viewer:
            count = objective_count(world.rules, other) - size(other.revealed)
            dealt = some_of(unseen, count, world.rng)
            unseen &= ~dealt
            other.objectives = other.revealed | dealt


def _redeal_traps(world: World) -> None:
    sites = world.trap_sites
    world.trap_sites = NO_TRAPS
    unseen: i64 = 0
    for penalty in range(TRAP_COUNT):
        if world.known_traps & only(sites[penalty]):
            lay_trap(world, penalty, sites[penalty])
        else:
            unseen |= bit(penalty)
    hidden = world.traps & ~world.known_traps
    while hidden:
        at, hidden = pop_lowest(hidden)
        dealt = pick(unseen, world.rng)
        lay_trap(world, dealt, at)
        unseen &= ~bit(dealt)
