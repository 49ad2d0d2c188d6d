"""Reveal tokens (V15, V28, V31)."""

from librt.vecs import append, vec
from mypy_extensions import i64

from warcourt.games.voltrine.components.cards import (
    CONSPIRATOR,
    EMPTY,
    MASKED,
    can_be_turned,
    is_up,
    value_of,
)
from warcourt.games.voltrine.components.places import PLACE_NAMES, PLACES, spot_of
from warcourt.games.voltrine.model.actions import REVEAL, REVEAL_ENEMY, action_of
from warcourt.games.voltrine.model.duel import Duel
from warcourt.games.voltrine.rules.clues import turn_up
from warcourt.games.voltrine.rules.dominance import dominant


def offer_tokens(offers: vec[i64], duel: Duel) -> vec[i64]:
    seat = duel.player
    if duel.side(seat).tokens == 0:
        return offers
    for place in range(i64(PLACES)):
        if can_be_turned(duel.at(seat, place)):
            offers = append(offers, action_of(REVEAL, place))
    if dominant(duel) == CONSPIRATOR:
        for place in range(i64(PLACES)):
            if can_be_turned(duel.at(1 - seat, place)):
                offers = append(offers, action_of(REVEAL_ENEMY, place))
    return offers


def token_refusal(duel: Duel, owner: i64, place: i64) -> str:
    card = duel.at(owner, place)
    if card == EMPTY:
        return "no_target"
    if is_up(card):
        return "already_up"
    if duel.side(duel.player).tokens == 0:
        return "no_token"
    if owner != duel.player and dominant(duel) != CONSPIRATOR:
        return "needs_conspirator_dominance"
    return "masked" if card & MASKED else ""


def spend_token(duel: Duel, owner: i64, place: i64) -> None:
    duel.side(duel.player).tokens -= 1
    turn_up(duel, spot_of(owner, place))
    if duel.logging():
        value = value_of(duel.at(owner, place))
        card = {"owner": owner, "place": PLACE_NAMES[place], "value": value}
        duel.tell("token", {"seat": duel.player, **card})
