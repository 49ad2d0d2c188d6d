"""Drawing, discarding and stealing combat cards (S5)."""

from mypy_extensions import i64

from warcourt.core.rng import Rng
from warcourt.games.scythe.components.factions import SCOUT
from warcourt.games.scythe.components.goods import TALLY_KINDS, Tally, count_of, tally, total_of
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.world import Peek, World, tell


def random_cards(cards: Tally, wanted: i64, rng: Rng) -> Tally:
    """Up to `wanted` of these cards, picked at random."""
    picked: Tally = 0
    left = total_of(cards)
    while wanted > 0 and left > 0:
        place = rng.below(left)
        kind: i64 = 0
        while place >= count_of(cards, kind):
            place -= count_of(cards, kind)
            kind += 1
        picked += tally(kind, 1)
        cards -= tally(kind, 1)
        wanted -= 1
        left -= 1
    return picked


def draw(world: World, me: Player, wanted: i64) -> Tally:
    drawn = random_cards(world.deck, wanted, world.rng)
    world.deck -= drawn
    missing = wanted - total_of(drawn)
    if missing > 0 and world.discards:
        tell(world, "reshuffle", {})
        rest = random_cards(world.discards, missing, world.rng)
        world.deck = world.discards - rest
        world.discards = 0
        drawn += rest
    me.hand += drawn
    if drawn:
        world.irreversible = True
    return drawn


def discard(world: World, me: Player, cards: Tally) -> None:
    """Discard face up, which shows everyone a secret."""
    me.hand -= cards
    world.discards += cards
    if cards:
        world.irreversible = True
    if me.can(SCOUT):
        for victim in world.seats:
            victim.scouted -= common(victim.scouted, cards)
    peek = world.peek
    if peek is not None and peek.target == me.seat:
        world.peek = Peek(peek.seat, me.seat, peek.cards - common(peek.cards, cards))


def steal(world: World, thief: Player, victim: Player, card: Tally) -> None:
    victim.hand -= card
    victim.scouted += card
    thief.hand += card
    peek = world.peek
    if peek is None:
        return
    if peek.target == victim.seat:
        # Only the thief sees which card went, so anyone else is no longer sure of any.
        left = peek.cards - common(peek.cards, card) if peek.seat == thief.seat else i64(0)
        world.peek = Peek(peek.seat, peek.target, left)
    elif peek.target == thief.seat and peek.seat == victim.seat:
        world.peek = Peek(peek.seat, peek.target, peek.cards + card)


def common(some: Tally, others: Tally) -> Tally:
    """What two tallies share."""
    shared: Tally = 0
    for kind in range(i64(TALLY_KINDS)):
        shared += tally(kind, min(count_of(some, kind), count_of(others, kind)))
    return shared
