"""The triumph tracks (RF1-RF12)."""

from collections import Counter

import pytest

import warcourt
from tests.games.scythe.positions import position, scene, seat
from tests.games.scythe.printed import BOTTOMS, CUBES

STANDARD = ["upgrades", "mechs", "structures", "recruits", "workers", "popularity", "power"]
NEW = ["encounters", "factory_card", "resources", "combat_cards"]
# With no objective and no combat; and with one of each.
QUIET_TILES = [*STANDARD[1:], *NEW]
TILES = [*STANDARD[3:], "objective", "combat", *NEW]
FIVE = ["upgrades", "structures", "mechs", "workers", "popularity"]
EIGHT_CARDS = [2, 2, 2, 2, 3, 3, 3, 3]
BUILT = {"mine": "B5", "armory": "B6", "mill": "C5"}
ATTACK = "section:move top:move unit:character:D4 to:E4 done"


def on(track, *seats, **fields):
    if isinstance(track, list):
        track, fields = "tiles", {"triumph_tiles": track, **fields}
    return scene(*(seats if len(seats) > 1 else [*seats, seat("crimea")]), triumphs=track, **fields)


def spaces(track):
    return [tuple(space.values()) for space in on(track, seat("nordic")).table["triumph_track"]]


def test_the_war_and_peace_tracks_are_as_printed():
    assert spaces("war") == [
        ("upgrades", 6, 1, "structures"), ("structures", 4, 1, "upgrades"), ("mechs", 4, 1),
        ("recruits", 4, 1), ("objective", 1, 1), ("combat", 1, 4), ("power", 16, 1),
        ("combat_cards", 8, 1, "end_of_own_turn"),
    ]  # fmt: skip
    assert spaces("peace") == [
        ("upgrades", 6, 1), ("structures", 4, 1), ("mechs", 4, 1, "recruits"),
        ("recruits", 4, 1, "mechs"), ("workers", 8, 1), ("objective", 1, 2), ("popularity", 13, 1),
        ("encounters", 3, 1), ("factory_card", 1, 1, "end_of_own_turn"), ("resources", 16, 1),
    ]  # fmt: skip


def test_ten_of_the_sixteen_tiles_are_drawn_before_any_bid():
    box, most = Counter([*STANDARD, "objective", *["combat"] * 4, *NEW]), Counter()
    for seed in range(40):
        view = warcourt.new_game("scythe", seed=seed, triumphs="tiles", auction=True).view(None)
        drawn = Counter(view["triumph_tiles"])
        assert drawn.total() == 10
        assert {space["triumph"]: space["stars"] for space in view["triumph_track"]} == drawn
        most |= drawn
    assert most == box


# For each goal that an action meets at once: a seat one short of it, and that action.
ALMOST = {
    "upgrades": ({"upgrades": CUBES[:5]}, "section:bolster bottom upgrade:cards:enlist"),
    "mechs": ({"mechs": ["B5"] * 3 + [None]}, "section:produce bottom deploy:4:B5"),
    "structures": (
        {"structures": BUILT, "workers": ["B5", "B4"]},
        "section:move bottom build:monument:B4",
    ),
    "recruits": ({"recruits": BOTTOMS[:3]}, "section:trade bottom enlist:enlist:combat_cards"),
    "workers": ({"workers": ["B5"] * 6 + ["B4"]}, "section:produce top:produce produce:B4"),
    "popularity": ({"popularity": 17}, "section:trade top:popularity"),
    "power": ({"power": 14}, "section:bolster top:power"),
}
PAID = {
    "war": {"upgrades", "structures", "mechs", "recruits", "power"},
    "peace": {"upgrades", "structures", "mechs", "recruits", "workers", "popularity"},
}


def meet(track, goal, **edits):
    almost, actions = ALMOST[goal]
    me = seat("nordic", "industrial", **{**almost, **edits})
    pile = {"food": 4, "wood": 3, "metal": 3, "oil": 3}
    return on(track, me, resources={"B5": pile}).play(actions)


@pytest.mark.parametrize("goal", ALMOST)
@pytest.mark.parametrize("track", ["war", "peace", TILES, QUIET_TILES], ids=str)
def test_a_goal_pays_only_where_it_has_a_slot(track, goal):
    paid = goal in (track if isinstance(track, list) else PAID[track])
    assert meet(track, goal)[0]["stars"] == [goal] * paid


@pytest.mark.parametrize(
    ("track", "first", "second"),
    [
        ("war", "structures", "upgrades"),
        ("war", "upgrades", "structures"),
        ("war", "structures", "workers"),
        ("peace", "mechs", "recruits"),
        ("peace", "recruits", "mechs"),
    ],
)
def test_case_1_a_shared_slot_pays_once(track, first, second):
    me = meet(track, second, stars=[first])[0]
    assert me["stars"] == [first]
    assert not {first, second} & set(me["open_triumphs"])


