"""What a legal action will cost and do, as far as the deciding seat can know."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.actions import Action, ActionKind, unknown_kind
from warcourt.core.events import Event, Json
from warcourt.core.state import Seat
from warcourt.games.voltrine.components.cards import EMPTY, Card, is_seen, power_of, value_of, wrap
from warcourt.games.voltrine.components.pieces import MASK_PIECE
from warcourt.games.voltrine.components.places import BACKSTAGE, COURT, HERO, SLOTS, Place, place_of
from warcourt.games.voltrine.explain.stakes import stakes_of
from warcourt.games.voltrine.model import actions as act
from warcourt.games.voltrine.model.actions import ACTIONS
from warcourt.games.voltrine.model.decisions import HERO_VICTIM, INTERCEPTING, OVER
from warcourt.games.voltrine.model.duel import Duel
from warcourt.games.voltrine.rules.combat import OUTCOME_NAMES, outcome_of
from warcourt.games.voltrine.rules.conspiracy import can_be_intercepted
from warcourt.games.voltrine.rules.dominance import balance_json
from warcourt.games.voltrine.rules.ending import is_on_last_life
from warcourt.games.voltrine.rules.equipment import wearing
from warcourt.games.voltrine.rules.flow import step

# These turn up no card of the field that the seat does not know.
_OPEN_KINDS: Final = [
    *[act.END_TURN, act.DISCARD, act.DONE, act.DRAW, act.DEPLOY, act.REDEPLOY, act.RECALL],
    *[act.REORDER, act.ARRANGE_WALLS, act.ARRANGE_COURT, act.REVEAL, act.CRAFT, act.EQUIP],
    *[act.CONSPIRE, act.PASS, act.CALL_OFF, act.PEACE_TREATY, act.TOTAL_WAR, act.VICTIM],
    *[act.CREATE_HERO, act.REPLACE_HERO],
]


def preview_of(world: Duel, action: Action) -> Json:
    """Try the action in a world dealt from the seat's view, and report only what is certain."""
    seat, kind = world.player, ACTIONS.kind_of(action)
    after = world.copy()
    log: list[Event] = []
    after.log = log
    step(after, action)
    hands_over = after.player != seat  # to the opponent, or to nobody when the game ends
    certain = after.decision != INTERCEPTING and not _hinges_on_secret(world, action)
    if after.decision == INTERCEPTING:
        step(after, ACTIONS.action_of(act.DECLINE))  # the card is given up whatever the answer
    costs = [event.fields["cost"] for event in log if event.kind == "paid"]
    patterns = [
        event.fields
        for event in log
        if event.kind == "bonus"
        and event.fields["seat"] == seat
        and event.fields["cause"] in ("pair", "run")
    ]
    last_loss = kind == act.INFILTRATE and is_on_last_life(world, seat)
    return {
        "blocks_undo": after.irreversible or hands_over,
        "cost": costs[0] if costs else None,
        "patterns": [fields["cause"] for fields in patterns],
        "garden_bonus": len([fields for fields in patterns if fields["gained"]]),
        "overflows": _overflows(log, seat),
        "balance": balance_json(after) if certain else None,
        "combat": _combat(world, kind, ACTIONS.first_of(action), ACTIONS.second_of(action)),
        "fatal": last_loss or (certain and _has_lost(after, seat)),
        **stakes_of(world, action),
    }


def _has_lost(duel: Duel, seat: Seat) -> bool:
    """Also if the enemy Hero has only to choose which protagonist is the last loss."""
    if duel.decision == HERO_VICTIM and duel.player != seat:
        return is_on_last_life(duel, seat)
    return duel.decision == OVER and duel.winner == 1 - seat


def _overflows(log: list[Event], seat: Seat) -> bool:
    """Whether a card that the seat gives up finds the Gardens full."""
    for index in range(len(log) - 1):
        if log[index].kind == "reshuffled" and log[index].fields["cause"] == "overflow":
            arrival = log[index + 1].fields
            defeated = arrival.get("cause") in ("eliminated", "overthrown")
            if arrival["seat"] == seat and not defeated:
                return True
    return False


def _is_secret(world: Duel, first: Place, size: i64) -> bool:
    for place in range(first, first + size):
        card = world.at(1 - world.player, place)
        if card != EMPTY and not is_seen(card):
            return True
    return False


def _hinges_on_secret(world: Duel, action: Action) -> bool:
    """Whether the balance afterwards may depend on a card that the seat does not know."""
    kind = ACTIONS.kind_of(action)
    first, second = ACTIONS.first_of(action), ACTIONS.second_of(action)
    if kind in (act.REVEAL_ENEMY, act.STRIKE):
        return _is_secret(world, first, 1)
    if kind == act.ATTACK:
        return _is_secret(world, second, 1)
    if kind == act.SPY:
        return second == BACKSTAGE and _is_secret(world, BACKSTAGE, SLOTS)
    if kind == act.INFILTRATE:
        return _is_secret(world, COURT, SLOTS)
    if kind in (act.INTERCEPT, act.DECLINE):
        return _is_secret(world, place_of(world.source), 1)
    if kind == act.PICK:
        return True
    if kind in _OPEN_KINDS:
        return False
    raise unknown_kind("an action", kind)


def _combat(world: Duel, kind: ActionKind, first: i64, second: i64) -> Json | None:
    seat = world.player
    if kind == act.EQUIP and first != MASK_PIECE:
        return _fighter(wearing(world.at(seat, second), first), None, False)
    if kind not in (act.ATTACK, act.STRIKE):
        return None
    attacker = world.at(seat, first if kind == act.ATTACK else HERO)
    place = second if kind == act.ATTACK else first
    target = world.at(1 - seat, place)
    outcome = outcome_of(value_of(attacker), power_of(attacker), value_of(target), place == HERO)
    interceptable = kind == act.ATTACK and can_be_intercepted(world, place)
    return _fighter(attacker, OUTCOME_NAMES[outcome] if is_seen(target) else None, interceptable)


def _fighter(card: Card, outcome: str | None, interceptable: bool) -> Json:
    power = power_of(card)
    fighter: Json = {"power": power, "beats": wrap(power - 1)}
    return {**fighter, "outcome": outcome, "interceptable": interceptable}
