"""The easy bot: a handful of rules, and no look ahead."""

from typing import Final

from mypy_extensions import i64

from warcourt.bots.voltrine.habits import habit, is_small
from warcourt.bots.voltrine.lines import line_from
from warcourt.bots.voltrine.odds import Odds
from warcourt.bots.voltrine.placements import Placer, arrange
from warcourt.bots.voltrine.plots import Attack, Plotter
from warcourt.bots.voltrine.reach import Menace
from warcourt.core.actions import NO_ACTION, Action, unknown_kind
from warcourt.core.bits import has
from warcourt.core.rng import Rng
from warcourt.core.state import Seat
from warcourt.games.voltrine.components.cards import EMPTY, in_band, is_seen, value_of
from warcourt.games.voltrine.components.places import (
    BACKSTAGE,
    COURT,
    HAND,
    HERO,
    NOWHERE,
    SLOTS,
    WALLS,
)
from warcourt.games.voltrine.model import actions as act
from warcourt.games.voltrine.model import decisions as asked
from warcourt.games.voltrine.model.actions import ACTIONS
from warcourt.games.voltrine.model.duel import SPENT, TREATY, Duel
from warcourt.games.voltrine.rules.clues import EVERY_VALUE
from warcourt.games.voltrine.rules.conspiracy import can_be_intercepted
from warcourt.games.voltrine.rules.dominance import dominant
from warcourt.games.voltrine.rules.legal import legal_answers
from warcourt.games.voltrine.rules.notebook import Notebook
from warcourt.games.voltrine.rules.payment import (
    CONSPIRE_TYPE,
    DEPLOY_TYPE,
    DRAW_TYPE,
    REDEPLOY_TYPE,
    affordable_types,
    free_types,
)

_GOOD_ODDS: Final = 0.3


def kill_chance(duel: Duel, attacker: Seat, viewer: Seat) -> float:
    """How likely a seat's conspirators are to eliminate a protagonist, as things stand."""
    odds, menace = Odds(duel), Menace(duel, attacker, viewer, EVERY_VALUE)
    best = 0.0
    for slot in range(i64(SLOTS)):
        card, wall = duel.at(1 - attacker, COURT + slot), duel.at(1 - attacker, WALLS + slot)
        best = max(best, menace.kill_chance(odds, card, wall))
    return best


def easy_action(duel: Duel, rng: Rng) -> Action:
    decision = duel.decision
    if is_small(decision):
        return habit(duel)
    if decision in (asked.ARRANGING_WALLS, asked.ARRANGING_COURT):
        return arrange(line_from(duel), rng).actions[0]
    if decision == asked.SPENDING:
        return _spend(duel, rng)
    if decision == asked.REACTING:
        return _react(duel, rng)
    if decision == asked.IN_TURN:
        return _take_turn(duel, rng)
    if decision == asked.DEPLOYING:
        return _or_done(_deploy(duel))
    if decision == asked.REDEPLOYING:
        return _or_done(_recall(duel))
    raise unknown_kind("a decision", decision)


def _or_done(move: Action) -> Action:
    return ACTIONS.action_of(act.DONE) if move == NO_ACTION else move


def _deploy(duel: Duel) -> Action:
    """A second protagonist first, then a shield for one in danger, then conspirators."""
    seat, placer = duel.player, Placer(duel)
    if duel.hand_size(seat) == 0:
        return NO_ACTION
    threatened = kill_chance(duel, 1 - seat, seat) > _GOOD_ODDS
    places = [
        placer.free_slot(COURT) if duel.count(seat, COURT) < 2 else NOWHERE,
        placer.gap if threatened or duel.count(seat, WALLS) == 0 else NOWHERE,
        placer.free_slot(BACKSTAGE),
        placer.gap,
        placer.free_slot(COURT),
    ]
    for place in places:
        if place != NOWHERE:
            return placer.deploy_to(place)
    return NO_ACTION


def _recall(duel: Duel) -> Action:
    """Fetch a shield from the Gardens in danger, and otherwise conspirators."""
    seat, placer = duel.player, Placer(duel)
    defending = placer.gap != NOWHERE and kill_chance(duel, 1 - seat, seat) > _GOOD_ODDS
    place = placer.gap if defending else placer.free_slot(BACKSTAGE)
    value = placer.best_in_gardens(defending)
    return ACTIONS.action_of(act.RECALL, value, place) if value and place != NOWHERE else NO_ACTION


