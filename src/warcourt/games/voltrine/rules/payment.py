"""What an action costs, and bonus actions (V7-V9, V19, V31)."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.bits import bit, has
from warcourt.core.state import Seat
from warcourt.games.voltrine.components.cards import CONSPIRATOR, PROTAGONIST, PROTECTOR, Group
from warcourt.games.voltrine.model.duel import REACTED, REACTION, Duel
from warcourt.games.voltrine.rules.dominance import dominant

DRAW_TYPE: Final = 0
DEPLOY_TYPE: Final = 1
REDEPLOY_TYPE: Final = 2
REORDER_TYPE: Final = 3
CONSPIRE_TYPE: Final = 4
HERO_TYPE: Final = 5
TYPE_NAMES: Final = ["draw", "deploy", "redeploy", "reorder", "conspire", "hero"]
TYPE_COUNT: Final = 6
_EVERY_TYPE: Final = (1 << TYPE_COUNT) - 1
_REACTION_TYPES: Final = 1 << DEPLOY_TYPE | 1 << REDEPLOY_TYPE | 1 << REORDER_TYPE


def free_types(group: Group) -> i64:
    """The action types that cost nothing under a dominance, as a bit set."""
    if group == PROTAGONIST:
        return bit(DEPLOY_TYPE) | bit(REDEPLOY_TYPE)
    if group == PROTECTOR:
        return bit(REORDER_TYPE)
    return bit(CONSPIRE_TYPE) if group == CONSPIRATOR else 0


def affordable_types(duel: Duel) -> i64:
    """The action types that the deciding seat may begin, in its turn or its reaction window."""
    has_bonus = duel.side(duel.player).bonus > 0
    if duel.stage == REACTION:
        return _REACTION_TYPES if has_bonus and not duel.plot & REACTED else 0
    if duel.main_action or has_bonus:
        return _EVERY_TYPE & ~duel.used
    return free_types(dominant(duel)) & ~duel.used


def payment_refusal(duel: Duel, action_type: i64) -> str:
    if has(affordable_types(duel), action_type):
        return ""
    if duel.stage == REACTION:
        return "already_reacted" if duel.plot & REACTED else "no_bonus_action"
    return "already_used" if has(duel.used, action_type) else "no_action_left"


def pay(duel: Duel, action_type: i64) -> None:
    reaction = duel.stage == REACTION
    cost = "bonus"
    if reaction:
        duel.plot |= REACTED
        duel.side(duel.player).bonus -= 1
    else:
        duel.used |= bit(action_type)
        if has(free_types(dominant(duel)), action_type):
            cost = "free"
        elif duel.main_action:
            cost = "main"
            duel.main_action = False
        else:
            duel.side(duel.player).bonus -= 1
    if duel.logging():
        name = TYPE_NAMES[action_type]
        duel.tell("paid", {"seat": duel.player, "type": name, "cost": cost, "reaction": reaction})


def earn_bonus(duel: Duel, seat: Seat, cause: str) -> None:
    side = duel.side(seat)
    gained = side.bonus < duel.rules.max_bonus
    if gained:
        side.bonus += 1
    if duel.logging():
        duel.tell("bonus", {"seat": seat, "cause": cause, "gained": gained})
