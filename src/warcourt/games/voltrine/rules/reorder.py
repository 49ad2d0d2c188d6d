"""Reorder, and what it makes the opponent forget (V14, V50)."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from warcourt.core.bits import bit
from warcourt.games.voltrine.components.cards import EMPTY, EQUIPMENT, FACE, SEEN, UP, is_down
from warcourt.games.voltrine.components.places import (
    BACKSTAGE,
    COURT,
    HAND,
    HAND_SIZE,
    SLOTS,
    WALLS,
    Spot,
    spot_of,
)
from warcourt.games.voltrine.model.actions import ORDER_NAMES, ORDERS
from warcourt.games.voltrine.model.decisions import ARRANGING_COURT, ARRANGING_WALLS
from warcourt.games.voltrine.model.duel import Duel, shuffle
from warcourt.games.voltrine.rules.payment import REORDER_TYPE, pay

ORDER_COUNT: Final[i64] = len(ORDERS)
_SOURCE_SLOT: Final = vec[i64]([slot for order in ORDERS for slot in order])


def source_slot(order: i64, slot: i64) -> i64:
    """The slot whose card an order puts into `slot`."""
    return _SOURCE_SLOT[order * SLOTS + slot]


def reorder(duel: Duel) -> None:
    pay(duel, REORDER_TYPE)
    hidden: i64 = 0
    for place in range(i64(WALLS), i64(WALLS + SLOTS)):
        if is_down(duel.at(duel.player, place)):
            hidden += 1
    duel.ask(ARRANGING_WALLS if hidden > 1 else ARRANGING_COURT, duel.player)


def fits_walls(duel: Duel, order: i64) -> bool:
    """Whether an order moves nothing but face-down protectors."""
    for slot in range(i64(SLOTS)):
        moves = source_slot(order, slot) != slot
        if moves and not is_down(duel.at(duel.player, WALLS + slot)):
            return False
    return True


def wall_orders(duel: Duel) -> i64:
    """The orders that fit the Walls, as a bit set."""
    orders: i64 = 0
    for order in range(ORDER_COUNT):
        if fits_walls(duel, order):
            orders |= bit(order)
    return orders


def arrange_walls(duel: Duel, order: i64) -> None:
    first = spot_of(duel.player, WALLS)
    _arrange(duel, first, order, "walls")
    _forget(duel, first, SLOTS)
    duel.ask(ARRANGING_COURT, duel.player)


def arrange_court(duel: Duel, order: i64) -> None:
    seat = duel.player
    _arrange(duel, spot_of(seat, COURT), order, "court")
    _hide(duel, spot_of(seat, COURT), SLOTS, False)
    _hide(duel, spot_of(seat, HAND), HAND_SIZE, True)
    _hide(duel, spot_of(seat, BACKSTAGE), SLOTS, True)
    _forget(duel, spot_of(seat, WALLS), SLOTS)


def _arrange(duel: Duel, first: Spot, order: i64, zone: str) -> None:
    cards = duel.cards
    cards[first], cards[first + 1], cards[first + 2] = (
        cards[first + source_slot(order, 0)],
        cards[first + source_slot(order, 1)],
        cards[first + source_slot(order, 2)],
    )
    if duel.logging():
        fields = {"seat": duel.player, "zone": zone}
        duel.confide("arranged", fields, "order", ORDER_NAMES[order], False)


def _hide(duel: Duel, first: Spot, size: i64, shuffled: bool) -> None:
    """Turn a zone face down, and perhaps shuffle its cards among the spots that they fill."""
    pile = vec[i64](capacity=size)
    for spot in range(first, first + size):
        if duel.cards[spot] != EMPTY:
            duel.cards[spot] &= ~UP
            pile = append(pile, duel.cards[spot])
    if shuffled and len(pile) > 1:
        shuffle(pile, duel.chance())
        dealt: i64 = 0
        for spot in range(first, first + size):
            if duel.cards[spot] != EMPTY:
                duel.cards[spot] = pile[dealt]
                dealt += 1
    _forget(duel, first, size)


def _forget(duel: Duel, first: Spot, size: i64) -> None:
    """Each face-down card of a zone could now be any other there that is equipped alike."""
    cards = duel.cards
    for spot in range(first, first + size):
        if not is_down(cards[spot]):
            continue
        cards[spot] &= ~SEEN
        for other in range(first, first + size):
            if is_down(cards[other]) and not (cards[other] ^ cards[spot]) & EQUIPMENT:
                cards[spot] |= cards[other] & ~FACE