@pytest.mark.parametrize(("before", "stars"), [(11, []), (12, ["popularity"])])
def test_peace_pays_for_13_popularity(before, stars):
    assert meet("peace", "popularity", popularity=before)[0]["stars"] == stars


def given_an_eighth_card(track):
    me = seat("nordic", "patriotic", character="D4", hand=EIGHT_CARDS[:7], recruits=["enlist"])
    rival = seat("saxony", "industrial", character="E4")
    game = on(track, me, rival, active=1, resources={"G1": {"food": 4}})
    game.play("section:trade bottom done")
    assert (game[0]["hand_size"], game[0]["stars"]) == (8, [])
    return game.play("end_turn")


def test_case_2_war_counts_cards_only_as_the_own_turn_ends():
    game = given_an_eighth_card("war")
    assert game[0]["stars"] == []
    assert game.fork().play("section:move end_turn")[0]["stars"] == ["combat_cards"]
    game.play(f"{ATTACK} dial:0 cards:2 dial:0 cards:none factory:1 end_turn")
    assert (game[0]["hand_size"], game[0]["stars"]) == (7, ["combat"])


def test_case_2_the_tile_counts_cards_as_the_turn_starts():
    assert given_an_eighth_card(TILES)[0]["stars"] == ["combat_cards"]


def test_a_sixth_star_for_a_scouted_card_ends_the_game_before_the_combat():
    stars = [*STANDARD[3:], "combat"]
    me = seat("crimea", character="D4", mechs={"scout": "I4"}, hand=EIGHT_CARDS[:7], stars=stars)
    game = on(TILES, me, seat("saxony", character="E4", hand=[5])).play(ATTACK)
    assert game.state.result().reason == "sixth_star"
    assert (game[0]["character"], game.events("combat_result")) == ("D4", [])


def test_case_3_peace_keeps_the_other_objective_and_draws_once():
    me = seat("nordic", objectives=[15, 22], factory_card=1, recruits=BOTTOMS[:2])
    game = on("peace", me).play("objective:15")
    (drawn,) = game.events("objective_drawn")
    assert {each["card"] for each in game[0]["objectives"] if each["open"]} == {22, drawn["card"]}
    assert game.log[-1].heard_by(1) == {"kind": "objective_drawn", "seat": 0}
    game.play("objective:22")
    assert (game[0]["stars"], len(game[0]["objectives"])) == (["objective"] * 2, 3)
    assert game.refusal(f"objective:{drawn['card']}") == "objective_not_held"


def test_on_the_peace_track_saxony_draws_too_and_has_no_limit():
    me = seat("saxony", objectives=[15, 22, 7], factory_card=1, recruits=BOTTOMS[:2])
    game = on("peace", me | {"mechs": {"speed": "G1"}}, edition="classic")
    game.play("objective:15 objective:22 objective:7")
    assert (game[0]["stars"], game[0]["open_objectives"]) == (["objective"] * 3, 1)


def test_seven_players_can_all_draw():
    state = warcourt.new_game("scythe", seed=1, players=7, invaders=True, triumphs="peace")
    dealt = [card for me in state.to_position()["seats"] for card in me["objectives"]]
    assert (len(set(dealt)) + 7, 23 in dealt) == (22, False)


def test_case_4_peace_pays_saxony_for_neither_combat_nor_power():
    me = seat("saxony", character="D4", power=14, factory_card=1, stars=["factory_card"])
    game = on("peace", me, seat("nordic", character="E4"))
    game.play(f"{ATTACK} dial:0 cards:none dial:0 cards:none end_turn section:move end_turn")
    game.play("section:bolster top:power")
    assert (game[0]["power"], game[0]["stars"]) == (16, ["factory_card"])
    for seed in range(30):
        state = warcourt.new_game("scythe", seed=seed, factions=["saxony"], triumphs="peace")
        cards = [me["objectives"] for me in state.to_position()["seats"]]
        assert ([len(each) for each in cards], 23 in cards[0] + cards[1]) == ([3, 2], False)


def test_case_5_the_star_for_resources_comes_before_a_payment():
    me = seat("nordic", "industrial", workers=["C5"] * 3, stars=["upgrades", "structures"])
    game = on("peace", me, resources={"C5": {"food": 13}})
    game.play("section:produce top:produce produce:C5 bottom deploy:1:C5")
    assert game[0]["triumph_counts"]["resources"] == 13
    assert game[0]["stars"] == ["upgrades", "structures", "resources"]


