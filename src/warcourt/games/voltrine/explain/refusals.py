"""Why an action is illegal, from what the deciding seat knows."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.actions import Action, ActionKind, unknown_kind
from warcourt.games.voltrine.components.cards import EMPTY
from warcourt.games.voltrine.components.places import BACKSTAGE, WALLS, Place
from warcourt.games.voltrine.model import actions as act
from warcourt.games.voltrine.model import decisions as asked
from warcourt.games.voltrine.model.actions import ACTIONS, TO_GARDENS
from warcourt.games.voltrine.model.duel import SPENT, Duel
from warcourt.games.voltrine.rules.conspiracy import attack_refusal
from warcourt.games.voltrine.rules.decrees import INFILTRATION, PEACE, WAR, decree_refusal, war_zone
from warcourt.games.voltrine.rules.equipment import craft_refusal, equip_refusal
from warcourt.games.voltrine.rules.heroes import hero_refusal, strike_refusal
from warcourt.games.voltrine.rules.logistics import deploy_refusal, draw_refusal, redeploy_refusal
from warcourt.games.voltrine.rules.payment import (
    CONSPIRE_TYPE,
    DEPLOY_TYPE,
    DRAW_TYPE,
    HERO_TYPE,
    REDEPLOY_TYPE,
    REORDER_TYPE,
    payment_refusal,
)
from warcourt.games.voltrine.rules.reorder import fits_walls
from warcourt.games.voltrine.rules.reveal_tokens import token_refusal

REASONS: Final = {
    "not_now": "it does not answer this decision",
    "already_used": "each type of action can be taken once a turn",
    "no_action_left": "the main action is spent and no bonus action is left",
    "no_bonus_action": "a reaction costs a bonus action",
    "already_reacted": "a conspiracy allows one paid reaction",
    "no_card": "there is no card to take from there",
    "no_target": "there is no card there to aim at",
    "slot_taken": "that slot is occupied",
    "nothing_to_draw": "the deck and the Gardens are empty",
    "hand_full": "a hand holds at most six cards",
    "same_zone": "a card must leave its slot, and a conspirator the Backstage",
    "already_moved": "no card moves twice in one Redeploy",
    "swap_too_late": "a swap moves two cards, and only one more may move",
    "protector_fixed": "only face-down protectors move, and only among their own slots",
    "no_conspirator": "a conspiracy needs a conspirator",
    "must_spend": "a conspirator must be spent before calling off",
    "shielded": "a protector shields that protagonist",
    "treaty": "the Peace Treaty protects protagonists and the Hero",
    "in_band": "that card is within the Hero's band",
    "no_token": "no reveal token is left",
    "already_up": "that card is face up",
    "masked": "a Mask stops reveal tokens",
    "needs_conspirator_dominance": "tokens reach enemy cards only while Conspirator dominates",
    "reserve_full": "the reserve holds three pieces",
    "no_model": "a Disguise copies a face-up enemy card, and none has that value",
    "not_in_reserve": "that piece is not in the reserve",
    "poison_limit": "the Poisons on a card add up to at most 6 either way",
    "already_equipped": "a card wears one Disguise and one Mask at most",
    "mask_in_conspiracy": "a Mask cannot be put on during a conspiracy",
    "decree_used": "each decree can be used once a game",
    "needs_three_protagonists": "it needs three protagonists",
    "needs_two_protagonists": "it needs at least two protagonists",
    "needs_protector": "Total War needs a protector to sacrifice",
    "treaty_condition": "the Peace Treaty needs empty Walls or an empty Backstage",
    "protectors_first": "Total War reaches conspirators only once no protector is left",
    "heroes_off": "this game is played without Heroes",
    "hero_in_play": "a player has one Hero at a time",
    "no_hero": "there is no Hero in play",
    "hero_limit": "a player fields at most three Heroes a game",
    "already_struck": "the Hero strikes once a conspiracy",
}

_DEFENCES: Final = [act.DEPLOY, act.REDEPLOY, act.RECALL, act.REORDER]
_TOKENS: Final = [act.REVEAL, act.REVEAL_ENEMY]
_DEEDS: Final = [act.SPY, act.ATTACK, act.CRAFT]
_OWN_TURN: Final = [act.END_TURN, act.DRAW, act.CONSPIRE, act.TOTAL_WAR, act.INFILTRATE]
_KINDS_ASKED: Final[dict[int, list[int]]] = {
    asked.PICKING: [act.PICK],
    asked.IN_TURN: [*_OWN_TURN, *_DEFENCES, *_TOKENS, act.EQUIP, act.CREATE_HERO, act.REPLACE_HERO],
    asked.DEPLOYING: [act.DEPLOY, act.DONE],
    asked.REDEPLOYING: [act.REDEPLOY, act.RECALL, act.DONE],
    asked.ARRANGING_WALLS: [act.ARRANGE_WALLS],
    asked.ARRANGING_COURT: [act.ARRANGE_COURT],
    asked.REACTING: [*_DEFENCES, *_TOKENS, act.PASS, act.PEACE_TREATY],
    asked.SPENDING: [*_DEEDS, *_TOKENS, act.EQUIP, act.STRIKE, act.CALL_OFF],
    asked.INTERCEPTING: [act.INTERCEPT, act.DECLINE],
    asked.WAR_VICTIM: [act.VICTIM],
    asked.HERO_VICTIM: [act.VICTIM],
    asked.DISCARDING: [act.DISCARD],
    asked.OVER: [],
}
_KNOWN_KINDS: Final = {kind for kinds in _KINDS_ASKED.values() for kind in kinds}
# These break no rule, once they answer the decision and are paid for.
_UNCONDITIONAL: Final = [
    *[act.PICK, act.END_TURN, act.DONE, act.REORDER, act.ARRANGE_COURT],
    *[act.PASS, act.INTERCEPT, act.DECLINE],
]
_TYPE_OF_KIND: Final[dict[int, int]] = {
    act.DRAW: DRAW_TYPE,
    act.DEPLOY: DEPLOY_TYPE,
    act.REDEPLOY: REDEPLOY_TYPE,
    act.RECALL: REDEPLOY_TYPE,
    act.REORDER: REORDER_TYPE,
    act.CONSPIRE: CONSPIRE_TYPE,
    act.CREATE_HERO: HERO_TYPE,
    act.REPLACE_HERO: HERO_TYPE,
}


def refusal_code(duel: Duel, action: Action) -> str:
    """A key of `REASONS`, or nothing if the action is legal."""
    kind = ACTIONS.kind_of(action)
    if duel.decision not in _KINDS_ASKED:
        raise unknown_kind("a decision", duel.decision)
    if kind not in _KNOWN_KINDS:
        raise unknown_kind("an action", kind)
    if kind not in _KINDS_ASKED[duel.decision]:
        return "not_now"
    problem = _rule_broken(duel, kind, ACTIONS.first_of(action), ACTIONS.second_of(action))
    if not problem and kind in _TYPE_OF_KIND and duel.left == 0:
        return payment_refusal(duel, _TYPE_OF_KIND[kind])
    return problem


def _rule_broken(duel: Duel, kind: ActionKind, first: i64, second: i64) -> str:
    seat = duel.player
    if kind in _UNCONDITIONAL:
        return ""
    if kind in (act.DISCARD, act.SPY):
        return "no_card" if duel.at(seat, first) == EMPTY else ""
    if kind == act.DRAW:
        return draw_refusal(duel)
    if kind == act.DEPLOY:
        return deploy_refusal(duel, first, second)
    if kind in (act.REDEPLOY, act.RECALL):
        return redeploy_refusal(duel, TO_GARDENS + first if kind == act.RECALL else first, second)
    if kind == act.ARRANGE_WALLS:
        return "" if fits_walls(duel, first) else "protector_fixed"
    if kind == act.CONSPIRE:
        return "" if duel.count(seat, BACKSTAGE) else "no_conspirator"
    if kind == act.CALL_OFF:
        return "" if duel.plot & SPENT else "must_spend"
    if kind in _TOKENS:
        return token_refusal(duel, seat if kind == act.REVEAL else 1 - seat, first)
    if kind == act.ATTACK:
        return attack_refusal(duel, first, second)
    if kind == act.STRIKE:
        return strike_refusal(duel, first)
    if kind == act.CRAFT:
        return craft_refusal(duel, first, second)
    if kind == act.EQUIP:
        return equip_refusal(duel, first, second)
    if kind == act.TOTAL_WAR:
        return decree_refusal(duel, WAR)
    if kind == act.PEACE_TREATY:
        return decree_refusal(duel, PEACE)
    if kind == act.INFILTRATE:
        return "no_card" if duel.at(seat, first) == EMPTY else decree_refusal(duel, INFILTRATION)
    if kind in (act.CREATE_HERO, act.REPLACE_HERO):
        return hero_refusal(duel, first, kind == act.REPLACE_HERO)
    if kind == act.VICTIM:
        return _victim_refusal(duel, first)
    raise unknown_kind("an action", kind)


def _victim_refusal(duel: Duel, place: Place) -> str:
    if (place < WALLS) != (duel.decision == asked.HERO_VICTIM):
        return "not_now"
    if duel.at(1 - duel.player, place) == EMPTY:
        return "no_target"
    return "protectors_first" if place >= BACKSTAGE and war_zone(duel) == WALLS else ""
