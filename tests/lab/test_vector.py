import copy
import pickle
from random import Random

import numpy as np
import pytest

import warcourt
from warcourt import IllegalActionError, OptionError, WarcourtError
from warcourt.core.rng import seeded
from warcourt.lab import vector
from warcourt.lab.payoffs import payoffs
from warcourt.lab.vector import VectorEnv


def assert_same(one, other):
    assert all(np.array_equal(*arrays) for arrays in zip(one, other, strict=True))


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("scythe", {"players": 4, "max_rounds": 5}),
        ("scythe", {"automa": "autometta", "max_rounds": 8}),
        ("scythe", {"auction": True, "bidding": "sealed", "triumphs": "war", "max_rounds": 4}),
        ("scythe", {"promos": True, "max_rounds": 6}),
        ("voltrine", {"heroes": True, "max_turns": 10}),
    ],
    ids=str,
)
def test_each_row_is_the_librarys_game_and_restarts(name, options, monkeypatch):
    monkeypatch.setattr(vector, "_CHUNK", 2)
    games, dice, endings = VectorEnv(name, 3, seed=7, **options), Random(0), 0
    states = [warcourt.new_game(name, seed=7 + row, **options) for row in range(3)]
    deals = [seeded(7 + row) for row in range(3)]
    step = games.reset()
    assert not step.dones.any()
    assert not step.rewards.any()
    while endings < 4:
        for row, state in enumerate(states):
            assert step.players[row] == state.player
            assert np.array_equal(step.observations[row], np.float32(state.observe(state.player)))
            assert np.flatnonzero(step.masks[row]).tolist() == state.legal_actions()
        actions = [dice.choice(state.legal_actions()) for state in states]
        step = games.step(actions)
        for row, state in enumerate(states):
            state.apply(actions[row])
            paid = payoffs(state.result()) if state.is_over else [0] * state.players
            assert (step.dones[row], *step.rewards[row]) == (state.is_over, *np.float32(paid))
            if state.is_over:
                states[row] = warcourt.new_game(name, seed=deals[row].seed(), **options)
                endings += 1
    assert [s.to_position() for s in games.states] == [s.to_position() for s in states]
    assert step.masks.shape == (3, warcourt.game(name).num_actions_for(options))
    assert [array.dtype for array in step] == ["float32", "bool", "int64", "float32", "bool"]


def test_the_arrays_are_the_callers_and_a_copy_goes_on_alike():
    games = VectorEnv("scythe", 4)
    first = games.reset()
    kept, twin = copy.deepcopy(first), pickle.loads(pickle.dumps(games))
    actions = first.masks.argmax(axis=1).astype(np.uint16)
    second = games.step(actions)
    assert_same(first, kept)
    assert_same(second, twin.step(actions))
    assert all(array.flags.writeable for array in second)


def test_a_reset_deals_on_unless_it_is_given_a_seed():
    games = VectorEnv("scythe", np.int64(4), seed=np.int64(3))
    first = games.reset()
    assert not np.array_equal(games.reset().observations, first.observations)
    assert_same(games.reset(seed=3), first)


@pytest.mark.parametrize(
    ("actions", "error", "complaint"),
    [
        ([0, 0, 9], IllegalActionError, "action 9 is illegal in game 2: "),
        ([0, -1, 0], IllegalActionError, "action -1 is illegal in game 1: ids run from 0"),
        (np.uint64([0, 0, 2**64 - 1]), IllegalActionError, "in game 2: ids run from 0"),
        ([0, 0], WarcourtError, r"takes 3 integers, one a game, not int64 in the shape \(2,\)"),
        ([0.0, 0.0, 0.0], WarcourtError, "not float64"),
        ([False] * 3, WarcourtError, "not bool"),
        (None, WarcourtError, "not object"),
    ],
)
def test_a_bad_step_changes_no_game(actions, error, complaint):
    games = VectorEnv("voltrine", 3)
    with pytest.raises(WarcourtError, match=r"call reset\(\) first"):
        games.step(actions)
    games.reset()
    before = [state.to_position() for state in games.states]
    with pytest.raises(error, match=complaint):
        games.step(actions)
    assert [state.to_position() for state in games.states] == before


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"count": 0}, "count is a number from 1 to 65536, not 0"),
        ({"count": 10**9}, "count is a number from 1"),
        ({"count": 2.5}, "count is a whole number"),
        ({"count": 2, "seed": "7"}, "a seed is a whole number"),
        ({"count": 2, "players": 9}, "'players' cannot be 9"),
    ],
)
def test_bad_settings_are_refused(settings, complaint):
    with pytest.raises(OptionError, match=complaint):
        VectorEnv("scythe", **settings)


def test_options_may_be_numpys_numbers():
    games = VectorEnv("scythe", np.int64(2), players=np.int64(3), invaders=np.True_)
    assert games.reset().rewards.shape == (2, 3)
