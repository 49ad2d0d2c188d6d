"""Turns that are good only as a whole, and what a plan expects of the cards that it cannot see."""

import pytest

import warcourt
from tests.bots.scythe.helpers import EFFORT, SEARCHERS, answer, bot, midgame
from tests.bots.scythe.test_positions import five_stars
from tests.games.scythe.positions import scene, seat
from warcourt.bots.network import Row
from warcourt.bots.scythe.levels import hard
from warcourt.bots.scythe.search.line import Line, planning_world
from warcourt.bots.scythe.search.turns import TurnMaker
from warcourt.bots.scythe.value.features import Features
from warcourt.bots.scythe.value.judge import Judge, Mind, layout, shipped_weights
from warcourt.core.bits import listed


@pytest.mark.parametrize("level", SEARCHERS)
def test_each_mech_of_a_move_may_leave_a_worker_halfway(level):
    """The last structure wins only with four more territories, from a Move of two units."""
    built = {"mill": "B5", "armory": "B6", "monument": "C5"}
    me = five_stars(structures=built, mechs={"riverwalk": "G5", "speed": "B3"})
    me["workers"] = ["G5"] * 4 + ["B3"] * 4
    edits = {"resources": {"B5": {"wood": 3}}, "round": 15}
    known = scene(me, seat("saxony", coins=0), **edits)
    known.play("section:move top:move unit:mech:G5 load:worker to:H6 to:H7")
    known.play("unit:mech:B3 load:worker to:C2 to:D2 bottom build:mine:H6")
    mine, theirs = known.state.result().scores
    game = scene(me, seat("saxony", coins=mine - theirs - 1), **edits)
    answer(game, level)
    assert game.state.result().winners == [0]


def wins_as_planned(state):
    """A plan is played only up to the first card that it cannot foresee."""
    mover = state.player
    for action in hard(0, EFFORT).think(state.sample(mover, 0)):
        state.apply(action)
    return state.is_over and state.result().winners == [mover]


@pytest.mark.parametrize(("seed", "round"), [(35, 18), (48, 17), (113, 19)])
def test_it_finds_a_win_that_needs_every_unit_of_a_move(seed, round):
    assert wins_as_planned(midgame(seed, round))


def best_worth(state, breadth):
    world = planning_world(state, state.player)
    judge = Judge(Mind(shipped_weights()), world, world.player)
    return max(line.worth for line in TurnMaker(judge).turns(Line(world), breadth, 1))


def test_a_broader_search_finds_better_turns():
    states = [midgame(seed, 12, players=3) for seed in range(60)]
    gains = [best_worth(state, 8) - best_worth(state, 1) for state in states]
    assert sum(gain > 0 for gain in gains) > sum(gain < 0 for gain in gains)


def planned_pile(players):
    state = warcourt.new_game("scythe", seed=1, players=players, invaders=True)
    return listed(planning_world(state, state.player).factory_pile)


def test_a_plan_expects_more_of_a_larger_factory_pile():
    few, many = planned_pile(2), planned_pile(7)
    assert len(few) == len(many) == 2
    assert few != many


def test_a_plan_expects_no_factory_card_that_a_rival_holds():
    held = planned_pile(2)[0]
    state = scene(seat("nordic"), seat("saxony", factory_card=held + 1)).state
    assert held not in listed(planning_world(state, 0).factory_pile)


@pytest.mark.parametrize(("seed", "round"), [(27, 25), (46, 25), (140, 23), (153, 21)])
def test_a_certain_win_comes_before_a_wider_one_that_needs_an_encounter(seed, round):
    assert wins_as_planned(midgame(seed, round))


def test_the_network_is_told_the_order_in_which_seats_play():
    factions = ["saxony", "nordic", "polania", "crimea", "rusviet"]
    state = warcourt.new_game("scythe", seed=2, players=5, factions=factions)
    place = [name for name, _, _ in layout()].index("turn order")
    player, told = bot("easy"), {}
    while state.round == 1:
        row = Row()
        Features(state.active, 5, row).describe(state)
        told[state.active] = row.values[place]
        state.apply(player.choose(state.sample(state.player, 0)))
    assert list(told) != sorted(told)
    assert list(told.values()) == [0, 1, 2, 3, 4]
