"""Every answer of a rival's, and every card that chance can bring in the middle of a turn."""

from collections.abc import Iterator
from itertools import combinations_with_replacement, product

from warcourt.core.bits import listed
from warcourt.core.events import Event
from warcourt.core.rng import Rng, seeded
from warcourt.games.scythe.components.factions import COERCION
from warcourt.games.scythe.components.goods import (
    CARD_VALUES,
    card_values,
    cards_worth,
    includes,
    strength_of,
    total_of,
)
from warcourt.games.scythe.components.mats import FACTORY_SECTION
from warcourt.games.scythe.model import kinds, tasks
from warcourt.games.scythe.model.actions import CARD_SETS, action_of, argument_of, kind_of
from warcourt.games.scythe.model.world import contested
from warcourt.games.scythe.rules.flow import refresh_answers
from warcourt.games.scythe.rules.sampling import known_cards, knows_factory_pile
from warcourt.games.scythe.rules.war.combat import card_limit
from warcourt.games.scythe.rules.war.combat_deck import common, random_cards
from warcourt.games.scythe.state import ScytheState
from warcourt.lab.puzzles.puzzler import OutOfReachError, played

Case = tuple[ScytheState, ScytheState]
# The rarest draw of three cards comes about once in ten thousand deals.
_MOST_DEALS = 60_000
_STRONGEST_FIRST = sorted(range(len(CARD_SETS)), key=lambda index: -strength_of(CARD_SETS[index]))
_UP_TO = [
    [index for index in _STRONGEST_FIRST if total_of(CARD_SETS[index]) <= limit]
    for limit in range(total_of(CARD_SETS[len(CARD_SETS) - 1]) + 1)
]


def _unseen(state: ScytheState) -> int:
    """The combat cards that could be in the deck or in any rival's hand."""
    seat = state.active
    return state.deck + sum(other.hand - known_cards(state, seat, other) for other in state.seats)


def answers(state: ScytheState) -> list[int]:
    """Only the cards to commit depend on a secret: any are listed that the rival could hold."""
    if state.task.kind != tasks.COMMIT:
        legal = state.legal_actions()
        return legal[::-1] if state.task.kind in (tasks.DIAL, tasks.AMOUNT) else legal
    rival = state.seats[state.player]
    known, unseen = known_cards(state, state.active, rival), _unseen(state)
    unknown = total_of(rival.hand - known)
    return [
        action_of(kinds.COMMIT, index)
        for index in _UP_TO[card_limit(state, rival)]
        if includes(unseen, guessed := CARD_SETS[index] - common(CARD_SETS[index], known))
        and total_of(guessed) <= unknown
    ]


def _redealt(state: ScytheState, action: int, rng: Rng) -> ScytheState:
    """Another world, in which a rival who is to commit cards holds those of the action."""
    world, unseen = state.clone(), _unseen(state)
    world.rng = seeded(rng.seed())
    rivals = [other for other in world.seats if other.seat != state.active]
    sure = {other.seat: known_cards(state, state.active, other) for other in rivals}
    if state.player in sure and kind_of(action) == kinds.COMMIT:
        cards = CARD_SETS[argument_of(action)]
        guessed = cards - common(cards, sure[state.player])
        sure[state.player] += guessed
        unseen -= guessed
    for other in rivals:
        dealt = random_cards(unseen, total_of(other.hand) - total_of(sure[other.seat]), rng)
        other.hand = sure[other.seat] + dealt
        unseen -= dealt
    world.deck = unseen
    refresh_answers(world)
    return world


def cases(state: ScytheState, action: int, *, adapting: bool) -> Iterator[Case]:
    before = state if state.is_legal(action) else _redealt(state, action, seeded(0))
    after = before.clone()
    if not after.apply(action) or after.is_over or after.active != state.active:
        return iter([(before, after)])
    events: list[Event] = []
    before.clone().apply(action, events)
    happened = {event.kind for event in events}
    # The card that is kept plays no part in this turn, but its name is that of an action.
    is_new_pile = "factory_visit" in happened and not knows_factory_pile(state, state.active)
    if is_new_pile and not adapting:
        raise OutOfReachError
    hands = _hands(before, after, events) if _may_use_cards(after) else [None]
    encounters = [after.encounter_card]
    if "encounter" in happened:
        every = state.rules.encounters
        encounters = listed(every & ~state.encounters_seen or every)
    if len(hands) == len(encounters) == 1:
        return iter([(before, after)])
    return _dealt_until_seen(before, action, list(product(hands, encounters)))


def _may_use_cards(state: ScytheState) -> bool:
    """Whether the values in the solver's hand can still matter, and not only their number."""
    me = state.seats[state.active]
    stack = tasks.stacked(state.task)
    if contested(state) or any(task.kind in (tasks.COERCE, tasks.DISCARD) for task in stack):
        return True
    is_bottom_due = any(t.kind == tasks.TURN and t.detail != tasks.BEFORE_END for t in stack)
    return is_bottom_due and (me.can(COERCION) or me.section == FACTORY_SECTION)


def _hands(before: ScytheState, after: ScytheState, events: list[Event]) -> list[int | None]:
    """Each hand that the step could leave the solver with, the weakest first."""
    seat = before.active
    unseen, held = _unseen(before), after.seats[seat].hand
    gained, is_robbed = 0, False
    for event in events:
        fields = event.in_full()
        if event.kind == "combat_result":
            side = fields["defender"]
            known = known_cards(before, seat, before.seats[side["seat"]])
            cards = cards_worth(side["cards"])
            unseen -= cards - common(cards, known)
        elif event.kind == "reshuffle":
            raise OutOfReachError
        elif event.kind == "scout" and fields["victim"] == seat:
            held += cards_worth([fields["card"]])
            is_robbed = True
        elif event.kind in ("scout", "gain") and fields["seat"] == seat:
            values = [fields["card"]] if event.kind == "scout" else fields.get("cards", [])
            held -= cards_worth(values)
            gained += len(values)
    draws = map(cards_worth, map(list, combinations_with_replacement(CARD_VALUES, gained)))
    hands = {held + drawn for drawn in draws if includes(unseen, drawn)}
    if is_robbed:
        hands = {hand - cards_worth([value]) for hand in hands for value in card_values(hand)}
    return [*sorted(hands, key=lambda hand: (strength_of(hand), hand))]


def _dealt_until_seen(
    state: ScytheState, action: int, wanted: list[tuple[int | None, int]]
) -> Iterator[Case]:
    """The list of outcomes is complete. Dealing only finds a world that gives each."""
    rng, found = seeded(0), dict[tuple[int | None, int], Case]()
    deals = (_redealt(state, action, rng) for _ in range(_MOST_DEALS))
    for outcome in wanted:
        while outcome not in found:
            world = next(deals, None)
            if world is None:
                raise OutOfReachError
            after = played(world, action)
            hand = None if outcome[0] is None else after.seats[state.active].hand
            found.setdefault((hand, after.encounter_card), (world, after))
        yield found[outcome]
