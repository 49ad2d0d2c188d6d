from collections import Counter
from statistics import median

import pytest

import warcourt
from tests.bots.scythe.helpers import answer, bot
from tests.games.scythe.positions import scene, seat
from warcourt.bots.play import steps


def finished(seed, **options):
    state = warcourt.new_game("scythe", seed=seed, **options)
    warcourt.play(state, [bot("easy", seed + place) for place in range(state.players)], seed)
    return state


def test_four_end_by_a_sixth_star_in_good_time():
    games = [finished(seed, players=4) for seed in range(100)]
    assert sum(state.result().reason == "sixth_star" for state in games) >= 99
    assert median(state.round for state in games) <= 28


def test_seven_bid_and_use_their_factions_and_give_nothing():
    kinds = Counter()
    for seed in range(5):
        options = {"players": 7, "invaders": True, "auction": True, "gifts": True}
        state = warcourt.new_game("scythe", seed=seed, **options)
        for _, _, events in steps(state, [bot("easy", n) for n in range(7)], seed, events=True):
            kinds.update(event.kind for event in events)
        assert state.result().reason == "sixth_star"
    assert {"bid", "flag", "trap", "objective", "encounter", "factory_card", "combat"} <= set(kinds)
    assert "gift" not in kinds


def test_it_plays_the_games_that_it_always_has():
    """The other levels are measured against it, so it must not change."""
    games = [finished(seed, players=3, invaders=True) for seed in range(3)]
    assert [state.result().scores for state in games] == [[54, 27, 54], [35, 62, 19], [49, 25, 52]]


@pytest.mark.parametrize(("enemy_power", "attacks"), [(0, True), (7, False)])
def test_it_picks_only_fights_that_it_can_win(enemy_power, attacks):
    game = scene(
        seat("nordic", character="D4", power=5, hand=[2], coins=0),
        seat("saxony", character="E4", power=enemy_power, hand=[3]),
    )
    assert ("to:E4" in answer(game, "easy")) == attacks
