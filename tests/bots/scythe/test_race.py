"""How the bots bid, open and watch for the end."""

from statistics import fmean

import pytest

import warcourt
from tests.bots.scythe.helpers import bot, midgame
from tests.bots.scythe.test_book import BOX, PAIR, dealt
from tests.bots.scythe.test_positions import ALL_RECRUITS, five_stars
from tests.games.scythe.positions import scene, seat
from warcourt.bots.network import Row
from warcourt.bots.scythe.bidding import pair_worth
from warcourt.bots.scythe.book.follow import book_turn
from warcourt.bots.scythe.book.table import let_rival_pass
from warcourt.bots.scythe.levels import expert, hard
from warcourt.bots.scythe.search.bot import MID_TURN_NODES
from warcourt.bots.scythe.value.features import Features
from warcourt.bots.scythe.value.judge import Judge, Mind, shipped_weights
from warcourt.bots.scythe.value.results import COIN, chance_foreseen, result_worth

FACTIONS, MATS = ([each["id"] for each in BOX[part]] for part in ("factions", "mats"))
# Too little to find the book's turns by search.
GLANCE = 1e-5


def test_expert_opens_from_the_book_without_a_search():
    state, known = dealt(*PAIR), book_turn(dealt(*PAIR))
    named, player = warcourt.make_bot("expert", effort=GLANCE), expert(0, GLANCE)
    for action in known:
        assert named.choose(state.sample(0, 1)) == player.choose(state.sample(0, 2)) == action
        state.apply(action)
    assert (state.player, player.mind.nodes) == (1, 0)


def test_expert_searches_once_the_game_has_left_the_book():
    state, player = dealt(*PAIR), expert(0, GLANCE)
    for action in (book_turn(state)[0], state.action_id("end_turn")):
        state.apply(action)
    let_rival_pass(state)
    assert player.choose(state.sample(0, 0)) in state.legal_actions()
    assert player.mind.nodes > 0


def test_expert_spends_little_on_a_turn_that_has_begun():
    state, spent = midgame(1, 10), []
    for _ in range(2):
        player = expert(0, 0.625)
        state.apply(player.choose(state.sample(state.player, 0)))
        spent.append(player.mind.nodes)
    assert spent[0] > 2 * MID_TURN_NODES > 1.5 * spent[1] > 0


def test_the_pairs_lie_further_apart_at_a_smaller_table():
    gaps = [
        fmean(abs(pair_worth(faction, mat, players)) for faction in FACTIONS for mat in MATS)
        for players in range(2, 8)
    ]
    # From six players on, Polania and Crimea have other abilities.
    for alike in (gaps[:4], gaps[4:]):
        assert alike == sorted(alike, reverse=True)
    assert gaps[0] > 1.5 * gaps[-1]


@pytest.mark.parametrize("bidding", ["open", "sealed"])
def test_the_same_two_pairs_sell_further_apart_with_two_players_than_with_seven(bidding):
    def gap(players):
        factions = list(dict.fromkeys(["rusviet", "albion", *FACTIONS]))[:players]
        mats = list(dict.fromkeys(["industrial", "agricultural", *MATS]))[:players]
        pairs = {"players": players, "invaders": True, "factions": factions, "mats": mats}
        state = warcourt.new_game("scythe", seed=0, auction=True, bidding=bidding, **pairs)
        while state.view(None)["auction"] is not None:
            state.apply(bot("expert").choose(state.sample(state.player, 0)))
        bids = {each["faction"]: each["bid"] for each in state.view(None)["seats"]}
        return bids["rusviet"] - bids["albion"]

    assert gap(2) > gap(7) > 0


def test_in_a_crowd_the_best_pair_sells_for_its_whole_edge_over_the_worst():
    def surplus(seed):
        state = warcourt.new_game("scythe", seed=seed, players=7, invaders=True, auction=True)
        while state.view(None)["auction"] is not None:
            state.apply(bot("expert").choose(state.sample(state.player, 0)))
        seats = state.view(None)["seats"]
        sold = [(pair_worth(one["faction"], one["mat"], 7), one["bid"]) for one in seats]
        (best, best_bid), (worst, worst_bid) = max(sold), min(sold)
        return (best - best_bid) - (worst - worst_bid)

    assert -2 < fmean(map(surplus, range(30))) < 0


