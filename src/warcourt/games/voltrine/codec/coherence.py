"""Checks that a duel read from JSON can be played on: its decision fits its cards."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.actions import unknown_kind
from warcourt.core.state import Seat
from warcourt.games.voltrine.components.cards import EMPTY, MOVED, NO_GROUP
from warcourt.games.voltrine.components.places import (
    BACKSTAGE,
    COURT,
    HERO,
    NOWHERE,
    SEATS,
    SPOTS,
    WALLS,
    Place,
    Spot,
    place_of,
)
from warcourt.games.voltrine.model import decisions as asked
from warcourt.games.voltrine.model.duel import NO_CONSPIRACY, NO_SEAT, REACTION, SPENDS, SPENT, Duel
from warcourt.games.voltrine.model.ruleset import NO_REASON, TURN_LIMIT
from warcourt.games.voltrine.rules.decrees import war_zone

_STAGES: Final[dict[int, list[int]]] = {
    asked.PICKING: [NO_CONSPIRACY],
    asked.IN_TURN: [NO_CONSPIRACY],
    asked.DEPLOYING: [NO_CONSPIRACY, REACTION],
    asked.REDEPLOYING: [NO_CONSPIRACY, REACTION],
    asked.ARRANGING_WALLS: [NO_CONSPIRACY, REACTION],
    asked.ARRANGING_COURT: [NO_CONSPIRACY, REACTION],
    asked.REACTING: [REACTION],
    asked.SPENDING: [SPENDS],
    asked.INTERCEPTING: [NO_CONSPIRACY, SPENDS],
    asked.WAR_VICTIM: [NO_CONSPIRACY],
    asked.HERO_VICTIM: [NO_CONSPIRACY, SPENDS],
    asked.DISCARDING: [NO_CONSPIRACY],
    asked.OVER: [NO_CONSPIRACY],
}


def incoherence(duel: Duel) -> str:
    """What is wrong, or nothing."""
    if duel.decision not in _STAGES:
        raise unknown_kind("a decision", duel.decision)
    name = asked.DECISION_NAMES[duel.decision]
    if duel.stage not in _STAGES[duel.decision]:
        return f"the decision {name!r} does not fit the conspiracy"
    if duel.decision != asked.PICKING and duel.player != _decider(duel):
        return f"the decision {name!r} is not that player's"
    if not _has_right_fields(duel):
        return f"the fields of the decision do not fit {name!r}"
    if not duel.rules.heroes and (duel.has_hero(0) or duel.has_hero(1)):
        return "there is a Hero, but the option 'heroes' is off"
    if duel.decision == asked.OVER:
        drawn = duel.winner == NO_SEAT
        return "" if drawn == (duel.reason == TURN_LIMIT) else "only the turn limit has no winner"
    if duel.decision == asked.PICKING:
        return (
            ""
            if _is_opening(duel)
            else "the picks come at turn 0, with three cards in each hand and none in Court"
        )
    if duel.turn == 0:
        return "turns count from 1"
    for seat in range(i64(SEATS)):
        if duel.rules.defeat(duel.side(seat).losses, duel.count(seat, COURT)) != NO_REASON:
            return f"seat {seat} has lost, but the game is not over"
    if duel.stage != NO_CONSPIRACY and not (
        duel.plot & SPENT or duel.count(duel.active, BACKSTAGE)
    ):
        return "the conspiracy has no conspirator to spend"
    return "" if _has_right_cards(duel) else f"the cards do not allow the decision {name!r}"


def _decider(duel: Duel) -> Seat:
    if duel.decision == asked.OVER:
        return NO_SEAT
    defending = duel.stage == REACTION or duel.decision in (asked.INTERCEPTING, asked.HERO_VICTIM)
    return 1 - duel.active if defending else duel.active


def _has_right_fields(duel: Duel) -> bool:
    decision = duel.decision
    counting = decision in (asked.DEPLOYING, asked.REDEPLOYING, asked.WAR_VICTIM)
    moved = any(duel.cards[spot] & MOVED for spot in range(SPOTS))
    return (
        (duel.left > 0) == counting
        and (decision == asked.REDEPLOYING or not moved)
        and (counting or duel.held == NO_GROUP)
        and (duel.source != NOWHERE) == (decision == asked.INTERCEPTING)
        and (duel.target != NOWHERE) == (decision == asked.INTERCEPTING and duel.stage == SPENDS)
        and (duel.picked != NOWHERE) == (decision == asked.PICKING and duel.player == 1)
    )


def _is_opening(duel: Duel) -> bool:
    for seat in range(i64(SEATS)):
        dealt = duel.hand_size(seat) == duel.rules.opening_hand
        if not dealt or duel.count(seat, COURT) or duel.side(seat).losses:
            return False
    return duel.turn == 0 and duel.player != NO_SEAT


def _has_right_cards(duel: Duel) -> bool:
    if duel.decision == asked.DISCARDING:
        return duel.hand_size(duel.active) > duel.rules.hand_limit
    if duel.decision == asked.WAR_VICTIM:
        return duel.count(1 - duel.active, war_zone(duel)) > 0
    if duel.decision != asked.INTERCEPTING:
        return True
    if not duel.has_hero(duel.player):
        return False
    if duel.target == NOWHERE:
        return _lies_within(duel, duel.source, COURT, WALLS)
    aimed = _lies_within(duel, duel.target, COURT, BACKSTAGE)
    return aimed and _lies_within(duel, duel.source, BACKSTAGE, HERO)


def _lies_within(duel: Duel, spot: Spot, first: Place, end: Place) -> bool:
    return duel.cards[spot] != EMPTY and first <= place_of(spot) < end
