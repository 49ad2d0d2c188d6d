"""Positions with a known right answer."""

import pytest

from tests.bots.scythe.helpers import SEARCHERS, answer
from tests.games.scythe.positions import scene, seat
from tests.games.scythe.test_ending import five

pytestmark = pytest.mark.parametrize("level", SEARCHERS)

THREE_MECHS = {"riverwalk": "B5", "seaworthy": "B5", "artillery": "B6"}
ALL_RECRUITS = ["upgrade", "deploy", "build", "enlist"]


def five_stars(faction="nordic", **edits):
    """Nordic with the industrial mat, whose last mech under Produce is its sixth star."""
    usual = {
        "mechs": THREE_MECHS,
        "workers": ["B5"] * 4 + ["B6"] * 4,
        "recruits": ALL_RECRUITS,
        "stars": ["recruits", "workers", "power", "combat", "combat"],
        "popularity": 5,
    }
    return seat(faction, "industrial", **{**usual, **edits})


def test_it_takes_the_win(level):
    game = scene(five_stars(), seat("saxony"), resources={"B5": {"metal": 3}}, round=15)
    answer(game, level)
    assert game.state.result().winners == [0]


def test_it_places_no_sixth_star_while_behind(level):
    game = scene(five_stars(), seat("saxony", coins=60), resources={"B5": {"metal": 3}}, round=15)
    answer(game, level)
    assert not game.state.is_over


def test_it_reveals_a_last_objective_only_to_win(level):
    for rival_coins, ends in [(5, True), (80, False)]:
        rich = five_stars(objectives=[12], coins=24)
        game = scene(rich, seat("saxony", coins=rival_coins), round=15)
        answer(game, level)
        assert game.state.is_over == ends


def test_it_spreads_out_before_the_star_that_ends_the_game(level):
    """The last structure, under Move, loses by a coin unless units first take more land."""
    built = {"mill": "B5", "armory": "B6", "monument": "C5"}
    me = five_stars(structures=built, mechs={"riverwalk": "B5", "speed": "B6"})
    edits = {"resources": {"B5": {"wood": 3}}, "round": 15}
    me["workers"] = ["B5"] * 4 + ["B6"] * 3 + ["D4"]
    plain = scene(me, seat("saxony", coins=0), **edits)
    plain.play("section:move top:coins bottom build:mine:D4")
    mine, theirs = plain.state.result().scores
    game = scene(me, seat("saxony", coins=mine - theirs + 1), **edits)
    answer(game, level)
    assert game.state.result().winners == [0]


def test_it_wins_by_a_combat_that_it_cannot_lose(level):
    stars = ["recruits", "workers", "power", "popularity", "combat"]
    me = five_stars(stars=stars, character="D4", power=6, mechs={"riverwalk": "B5"})
    game = scene(me, seat("saxony", character="E4", power=2), round=15)
    answer(game, level)
    game.play("dial:2 cards:none")
    assert game.state.result().winners == [0]


def test_it_feeds_no_combat_star_by_attacking(level):
    game = scene(
        seat("nordic", character="D4", power=1, section="trade"),
        seat("saxony", character="E4", power=7, hand=[3, 4, 5]),
        round=8,
    )
    assert "to:E4" not in answer(game, level)


def test_it_steps_away_from_a_kill_in_one(level):
    """Saxony leads, and its sixth star is the combat against a character that cannot win it."""
    stars = ["recruits", "workers", "power", "combat", "combat"]
    rival = seat(
        "saxony",
        "mechanical",
        character="E4",
        workers=["G1"] * 8,
        recruits=ALL_RECRUITS,
        stars=stars,
        power=7,
        hand=[5, 5],
        coins=12,
        section="trade",
    )
    me = five_stars(character="D4", power=0, stars=["recruits", "workers", "power", "combat"])
    game = scene({**me, "section": "trade", "coins": 12}, rival, round=15)
    answer(game, level)
    assert game[0]["character"] not in {"D4", "E4", "E5", "F4"}


@pytest.mark.parametrize("seed", range(3))
def test_it_pays_no_recruit_bonus_that_wins_a_rival_the_game(level, seed):
    stars = ["recruits", "workers", "combat", "combat", "combat"]
    rival = seat(
        "saxony", recruits=ALL_RECRUITS, workers=["G1"] * 8, power=15, coins=20, stars=stars
    )
    me = seat("nordic", "industrial", coins=10)
    game = scene(me, rival, resources={"B5": {"oil": 3}}, round=15)
    answer(game, level, seed)
    assert game.decision[0] != "amount"


@pytest.mark.parametrize(("rival_coins", "taken"), [(70, "amount:0"), (0, "amount:2")])
def test_it_takes_a_bonus_for_its_sixth_star_only_to_win(level, rival_coins, taken):
    me = seat("albion", mechs={"shield": "E4"}, power=15, stars=five("power"))
    game = scene(seat("nordic", character="D4", coins=rival_coins), me)
    game.play("section:move top:move unit:character:D4 to:E4 done")
    assert answer(game, level)[0] == taken


def test_it_commits_all_that_it_needs_to_stop_a_winning_attack(level):
    stars = ["recruits", "workers", "power", "popularity", "combat"]
    attacker = five_stars(stars=stars, character="D4", power=6, mechs={"riverwalk": "B5"})
    game = scene(attacker, seat("saxony", character="E4", power=4, hand=[2, 3]), round=15)
    game.play("section:move top:move unit:character:D4 to:E4 done dial:6 cards:none")
    assert answer(game, level) == ["dial:4", "cards:3"]


def test_it_wastes_nothing_on_a_lost_combat(level):
    game = scene(
        seat("nordic", character="D4", power=16, hand=[5], stars=["power"]),
        seat("saxony", character="E4", power=3),
        round=8,
    )
    game.play("section:move top:move unit:character:D4 to:E4 done dial:7 cards:5")
    assert answer(game, level)[0] in ("dial:0", "dial:1")


def test_it_takes_the_most_points_in_the_last_round(level):
    me = seat("nordic", "industrial", popularity=6, stars=["combat", "combat", "power"])
    game = scene(me, seat("saxony"), round=9, max_rounds=9)
    assert answer(game, level)[:2] == ["section:trade", "top:popularity"]