def under_threat(combats, wood=3):
    """Saxony leads. One Move wins its last stars: the combats, and then its last structure."""
    rival = seat(
        "saxony",
        "mechanical",
        character="E4",
        mechs={"riverwalk": "E5"} if combats == 2 else {},
        workers=["G1"] * 8,
        structures={"mill": "G2", "armory": "H2", "monument": "H3"},
        recruits=ALL_RECRUITS,
        stars=["recruits", "workers", "power", "combat"][: 5 - combats],
        power=14,
        hand=[5, 5],
        coins=25,
        section="trade",
    )
    stars = ["recruits", "workers", "power", "combat"]
    me = five_stars(character="D4", power=0, stars=stars, section="trade", coins=28)
    if combats == 2:
        me["mechs"] = {**me["mechs"], "artillery": "D6"}
    return scene(me, rival, resources={"G1": {"wood": wood}} if wood else {}, round=15)


def fields(state):
    """What the network is shown of the first seat's position."""
    row = Row()
    Features(0, state.players, row).describe(state)
    return {name: value for (name, _, _), value in zip(row.layout, row.values, strict=True)}


@pytest.mark.parametrize("combats", [1, 2])
def test_the_network_is_shown_a_rivals_turn_of_several_stars(combats):
    seen, calmer = (fields(under_threat(combats, wood).state) for wood in (3, 0))
    assert [each["rival stars next turn"] for each in (seen, calmer)] == [combats + 1, combats]
    assert seen["deficit if a rival ends it"] > calmer["deficit if a rival ends it"] == 0


@pytest.mark.parametrize("combats", [1, 2])
def test_hard_steps_away_from_a_rivals_turn_of_several_stars(combats):
    state, player = under_threat(combats).state, hard(0)
    while state.player == 0:
        state.apply(player.choose(state.sample(0, 0)))
    assert fields(state)["rival stars next turn"] <= combats


def test_only_a_seat_that_is_sure_to_win_hurries_to_its_last_star():
    def worth_of_being_ready(rivals_coins, hurries=True):
        """What the judge adds to the network for metal that brings the last star nearer."""
        added = []
        for metal in (0, 3):
            me, rival = five_stars(coins=40), seat("saxony", coins=rivals_coins)
            state = scene(me, rival, resources={"B5": {"metal": metal}} if metal else {}).state
            mind = Mind(shipped_weights(), hurries)
            added.append(Judge(mind, state, 0).worth(state) - mind.network.evaluate(mind.row))
        return added[1] - added[0]

    assert worth_of_being_ready(0) > COIN
    assert worth_of_being_ready(70) == worth_of_being_ready(0, hurries=False) == 0


def worth_of_an_ending(ply, my_coins, rivals_coins):
    """What a plan makes of the first seat's sixth star, so many turns ahead."""
    me, rival = five_stars(coins=my_coins), seat("saxony", coins=rivals_coins)
    game = scene(me, rival, resources={"B5": {"metal": 3}}, round=15)
    judge = Judge(Mind(shipped_weights()), game.state, 0)
    judge.ply = ply
    going_on = judge.worth(game.state)
    game.play("section:produce bottom")
    while not game.state.is_over:
        game.state.apply(game.state.legal_actions()[0])
    return judge, judge.worth(game.state), going_on, game.state


def test_a_seat_that_hurries_prefers_a_clear_win_to_going_on_and_the_sooner_one():
    (judge, sooner, going_on, _), (_, later, _, _) = (worth_of_an_ending(n, 40, 0) for n in (1, 2))
    assert sooner > going_on
    assert sooner - later >= judge.haste > 0


def test_a_foreseen_defeat_is_feared_the_more_the_nearer_it_is():
    def dread(ply):
        _, worth, _, state = worth_of_an_ending(ply, 0, 90)
        return result_worth(state, 0, chance_foreseen(state, 0, ply), state.round) - worth

    assert dread(1) > dread(2) > dread(0) == 0
