import pytest

import warcourt
from tests.bots.scythe.helpers import EFFORT, SEARCHERS, answer, bot, midgame
from tests.bots.scythe.test_positions import five_stars
from tests.games.scythe.positions import scene, seat
from warcourt.bots.scythe.bidding import pair_worth
from warcourt.bots.scythe.levels import hard

VARIANTS = warcourt.game("scythe").variants


@pytest.mark.parametrize("options", VARIANTS, ids=str)
def test_a_bot_made_anew_at_each_decision_finishes_legally_and_gives_nothing(options):
    state = warcourt.new_game("scythe", seed=3, **options)
    decisions = 0
    while not state.is_over:
        decisions += 1
        fresh = warcourt.make_bot("medium", decisions, effort=0.01)
        action = fresh.choose(state.sample(state.player, decisions))
        assert not state.action_name(action).startswith("gift")
        state.apply(action)
    assert state.result().reason == "sixth_star"


def test_it_carries_on_from_wherever_random_play_leaves_it():
    state = warcourt.new_game("scythe", seed=5, players=7, invaders=True, max_rounds=40)
    walker, easy = bot("random"), bot("easy")
    while not state.is_over:
        world = state.sample(state.player, 1)
        legal = state.legal_actions()
        assert warcourt.make_bot("medium", effort=0.01).choose(world.clone()) in legal
        assert easy.choose(world.clone()) in legal
        state.apply((walker if state.round % 2 else easy).choose(world))


@pytest.mark.parametrize("seed", range(4))
def test_a_plan_owes_nothing_to_the_sample(seed):
    state = midgame(seed, 9, players=4, invaders=True)
    plans = [hard(0, EFFORT).think(state.sample(state.player, n)) for n in range(3)]
    assert plans[0] == plans[1] == plans[2]


def test_a_turn_is_searched_once():
    state = warcourt.new_game("scythe", seed=1)
    player, first, nodes = hard(0, EFFORT), state.player, []
    while state.player == first:
        state.apply(player.choose(state.sample(first, len(nodes))))
        nodes.append(player.mind.nodes)
    assert len(nodes) > 2
    assert nodes[0] == nodes[-1] > 0


def test_effort_scales_the_search():
    state = midgame(2, 6)
    small, large = hard(0, EFFORT), hard(0, 5 * EFFORT)
    for player in (small, large):
        player.choose(state.sample(state.player, 0))
    assert 3 < large.mind.nodes / small.mind.nodes < 8


@pytest.mark.parametrize("level", SEARCHERS)
def test_a_seed_reproduces_a_game(level):
    def played():
        state = warcourt.new_game("scythe", seed=8, max_rounds=9)
        warcourt.play(state, [bot(level, 1), bot(level, 2)], 3)
        return state.to_position()

    assert played() == played()


def test_a_plan_is_the_same_however_late_the_round():
    """The network cannot tell late rounds apart, so an ending must not look worse in them."""

    def planned(late):
        me = five_stars(coins=40, section="produce")
        state = scene(me, seat("saxony"), resources={"B5": {"metal": 3}}, round=late).state
        player = hard(0, EFFORT)
        player.think(state.sample(0, 0))
        return player.plan

    late, later = planned(25), planned(70)
    assert later.line.world.is_over
    assert later.worth == late.worth


def even_combat(attack):
    game = scene(
        seat("nordic", character="D4", power=7, hand=[2, 4]),
        seat("saxony", character="E4", power=7, hand=[2, 4]),
        round=8,
    )
    return game.play(f"section:move top:move unit:character:D4 to:E4 done {attack}")


def test_an_even_combat_is_played_with_a_mixed_strategy():
    assert len({tuple(answer(even_combat(""), "medium", seed)) for seed in range(20)}) > 1


def test_a_defender_ignores_the_sampled_commitment():
    state = even_combat("dial:3 cards:2").state
    assert len({bot("medium", 4).choose(state.sample(1, n)) for n in range(8)}) == 1


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_an_auction_evens_out_the_pairs(level):
    factions, mats = ["rusviet", "albion", "nordic"], ["industrial", "agricultural", "mechanical"]
    options = {"players": 3, "invaders": True, "factions": factions, "mats": mats}
    state = warcourt.new_game("scythe", seed=0, auction=True, **options)
    while state.view(None)["auction"] is not None:
        state.apply(bot(level).choose(state.sample(state.player, 0)))
    seats = state.view(None)["seats"]
    worths = [pair_worth(each["faction"], each["mat"], 3) for each in seats]
    left = [worth - each["bid"] for worth, each in zip(worths, seats, strict=True)]
    assert max(left) - min(left) < 0.6 * (max(worths) - min(worths))
    assert min(each["bid"] for each in seats) == 0
