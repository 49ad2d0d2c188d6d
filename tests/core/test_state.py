"""The part of the contract that does not depend on the rules, on every game."""

import subprocess
import sys

import numpy as np
import pytest

import warcourt
from tests.laws.variants import every_game
from warcourt import IllegalActionError, OptionError, PositionError, WarcourtError
from warcourt.core.actions import ActionTable


@every_game
def test_a_numpy_integer_is_an_action_and_a_float_is_not(name):
    state = warcourt.new_game(name, seed=np.int64(1))
    action, copy = state.legal_actions()[0], state.clone()
    with pytest.raises(TypeError):
        state.apply(float(action))
    state.apply(np.int16(action))
    copy.apply(action)
    assert state.to_position() == copy.to_position()


@every_game
def test_a_refusal_says_why_with_the_code_that_explain_gives(name):
    state = warcourt.new_game(name, seed=1)
    action = min(set(range(100)) - set(state.legal_actions()))
    explained = state.explain(action)
    with pytest.raises(IllegalActionError) as caught:
        state.apply(action)
    assert str(caught.value) == f"{state.action_name(action)!r} is illegal: {explained['reason']}"
    assert caught.value.code == explained["refusal"]
    assert state.explain(-1)["refusal"] == "unknown_action"


@every_game
def test_unknown_names_ids_and_seats_are_refused(name):
    state = warcourt.new_game(name, seed=1)
    with pytest.raises(IllegalActionError, match="no action is named 'dance'"):
        state.action_id("dance")
    with pytest.raises(IllegalActionError, match="no action has the id -1"):
        state.action_name(-1)
    for seat in (-1, state.players, 2**70):
        for asking in (state.view, state.observe, state.forfeit, lambda s: state.sample(s, 0)):
            with pytest.raises(WarcourtError, match="no seat"):
                asking(seat)


@every_game
def test_a_spectator_gets_no_seats_observation(name):
    with pytest.raises(TypeError):
        warcourt.new_game(name, seed=1).observe(None)


def test_an_option_too_large_to_show_is_still_named():
    nested = []
    for _ in range(100_000):
        nested = [nested]
    for value in (nested, [10**5000]):
        with pytest.raises(OptionError, match=r"players.*a huge value"):
            warcourt.new_game("scythe", players=value)


@every_game
def test_a_forfeit_ends_a_duel_and_nothing_can_follow(name):
    state = warcourt.new_game(name, seed=1, players=2)
    with pytest.raises(WarcourtError, match="not over"):
        state.result()
    action = state.legal_actions()[0]
    state.forfeit(0, "time")
    assert (state.result().winners, state.result().ranks) == ([1], [2, 1])
    for following in (lambda: state.apply(action), lambda: state.forfeit(1)):
        with pytest.raises(IllegalActionError, match="the game is over"):
            following()


@every_game
def test_no_seed_gives_a_fresh_deal(name):
    assert warcourt.new_game(name).to_position() != warcourt.new_game(name).to_position()


def test_the_registry_refuses_what_it_does_not_know():
    with pytest.raises(OptionError, match="no game is named 'chess': there are scythe, voltrine"):
        warcourt.new_game("chess")
    with pytest.raises(OptionError, match="a seed is a whole number, not 'x'"):
        warcourt.new_game("voltrine", seed="x")
    with pytest.raises(PositionError, match=r"position\.game: expected one of scythe, voltrine"):
        warcourt.from_position({"game": "chess"})


def test_two_actions_cannot_share_a_name():
    with pytest.raises(ValueError, match="two actions are named 'pass'"):
        ActionTable().add(["pass", "pass"])


def test_the_library_loads_no_server_or_lab_library():
    script = "import sys, warcourt; warcourt.new_game('scythe'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"fastapi", "pydantic", "sqlalchemy", "typer", "uvicorn", "ray"}.isdisjoint(loaded)
