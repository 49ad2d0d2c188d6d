"""Every answer of the defender's, and every value of the hidden cards that a step reads."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.core.bits import listed
from warcourt.games.voltrine.components.cards import EMPTY, VALUE, is_down, is_seen
from warcourt.games.voltrine.components.places import (
    COURT,
    GARDENS,
    HAND,
    HERO,
    NOWHERE,
    PLACES,
    SLOTS,
    WALLS,
    spot_of,
)
from warcourt.games.voltrine.model import actions as act
from warcourt.games.voltrine.model.actions import ACTIONS
from warcourt.games.voltrine.model.decisions import INTERCEPTING
from warcourt.games.voltrine.model.duel import Duel
from warcourt.games.voltrine.rules.clues import clues_of, copies_of, values_in, with_clues
from warcourt.games.voltrine.rules.notebook import Notebook, redeal
from warcourt.games.voltrine.state import VoltrineState, state_of
from warcourt.lab.puzzles.puzzler import Line, OutOfReachError, played

Case = tuple[VoltrineState, VoltrineState]
_TOKENS = (act.REVEAL, act.REVEAL_ENEMY)


def answers(state: VoltrineState, rest: Line) -> list[int]:
    """What the defender may do depends on public facts alone, so one world lists it all.

    A token only turns a card up. With no paid reaction to follow, that can only matter to the
    solver's own tokens, and on the Hero, whose band then bars an attack.
    """
    duel, legal = state.duel, state.legal_actions()
    if not duel.side(duel.player).bonus:
        looks = [ACTIONS.first_of(each) for each in rest if ACTIONS.kind_of(each) in _TOKENS]
        # Cards on the field also shift the dominance, which a token may depend on.
        places = {HERO, *looks, *(range(COURT, HERO) if looks else ())}
        legal = [
            each
            for each in legal
            if ACTIONS.kind_of(each) not in _TOKENS or ACTIONS.first_of(each) in places
        ]
    return sorted(legal, key=lambda action: _softness(duel, action))


def _softness(duel: Duel, action: int) -> int:
    kind, place = ACTIONS.kind_of(action), ACTIONS.second_of(action)
    if kind in (act.PEACE_TREATY, act.INTERCEPT):
        return 0
    if kind in (act.DEPLOY, act.RECALL) and WALLS <= place < WALLS + SLOTS:
        is_open = duel.at(duel.player, place) == EMPTY
        if is_open and duel.at(duel.player, place - SLOTS) != EMPTY:
            return 1
    return 2 if kind == act.REORDER else 3 if kind in (act.PASS, act.DONE) else 4


def cases(state: VoltrineState, action: int, *, adapting: bool) -> Iterator[Case]:
    kind, duel = ACTIONS.kind_of(action), state.duel
    if state.player == duel.active and kind in (act.DRAW, act.REORDER) and not adapting:
        # Both put the solver's cards in an order that no fixed line can know.
        raise OutOfReachError
    after = state.clone()
    if not after.apply(action):
        return iter([(state, after)])
    if kind == act.DRAW:
        return _draws(state, action, after)
    spots = _spots_read(duel, action, after.duel)
    if not spots:
        return iter([(state, after)])
    found = ((world, played(world, action)) for world in _worlds(duel, duel, spots))
    return _distinct(found) if len(spots) == 1 else found


def _spots_read(duel: Duel, action: int, after: Duel) -> list[int]:
    """The cards unknown to the solver that a step shows, or that it attacks."""
    kind, enemy = ACTIONS.kind_of(action), 1 - duel.active
    first, second = ACTIONS.first_of(action), ACTIONS.second_of(action)
    unseen = [spot_of(enemy, place) for place in range(PLACES)]
    unseen = [
        spot for spot in unseen if is_down(duel.cards[spot]) and not is_seen(duel.cards[spot])
    ]
    if kind in (act.ARRANGE_WALLS, act.ARRANGE_COURT):
        return []
    if kind in (act.DEPLOY, act.REDEPLOY, act.RECALL):
        moved = spot_of(duel.player, second if kind == act.RECALL else first)
        return [moved] if moved in unseen else []
    # No other step moves a card of the defender's, except to the Gardens.
    read = {spot for spot in unseen if after.cards[spot] == EMPTY or is_seen(after.cards[spot])}
    if kind == act.STRIKE:
        read.add(spot_of(enemy, first))
    elif kind == act.ATTACK and after.decision != INTERCEPTING:
        read.add(spot_of(enemy, second))
    elif kind == act.DECLINE and duel.target != NOWHERE:
        read.add(duel.target)
    return [spot for spot in unseen if spot in read]


def _worlds(duel: Duel, narrowed: Duel, spots: Sequence[int]) -> Iterator[VoltrineState]:
    """A world for each way to fill these spots, given the values already fixed in `narrowed`."""
    if not spots:
        world = redeal(narrowed, duel.active, 0)
        for spot in range(GARDENS):
            world.cards[spot] = with_clues(world.cards[spot], clues_of(duel.cards[spot]))
        yield state_of(world)
        return
    card = narrowed.cards[spots[0]]
    for value in listed(Notebook(narrowed, duel.active).values()[spots[0]] << 1):
        fixed = narrowed.copy()
        fixed.cards[spots[0]] = with_clues(card, clues_of(card) & copies_of(value))
        yield from _worlds(duel, fixed, spots[1:])


def sight(duel: Duel, spots: range) -> tuple[int, ...]:
    """These cards of the defender's with their clues, but without the values that are hidden."""
    cards = duel.cards
    return tuple([card if is_seen(card := cards[spot]) else card & ~VALUE for spot in spots])


