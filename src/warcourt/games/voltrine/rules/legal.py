"""The legal answers to each decision, in ascending order of id."""

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.core.actions import ActionKind, unknown_kind
from warcourt.core.bits import below, bit, has
from warcourt.core.state import Seat
from warcourt.games.voltrine.components.places import BACKSTAGE, COURT, HAND, HERO, SLOTS, Place
from warcourt.games.voltrine.model import actions as act
from warcourt.games.voltrine.model import decisions as asked
from warcourt.games.voltrine.model.duel import SPENT, Duel
from warcourt.games.voltrine.model.menu import Menu
from warcourt.games.voltrine.rules.combat import exposed_places
from warcourt.games.voltrine.rules.conspiracy import can_strike, offer_spying_and_attacks
from warcourt.games.voltrine.rules.decrees import INFILTRATION, PEACE, WAR, can_decree, war_zone
from warcourt.games.voltrine.rules.equipment import offer_crafts, offer_equips
from warcourt.games.voltrine.rules.heroes import can_field_hero
from warcourt.games.voltrine.rules.logistics import can_draw, offer_deploys, offer_redeploys
from warcourt.games.voltrine.rules.payment import (
    CONSPIRE_TYPE,
    DEPLOY_TYPE,
    DRAW_TYPE,
    HERO_TYPE,
    REDEPLOY_TYPE,
    REORDER_TYPE,
    affordable_types,
)
from warcourt.games.voltrine.rules.reorder import ORDER_COUNT, wall_orders
from warcourt.games.voltrine.rules.reveal_tokens import offer_tokens


def legal_answers(duel: Duel) -> vec[i64]:
    menu = Menu()
    offer_answers(menu, duel)
    return menu.take()


def offer_answers(menu: Menu, duel: Duel) -> None:
    decision, seat = duel.decision, duel.player
    if decision == asked.IN_TURN:
        _offer_turn(menu, duel)
    elif decision == asked.REDEPLOYING:
        menu.add(act.DONE)
        offer_redeploys(menu, duel)
    elif decision == asked.DEPLOYING:
        menu.add(act.DONE)
        offer_deploys(menu, duel)
    elif decision == asked.SPENDING:
        _offer_spends(menu, duel)
    elif decision == asked.REACTING:
        _offer_reactions(menu, duel)
    elif decision == asked.WAR_VICTIM:
        _offer_cards(menu, duel, act.VICTIM, 1 - seat, war_zone(duel))
    elif decision == asked.HERO_VICTIM:
        _offer_cards(menu, duel, act.VICTIM, 1 - seat, COURT)
    elif decision == asked.INTERCEPTING:
        menu.add(act.INTERCEPT)
        menu.add(act.DECLINE)
    elif decision == asked.ARRANGING_COURT:
        menu.add_firsts(act.ARRANGE_COURT, below(ORDER_COUNT))
    elif decision == asked.ARRANGING_WALLS:
        menu.add_firsts(act.ARRANGE_WALLS, wall_orders(duel))
    elif decision == asked.PICKING:
        menu.add_firsts(act.PICK, duel.filled(seat, HAND, COURT))
    elif decision == asked.DISCARDING:
        menu.add_firsts(act.DISCARD, duel.filled(seat, HAND, COURT))
    elif decision != asked.OVER:
        raise unknown_kind("a decision", decision)


def _offer_cards(menu: Menu, duel: Duel, kind: ActionKind, seat: Seat, zone: Place) -> None:
    menu.add_firsts(kind, duel.filled(seat, zone, zone + SLOTS))


def _offer_turn(menu: Menu, duel: Duel) -> None:
    seat = duel.player
    types = affordable_types(duel)
    menu.add(act.END_TURN)
    if has(types, DRAW_TYPE) and can_draw(duel):
        menu.add(act.DRAW)
    if has(types, REORDER_TYPE):
        menu.add(act.REORDER)
    if has(types, CONSPIRE_TYPE) and duel.count(seat, BACKSTAGE):
        menu.add(act.CONSPIRE)
    if can_decree(duel, seat, WAR):
        menu.add(act.TOTAL_WAR)
    if can_decree(duel, seat, INFILTRATION):
        _offer_cards(menu, duel, act.INFILTRATE, seat, COURT)
    if has(types, HERO_TYPE) and can_field_hero(duel):
        kind: ActionKind = act.REPLACE_HERO if duel.has_hero(seat) else act.CREATE_HERO
        _offer_cards(menu, duel, kind, seat, COURT)
    offer_tokens(menu, duel)
    if has(types, DEPLOY_TYPE):
        offer_deploys(menu, duel)
    if has(types, REDEPLOY_TYPE):
        offer_redeploys(menu, duel)
    offer_equips(menu, duel)


def _offer_reactions(menu: Menu, duel: Duel) -> None:
    can_pay = affordable_types(duel) != 0
    if can_pay:
        menu.add(act.REORDER)
    menu.add(act.PASS)
    if can_decree(duel, duel.player, PEACE):
        menu.add(act.PEACE_TREATY)
    offer_tokens(menu, duel)
    if can_pay:
        offer_deploys(menu, duel)
        offer_redeploys(menu, duel)


def _offer_spends(menu: Menu, duel: Duel) -> None:
    if duel.plot & SPENT:
        menu.add(act.CALL_OFF)
    offer_tokens(menu, duel)
    offer_spying_and_attacks(menu, duel)
    if can_strike(duel):
        menu.add_firsts(act.STRIKE, exposed_places(duel, 1 - duel.player) & ~bit(HERO))
    offer_crafts(menu, duel)
    offer_equips(menu, duel)
