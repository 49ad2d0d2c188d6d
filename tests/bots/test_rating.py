"""Rated turns, in every game that has them."""

from functools import cache

import pytest

import warcourt
from warcourt.bots.catalogue import bot_kit
from warcourt.bots.play import steps
from warcourt.core.errors import IllegalActionError

EFFORT = 0.004
GAMES = [
    ("scythe", ()),
    ("scythe", (("players", 3), ("auction", True))),
    ("voltrine", (("heroes", True),)),
]


@cache
def game_between_easy_bots(game, options):
    """Each state of it, and the action that was played there."""
    state = warcourt.new_game(game, seed=5, **dict(options))
    bots = [bot_kit(game).levels["easy"](seat, 1.0) for seat in range(state.players)]
    states, actions = [state.clone()], []
    for _, action, _ in steps(state, bots, 5):
        states.append(state.clone())
        actions.append(action)
    return states, actions


def some_decisions(game, options, count):
    states, actions = game_between_easy_bots(game, options)
    for index in range(0, len(actions), len(actions) // count):
        yield states[index], actions[index:]


@pytest.mark.parametrize("all_cards_up", [False, True])
@pytest.mark.parametrize(("game", "options"), GAMES)
def test_the_best_turns_differ_and_can_be_played(game, options, all_cards_up):
    counts = set()
    for state, _ in some_decisions(game, options, 8):
        before = state.to_position()
        turns = bot_kit(game).adviser.best_turns(state, 1, EFFORT, all_cards_up, 3)
        assert state.to_position() == before
        counts.add(len(turns))
        assert len({tuple(turn.actions) for turn in turns}) == len(turns)
        chances = [turn.chance for turn in turns]
        assert chances == sorted(chances, reverse=True)
        for turn in turns:
            assert 0 <= turn.chance <= 1
            assert turn.actions
            assert turn.reason["code"]
            world = state.clone()
            for action in turn.actions:
                assert world.player == state.player
                world.apply(action)
    assert 3 in counts
    assert counts <= {1, 2, 3}


@pytest.mark.parametrize(("game", "options"), GAMES)
def test_ratings_owe_nothing_to_what_the_seat_cannot_know(game, options):
    adviser = bot_kit(game).adviser
    for state, played in some_decisions(game, options, 4):
        twin = state.sample(state.player, 99)
        assert adviser.compare(state, played, 1, EFFORT) == adviser.compare(twin, played, 1, EFFORT)
        ours, theirs = (adviser.best_turns(one, 1, EFFORT, False, 2) for one in (state, twin))
        assert ours == theirs


@pytest.mark.parametrize(("game", "options"), GAMES)
def test_the_best_turn_loses_nothing_against_itself(game, options):
    adviser, compared = bot_kit(game).adviser, 0
    for state, played in some_decisions(game, options, 4):
        if (first := adviser.compare(state, played, 1, EFFORT)) is not None:
            again = adviser.compare(state, first.best.actions, 1, EFFORT)
            assert again.length == len(first.best.actions)
            assert again.chance == pytest.approx(again.best.chance, abs=0.02)
            compared += 1
    assert compared >= 3


@pytest.mark.parametrize(("game", "options"), GAMES)
def test_a_finished_game_has_no_best_turn(game, options):
    over = game_between_easy_bots(game, options)[0][-1]
    with pytest.raises(IllegalActionError, match="over"):
        bot_kit(game).adviser.best_turns(over, 1, EFFORT, False, 3)
