import copy

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import warcourt
from tests.laws.variants import every_game
from warcourt.lab.pettingzoo import env


def first_legal(environment):
    return environment.last()[0]["action_mask"].argmax()


@every_game
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
def test_it_passes_pettingzoos_own_tests(name):
    api_test(env(name), num_cycles=100)
    seed_test(lambda: env(name), num_cycles=50)


@every_game
def test_an_episode_is_the_librarys_game(name):
    environment, state = env(name, players=2), warcourt.new_game(name, seed=4, players=2)
    environment.reset(seed=4)
    bots = [warcourt.make_bot("easy", seat) for seat in range(2)]
    while not state.is_over:
        assert environment.agent_selection == f"player_{state.player}"
        seen, waiting = environment.last()[0], environment.observe(f"player_{1 - state.player}")
        assert seen["action_mask"].nonzero()[0].tolist() == state.legal_actions()
        assert np.array_equal(seen["observation"], np.float32(state.observe(state.player)))
        assert not waiting["action_mask"].any()
        action = bots[state.player].choose(state.sample(state.player, 0))
        state.apply(action)
        environment.step(action)
    rewards = {}
    for agent in environment.agent_iter():
        _, rewards[agent], terminated, _, _ = environment.last()
        assert terminated
        environment.step(None)
    [winner] = state.result().winners
    assert rewards == {f"player_{winner}": 1, f"player_{1 - winner}": -1}


def test_resets_after_a_seeded_one_are_new_but_repeatable():
    def deals():
        environment = env("voltrine")
        for seed in (1, None, None):
            environment.reset(seed)
            yield environment.game_state.to_position()

    first, second, third = deals()
    assert first != second != third
    assert list(deals()) == [first, second, third]


def test_a_copy_goes_on_apart():
    environment = env("voltrine", render_mode="ansi")
    environment.reset(1)
    copied = copy.deepcopy(environment)
    copied.step(first_legal(copied))
    assert copied.render() != environment.render()
    environment.step(first_legal(environment))
    assert copied.render() == environment.render()


def test_misuse_is_explained_and_changes_nothing():
    environment = env("voltrine")
    with pytest.raises(warcourt.WarcourtError, match=r"call reset\(\) first"):
        environment.step(0)
    environment.reset(1)
    with pytest.raises(warcourt.IllegalActionError, match="is illegal"):
        environment.step(100)
    assert (
        environment.game_state.to_position() == warcourt.new_game("voltrine", seed=1).to_position()
    )