def test_resources_count_once_a_move_is_finished_and_a_sixth_star_ends_the_move():
    me = seat("nordic", character="D4", mechs={"speed": "F3"}, stars=FIVE)
    game = on("peace", me, seat("saxony", character="E4"), resources={"F4": {"oil": 16}})
    game.play("section:move top:move unit:character:D4 to:E4 unit:mech:F3 to:F4")
    assert not game.state.is_over
    assert game.fork().play("to:E4").decision == ("dial", 0)
    game.play("done")
    assert (game.state.result().reason, game[0]["character"]) == ("sixth_star", "D4")


def test_an_attackers_cargo_counts_for_the_defender_before_the_combat():
    game = on(
        "peace",
        seat("nordic", character="D4"),
        seat("saxony", character="E4"),
        resources={"D4": {"oil": 8}, "G1": {"food": 8}, "H1": {"wood": 9}},
    )
    game.play("section:move top:move unit:character:D4 load:all to:E4")
    assert (game[1]["stars"], game[1]["triumph_counts"]["resources"]) == (["resources"], 16)


@pytest.mark.parametrize(("defence", "stars"), [(0, ["resources"]), (1, [])])
def test_an_attacker_has_the_battlefields_resources_only_by_winning(defence, stars):
    me, rival = seat("nordic", character="D4"), seat("saxony", character="E4")
    game = on("peace", me, rival, resources={"B5": {"oil": 8}, "E4": {"food": 8}})
    assert game.play(f"{ATTACK} dial:0 cards:none")[0]["stars"] == []
    assert game.play(f"dial:{defence} cards:none")[0]["stars"] == stars


@pytest.mark.parametrize(("faction", "stars"), [("saxony", 2), ("nordic", 0)])
def test_case_6_only_saxony_needs_no_tile(faction, stars):
    me = seat(faction, character="D4", objectives=[15], recruits=BOTTOMS[:2])
    game = on(QUIET_TILES, me, seat("crimea", character="E4"), edition="classic")
    game.play(f"{ATTACK} dial:0 cards:none dial:0 cards:none factory:1")
    if stars:
        game.play("objective:15")
    else:
        assert game.refusal("objective:15") == "objective_not_held"
    assert len(game[0]["stars"]) == stars


@pytest.mark.parametrize(("won", "stars"), [(3, 4), (4, 4)])
def test_war_pays_for_four_combats(won, stars):
    me = seat("nordic", character="D4", stars=["combat"] * won)
    game = on("war", me, seat("saxony", character="E4"))
    game.play(f"{ATTACK} dial:0 cards:none dial:0 cards:none")
    assert game[0]["stars"] == ["combat"] * stars


VISIT = "section:move top:move unit:character:B6 to:C5 done option:1"


@pytest.mark.parametrize(("before", "stars"), [(1, []), (2, ["encounters"])])
def test_the_third_encounter_pays_once_it_is_resolved(before, stars):
    game = on("peace", seat("polania", character="B6", encounters=before), encounter=1).play(VISIT)
    assert game[0]["stars"] == []
    game.play("option:2")
    assert (game[0]["stars"], game[0]["encounters"]) == (stars, before + 1)


def test_no_flag_follows_a_sixth_star_for_encounters():
    me = seat("albion", character="B6", encounters=2, stars=FIVE)
    game = on("peace", me, encounter=1).play(VISIT)
    assert (game.state.result().reason, game[0]["flags"]) == ("sixth_star", [])


def test_the_factory_card_pays_as_the_turn_ends_and_before_an_objective():
    me = seat("nordic", character="D4", coins=20, objectives=[12], stars=FIVE)
    game = on("peace", me).play(f"{ATTACK} factory:1")
    assert not game.state.is_over
    assert "sixth_star" in game.explain("end_turn")["effects"]
    for last in ("end_turn", "objective:12"):
        ended = game.fork().play(last)
        assert (ended.state.is_over, ended[0]["revealed_objectives"]) == (True, [])
        assert [star["triumph"] for star in ended.events("star")] == ["factory_card"]


@pytest.mark.parametrize(
    ("fields", "stars", "problem"),
    [
        ({"triumphs": "war"}, ["workers"], "no free slot"),
        ({"triumphs": "war"}, ["upgrades", "structures"], "no free slot"),
        ({}, ["resources"], "no free slot"),
        ({"triumphs": "tiles", "triumph_tiles": ["power"] * 10}, [], "no further tile"),
        ({"triumphs": "tiles", "triumph_tiles": NEW}, [], "expected 10 entries"),
    ],
)
def test_a_position_must_fit_its_track(fields, stars, problem):
    with pytest.raises(warcourt.PositionError, match=problem):
        warcourt.from_position(position(seat("nordic", stars=stars), seat("crimea"), **fields))