def _take_turn(duel: Duel, rng: Rng) -> Action:
    seat, legal = duel.player, legal_answers(duel)
    conspire = ACTIONS.action_of(act.CONSPIRE)
    if conspire in legal and kill_chance(duel, seat, seat) > _GOOD_ODDS:
        return conspire
    # The last bonus action is kept for a reaction.
    types = affordable_types(duel)
    if not duel.main_action and duel.side(seat).bonus < 2:
        types &= free_types(dominant(duel))
    if has(types, DEPLOY_TYPE) and _deploy(duel) != NO_ACTION:
        return _deploy(duel)
    if has(types, CONSPIRE_TYPE) and duel.count(seat, BACKSTAGE) == SLOTS:
        return conspire
    can_draw = (
        has(types, DRAW_TYPE) and duel.hand_size(seat) < 2 and ACTIONS.action_of(act.DRAW) in legal
    )
    can_recall = has(types, REDEPLOY_TYPE) and _recall(duel) != NO_ACTION
    if can_recall and (not can_draw or (duel.count(seat, COURT) > 1 and rng.below(2) == 0)):
        return _recall(duel)
    return ACTIONS.action_of(act.DRAW if can_draw else act.END_TURN)


def _react(duel: Duel, rng: Rng) -> Action:
    seat, legal = duel.player, legal_answers(duel)
    if duel.plot & TREATY or kill_chance(duel, 1 - seat, seat) <= _GOOD_ODDS:
        return ACTIONS.action_of(act.PASS)
    if ACTIONS.action_of(act.REORDER) in legal:  # so a paid reaction is open
        placer = Placer(duel)
        if placer.gap != NOWHERE and duel.hand_size(seat):
            return placer.deploy_to(placer.gap)
        if placer.gap != NOWHERE and _recall(duel) != NO_ACTION:
            return _recall(duel)
        reordered = arrange(line_from(duel).play(act.REORDER), rng).duel
        if kill_chance(reordered, 1 - seat, seat) < kill_chance(duel, 1 - seat, seat):
            return ACTIONS.action_of(act.REORDER)
    treaty = ACTIONS.action_of(act.PEACE_TREATY)
    return treaty if treaty in legal else ACTIONS.action_of(act.PASS)


def _spend(duel: Duel, rng: Rng) -> Action:
    plotter = Plotter(duel, Notebook(duel, duel.player).values(), rng)
    attacks = plotter.attacks(False)
    best: Attack | None = None
    for attack in attacks:
        if _worth(duel, attack) > (0.0 if best is None else _worth(duel, best)):
            best = attack
    spare = plotter.least_needed(duel)
    if best is None or best.chance < _GOOD_ODDS:
        if spare == NOWHERE:
            return ACTIONS.action_of(act.CALL_OFF)
        if plotter.secrets_in(HAND, COURT) > 1:
            return ACTIONS.action_of(act.SPY, spare, HAND)
        if plotter.best_poison() != NOWHERE:
            return ACTIONS.action_of(act.CRAFT, spare, plotter.best_poison())
    if best is not None:
        return best.armed.actions[0] if len(best.armed.actions) else best.action
    return (
        ACTIONS.action_of(act.CALL_OFF)
        if duel.plot & SPENT
        else ACTIONS.action_of(act.SPY, spare, BACKSTAGE)
    )


def _worth(duel: Duel, attack: Attack) -> float:
    """A protagonist is worth more than its protector, and one that shields nobody is worthless."""
    enemy = 1 - duel.player
    if ACTIONS.kind_of(attack.action) == act.ATTACK and can_be_intercepted(duel, attack.target):
        hero, attacker = duel.at(enemy, HERO), duel.at(duel.player, ACTIONS.first_of(attack.action))
        if is_seen(hero) and in_band(value_of(attacker), value_of(hero)):
            return 0.0
    weight = 1.0
    if WALLS <= attack.target < BACKSTAGE:
        weight = 0.4 if duel.at(enemy, attack.target - SLOTS) != EMPTY else 0.01
    return weight * attack.chance / (1.0 + 0.05 * float(len(attack.armed.actions)))
