"""Quick estimates of what a card is, from the public clues alone.

A set of values is held as bits `value - 1`.
"""

from typing import final

from mypy_extensions import i64, mypyc_attr

from warcourt.core.bits import bit
from warcourt.games.voltrine.components.cards import VALUES, Card, Value
from warcourt.games.voltrine.components.places import GARDENS
from warcourt.games.voltrine.model.duel import Duel
from warcourt.games.voltrine.rules.clues import EVERY_VALUE, clues_of, values_in


def just(value: Value) -> i64:
    return bit(value - 1)


def shifted(values: i64, offset: i64) -> i64:
    """Add an offset from -15 up to each value, wrapping."""
    steps = (offset + VALUES) % VALUES
    return (values << steps | values >> (VALUES - steps)) & EVERY_VALUE


def how_many(values: i64) -> i64:
    values -= (values >> 1) & 0x5555
    values = (values & 0x3333) + ((values >> 2) & 0x3333)
    values = (values + (values >> 4)) & 0x0F0F
    return (values + (values >> 8)) & 0x1F


def scoring_values(gardens: i64) -> i64:
    """The values that would complete a pair or a run among these."""
    above, below = shifted(gardens, 1), shifted(gardens, -1)
    return gardens | above & below | above & shifted(above, 1) | below & shifted(below, -1)


@final
@mypyc_attr(acyclic=True)
class Odds:
    """Sorts the copies that cannot be in the deck by how many cards could be each."""

    def __init__(self, duel: Duel) -> None:
        once: i64 = 0
        twice: i64 = 0
        thrice: i64 = 0
        more: i64 = 0
        cards = duel.cards
        for spot in range(i64(GARDENS)):
            clues = clues_of(cards[spot])
            more |= thrice & clues
            thrice |= twice & clues
            twice |= once & clues
            once |= clues
        self.sure = once & ~twice & ~duel.deck_clues
        self.half = twice & ~thrice & ~duel.deck_clues
        self.third = thrice & ~more & ~duel.deck_clues

    def suspects(self, card: Card) -> i64:
        """The values that a card is known or likely to have. None, if it could be anything."""
        clues = clues_of(card)
        if clues & self.sure:
            return values_in(clues & self.sure)
        values = values_in(clues)
        return values if how_many(values) <= 3 else values_in(clues & (self.half | self.third))

    def likeliest(self, card: Card, values: i64) -> i64:
        """Those of some values that a card is most likely to have."""
        clues = clues_of(card)
        if clues & self.sure:
            clues &= self.sure
        clues &= values | values << VALUES
        if clues & self.half:
            return values_in(clues & self.half)
        if clues & self.third:
            return values_in(clues & self.third)
        both_copies = clues & clues >> VALUES
        return both_copies if both_copies else values_in(clues)

    def chance(self, card: Card, values: i64) -> float:
        """How likely the best single guess among some values is to be right."""
        clues = clues_of(card)
        aimed = clues & (values | values << VALUES)
        if aimed == 0:
            return 0.0
        if clues & self.sure:
            return 1.0 if aimed & self.sure else 0.0
        even = 1.0 / float(how_many(values_in(clues)))
        if aimed & self.half:
            return max(even, 0.5)
        if aimed & self.third:
            return max(even, 0.33)
        return even * 0.6 if clues & (self.half | self.third) else even
