"""A told turn holds all of what happened, and a proposal no secret and no luck."""

from functools import cache

import pytest
from pydantic import TypeAdapter

import warcourt
from warcourt.bots.catalogue import bot_kit
from warcourt.hall.runtime.telling import tell_turn
from warcourt.hall.tables.steps import turn_of
from warcourt.hall.wire.told import ToldTurn

GAMES = ("scythe", "voltrine")


@cache
def turns_of(game):
    """Each turn of a game between `easy` bots: its first state, its actions and its events."""
    state = warcourt.new_game(game, seed=2)
    bots = [bot_kit(game).levels["easy"](seat, 1) for seat in range(2)]
    turns = []
    while not state.is_over and len(turns) < 60:
        start, actions, log = state.clone(), [], []
        while not state.is_over and turn_of(state) == turn_of(start):
            actions.append(bots[state.player].choose(state.sample(state.player, len(turns))))
            state.apply(actions[-1], log)
        turns.append((start, actions, log))
    return turns


def events_in(told):
    return [event for step in told["steps"] for event in step["events"]]


@pytest.mark.parametrize("game", GAMES)
def test_a_played_turn_is_told_whole_as_each_seat_heard_it(game):
    for (start, actions, log), (_, later, _) in zip(
        turns_of(game), turns_of(game)[1:], strict=False
    ):
        before = start.to_position()
        for knower in (0, 1, None):
            told = tell_turn(start, actions + later, knower, played=True)
            TypeAdapter(ToldTurn).validate_python(told, extra="forbid")
            assert (told["whole"], len(told["steps"])) == (True, len(actions))
            heard = [one.in_full() if knower is None else one.heard_by(knower) for one in log]
            assert events_in(told) == heard
            for step in told["steps"]:
                assert (step["action"] is None) == (knower not in (None, step["seat"]))
        assert start.to_position() == before


@pytest.mark.parametrize("game", GAMES)
def test_a_proposal_is_the_same_whatever_its_player_cannot_know(game):
    for start, actions, _ in turns_of(game):
        seat = start.player
        assert tell_turn(start, actions, seat) == tell_turn(start.sample(seat, 99), actions, seat)


def test_a_proposed_draw_names_no_card():
    drawing = [turn for turn in turns_of("voltrine") if "drew" in [one.kind for one in turn[2]]]
    draws = [
        event
        for start, actions, _ in drawing
        for event in events_in(tell_turn(start, actions, start.player))
        if event["kind"] == "drew"
    ]
    assert draws
    assert {event["values"] for event in draws} == {None}


def test_a_proposal_knows_that_an_encounter_comes_but_not_which():
    meeting = [turn for turn in turns_of("scythe") if "encounter" in [one.kind for one in turn[2]]]
    assert meeting
    for start, actions, _ in meeting:
        told = tell_turn(start, actions, start.player)
        assert "encounter" in [kind for step in told["steps"] for kind in step["unsure"]]
        assert not {"encounter", "option"} & {event["kind"] for event in events_in(told)}


def test_the_telling_stops_before_an_illegal_action():
    state = warcourt.new_game("scythe", seed=1)
    told = tell_turn(state, ["section:bolster", "top:produce", "end_turn"], state.player)
    assert [step["action"] for step in told["steps"]] == ["section:bolster"]
    assert not told["whole"]
