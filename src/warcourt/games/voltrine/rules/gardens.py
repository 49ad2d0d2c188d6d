"""The Gardens and the deck that they refill (V11, V16, V17)."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from warcourt.core.bits import has
from warcourt.games.voltrine.components.cards import (
    EMPTY,
    MOVED,
    SEEN,
    UP,
    Card,
    Value,
    value_of,
    wrap,
)
from warcourt.games.voltrine.components.places import (
    GARDENS,
    NOWHERE,
    SPOTS,
    Spot,
    name_of,
    owner_of,
)
from warcourt.games.voltrine.model.duel import Duel, shuffle
from warcourt.games.voltrine.rules.clues import copies_in_gardens, copies_of, see, with_clues
from warcourt.games.voltrine.rules.payment import earn_bonus

NO_PATTERN: Final = 0
PAIR: Final = 1
RUN: Final = 2


def garden_values(duel: Duel, skipping: i64 = 0) -> i64:
    """The values in the Gardens, as bit `value`, but for cards with a `skipping` flag."""
    cards = duel.cards
    values: i64 = 0
    for spot in range(i64(GARDENS), i64(SPOTS)):
        card = cards[spot]
        values |= i64(card & skipping == 0) << value_of(card)
    return values & ~1


def pattern(values: i64, value: Value) -> i64:
    """What a card completes by arriving among these Garden values."""
    if has(values, value):
        return PAIR
    below, above = has(values, wrap(value - 1)), has(values, wrap(value + 1))
    if below and (above or has(values, wrap(value - 2))):
        return RUN
    return RUN if above and has(values, wrap(value + 2)) else NO_PATTERN


def free_cell(duel: Duel) -> Spot:
    for spot in range(i64(GARDENS), i64(SPOTS)):
        if duel.cards[spot] == EMPTY:
            return spot
    return NOWHERE


def shuffle_into_deck(duel: Duel, cause: str) -> None:
    duel.deck_clues |= copies_in_gardens(duel)
    deck = vec[i64](capacity=len(duel.rules.deck))
    for index in range(duel.deck_size):
        deck = append(deck, duel.deck[index])
    for spot in range(i64(GARDENS), i64(SPOTS)):
        if duel.cards[spot] != EMPTY:
            deck = append(deck, value_of(duel.take(spot)))
    shuffle(deck, duel.chance())
    if duel.logging():
        duel.tell("reshuffled", {"count": len(deck) - duel.deck_size, "cause": cause})
    duel.deck = deck
    duel.deck_size = len(deck)


def can_draw_card(duel: Duel) -> bool:
    return duel.deck_size > 0 or garden_values(duel) != 0


def draw_card(duel: Duel) -> Card:
    if duel.deck_size == 0:
        shuffle_into_deck(duel, "empty_deck")
    duel.deck_size -= 1
    card = with_clues(duel.deck[duel.deck_size], duel.deck_clues)
    if duel.deck_size == 0:
        duel.deck_clues = 0
    duel.irreversible = True
    return card


def make_room(duel: Duel) -> Spot:
    """The cell for an arriving card, which must not have left its place yet."""
    cell = free_cell(duel)
    if cell != NOWHERE:
        return cell
    shuffle_into_deck(duel, "overflow")
    return GARDENS


def lay(duel: Duel, spot: Spot, cell: Spot, scoring: bool) -> None:
    """Move a card to an empty cell, without its equipment (V29)."""
    see(duel, spot)
    value = value_of(duel.take(spot))
    completed = pattern(garden_values(duel), value) if scoring else NO_PATTERN
    duel.cards[cell] = value | UP | SEEN
    if completed != NO_PATTERN:
        earn_bonus(duel, owner_of(spot), "pair" if completed == PAIR else "run")


def discard(duel: Duel, spot: Spot, cause: str, scoring: bool) -> None:
    """Send a card to the Gardens. It scores only if its owner gives it up."""
    cell = make_room(duel)
    if duel.logging():
        value = value_of(duel.cards[spot])
        card = {"seat": owner_of(spot), "place": name_of(spot), "value": value}
        duel.tell("discarded", {**card, "cause": cause})
    lay(duel, spot, cell, scoring)


def cell_holding(duel: Duel, value: Value) -> Spot:
    """The cell of a Garden card that has not moved in this Redeploy."""
    for spot in range(i64(GARDENS), i64(SPOTS)):
        if value_of(duel.cards[spot]) == value and not duel.cards[spot] & MOVED:
            return spot
    return NOWHERE


def lift(duel: Duel, cell: Spot) -> Card:
    """Take a card out of the Gardens, face up."""
    copies = copies_in_gardens(duel) & copies_of(value_of(duel.cards[cell]))
    return with_clues(duel.take(cell), copies & -copies)
