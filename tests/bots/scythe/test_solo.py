"""Playing against the Automa, whose deck is known but for its order."""

import pytest

import warcourt
from tests.bots.scythe.helpers import ADVICE_EFFORT, SEARCHERS, answer, bot
from tests.games.scythe.modules.solo import draws, solo
from tests.games.scythe.positions import seat
from warcourt.bots.scythe import advise, chances
from warcourt.bots.scythe.automa import chance_to_end, chance_to_strike
from warcourt.bots.scythe.odds import chance_to_match_automa

LEVELS = ["easy", *SEARCHERS]
SAXONY = seat("saxony", mechs=["D3"], power=9, hand=[])


def attacking(deck):
    player = seat("nordic", character="D4", power=10, hand=[])
    game = solo(SAXONY, player, deck=deck)
    return game.play("section:move top:move unit:character:D4 to:D3 done")


def test_the_odds_come_from_the_cards_that_are_left():
    """At 9 power these commit 1, 0, 7 and 5."""
    state = attacking([4, 10, 6, 12]).state
    odds = [chance_to_match_automa(state, total, 9) for total in (-1, 0, 1, 4, 5, 7)]
    assert odds == [0, 0.25, 0.5, 0.5, 0.75, 1]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("deck", "dial"), [([4, 10, 14], 1), ([12, 13], 5)])
def test_it_commits_just_what_the_deck_calls_for(level, deck, dial):
    state = attacking(deck).state
    assert state.action_name(bot(level).choose(state.sample(0, 0))) == f"dial:{dial}"


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize(("deck", "attacks"), [([4, 10, 14], True), ([6, 15, 9], False)])
def test_it_attacks_a_stronger_automa_only_if_its_deck_is_weak(level, deck, attacks):
    player = seat("nordic", character="D4", power=3, hand=[], coins=0, factory_card=3)
    fields = {"encounter_tokens": [], "factory_pile": [1, 2], "round": 4}
    game = solo(SAXONY, player, fields=fields, marker=3, deck=deck)
    game.play("section:move top:move")
    assert ("to:D3" in answer(game, level)) == attacks


def test_it_defends_by_one_more_than_a_tie():
    """Card 15 attacks, and card 12 then commits 5."""
    player = seat("nordic", character="D4", power=10, hand=[])
    state = draws(15, SAXONY, player, marker=9, then=12).state
    actions, reason = advise(state.sample(0, 0), 0, ADVICE_EFFORT)
    assert (state.action_name(actions[0]), reason) == ("dial:6", {"code": "combat", "chance": 100})


def test_the_deck_and_the_tracker_say_what_its_next_turn_may_bring():
    assert chance_to_strike(solo(SAXONY, marker=9, deck=[1, 2, 3, 15]).state) == 0.25
    assert chance_to_strike(solo(SAXONY, marker=8, deck=[1, 2, 3, 15]).state) == 0
    assert chance_to_end(solo(SAXONY, marker=20, deck=[1, 2, 3, 15]).state) == 0.75
    assert chance_to_end(solo(SAXONY, marker=19, deck=[1, 2, 3, 15]).state) == 0


@pytest.mark.parametrize("level", SEARCHERS)
def test_it_takes_the_most_points_before_the_tracker_ends_the_game(level):
    me = seat("nordic", popularity=6, stars=["combat", "combat", "power"], coins=20)
    game = solo(seat("saxony"), me, fields={"round": 24}, marker=20, deck=[1, 2])
    assert answer(game, level)[:2] == ["section:trade", "top:popularity"]


def test_no_plan_depends_on_the_order_of_the_deck():
    state = warcourt.new_game("scythe", seed=3, automa="ultimaszyna")
    assert advise(state.sample(0, 1), 0, ADVICE_EFFORT) == advise(
        state.sample(0, 2), 0, ADVICE_EFFORT
    )


@pytest.mark.parametrize(("coins", "favourite"), [(0, 1), (90, 0)])
def test_chances_follow_the_score(coins, favourite):
    state = solo(seat("saxony"), seat("nordic", coins=coins), fields={"round": 22}, marker=19).state
    found = chances(state)
    assert found[favourite] > 0.8
    assert sum(found) == pytest.approx(1)
