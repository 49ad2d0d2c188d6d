"""The solver's choices: all that a search tries, and those of a plausible turn."""

from warcourt.core.bits import has
from warcourt.core.rng import Rng
from warcourt.games.scythe.components.board import VILLAGES, YIELD
from warcourt.games.scythe.components.goods import includes, strength_of, total_of
from warcourt.games.scythe.components.mats import BOTTOM_RESOURCES, FACTORY_SECTION
from warcourt.games.scythe.model import actions, kinds, tasks
from warcourt.games.scythe.model.actions import CARD_SETS, action_of, argument_of, kind_of, which_of
from warcourt.games.scythe.model.world import enemy_fighters
from warcourt.games.scythe.rules.war.combat import card_limit, dial_limit
from warcourt.games.scythe.state import ScytheState
from warcourt.lab.puzzles.games.scythe.worlds import answers
from warcourt.lab.puzzles.puzzler import Line, played

# Which cube, mech or structure it is makes no difference to the rest of a turn, unless a Factory
# card's Move follows.
_ALIKE = (kinds.UPGRADE, kinds.DEPLOY, kinds.BUILD)
_PASSING = (kinds.END_TURN, kinds.DONE)
_NEVER_PLAUSIBLE = (kinds.PARTIAL, kinds.LOAD, kinds.LOAD_ALL, *_PASSING)


def plans(state: ScytheState) -> list[Line]:
    if state.task.kind == tasks.DIAL:
        return _commitments(state)
    is_factory = state.seats[state.active].section == FACTORY_SECTION
    distinct: dict[object, int] = {}
    for action in state.legal_actions():
        kind = kind_of(action)
        if kind != kinds.PARTIAL:
            is_alike = kind in _ALIKE and not is_factory
            distinct.setdefault((kind, argument_of(action)) if is_alike else action, action)
    ordered = sorted(distinct.values(), key=lambda action: kind_of(action) != kinds.OBJECTIVE)
    return [(action,) for action in ordered]


def _card_sets(state: ScytheState) -> list[int]:
    """Those that the solver could commit, the strongest first."""
    me = state.seats[state.active]
    limit = card_limit(state, me)
    held = [at for at, cards in enumerate(CARD_SETS) if includes(me.hand, cards)]
    allowed = [index for index in held if total_of(CARD_SETS[index]) <= limit]
    return sorted(allowed, key=lambda index: -strength_of(CARD_SETS[index]))


def _commitment(dial: int, cards: int) -> Line:
    return action_of(kinds.DIAL, dial), action_of(kinds.COMMIT, cards)


def _commitments(state: ScytheState) -> list[Line]:
    """Each set of cards with the least dial that cannot lose, and giving the combat up."""
    asked = state
    while asked.task.kind != tasks.COMMIT or asked.player == state.active:
        asked = played(asked, asked.legal_actions()[0])
    strongest = CARD_SETS[argument_of(answers(asked)[0])]
    threat = dial_limit(state.seats[state.defender]) + strength_of(strongest)
    dials = {at: max(threat - strength_of(CARD_SETS[at]), 0) for at in _card_sets(state)}
    most = dial_limit(state.seats[state.active])
    sure = [_commitment(dial, cards) for cards, dial in dials.items() if dial <= most]
    return [*sure, _commitment(0, 0)]


def plausible(state: ScytheState, rng: Rng) -> Line:
    """Any section and top action, and then whatever serves the bottom action or a fight."""
    me = state.seats[state.active]
    if state.task.kind == tasks.DIAL:
        return _commitment(dial_limit(me), _card_sets(state)[0])
    legal = state.legal_actions()
    choices = [action for action in legal if kind_of(action) not in _NEVER_PLAUSIBLE]
    if not choices:
        return (actions.END_TURN if actions.END_TURN in legal else legal[-1],)
    urgencies = [_urgency(state, action) for action in choices]
    most = max(urgencies)
    choices = [each for each, urgency in zip(choices, urgencies, strict=True) if urgency == most]
    return (choices[rng.below(len(choices))],)


def _urgency(state: ScytheState, action: int) -> int:
    me, kind = state.seats[state.active], kind_of(action)
    if kind == kinds.OBJECTIVE:
        return -2
    if kind == kinds.BOTTOM:
        return -1
    if kind == kinds.STEP:
        return has(enemy_fighters(state, me), argument_of(action))
    if kind in (kinds.GAIN, kinds.PRODUCE) and me.section != FACTORY_SECTION:
        needed, at = BOTTOM_RESOURCES[me.mat.bottom_under[me.section]], argument_of(action)
        if kind == kinds.GAIN:
            return which_of(action) == needed
        return YIELD[at] == needed or has(VILLAGES, at)
    return 0
