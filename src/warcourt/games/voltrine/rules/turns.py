"""Setting up, and beginning and ending turns (V6, V10, V46)."""

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.core.rng import Rng
from warcourt.core.state import Seat
from warcourt.games.voltrine.components.cards import EMPTY, Value, value_of
from warcourt.games.voltrine.components.places import (
    COURT,
    HAND,
    NOWHERE,
    SEATS,
    SPOTS,
    Place,
    spot_of,
)
from warcourt.games.voltrine.model.decisions import DISCARDING, IN_TURN, PICKING
from warcourt.games.voltrine.model.duel import NO_SEAT, Duel, Side, shuffle
from warcourt.games.voltrine.model.ruleset import TURN_LIMIT, Ruleset
from warcourt.games.voltrine.rules.clues import EVERY_COPY, turn_up
from warcourt.games.voltrine.rules.ending import end_game
from warcourt.games.voltrine.rules.gardens import discard, draw_card


def new_duel(rng: Rng, rules: Ruleset) -> Duel:
    deck = rules.deck[:]
    shuffle(deck, rng)
    first, second = Side(rules.max_bonus, rules.tokens), Side(rules.max_bonus, rules.tokens)
    duel = Duel(rules, vec[i64]([EMPTY] * SPOTS), deck, rng, first, second)
    duel.deck_clues = EVERY_COPY
    for seat in range(i64(SEATS)):
        for place in range(i64(HAND), HAND + rules.opening_hand):
            duel.cards[spot_of(seat, place)] = draw_card(duel)
    return duel


def pick_first(duel: Duel, place: Place) -> None:
    if duel.logging():
        value = value_of(duel.at(duel.player, place))
        duel.confide("picked", {"seat": duel.player}, "value", value, False)
    if duel.player == 0:
        duel.picked = place
        duel.ask(PICKING, 1)
        return
    first, second = _enthrone(duel, 0, duel.picked), _enthrone(duel, 1, place)
    duel.picked = NOWHERE
    starter: Seat = 0 if first < second else 1
    if first == second:
        starter = duel.chance().below(SEATS)
    if duel.logging():
        duel.tell("started", {"seat": starter, "values": [first, second]})
    _begin_turn(duel, starter)


def _enthrone(duel: Duel, seat: Seat, place: Place) -> Value:
    throne = spot_of(seat, COURT)
    duel.cards[throne] = duel.take(spot_of(seat, place))
    turn_up(duel, throne)
    return value_of(duel.cards[throne])


def _begin_turn(duel: Duel, seat: Seat) -> None:
    duel.turn += 1
    duel.active = seat
    duel.main_action = True
    duel.used = 0
    duel.ask(IN_TURN, seat)
    if duel.logging():
        duel.tell("turn", {"seat": seat, "turn": duel.turn})


def end_turn(duel: Duel) -> None:
    if duel.hand_size(duel.active) > duel.rules.hand_limit:
        duel.ask(DISCARDING, duel.active)
    elif duel.rules.is_last_turn(duel.turn):
        end_game(duel, NO_SEAT, TURN_LIMIT)
    else:
        _begin_turn(duel, 1 - duel.active)


def discard_from_hand(duel: Duel, place: Place) -> None:
    discard(duel, spot_of(duel.active, place), "hand_limit", True)
    end_turn(duel)
