import json
import pickle

import pyspiel
import pytest
from open_spiel.python.observation import make_observation

import warcourt
import warcourt.lab.openspiel
from tests.lab.commands import timeless
from warcourt.lab.arena import Match, run_match


def dealt(game, seed):
    state = game.new_initial_state()
    for byte in seed.to_bytes(4, "big"):
        state.apply_action(byte)
    return state


@pytest.mark.parametrize(
    "description",
    ["warcourt_scythe(players=3,max_rounds=2)", "warcourt_voltrine(heroes=True,max_turns=12)"],
)
def test_it_passes_openspiels_own_test(description):
    pyspiel.random_sim_test(pyspiel.load_game(description), 2, serialize=True, verbose=False)


def test_parameters_are_options_and_the_chance_nodes_spell_the_seed():
    game = pickle.loads(pickle.dumps(pyspiel.load_game("warcourt_scythe(factions=+nordic)")))
    expected = warcourt.new_game("scythe", seed=77, factions=[None, "nordic"])
    assert json.loads(str(dealt(game, 77))) == expected.to_position()
    with pytest.raises(warcourt.OptionError, match="'edition' cannot be 'new'"):
        pyspiel.load_game("warcourt_scythe", {"edition": "new"})


def test_a_resampled_state_differs_only_in_secrets():
    state = dealt(pyspiel.load_game("warcourt_voltrine"), 5)
    other = state.resample_from_infostate(0, pyspiel.UniformProbabilitySampler(1, 0.0, 1.0))
    assert other.information_state_string(0) == state.information_state_string(0)
    assert other.information_state_string(1) != state.information_state_string(1)
    assert other.observation_tensor(0) == pytest.approx(state.game_state.observe(0))


@pytest.mark.parametrize("name", ["scythe", "voltrine"])
def test_an_observer_shows_the_parts_that_it_is_asked_for(name):
    game, secrets = pyspiel.load_game(f"warcourt_{name}"), pyspiel.PrivateInfoType
    state = dealt(game, 5)

    def shown(state, public, private):
        kind = pyspiel.IIGObservationType(public, False, private)
        observer = make_observation(game, kind)
        observer.set_from(state, 0)
        text = observer.string_from(state, 0)
        assert text == pyspiel._Observation(game, game.make_observer(kind, {})).string_from(
            state, 0
        )
        assert (observer.tensor is not None) == (public and private == secrets.SINGLE_PLAYER)
        return text

    assert json.loads(shown(state, True, secrets.SINGLE_PLAYER)) == state.game_state.view(0)
    assert json.loads(shown(state, True, secrets.NONE)) == state.game_state.view(None)
    assert shown(state, False, secrets.NONE) == ""
    own = shown(state, False, secrets.SINGLE_PLAYER)
    assert "hand" in own
    assert "round" not in own
    for seat, is_alike in [(0, True), (1, False)]:
        other = state.resample_from_infostate(seat, lambda: 0.5)
        assert (shown(other, False, secrets.SINGLE_PLAYER) == own) == is_alike
        assert shown(other, True, secrets.NONE) == shown(state, True, secrets.NONE)
    with pytest.raises(ValueError, match="never of all"):
        shown(state, True, secrets.ALL_PLAYERS)


@pytest.mark.parametrize(
    ("name", "options"), [("scythe", {"max_rounds": 2}), ("voltrine", {"max_turns": 8})]
)
def test_its_ismcts_plays_in_the_arena_repeatably(name, options):
    match = Match(name, ["openspiel-ismcts@0.1", "random"], games=2, options=options)
    report = run_match(match, jobs=1)
    assert report["forfeits"] == []
    assert timeless(report) == timeless(run_match(match, jobs=1))


def test_an_observer_of_no_type_refuses_parameters_by_name():
    game = pyspiel.load_game("warcourt_voltrine")
    assert game.make_observer({}) is not None
    with pytest.raises(ValueError, match="takes no parameters"):
        game.make_observer({"depth": 1})