def _distinct(found: Iterator[Case]) -> Iterator[Case]:
    """One case for all the values that an attack misses; those that leave most standing first."""
    by_sight: dict[object, Case] = {}
    for before, after in found:
        duel = after.duel
        enemy = spot_of(1 - duel.active, HAND)
        gardens = tuple(duel.cards[GARDENS:])
        by_sight.setdefault((sight(duel, range(enemy, enemy + PLACES)), gardens), (before, after))

    def weakness(case: Case) -> tuple[int, int]:
        duel = case[1].duel
        field = [duel.at(1 - duel.active, place) for place in range(COURT, PLACES)]
        return field.count(EMPTY), sum(map(is_seen, field))

    return iter(sorted(by_sight.values(), key=weakness))


def _draws(state: VoltrineState, action: int, drawn: VoltrineState) -> Iterator[Case]:
    """Each set of cards that the deck could give; those of least use against the Court first."""
    duel, seat = state.duel, state.duel.active
    if duel.deck_size < duel.rules.cards_per_action:
        raise OutOfReachError
    spots = [spot_of(seat, at) for at in range(duel.hand_size(seat), drawn.duel.hand_size(seat))]
    shown = [duel.at(1 - seat, place) for place in range(COURT, WALLS + SLOTS)]
    wanted = [(card & VALUE) + 1 for card in shown if is_seen(card)]
    values = listed(values_in(duel.deck_clues) << 1)
    values.sort(key=lambda value: -min((abs(value - power) for power in wanted), default=0))
    for hand in combinations_with_replacement(values, len(spots)):
        after = drawn.duel.copy()
        for spot, value in zip(spots, hand, strict=True):
            after.cards[spot] = after.cards[spot] & ~VALUE | value
        if Notebook(after, seat).is_consistent():
            dealt, before = redeal(after, seat, 0), duel.copy()
            for place in range(PLACES):
                before.cards[spot_of(1 - seat, place)] = dealt.at(1 - seat, place)
            before.deck = vec[i64]([*dealt.deck, *reversed(hand)])
            world = state_of(before)
            yield world, played(world, action)
