"""The legal answers to each decision, in ascending order of id."""

from librt.vecs import append, vec
from mypy_extensions import i64

from warcourt.core.bits import has
from warcourt.games.voltrine.components.cards import EMPTY, NO_GROUP
from warcourt.games.voltrine.components.places import BACKSTAGE, COURT, SLOTS
from warcourt.games.voltrine.model import actions as act
from warcourt.games.voltrine.model import duel as asked
from warcourt.games.voltrine.model.actions import action_of
from warcourt.games.voltrine.model.duel import SPENT, Duel
from warcourt.games.voltrine.rules.combat import is_exposed
from warcourt.games.voltrine.rules.conspiracy import can_strike, offer_spying_and_attacks
from warcourt.games.voltrine.rules.decrees import INFILTRATION, PEACE, WAR, can_decree, war_zone
from warcourt.games.voltrine.rules.dominance import dominant
from warcourt.games.voltrine.rules.equipment import offer_crafts, offer_equips
from warcourt.games.voltrine.rules.heroes import can_field_hero
from warcourt.games.voltrine.rules.logistics import draw_refusal, offer_deploys, offer_redeploys
from warcourt.games.voltrine.rules.payment import (
    CONSPIRE_TYPE,
    DEPLOY_TYPE,
    DRAW_TYPE,
    HERO_TYPE,
    REDEPLOY_TYPE,
    REORDER_TYPE,
    affordable_types,
)
from warcourt.games.voltrine.rules.reorder import ORDER_COUNT, fits_walls
from warcourt.games.voltrine.rules.reveal_tokens import offer_tokens


def legal_answers(duel: Duel) -> vec[i64]:
    offers = vec[i64](capacity=56)
    decision, seat = duel.decision, duel.player
    if decision == asked.IN_TURN:
        return _offer_turn(offers, duel)
    if decision == asked.REDEPLOYING:
        return offer_redeploys(append(offers, action_of(act.DONE)), duel)
    if decision == asked.DEPLOYING:
        return offer_deploys(append(offers, action_of(act.DONE)), duel)
    if decision == asked.SPENDING:
        return _offer_spends(offers, duel)
    if decision == asked.REACTING:
        return _offer_reactions(offers, duel)
    if decision == asked.WAR_VICTIM:
        return _offer_cards(offers, duel, act.VICTIM, 1 - seat, war_zone(duel))
    if decision == asked.HERO_VICTIM:
        return _offer_cards(offers, duel, act.VICTIM, 1 - seat, COURT)
    if decision == asked.INTERCEPTING:
        offers = append(offers, action_of(act.INTERCEPT))
        offers = append(offers, action_of(act.DECLINE))
    elif decision == asked.ARRANGING_COURT:
        for order in range(i64(ORDER_COUNT)):
            offers = append(offers, action_of(act.ARRANGE_COURT, order))
    elif decision == asked.ARRANGING_WALLS:
        for order in range(i64(ORDER_COUNT)):
            if fits_walls(duel, order):
                offers = append(offers, action_of(act.ARRANGE_WALLS, order))
    elif decision != asked.OVER:
        kind: i64 = act.PICK if decision == asked.PICKING else act.DISCARD
        for place in range(duel.hand_size(seat)):
            offers = append(offers, action_of(kind, place))
    return offers


def _offer_cards(offers: vec[i64], duel: Duel, kind: i64, seat: i64, zone: i64) -> vec[i64]:
    for place in range(zone, zone + SLOTS):
        if duel.at(seat, place) != EMPTY:
            offers = append(offers, action_of(kind, place))
    return offers


def _offer_turn(offers: vec[i64], duel: Duel) -> vec[i64]:
    seat = duel.player
    types = affordable_types(duel, dominant(duel))
    offers = append(offers, action_of(act.END_TURN))
    if has(types, DRAW_TYPE) and not draw_refusal(duel):
        offers = append(offers, action_of(act.DRAW))
    if has(types, REORDER_TYPE):
        offers = append(offers, action_of(act.REORDER))
    if has(types, CONSPIRE_TYPE) and duel.count(seat, BACKSTAGE):
        offers = append(offers, action_of(act.CONSPIRE))
    if can_decree(duel, seat, WAR):
        offers = append(offers, action_of(act.TOTAL_WAR))
    if can_decree(duel, seat, INFILTRATION):
        offers = _offer_cards(offers, duel, act.INFILTRATE, seat, COURT)
    if has(types, HERO_TYPE) and can_field_hero(duel):
        kind: i64 = act.REPLACE_HERO if duel.has_hero(seat) else act.CREATE_HERO
        offers = _offer_cards(offers, duel, kind, seat, COURT)
    offers = offer_tokens(offers, duel)
    if has(types, DEPLOY_TYPE):
        offers = offer_deploys(offers, duel)
    if has(types, REDEPLOY_TYPE):
        offers = offer_redeploys(offers, duel)
    return offer_equips(offers, duel)


def _offer_reactions(offers: vec[i64], duel: Duel) -> vec[i64]:
    can_pay = affordable_types(duel, NO_GROUP) != 0
    if can_pay:
        offers = append(offers, action_of(act.REORDER))
    offers = append(offers, action_of(act.PASS))
    if can_decree(duel, duel.player, PEACE):
        offers = append(offers, action_of(act.PEACE_TREATY))
    offers = offer_tokens(offers, duel)
    return offer_redeploys(offer_deploys(offers, duel), duel) if can_pay else offers


def _offer_spends(offers: vec[i64], duel: Duel) -> vec[i64]:
    if duel.plot & SPENT:
        offers = append(offers, action_of(act.CALL_OFF))
    offers = offer_spying_and_attacks(offer_tokens(offers, duel), duel)
    if can_strike(duel):
        for target in range(i64(COURT), i64(BACKSTAGE)):
            if is_exposed(duel, 1 - duel.player, target):
                offers = append(offers, action_of(act.STRIKE, target))
    return offer_equips(offer_crafts(offers, duel), duel)
