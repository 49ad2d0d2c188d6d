"""What a seat can deduce of the cards that it does not know, and worlds that fit."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from warcourt.core.bits import bit, has, lowest, pick, pop_lowest
from warcourt.core.rng import Rng, seeded
from warcourt.core.state import Seat
from warcourt.games.voltrine.components.cards import CARD_COUNT, EMPTY, VALUE, VALUES, Card, is_seen
from warcourt.games.voltrine.components.places import GARDENS, HAND, NOWHERE, Spot, owner_of
from warcourt.games.voltrine.model.duel import Duel, shuffle
from warcourt.games.voltrine.rules.clues import EVERY_COPY, clues_of, pin, values_in

_NOBODY: Final = -1
_MIXING_SWEEPS: Final = 2
_ANY_RNG: Final = seeded(0)


def knows(seat: Seat, spot: Spot, card: Card) -> bool:
    return is_seen(card) or owner_of(spot) == seat


@final
@mypyc_attr(acyclic=True)
class Notebook:
    """Matches the cards unknown to a seat (-1: a spectator) with the copies that they could be.

    The unknowns are numbered: first those at `spots`, then the cards of the deck.
    It reads no value that the seat does not know.
    """

    def __init__(self, duel: Duel, seat: Seat) -> None:
        self.duel = duel
        self.seat = seat
        self.fits = True
        known = duel.copy()
        spots = vec[i64](capacity=CARD_COUNT)
        for spot in range(i64(GARDENS)):
            card = known.cards[spot]
            if card == EMPTY or is_seen(card):
                continue
            if owner_of(spot) != seat:
                spots = append(spots, spot)
            elif not pin(known, spot):
                self.fits = False
        options = vec[i64](capacity=CARD_COUNT)
        for spot in spots:
            options = append(options, clues_of(known.cards[spot]))
        for _ in range(known.deck_size):
            options = append(options, known.deck_clues)
        self.spots = spots
        self.options = options
        self.copy_of = vec[i64]([_NOBODY] * CARD_COUNT)
        self.holder_of = vec[i64]([_NOBODY] * CARD_COUNT)
        self.free: i64 = 0
        self.tried: i64 = 0

    def is_consistent(self) -> bool:
        """Whether any world fits. One always does, unless a view was edited."""
        return self.fits and self._match(_ANY_RNG.copy())

    def values(self) -> vec[i64]:
        """By spot: the values (bit `value - 1`) that an unknown card has in some world, or 0."""
        self._match(_ANY_RNG.copy())
        # A card can be another's copy if that one's holder can move on, and so on round to it.
        reach = vec[i64]([0] * CARD_COUNT)
        for unknown in range(i64(len(self.options))):
            reach[self.copy_of[unknown]] = self.options[unknown]
        for middle in range(i64(CARD_COUNT)):
            for copy in range(i64(CARD_COUNT)):
                if has(reach[copy], middle):
                    reach[copy] |= reach[middle]
        found = vec[i64]([0] * GARDENS)
        for unknown in range(i64(len(self.spots))):
            rest = self.options[unknown]
            while rest:
                copy, rest = pop_lowest(rest)
                if has(reach[copy], self.copy_of[unknown]):
                    found[self.spots[unknown]] |= values_in(bit(copy))
        return found

    def deal(self, rng: Rng) -> Duel:
        """A copy of the duel with all that the seat does not know dealt afresh."""
        self._match(rng)
        hidden: i64 = len(self.spots)
        for _ in range(i64(_MIXING_SWEEPS)):
            for unknown in range(hidden):
                self._try_trade(unknown, pick(self.options[unknown], rng))
        world = self.duel.copy()
        for unknown in range(hidden):
            spot = self.spots[unknown]
            world.cards[spot] = (world.cards[spot] & ~VALUE) | (self.copy_of[unknown] % VALUES + 1)
        deck = vec[i64](capacity=CARD_COUNT)
        for unknown in range(hidden, hidden + world.deck_size):
            deck = append(deck, self.copy_of[unknown] % VALUES + 1)
        shuffle(deck, rng)
        world.deck = deck
        if world.picked != NOWHERE and self.seat != 0:
            world.picked = HAND + rng.below(world.rules.opening_hand)
        world.rng = Rng(rng.word() | 1, rng.word(), rng.word(), rng.word())
        return world

    def _match(self, rng: Rng) -> bool:
        """Give every unknown a copy of its own, at random."""
        self.free = EVERY_COPY
        hidden: i64 = len(self.spots)
        order = vec[i64](capacity=CARD_COUNT)
        for unknown in range(hidden):
            order = append(order, unknown)
        shuffle(order, rng)
        for unknown in range(hidden, i64(len(self.options))):
            order = append(order, unknown)
        for unknown in order:
            self.tried = 0
            if not self._find_copy(unknown, rng):
                return False
        return True

    def _find_copy(self, unknown: i64, rng: Rng) -> bool:
        """Take a free copy, or one whose holder can find another."""
        options = self.options[unknown]
        free = options & self.free
        if free:
            # The cards of the deck are alike, and are shuffled afterwards.
            copy = pick(free, rng) if unknown < len(self.spots) else lowest(free)
            self.free ^= bit(copy)
            self._give(unknown, copy)
            return True
        while options & ~self.tried:
            copy = pick(options & ~self.tried, rng)
            self.tried |= bit(copy)
            if self._find_copy(self.holder_of[copy], rng):
                self._give(unknown, copy)
                return True
        return False

    def _try_trade(self, unknown: i64, copy: i64) -> None:
        """One Metropolis step towards an even choice among the worlds that fit."""
        other, mine = self.holder_of[copy], self.copy_of[unknown]
        if has(self.options[other], mine):
            self._give(unknown, copy)
            self._give(other, mine)

    def _give(self, unknown: i64, copy: i64) -> None:
        self.copy_of[unknown] = copy
        self.holder_of[copy] = unknown


def redeal(duel: Duel, seat: Seat, seed: int) -> Duel:
    """The one way in which `sample` and `from_view` fill in what a seat does not know."""
    return Notebook(duel, seat).deal(seeded(seed))
