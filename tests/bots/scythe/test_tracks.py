"""Positions on the other triumph tracks, with a known right answer."""

import pytest

import warcourt
from tests.bots.scythe.helpers import ADVICE_EFFORT, SEARCHERS, answer
from tests.bots.scythe.test_positions import ALL_RECRUITS
from tests.games.scythe.positions import scene, seat
from warcourt.bots.scythe import advise, chances
from warcourt.bots.scythe.odds import wants_combat
from warcourt.bots.scythe.track import sought_stars
from warcourt.core.bits import listed
from warcourt.games.scythe.components.triumphs import TRIUMPHS

LEVELS = ["easy", *SEARCHERS]


def sought(game):
    return {TRIUMPHS[star] for star in listed(sought_stars(game.state, game.state.seats[0], 0))}


def test_of_two_goals_in_one_slot_only_the_nearer_is_sought():
    upgraded = seat("nordic", upgrades=["move", "coins", "power"])
    usual = {"mechs", "recruits", "power", "combat_cards"}
    assert sought(scene(seat("nordic"), seat("saxony"), triumphs="war")) == {"structures", *usual}
    assert sought(scene(upgraded, seat("saxony"), triumphs="war")) == {"upgrades", *usual}


@pytest.mark.parametrize(("track", "wanted"), [("war", True), ("peace", False)])
def test_saxony_wants_combat_only_where_it_pays(track, wanted):
    state = scene(seat("saxony"), seat("nordic"), triumphs=track).state
    assert wants_combat(state, state.seats[0]) == wanted


def test_easy_draws_the_eighth_card_on_the_war_track():
    me = seat("nordic", hand=[2] * 7, stars=["combat"] * 3, section="move")
    game = scene(me, seat("saxony"), triumphs="war", round=12)
    answer(game, "easy")
    assert "combat_cards" in game[0]["stars"]


@pytest.mark.parametrize("level", SEARCHERS)
@pytest.mark.parametrize(("rival_coins", "ends"), [(0, True), (70, False)])
def test_it_ends_its_turn_on_a_sixth_star_only_to_win(level, rival_coins, ends):
    me = seat("nordic", hand=[2] * 7, stars=["power", *["combat"] * 4])
    game = scene(me, seat("saxony", coins=rival_coins), triumphs="war", round=15)
    answer(game, level)
    assert game.state.is_over == ends


@pytest.mark.parametrize("level", SEARCHERS)
def test_it_wins_by_the_sixteenth_resource(level):
    stars = ["recruits", "workers", "popularity", "objective", "objective"]
    me = seat(
        "nordic",
        recruits=ALL_RECRUITS,
        workers=["B5"] * 8,
        popularity=13,
        revealed_objectives=[1, 2],
        stars=stars,
    )
    game = scene(me, seat("saxony"), triumphs="peace", resources={"B5": {"food": 14}}, round=15)
    answer(game, level)
    assert (game[0]["stars"].count("resources"), game.state.result().winners) == (1, [0])


@pytest.mark.parametrize("level", LEVELS)
def test_it_goes_for_the_factory_cards_star(level):
    game = scene(seat("nordic", character="D4"), seat("saxony"), triumphs="peace", round=6)
    answer(game, level)
    assert game[0]["stars"] == ["factory_card"]


def test_a_hint_foresees_a_win_as_the_turn_ends():
    me = seat("nordic", hand=[2] * 7, stars=["power", *["combat"] * 4])
    state = scene(me, seat("saxony"), triumphs="war", round=15).state
    assert advise(state.sample(0, 0), 0, ADVICE_EFFORT)[1] == {"code": "win"}
    assert chances(state)[0] > 0.9


def test_a_hint_stops_where_an_objective_is_drawn():
    me = seat("nordic", objectives=[15], recruits=["upgrade", "deploy"])
    state = scene(me, seat("saxony"), triumphs="peace").state
    assert advise(state.sample(0, 0), 0, ADVICE_EFFORT)[0] == [state.action_id("objective:15")]


@pytest.mark.parametrize("track", ["war", "peace", "tiles"])
def test_easy_ends_games_on_each_track(track):
    for seed in range(4):
        state = warcourt.new_game("scythe", seed=seed, triumphs=track, max_rounds=45)
        result = warcourt.play(state, [warcourt.make_bot("easy", seed)] * 2, seed)
        assert result.reason == "sixth_star"
