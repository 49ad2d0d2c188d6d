"""Plain answers to the small decisions that finish a step."""

from mypy_extensions import i64

from warcourt.bots.voltrine.odds import just, scoring_values
from warcourt.core.actions import NO_ACTION, Action, unknown_kind
from warcourt.games.voltrine.components.cards import EMPTY, is_seen, value_of
from warcourt.games.voltrine.components.places import HAND, SLOTS, WALLS, Place
from warcourt.games.voltrine.model import actions as act
from warcourt.games.voltrine.model import decisions as asked
from warcourt.games.voltrine.model.actions import ACTIONS
from warcourt.games.voltrine.model.decisions import Decision
from warcourt.games.voltrine.model.duel import Duel
from warcourt.games.voltrine.rules.flow import step
from warcourt.games.voltrine.rules.gardens import garden_values
from warcourt.games.voltrine.rules.legal import legal_answers


def is_small(decision: Decision) -> bool:
    return decision in (
        asked.PICKING,
        asked.INTERCEPTING,
        asked.WAR_VICTIM,
        asked.HERO_VICTIM,
        asked.DISCARDING,
    )


def habit(duel: Duel) -> Action:
    """The answer to a small decision."""
    if duel.decision == asked.INTERCEPTING:
        return ACTIONS.action_of(act.DECLINE)
    best: Action = NO_ACTION
    best_merit: i64 = 0
    for action in legal_answers(duel):
        merit = _merit(duel, ACTIONS.first_of(action))
        if best == NO_ACTION or merit > best_merit:
            best, best_merit = action, merit
    return best


def _merit(duel: Duel, place: Place) -> i64:
    if duel.decision == asked.PICKING:
        return -value_of(duel.at(duel.player, HAND + place))  # the lower pick starts
    if duel.decision == asked.DISCARDING:
        card = duel.at(duel.player, HAND + place)
        scores = scoring_values(garden_values(duel) >> 1) & just(value_of(card)) != 0
        return 2 * i64(scores) + i64(is_seen(card))
    if duel.decision in (asked.WAR_VICTIM, asked.HERO_VICTIM):
        # The protagonist that is hardest to reach, or a protector that shields someone.
        enemy = 1 - duel.player
        partner = duel.at(enemy, place + SLOTS if place < WALLS else place - SLOTS)
        return i64(partner != EMPTY) + 2 * i64(not is_seen(duel.at(enemy, place)))
    raise unknown_kind("a decision", duel.decision)


def settle(duel: Duel) -> Duel:
    """Answer small decisions by habit, on a copy if there are any."""
    if is_small(duel.decision):
        duel = duel.copy()
        while is_small(duel.decision):
            step(duel, habit(duel))
    return duel
