"""Plain answers to the small decisions that finish a step."""

from mypy_extensions import i64

from warcourt.bots.voltrine.odds import just, scoring_values
from warcourt.games.voltrine.components.cards import EMPTY, is_seen, value_of
from warcourt.games.voltrine.components.places import HAND, SLOTS, WALLS
from warcourt.games.voltrine.model import actions as act
from warcourt.games.voltrine.model import duel as asked
from warcourt.games.voltrine.model.actions import FIRST_OF, action_of
from warcourt.games.voltrine.model.duel import Duel
from warcourt.games.voltrine.rules.flow import step
from warcourt.games.voltrine.rules.gardens import garden_values
from warcourt.games.voltrine.rules.legal import legal_answers


def is_small(decision: i64) -> bool:
    return decision == asked.PICKING or asked.INTERCEPTING <= decision <= asked.DISCARDING


def habit(duel: Duel) -> i64:
    """The answer to a small decision."""
    if duel.decision == asked.INTERCEPTING:
        return action_of(act.DECLINE)
    best: i64 = -1
    best_merit: i64 = 0
    for action in legal_answers(duel):
        merit = _merit(duel, FIRST_OF[action])
        if best < 0 or merit > best_merit:
            best, best_merit = action, merit
    return best


def _merit(duel: Duel, place: i64) -> i64:
    if duel.decision == asked.PICKING:
        return -value_of(duel.at(duel.player, HAND + place))  # the lower pick starts
    if duel.decision == asked.DISCARDING:
        card = duel.at(duel.player, HAND + place)
        scores = scoring_values(garden_values(duel) >> 1) & just(value_of(card)) != 0
        return 2 * i64(scores) + i64(is_seen(card))
    # A victim: the protagonist that is hardest to reach, or a protector that shields someone.
    enemy = 1 - duel.player
    partner = duel.at(enemy, place + SLOTS if place < WALLS else place - SLOTS)
    return i64(partner != EMPTY) + 2 * i64(not is_seen(duel.at(enemy, place)))


def settle(duel: Duel) -> Duel:
    """Answer small decisions by habit, on a copy if there are any."""
    if is_small(duel.decision):
        duel = duel.copy()
        while is_small(duel.decision):
            step(duel, habit(duel))
    return duel
