"""The public memory of a duel (V49, V50): which of the thirty cards each card could be.

The two cards of a value are called its copies A and B. Every card outside the Gardens, and the
deck as a whole, has a set of copies that it could be: its clues. They change with public facts
only, and the true cards always fit them, one copy each. A copy in nobody's clues is in the Gardens.
"""

from typing import Final

from mypy_extensions import i64

from warcourt.core.bits import bit
from warcourt.games.voltrine.components.cards import (
    CARD_COUNT,
    CLUES_SHIFT,
    FACE,
    SEEN,
    UP,
    VALUES,
    Card,
    Value,
    is_seen,
    value_of,
)
from warcourt.games.voltrine.components.places import GARDENS, Spot
from warcourt.games.voltrine.model.duel import Duel

# Bit `value - 1` is copy A, and fifteen bits higher is copy B.
EVERY_COPY: Final = (1 << CARD_COUNT) - 1
EVERY_VALUE: Final = (1 << VALUES) - 1
# In JSON, one character a value: neither copy, A, B or either.
CLUE_MARKS: Final = ".ab*"


def clues_of(card: Card) -> i64:
    return card >> CLUES_SHIFT


def with_clues(card: Card, clues: i64) -> i64:
    return (card & FACE) | (clues << CLUES_SHIFT)


def copies_of(value: Value) -> i64:
    return bit(value - 1) | bit(value - 1 + VALUES)


def values_in(clues: i64) -> i64:
    """The values of a set of copies, as bit `value - 1`."""
    return (clues | clues >> VALUES) & EVERY_VALUE


def clues_text(clues: i64) -> str:
    marks = [(clues >> index & 1) + 2 * (clues >> index + VALUES & 1) for index in range(VALUES)]
    return "".join([CLUE_MARKS[mark] for mark in marks])


def claim(duel: Duel, clues: i64, value: Value) -> i64:
    """Take from everyone's clues one copy of a value, for a card with these clues, and return it.

    Returns 0 if the clues allow no copy. If they allow both, the card is called A from now on,
    and whatever could have been A could instead be B.
    """
    both = copies_of(value)
    copy = clues & both
    heir: i64 = 0
    if copy == both:
        copy = bit(value - 1)
        heir = both ^ copy
    if duel.deck_clues & copy:
        duel.deck_clues = (duel.deck_clues ^ copy) | heir
    cards = duel.cards
    lost, gained = copy << CLUES_SHIFT, heir << CLUES_SHIFT
    for spot in range(i64(GARDENS)):
        if cards[spot] & lost:
            cards[spot] = (cards[spot] ^ lost) | gained
    return copy


def pin(duel: Duel, spot: Spot) -> bool:
    """Narrow a card's clues to the one copy that it is. False if they rule out its value."""
    card = duel.cards[spot]
    copy = claim(duel, clues_of(card), value_of(card))
    duel.cards[spot] = with_clues(card, copy)
    return copy != 0


def see(duel: Duel, spot: Spot) -> None:
    """Show a card to both players."""
    if not is_seen(duel.cards[spot]):
        pin(duel, spot)
        duel.cards[spot] |= SEEN
        duel.irreversible = True


def turn_up(duel: Duel, spot: Spot) -> None:
    see(duel, spot)
    duel.cards[spot] |= UP


def rule_out(duel: Duel, spot: Spot, value: Value) -> None:
    duel.cards[spot] &= ~(copies_of(value) << CLUES_SHIFT)


def copies_in_gardens(duel: Duel) -> i64:
    cards = duel.cards
    everyone: i64 = 0
    for spot in range(i64(GARDENS)):
        everyone |= cards[spot]
    return EVERY_COPY & ~(clues_of(everyone) | duel.deck_clues)
