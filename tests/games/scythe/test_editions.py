"""Each rule on which the two editions differ, in both of them."""

import pytest

import warcourt
from tests.games.scythe.positions import scene, seat
from tests.games.scythe.printed import BOTTOMS

BANNED = {("rusviet", "industrial"), ("crimea", "patriotic")}
both = pytest.mark.parametrize(
    ("edition", "classic"),
    [("classic", True), ("tournament", False)],
    ids=["classic", "tournament"],
)


def pairs(seed, **options):
    seats = warcourt.new_game("scythe", seed=seed, **options).view(None)["seats"]
    return {(each["faction"], each["mat"]) for each in seats}


def test_classic_is_the_default():
    assert warcourt.new_game("scythe", seed=0).view(None)["options"]["edition"] == "classic"


@both
def test_two_pairs_are_redealt_in_tournaments(edition, classic):
    dealt = set().union(*[pairs(seed, players=5, edition=edition) for seed in range(60)])
    assert (len(dealt), dealt & BANNED) == ((25, BANNED) if classic else (23, set()))


def test_a_banned_pair_stands_only_if_both_halves_are_chosen():
    options = {"edition": "tournament", "factions": ["rusviet"]}
    assert pairs(0, mats=["industrial"], **options) >= {("rusviet", "industrial")}
    assert not any(pairs(seed, **options) & BANNED for seed in range(30))


@both
def test_only_a_tournament_trade_is_split(edition, classic):
    game = scene(seat("nordic"), seat("saxony"), edition=edition)
    game.play("section:trade top:resources gain:oil:B5")
    assert {choice[-2:] for choice in game.choices("gain")} == ({"B5"} if classic else {"B5", "B6"})


@both
def test_a_factory_cards_resources_are_split_in_both(edition, classic):
    game = scene(seat("nordic", factory_card=8, hand=[2]), seat("saxony"), edition=edition)
    game.play("section:factory top:factory:1 discard:2 gain:oil:B5 gain:oil:B6 gain:oil:B5")
    assert game.table["resources"] == {"B5": {"oil": 2}, "B6": {"oil": 1}}


@both
def test_only_classic_reveals_an_objective_between_two_units_moves(edition, classic):
    me = seat("nordic", objectives=[13], workers=["B5"] * 5 + ["B6"])
    game = scene(me, seat("saxony"), edition=edition)
    game.play("section:move top:move unit:worker:B6 to:B5")
    if classic:
        revealed = game.fork().play("objective:13")
        assert (revealed[0]["stars"], revealed.decision) == (["objective"], ("move", 0))
    else:
        assert game.refusal("objective:13") == "objective_timing"
    assert game.play("unit:worker:B5 to:C5").refusal("objective:13") == "objective_unmet"


@both
def test_no_objective_while_a_combat_is_pending_or_out_of_turn(edition, classic):
    me = seat("nordic", objectives=[15], recruits=BOTTOMS[:2], mechs={"riverwalk": "D4"})
    rival = seat("saxony", objectives=[22], factory_card=1, character="E4")
    game = scene(me, rival, edition=edition).play("section:move top:move unit:mech:D4")
    assert bool(game.choices("objective")) == classic
    for action in ["to:E4", "done", "dial:0", "cards:none", "dial:0"]:
        assert game.play(action).choices("objective") == set()
    assert game.play("cards:none").choices("objective") == {"15"}


@both
def test_relentless_repeats_the_factory_card_only_in_classic(edition, classic):
    def sections(faction, last):
        me = seat(faction, factory_card=1, section=last)
        return scene(me, seat("saxony"), edition=edition).choices("section")

    assert "trade" in sections("rusviet", "trade")
    assert ("factory" in sections("rusviet", "factory")) == classic
    assert "factory" not in sections("nordic", "factory")


@both
def test_saxony_scores_both_objectives_only_in_tournaments(edition, classic):
    me = seat("saxony", objectives=[15, 22], recruits=BOTTOMS[:2], factory_card=1)
    game = scene(me, seat("nordic"), edition=edition).play("objective:15")
    if classic:
        assert game.refusal("objective:22") == "objective_not_held"
    else:
        assert game.play("objective:22")[0]["stars"] == ["objective"] * 2


@both
def test_units_break_a_tie_before_structures_only_in_classic(edition, classic):
    level = {"coins": 0, "popularity": 0}
    workers = seat("nordic", workers=["B5", "B6", "B6"], **level)
    builder = seat("saxony", structures={"mill": "G1", "mine": "H2"}, **level)
    game = scene(workers, builder, edition=edition, structure_tile="on_tunnels", max_rounds=1)
    result = game.play("section:move end_turn " * 2).state.result()
    assert (result.scores, result.winners) == ([4, 4], [0] if classic else [1])
    assert game.table["ending"]["tie_break"] == ("units" if classic else "pieces")


@both
def test_gifts_need_classic_and_their_option(edition, classic):
    seats = seat("nordic"), seat("saxony")
    assert scene(*seats, edition=edition).choices("gift") == set()
    if classic:
        assert "1:1" in scene(*seats, edition=edition, gifts=True).choices("gift")
    else:
        with pytest.raises(warcourt.OptionError, match=r"gifts.*classic.*no coins may change"):
            scene(*seats, edition=edition, gifts=True)


def test_a_banned_pair_stands_if_the_choices_leave_no_other_deal():
    mats = [None, "engineering", "patriotic", "mechanical", "agricultural"]
    dealt = pairs(0, players=5, edition="tournament", factions=["rusviet"], mats=mats)
    assert ("rusviet", "industrial") in dealt
