"""Promotional cards, sealed bids, and kinds that no bot knows."""

import pytest

import warcourt
from tests.bots.scythe.helpers import ADVICE_EFFORT, SEARCHERS, answer, bot
from tests.games.scythe.positions import scene, seat
from tests.games.scythe.programs import run
from warcourt.bots.scythe import advise
from warcourt.bots.scythe.bidding import pair_worth
from warcourt.bots.scythe.odds import chance_to_match
from warcourt.bots.scythe.search.finishing import Finisher
from warcourt.bots.scythe.search.line import Line, planning_world
from warcourt.bots.scythe.value.judge import Judge, Mind, shipped_weights
from warcourt.games.scythe.model import tasks
from warcourt.games.scythe.model.stack import push

LEVELS = ["easy", *SEARCHERS]
FOUR_MECHS = dict.fromkeys(["riverwalk", "seaworthy", "artillery", "speed"], "B5")

OFFER_A_NEW_FAMILY = """
import json, warcourt
from warcourt.games.scythe.model.actions import ACTIONS
from warcourt.games.scythe.model.menu import offer

ACTIONS.declare(60, "shout")
state = warcourt.new_game("scythe", seed=0)
offer(state, 60)
try:
    warcourt.make_bot("medium").choose(state)
except NotImplementedError as error:
    print(json.dumps(str(error)))
"""


def test_medium_raises_on_an_appended_family():
    assert run(OFFER_A_NEW_FAMILY) == "nothing here handles an action of kind 60"


def test_no_habit_answers_an_unknown_task():
    state = warcourt.new_game("scythe", seed=0)
    push(state, len(tasks.TASK_NAMES), state.player)
    with pytest.raises(NotImplementedError, match="a task of kind"):
        Finisher(Judge(Mind(shipped_weights()), state, state.player)).finish(Line(state))


@pytest.mark.parametrize("level", LEVELS)
def test_it_pays_a_factory_card_with_what_it_has_no_use_for(level):
    me = seat("nordic", factory_card=16, mechs=FOUR_MECHS, stars=["mechs"])
    # Metal for every use of the card that a plan foresees, or food would go at one of them anyway.
    resources = {"B5": {"food": 3, "metal": 8}}
    game = scene(me, seat("saxony"), promos=True, resources=resources, round=8)
    assert answer(game.play("section:factory top:factory:1"), level)[0] == "spend:metal:B5"


@pytest.mark.parametrize("level", LEVELS)
def test_it_puts_a_new_worker_where_it_can_work(level):
    me = seat("nordic", factory_card=14, hand=[2], mechs={"seaworthy": "C3", "speed": "C5"})
    game = scene(me, seat("saxony"), promos=True, round=8)
    answer(game.play("section:factory top:factory:1"), level)
    workers = game.state.view(0)["seats"][0]["workers"]
    assert len(workers) == 3
    assert "C3" not in workers


def meeting(card, *rivals):
    game = scene(seat("nordic", character="B5"), *rivals, promos=True, encounter=card, round=4)
    return game.play("section:move top:move unit:character:B5 to:C5 done")


def test_a_hint_finishes_a_transfer_that_was_begun():
    game = meeting(42, seat("saxony")).play("option:2 send:character")
    actions, _ = advise(game.state.sample(0, 0), 0, ADVICE_EFFORT)
    game.play(" ".join(game.state.action_name(action) for action in actions))
    assert (len(game.events("transfer")), game.state.player) == (1, 1)


@pytest.mark.parametrize("level", LEVELS)
def test_it_looks_at_the_hand_of_the_nearest_rival(level):
    far, near = seat("saxony", hand=[2]), seat("rusviet", character="B6", hand=[2])
    assert answer(meeting(31, far, near).play("option:3"), level)[0] == "peek:2"


def test_plans_count_on_a_hand_that_was_seen():
    game = meeting(31, seat("saxony", power=0, hand=[2, 2, 4])).play("option:3 peek:1")
    world = planning_world(game.state.sample(0, 0), 0)
    me, enemy = world.seats
    assert [chance_to_match(world, me, total, enemy, 2) for total in (5, 6)] == [0, 1]


@pytest.mark.parametrize("level", LEVELS)
def test_sealed_bids_sell_the_better_pair_for_what_it_is_worth(level):
    pairs = {"factions": ["saxony", "crimea"], "mats": ["agricultural", "industrial"]}
    state = warcourt.new_game("scythe", seed=0, auction=True, bidding="sealed", **pairs)
    while state.view(None)["auction"] is not None:
        state.apply(bot(level).choose(state.sample(state.player, 0)))
    bids = {each["faction"]: each["bid"] for each in state.view(None)["seats"]}
    edge = round(pair_worth("crimea", "industrial", 2) - pair_worth("saxony", "agricultural", 2))
    assert edge > 5
    assert (bids["saxony"], bids["crimea"]) == (0, edge)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("card", range(29, 43))
def test_it_plays_each_promotional_encounter_to_the_end_of_its_turn(level, card):
    me = seat("nordic", character="B5", mechs={"riverwalk": "C5"}, workers=["C5"] * 3, popularity=5)
    fields = {"promos": True, "encounter": card, "resources": {"C5": {"wood": 2, "oil": 1}}}
    game = scene(me, seat("saxony"), **fields)
    answer(game.play("section:move top:move unit:character:B5 to:C5 done"), level)
    assert [event["card"] for event in game.events("option")] == [card]
