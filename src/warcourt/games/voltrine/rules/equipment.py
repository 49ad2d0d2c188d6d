"""Crafting and equipping Poisons, Disguises and Masks (V24-V28)."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from warcourt.core.bits import bit, has, lowest, without_lowest
from warcourt.games.voltrine.components.cards import (
    EMPTY,
    FIRST_DISGUISE,
    MASK_PIECE,
    MASKED,
    MAX_POISON,
    PIECE_NAMES,
    PIECES,
    POISON_STRENGTH,
    disguise_of,
    is_up,
    poison_of,
    value_of,
    with_disguise,
    with_poison,
)
from warcourt.games.voltrine.components.places import BACKSTAGE, HERO, PLACE_NAMES, PLACES, spot_of
from warcourt.games.voltrine.model.actions import CRAFT, EQUIP, action_of
from warcourt.games.voltrine.model.duel import NO_CONSPIRACY, Duel
from warcourt.games.voltrine.rules.conspiracy import spend

RESERVE_SIZE: Final = 3
_EVERY_POISON: Final = 0b1111


def one(piece: i64) -> i64:
    """What one such piece adds to a `Side.reserve`."""
    return bit(2 * piece)


def stock(reserve: i64, piece: i64) -> i64:
    return (reserve >> (2 * piece)) & 3


def first_piece(reserve: i64) -> i64:
    return lowest(reserve) >> 1


def reserve_size(reserve: i64) -> i64:
    size: i64 = 0
    while reserve:
        reserve -= one(first_piece(reserve))
        size += 1
    return size


def reserve_names(reserve: i64) -> list[str]:
    return [PIECE_NAMES[piece] for piece in range(PIECES) for _ in range(stock(reserve, piece))]


def craftable_pieces(duel: Duel) -> i64:
    """As a bit set."""
    if reserve_size(duel.side(duel.player).reserve) == RESERVE_SIZE:
        return 0
    pieces = _EVERY_POISON | bit(MASK_PIECE)
    for place in range(i64(PLACES)):
        card = duel.at(1 - duel.player, place)
        if is_up(card):
            pieces |= bit(FIRST_DISGUISE + value_of(card) - 1)
    return pieces


def offer_crafts(offers: vec[i64], duel: Duel) -> vec[i64]:
    craftable = craftable_pieces(duel)
    for source in range(i64(BACKSTAGE), i64(HERO)):
        pieces = craftable if duel.at(duel.player, source) != EMPTY else 0
        while pieces:
            offers = append(offers, action_of(CRAFT, source, lowest(pieces)))
            pieces = without_lowest(pieces)
    return offers


def craft_refusal(duel: Duel, source: i64, piece: i64) -> str:
    if duel.at(duel.player, source) == EMPTY:
        return "no_card"
    craftable = craftable_pieces(duel)
    return "" if has(craftable, piece) else "no_model" if craftable else "reserve_full"


def craft(duel: Duel, source: i64, piece: i64) -> None:
    seat = duel.player
    if duel.logging():
        made = {"source": PLACE_NAMES[source], "piece": PIECE_NAMES[piece]}
        duel.tell("crafted", {"seat": seat, **made})
    spend(duel, spot_of(seat, source))
    duel.side(seat).reserve += one(piece)


def can_wear(card: i64, piece: i64) -> bool:
    if card == EMPTY:
        return False
    if piece < FIRST_DISGUISE:
        return -MAX_POISON <= poison_of(card) + POISON_STRENGTH[piece] <= MAX_POISON
    return not card & MASKED if piece == MASK_PIECE else disguise_of(card) == 0


def wearing(card: i64, piece: i64) -> i64:
    if piece < FIRST_DISGUISE:
        return with_poison(card, poison_of(card) + POISON_STRENGTH[piece])
    return card | MASKED if piece == MASK_PIECE else with_disguise(card, piece - FIRST_DISGUISE + 1)


def offer_equips(offers: vec[i64], duel: Duel) -> vec[i64]:
    reserve = duel.side(duel.player).reserve
    while reserve:
        piece = first_piece(reserve)
        reserve &= ~(3 * one(piece))
        first: i64 = BACKSTAGE
        end: i64 = HERO
        if piece == MASK_PIECE:
            first = 0
            end = PLACES if duel.stage == NO_CONSPIRACY else 0
        for place in range(first, end):
            if can_wear(duel.at(duel.player, place), piece):
                offers = append(offers, action_of(EQUIP, piece, place))
    return offers


def equip_refusal(duel: Duel, piece: i64, place: i64) -> str:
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


def equip(duel: Duel, piece: i64, place: i64) -> None:
    seat = duel.player
    duel.side(seat).reserve -= one(piece)
    duel.cards[spot_of(seat, place)] = wearing(duel.at(seat, place), piece)
    if duel.logging():
        worn = {"piece": PIECE_NAMES[piece], "place": PLACE_NAMES[place]}
        duel.tell("equipped", {"seat": seat, **worn})
