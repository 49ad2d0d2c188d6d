import re
from pathlib import Path

import pytest

import warcourt
from tests.bots.scythe.helpers import ADVICE_EFFORT, bot, midgame
from tests.bots.scythe.test_positions import five_stars
from tests.games.scythe.positions import scene, seat
from warcourt.bots.play import steps
from warcourt.bots.scythe import advise, chances

MANUAL = (Path(__file__).parents[3] / "docs" / "scythe-bots.md").read_text(encoding="utf-8")


def documented_reasons():
    rows = re.findall(r"^\| `(\w+)` \|(.*?)\|", MANUAL.split("## Advice")[1], re.MULTILINE)
    return {code: set(re.findall(r"`(\w+)`", fields)) for code, fields in rows}


def test_advice_can_be_followed_through_whole_games_and_its_reasons_are_documented():
    given = {}
    for seed in range(2):
        state = warcourt.new_game("scythe", seed=seed, players=3, invaders=True, auction=True)
        while not state.is_over:
            asked = state.player
            actions, reason = advise(state.sample(asked, seed), seed, ADVICE_EFFORT)
            given[reason["code"]] = set(reason) - {"code"}
            assert actions
            for action in actions:
                assert state.player == asked
                state.apply(action)
    assert given.items() <= documented_reasons().items()
    assert len(given) >= 9


def test_advice_stops_before_spending_a_card_that_is_not_yet_drawn():
    crimea = seat("crimea", "agricultural", power=7, section="produce")
    game = scene(crimea, seat("saxony"), resources={"H4": {"food": 2}}, deck=[5, 5])
    actions, _ = advise(game.play("section:bolster").state.sample(0, 0), 0, ADVICE_EFFORT)
    assert [game.state.action_name(action) for action in actions] == ["top:cards", "bottom"]


def test_advice_within_a_bottom_action_says_more_than_its_name():
    game = scene(seat("nordic", "industrial"), seat("saxony"), resources={"B5": {"metal": 3}})
    game.play("section:produce bottom")
    _, reason = advise(game.state.sample(0, 0), 0, ADVICE_EFFORT)
    assert reason == {"code": "progress", "action": "deploy", "left": 3}


def test_a_trade_is_said_to_prepare_only_what_its_resources_pay_for():
    costs = {"upgrade": "oil", "deploy": "metal", "build": "wood", "enlist": "food"}
    checked = 0
    for seed in range(12):
        state = midgame(seed, 2)
        if not state.is_legal(state.action_id("section:trade")):
            continue
        state.apply(state.action_id("section:trade"))
        actions, reason = advise(state.sample(state.player, 0), 0, ADVICE_EFFORT)
        if reason["code"] == "prepare":
            assert f"gain:{costs[reason['action']]}" in " ".join(map(state.action_name, actions))
            checked += 1
    assert checked >= 3


def test_advice_names_a_win():
    game = scene(five_stars(), seat("saxony"), resources={"B5": {"metal": 3}}, round=15)
    actions, reason = advise(game.state.sample(0, 0), 0, ADVICE_EFFORT)
    for action in actions:
        game.state.apply(action)
    assert reason == {"code": "win"}
    assert game.state.result().winners == [0]
    with pytest.raises(warcourt.IllegalActionError, match="over"):
        advise(game.state, 0, ADVICE_EFFORT)


def test_chances_add_up_all_through_a_game_and_end_as_the_result():
    state = warcourt.new_game("scythe", seed=2, players=3, auction=True)
    for decision, _ in enumerate(steps(state, [bot("easy")] * 3)):
        if decision > 5 and decision % 11:
            continue
        before = state.to_position()
        found = chances(state)
        assert sum(found) == pytest.approx(1)
        assert min(found) >= 0
        assert state.to_position() == before
    assert chances(state)[state.result().winners[0]] == 1


def test_coins_raise_a_seats_chances():
    position = midgame(4, 10).to_position()
    before = chances(warcourt.from_position(position))
    trailing = before.index(min(before))
    position["seats"][trailing]["coins"] += 30
    assert chances(warcourt.from_position(position))[trailing] > before[trailing] + 0.2


def test_a_seat_that_forfeited_has_no_chance():
    state = midgame(1, 5, players=3)
    state.forfeit(1)
    assert chances(state)[1] == 0


def test_a_hint_for_a_sealed_bid_values_every_pair():
    state = warcourt.new_game("scythe", seed=0, players=3, auction=True, bidding="sealed")
    actions, reason = advise(state.sample(0, 0), 0, 0.01)
    named = [state.action_name(action).split(":")[1] for action in actions]
    assert sorted(named) == sorted(pair["faction"] for pair in state.view(0)["seats"])
    assert reason["faction"] == named[0]
