"""Played turns whose loss is known."""

import pytest

import warcourt
from tests.bots.scythe.test_positions import five_stars
from tests.games.scythe.positions import scene, seat
from warcourt.bots.scythe.book.follow import book_turn
from warcourt.bots.scythe.rating import compare


def compared(state, names):
    return compare(state, [state.action_id(name) for name in names.split()], 1, 0.02)


def loss(comparison):
    return comparison.best.chance - comparison.chance


def test_a_sixth_star_that_loses_costs_every_chance():
    game = scene(five_stars(), seat("saxony", coins=60), resources={"B5": {"metal": 3}}, round=15)
    ended = compared(game.state, "section:produce bottom deploy:4:B5")
    assert ended.chance == 0 < ended.best.chance


def test_a_winning_objective_that_is_not_revealed_is_not_credited():
    game = scene(five_stars(objectives=[12], coins=24), seat("saxony", coins=5), round=15)
    forgotten = compared(game.state, "section:move top:coins end_turn")
    assert forgotten.chance < forgotten.best.chance == 1
    assert forgotten.best.reason == {"code": "win"}


def test_a_commitment_is_judged_before_the_enemy_answers():
    stars = ["recruits", "workers", "power", "popularity", "combat"]
    me = five_stars(stars=stars, character="D4", power=6, mechs={"riverwalk": "B5"})
    game = scene(me, seat("saxony", character="E4", power=2, coins=20), round=15)
    game.play("section:move top:move unit:character:D4 to:E4 done")
    enough, nothing = (compared(game.state, f"dial:{dial} cards:none") for dial in (2, 0))
    assert (enough.length, enough.is_sealed) == (2, True)
    assert loss(enough) == pytest.approx(0, abs=0.005)
    assert nothing.chance < enough.chance


def test_a_turn_of_the_book_loses_nothing():
    for seed in range(6):
        state = warcourt.new_game("scythe", seed=seed)
        assert loss(compare(state, book_turn(state), 1, 0.005)) == 0
