"""Crafting and equipping Poisons, Disguises and Masks (V24-V28)."""

from mypy_extensions import i64

from warcourt.core.bits import bit, has
from warcourt.games.voltrine.components.cards import (
    EMPTY,
    MASKED,
    MAX_POISON,
    Card,
    disguise_of,
    is_up,
    poison_of,
    value_of,
    with_disguise,
    with_poison,
)
from warcourt.games.voltrine.components.pieces import (
    EVERY_POISON,
    FIRST_DISGUISE,
    MASK_PIECE,
    PIECE_NAMES,
    POISON_STRENGTH,
    Piece,
    disguise_as,
    one,
    pop_piece,
    reserve_size,
    stock,
)
from warcourt.games.voltrine.components.places import (
    BACKSTAGE,
    HAND,
    HERO,
    PLACE_NAMES,
    PLACES,
    Place,
    Places,
    spot_of,
)
from warcourt.games.voltrine.model.actions import CRAFT, EQUIP
from warcourt.games.voltrine.model.duel import NO_CONSPIRACY, Duel
from warcourt.games.voltrine.model.menu import Menu
from warcourt.games.voltrine.rules.conspiracy import spend


def craftable_pieces(duel: Duel) -> i64:
    """As a bit set."""
    if reserve_size(duel.side(duel.player).reserve) == duel.rules.max_reserve:
        return 0
    pieces = EVERY_POISON | bit(MASK_PIECE)
    for place in range(i64(PLACES)):
        card = duel.at(1 - duel.player, place)
        if is_up(card):
            pieces |= bit(disguise_as(value_of(card)))
    return pieces


def offer_crafts(menu: Menu, duel: Duel) -> None:
    craftable = craftable_pieces(duel)
    for source in range(i64(BACKSTAGE), i64(HERO)):
        if duel.at(duel.player, source) != EMPTY:
            menu.add_seconds(CRAFT, source, craftable)


def craft_refusal(duel: Duel, source: Place, piece: Piece) -> str:
    if duel.at(duel.player, source) == EMPTY:
        return "no_card"
    craftable = craftable_pieces(duel)
    return "" if has(craftable, piece) else "no_model" if craftable else "reserve_full"


def craft(duel: Duel, source: Place, piece: Piece) -> None:
    seat = duel.player
    if duel.logging():
        made = {"source": PLACE_NAMES[source], "piece": PIECE_NAMES[piece]}
        duel.tell("crafted", {"seat": seat, **made})
    spend(duel, spot_of(seat, source))
    duel.side(seat).reserve += one(piece)


def can_wear(card: Card, piece: Piece) -> bool:
    if card == EMPTY:
        return False
    if piece < FIRST_DISGUISE:
        return -MAX_POISON <= poison_of(card) + POISON_STRENGTH[piece] <= MAX_POISON
    return not card & MASKED if piece == MASK_PIECE else disguise_of(card) == 0


def wearing(card: Card, piece: Piece) -> Card:
    if piece < FIRST_DISGUISE:
        return with_poison(card, poison_of(card) + POISON_STRENGTH[piece])
    return card | MASKED if piece == MASK_PIECE else with_disguise(card, piece - FIRST_DISGUISE + 1)


def offer_equips(menu: Menu, duel: Duel) -> None:
    reserve = duel.side(duel.player).reserve
    while reserve:
        piece, reserve = pop_piece(reserve)
        if stock(reserve, piece) == 0:  # so that two alike are offered once
            menu.add_seconds(EQUIP, piece, _wearers(duel, piece))


def _wearers(duel: Duel, piece: Piece) -> Places:
    if piece == MASK_PIECE:
        return duel.filled(duel.player, HAND, PLACES, MASKED) if duel.stage == NO_CONSPIRACY else 0
    found: Places = 0
    for place in range(i64(BACKSTAGE), i64(HERO)):
        found |= i64(can_wear(duel.at(duel.player, place), piece)) << place
    return found


def equip_refusal(duel: Duel, piece: Piece, place: Place) -> str:
    card = duel.at(duel.player, place)
    if stock(duel.side(duel.player).reserve, piece) == 0:
        return "not_in_reserve"
    if piece == MASK_PIECE and duel.stage != NO_CONSPIRACY:
        return "mask_in_conspiracy"
    if card == EMPTY:
        return "no_target"
    if can_wear(card, piece):
        return ""
    return "poison_limit" if piece < FIRST_DISGUISE else "already_equipped"


def equip(duel: Duel, piece: Piece, place: Place) -> None:
    seat = duel.player
    duel.side(seat).reserve -= one(piece)
    duel.cards[spot_of(seat, place)] = wearing(duel.at(seat, place), piece)
    if duel.logging():
        worn = {"piece": PIECE_NAMES[piece], "place": PLACE_NAMES[place]}
        duel.tell("equipped", {"seat": seat, **worn})
