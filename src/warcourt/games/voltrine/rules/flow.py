"""Plays one legal action, by handing it to its chapter of the rules."""

from warcourt.core.actions import Action, unknown_kind
from warcourt.games.voltrine.components.places import spot_of
from warcourt.games.voltrine.model import actions as act
from warcourt.games.voltrine.model.actions import ACTIONS, TO_GARDENS
from warcourt.games.voltrine.model.decisions import ANSWERED, HERO_VICTIM, WAR_VICTIM
from warcourt.games.voltrine.model.duel import Duel
from warcourt.games.voltrine.rules.conspiracy import (
    attack,
    close_window,
    conspire,
    end_conspiracy,
    resume,
    spy,
)
from warcourt.games.voltrine.rules.decrees import infiltrate, peace_treaty, total_war, war_victim
from warcourt.games.voltrine.rules.ending import close_step, lose_protagonist
from warcourt.games.voltrine.rules.equipment import craft, equip
from warcourt.games.voltrine.rules.heroes import answer_attack, field_hero, strike
from warcourt.games.voltrine.rules.logistics import deploy, draw, redeploy
from warcourt.games.voltrine.rules.reorder import arrange_court, arrange_walls, reorder
from warcourt.games.voltrine.rules.reveal_tokens import spend_token
from warcourt.games.voltrine.rules.turns import discard_from_hand, end_turn, pick_first


def step(duel: Duel, action: Action) -> None:
    kind = ACTIONS.kind_of(action)
    first, second = ACTIONS.first_of(action), ACTIONS.second_of(action)
    seat, decision = duel.player, duel.decision
    duel.decision = ANSWERED
    if kind == act.END_TURN:
        end_turn(duel)
    elif kind == act.DEPLOY:
        deploy(duel, first, second)
    elif kind == act.REDEPLOY:
        redeploy(duel, first, second)
    elif kind == act.RECALL:
        redeploy(duel, TO_GARDENS + first, second)
    elif kind == act.DONE:
        close_step(duel)
    elif kind == act.DRAW:
        draw(duel)
    elif kind == act.DISCARD:
        discard_from_hand(duel, first)
    elif kind == act.CONSPIRE:
        conspire(duel)
    elif kind == act.PASS:
        close_window(duel, False)
    elif kind == act.ATTACK:
        attack(duel, first, second)
    elif kind == act.CRAFT:
        craft(duel, first, second)
    elif kind == act.EQUIP:
        equip(duel, first, second)
    elif kind == act.SPY:
        spy(duel, first, second)
    elif kind == act.CALL_OFF:
        end_conspiracy(duel, True)
    elif kind == act.REORDER:
        reorder(duel)
    elif kind == act.ARRANGE_WALLS:
        arrange_walls(duel, first)
    elif kind == act.ARRANGE_COURT:
        arrange_court(duel, first)
    elif kind == act.REVEAL:
        spend_token(duel, seat, first)
    elif kind == act.REVEAL_ENEMY:
        spend_token(duel, 1 - seat, first)
    elif kind == act.PICK:
        pick_first(duel, first)
    elif kind == act.PEACE_TREATY:
        peace_treaty(duel)
    elif kind == act.TOTAL_WAR:
        total_war(duel)
    elif kind == act.INFILTRATE:
        infiltrate(duel, first)
    elif kind == act.VICTIM and decision == WAR_VICTIM:
        war_victim(duel, spot_of(1 - seat, first))
    elif kind == act.VICTIM and decision == HERO_VICTIM:
        lose_protagonist(duel, spot_of(1 - seat, first), False)
    elif kind == act.STRIKE:
        strike(duel, first)
    elif kind in (act.INTERCEPT, act.DECLINE):
        answer_attack(duel, kind == act.INTERCEPT)
    elif kind in (act.CREATE_HERO, act.REPLACE_HERO):
        field_hero(duel, first)
    else:
        raise unknown_kind("an action", kind)
    if duel.decision == ANSWERED:
        resume(duel)
