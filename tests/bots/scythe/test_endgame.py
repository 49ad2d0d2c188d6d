"""What a plan makes of combats, objectives and rounds near the end of a game."""

import pytest

from tests.bots.scythe.helpers import EFFORT
from tests.bots.scythe.test_positions import ALL_RECRUITS, five_stars
from tests.games.scythe.positions import scene, seat
from warcourt.bots.scythe.levels import hard, medium
from warcourt.bots.scythe.search.finishing import Finisher
from warcourt.bots.scythe.search.line import Line, planning_world
from warcourt.bots.scythe.value.judge import Judge, Mind, shipped_weights
from warcourt.bots.scythe.value.progress import OUT_OF_REACH, objective_gap
from warcourt.bots.scythe.value.results import COIN, cost_of_a_round, result_worth, win_share
from warcourt.games.scythe.model.world import controlled

ONE_COMBAT_SHORT = ["recruits", "workers", "power", "popularity", "combat"]
ATTACK = "section:move top:move unit:character:D4 to:E4 done"


def saxony_one_combat_short(**edits):
    usual = {"character": "E4", "workers": ["G1"] * 8, "recruits": ALL_RECRUITS}
    return seat("saxony", "mechanical", stars=ONE_COMBAT_SHORT, **usual, **edits)


def judge_of(state):
    return Judge(Mind(shipped_weights(), False), state, 0)


def planned_attack(me, rival):
    game = scene(me, rival, round=15)
    game.play(ATTACK)
    line = Line(planning_world(game.state, 0))
    Finisher(judge_of(game.state)).finish(line)
    return line


def test_a_leader_expects_no_rival_to_win_the_combat_that_would_lose_it_the_game():
    me = seat("nordic", character="D4", power=0, coins=90)
    line = planned_attack(me, saxony_one_combat_short(power=7, hand=[5, 5]))
    assert (line.chance, line.banked, line.world.is_over) == (1.0, 0.0, False)
    assert line.world.seats[0].combat_stars == 1


def test_a_combat_for_the_game_is_worth_its_odds():
    """Not a certain defeat's worth, or a seat would never take its one good chance."""
    me = five_stars(stars=ONE_COMBAT_SHORT, character="D4", power=7, hand=[4], coins=12)
    me["mechs"] = {"riverwalk": "B5"}
    line = planned_attack(me, saxony_one_combat_short(power=7, hand=[3], coins=12))
    assert line.world.result().winners == [0]
    assert 0.7 < line.chance < 0.99
    assert line.outlook - 30 * COIN < line.worth < line.outlook


def test_the_search_goes_on_after_a_gamble_that_would_end_the_game():
    me = five_stars(stars=ONE_COMBAT_SHORT, character="D4", power=7, hand=[4], coins=30)
    me["mechs"] = {"riverwalk": "B5"}
    rival = seat("saxony", character="E4", power=7, hand=[3], coins=30)
    state, player = scene(me, rival, round=15).state, hard(0, EFFORT)
    player.think(state.sample(0, 0))
    assert player.mind.nodes > 1500


def test_late_rounds_cost_a_plan_that_goes_on_as_they_cost_one_that_ends():
    def worth(planned_round):
        me, rival = five_stars(coins=40), seat("saxony")
        judge = judge_of(scene(me, rival, round=30).state)
        return judge.worth(scene(me, rival, round=planned_round).state), judge.mind.chance()

    (now, chance), (later, _) = worth(30), worth(33)
    state = scene(five_stars(), seat("saxony")).state
    ending_later = result_worth(state, 0, chance, 24) - result_worth(state, 0, chance, 27)
    assert now - later == pytest.approx(ending_later)


def test_a_round_costs_less_among_three_whether_the_plan_goes_on_or_ends():
    def worths(planned_round):
        seats = five_stars(coins=20), seat("saxony", coins=45), seat("crimea")
        judge = judge_of(scene(*seats, round=30).state)
        game = scene(*seats, resources={"B5": {"metal": 3}}, round=planned_round)
        going_on, chance = judge.worth(game.state), judge.mind.chance()
        game.play("section:produce bottom")
        while not game.state.is_over:
            game.state.apply(game.state.legal_actions()[0])
        return going_on, chance, judge.worth(game.state), win_share(game.state, 0)

    (going_on, chance, ended, won), (on_later, _, ended_later, _) = worths(30), worths(31)
    assert going_on - on_later == pytest.approx(cost_of_a_round(chance) - 5 * COIN)
    assert ended - ended_later == pytest.approx(cost_of_a_round(won) - 5 * COIN)


@pytest.mark.parametrize(
    ("rivals", "their_coins", "is_patient"),
    [(["saxony"], 120, False), (["saxony", "crimea"], 120, True), (["saxony", "crimea"], 0, False)],
)
def test_a_seat_is_patient_among_three_until_it_is_sure_to_win(rivals, their_coins, is_patient):
    state = scene(five_stars(coins=60), *(seat(one, coins=their_coins) for one in rivals)).state
    assert (Judge(Mind(shipped_weights()), state, 0).patience > 0) == is_patient


@pytest.mark.parametrize("built", [2, 3])
def test_a_plan_counts_on_no_encounter_for_its_last_structure(built):
    sites = dict(list({"mill": "B5", "armory": "B6", "mine": "C5"}.items())[:built])
    me = seat("nordic", character="B5", structures=sites, coins=9, popularity=9)
    game = scene(me, seat("saxony"), round=15)
    line = Line(planning_world(game.state, 0))
    for name in ("section:move", "top:move", "unit:character:B5", "to:B4", "done", "option:3"):
        line.play(line.world.action_id(name))
    offered = [line.world.action_name(action) for action in line.world.legal_actions()]
    assert any(name.startswith("build:") for name in offered) == (built == 2)


@pytest.mark.parametrize(("stars", "is_whimsical"), [(3, True), (4, False)])
def test_medium_has_no_whims_once_a_seat_could_end_the_game(stars, is_whimsical):
    rival = seat("saxony", stars=["combat"] * stars)
    state = scene(seat("nordic"), rival, round=12).state
    sections = {medium(seed).choose(state.sample(0, 0)) for seed in range(6)}
    assert (len(sections) > 1) == is_whimsical


def gap_to(card, me, rival):
    world = scene(me, rival).state
    return objective_gap(world, world.seats[0], card - 1, controlled(world, world.seats[0]))


@pytest.mark.parametrize(("power", "gap"), [(0, 5), (7, 2), (9, 1), (10, 0), (16, 0)])
def test_the_most_power_is_as_far_off_as_the_strongest_rival(power, gap):
    assert gap_to(5, seat("nordic", character="E4", power=power), seat("saxony", power=10)) == gap


@pytest.mark.parametrize(("workers", "gap"), [(3, 1), (4, 2), (5, OUT_OF_REACH)])
def test_as_many_recruits_as_workers_is_out_of_reach_past_four(workers, gap):
    me = seat("nordic", workers=["B5"] * workers, recruits=ALL_RECRUITS[:2])
    assert gap_to(15, me, seat("saxony")) == gap
