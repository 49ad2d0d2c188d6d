"""Setting up, and beginning and ending turns (V6, V10, V46)."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from warcourt.core.rng import Rng
from warcourt.games.voltrine.components.cards import DECK_SIZE, EMPTY, VALUES, value_of
from warcourt.games.voltrine.components.places import COURT, HAND, NOWHERE, SPOTS, spot_of
from warcourt.games.voltrine.model.duel import (
    DISCARDING,
    IN_TURN,
    NO_SEAT,
    PICKING,
    Duel,
    Side,
    shuffle,
)
from warcourt.games.voltrine.rules.clues import EVERY_COPY, turn_up
from warcourt.games.voltrine.rules.ending import TURN_LIMIT, end_game
from warcourt.games.voltrine.rules.gardens import discard, draw_card

HAND_LIMIT: Final = 3


def new_duel(rng: Rng, heroes: bool, max_turns: i64) -> Duel:
    deck = vec[i64](capacity=DECK_SIZE)
    for copy in range(i64(DECK_SIZE)):
        deck = append(deck, copy % VALUES + 1)
    shuffle(deck, rng)
    duel = Duel(vec[i64]([EMPTY] * SPOTS), deck, rng, Side(), Side())
    duel.deck_clues = EVERY_COPY
    duel.heroes = heroes
    duel.max_turns = max_turns
    for seat in range(i64(2)):
        for place in range(i64(HAND), i64(HAND + HAND_LIMIT)):
            duel.cards[spot_of(seat, place)] = draw_card(duel)
    return duel


def pick_first(duel: Duel, place: i64) -> None:
    if duel.logging():
        value = value_of(duel.at(duel.player, place))
        duel.confide("picked", {"seat": duel.player}, "value", value, False)
    if duel.player == 0:
        duel.picked = place
        duel.ask(PICKING, 1)
        return
    first, second = _enthrone(duel, 0, duel.picked), _enthrone(duel, 1, place)
    duel.picked = NOWHERE
    starter: i64 = 0 if first < second else 1
    if first == second:
        starter = duel.chance().below(2)
    if duel.logging():
        duel.tell("started", {"seat": starter, "values": [first, second]})
    _begin_turn(duel, starter)


def _enthrone(duel: Duel, seat: i64, place: i64) -> i64:
    throne = spot_of(seat, COURT)
    duel.cards[throne] = duel.take(spot_of(seat, place))
    turn_up(duel, throne)
    return value_of(duel.cards[throne])


def _begin_turn(duel: Duel, seat: i64) -> None:
    duel.turn += 1
    duel.active = seat
    duel.main_action = True
    duel.used = 0
    duel.ask(IN_TURN, seat)
    if duel.logging():
        duel.tell("turn", {"seat": seat, "turn": duel.turn})


def end_turn(duel: Duel) -> None:
    if duel.at(duel.active, HAND + HAND_LIMIT) != EMPTY:
        duel.ask(DISCARDING, duel.active)
    elif duel.turn >= duel.max_turns:
        end_game(duel, NO_SEAT, TURN_LIMIT)
    else:
        _begin_turn(duel, 1 - duel.active)


def discard_from_hand(duel: Duel, place: i64) -> None:
    discard(duel, spot_of(duel.active, place), "hand_limit", True)
    end_turn(duel)
