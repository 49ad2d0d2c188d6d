"""The Automa's turn: its cards, moves, gains and tracker (AU1-AU26, AU36-AU41)."""

from collections import Counter

import pytest

import warcourt
from tests.games.scythe.modules.solo import draws, moves, reasons, solo
from tests.games.scythe.positions import seat
from tests.games.scythe.printed import AUTOMA, BOTTOMS, FACTIONS

FREE, SECOND_SCHEME = 4, 9


def test_it_starts_with_five_coins_and_no_mat_and_plays_second():
    for seed in range(12):
        state = warcourt.new_game("scythe", seed=seed, automa="automa", invaders=True)
        view = state.open_view()
        me, faction = view["seats"][1], FACTIONS[view["seats"][1]["faction"]]
        assert (me["coins"], me["popularity"], me["mat"], me["objectives"]) == (5, 10, None, [])
        assert (me["power"], me["hand_size"]) == (faction["power"], faction["combat_cards"])
        assert (view["order"], state.player, view["factory_pile_size"]) == ([0, 1], 0, 3)
        assert set(me["abilities"]) <= {"exalt", "maifuku"}


def test_case_1_a_worker_goes_where_most_units_are_then_toward_the_factory():
    game = draws(3, seat("nordic"))
    assert moves(game) == [("worker", "B5", "C5")]
    assert reasons(game) == [("most_neighbours", 1, ["B5", "C5"]), ("nearest_factory", 2, ["C5"])]
    assert (game[1]["power"], game.table["automa"]["marker"]) == (7, 1)
    assert (game.decision, game.state.round, game.irreversible) == (("turn", 0), 2, True)


def test_case_2_the_character_takes_an_encounter_token_for_nothing():
    game = draws(14, seat("saxony"), seat("crimea", recruits=["enlist"]))
    assert moves(game) == [("encounter", "H1", "G2")]
    assert ("G2" in game.table["encounter_tokens"], game.table["encounters_seen"]) == (False, [])
    assert (game[1]["workers"], game[1]["hand_size"]) == (["G1", "H2", "H1"], 5)
    assert game[0]["hand_size"] == 1


def test_case_3_no_other_worker_is_tried():
    game = draws(6, seat("nordic", workers=["B5", "B6", "C5", "A5"]))
    (blocked,) = game.events("automa_blocked")
    assert (moves(game), blocked["origin"], blocked["why"]) == ([], "A5", "no_destination")
    assert (game[1]["power"], game.table["automa"]["marker"]) == (6, 1)


def test_case_4_a_mech_nears_the_fighters_that_are_on_territories():
    me = seat("nordic", workers=["B6", "C5"], mechs=["A5"], character="D4")
    game = draws(10, me, seat("polania", mechs=["G6"]), marker=FREE)
    assert reasons(game) == [
        ("nearest_enemy", 3, ["D5", "D6", "E4"]),
        ("nearest_factory", 0, ["E4"]),
    ]
    assert game.events("automa_move")[0]["nearest"] == [{"unit": "mech1", "hex": "G6"}]
    assert (game[1]["mechs"][0], game.table["factory_pile_size"]) == ("E4", 3)


def test_case_5_a_worker_keeps_away_from_fighters():
    me = seat("rusviet", workers=["D7", "E6", "E7"], mechs=["D6"], character="E5")
    game = draws(3, me, seat("crimea", character="F5"), marker=FREE)
    assert moves(game) == [("worker", "D7", "D6")]
    assert reasons(game)[0] == ("most_neighbours", 3, ["D6", "D7"])
    assert "E5" not in game.events("automa_move")[0]["candidates"]


@pytest.mark.parametrize(("power", "kind"), [(7, "attack"), (6, "mech")])
def test_case_6_an_attack_needs_its_power_and_picks_the_fewest_fighters(power, kind):
    me = seat("saxony", power=power, workers=["G2", "G3"], mechs=["H1", "F3"], character="F4")
    player = seat("polania", character="E4", mechs=["E4", "E2"], workers=["E2", "D2"])
    game = draws(14, me, player, marker=SECOND_SCHEME)
    ((made, origin, to),) = moves(game)
    assert (made, origin, to == "E2") == (kind, "H1", power == 7)
    whys = [blocked["why"] for blocked in game.events("automa_blocked")]
    assert whys == ([] if power == 7 else ["too_little_power", "no_destination"])


@pytest.mark.parametrize(("level", "played"), [("autometta", False), ("automa", True)])
def test_case_9_only_autometta_skips(level, played):
    game = draws(7, seat("nordic"), seat("crimea", recruits=["build"]), level, marker=4)
    assert (len(moves(game)), game[1]["coins"], game[0]["popularity"]) == (
        played, 5 + played, 2 + played,
    )  # fmt: skip
    tracker = game.table["automa"]
    assert (tracker["marker"], tracker["confined"], tracker["card"]) == (4 + played, not played, 7)


def test_case_10_the_first_tracker_star_starts_the_second_scheme():
    me = seat("nordic", stars=["combat"])
    assert draws(15, me, marker=8).table["automa"]["marker"] == 8
    game = draws(3, me, marker=8)
    assert (game[1]["power"], game[1]["stars"]) == (7, ["combat", "tracker"])
    tracker = game.table["automa"]
    assert (tracker["marker"], tracker["scheme"], len(tracker["deck"])) == (9, 2, 19)


def test_case_11_the_character_comes_back_before_a_mech():
    game = draws(8, seat("rusviet", character=None))
    assert [move[0] for move in moves(game)] == ["worker"]
    assert (game[1]["character"], game[1]["mechs"]) == ("D8", ["D8", None, None, None])


def test_case_12_albion_leaves_a_flag():
    game = draws(5, seat("albion"))
    assert reasons(game) == [("nearest_factory", 3, ["B4", "C2"]), ("reading_order", None, ["B4"])]
    assert (moves(game), game[1]["flags"]) == ([("encounter", "A2", "B4")], ["B4"])
    assert (game[1]["workers"], game[1]["coins"]) == (["B2", "B3", "A2"], 6)


def goods(me):
    fighters = 5 - [me["character"], *me["mechs"]].count(None)
    return Counter(
        power=me["power"],
        coins=me["coins"],
        combat_cards=me["hand_size"],
        workers=len(me["workers"]),
        fighters=fighters,
    )


@pytest.mark.parametrize("scheme", [1, 2])
@pytest.mark.parametrize("card", AUTOMA["cards"], ids=lambda card: str(card["number"]))
def test_each_half_of_each_card_does_what_it_says(card, scheme):
    half, marker = card[f"scheme_{scheme}"], 0 if scheme == 1 else SECOND_SCHEME
    named = {move["faction"] for move in half["moves"] if "faction" in move}
    for faction in sorted({"nordic", "saxony", *named, *half.get("faction_gain", {})}):
        player = seat("crimea" if faction != "crimea" else "polania", recruits=BOTTOMS)
        # With no fighter in play, the moves are tried in turn up to a worker's.
        home = FACTIONS[faction]["home"]
        me = seat(faction, character=None, workers=[home] * 2, power=8)
        player |= {"workers": [FACTIONS[player["faction"]]["home"]] * 2}
        game = draws(card["number"], me, player, marker=marker)
        tried = [event.fields for event in game.log if "index" in event.fields]
        own = [move["do"] for move in half["moves"] if move.get("faction", faction) == faction]
        until = own.index("worker") + 1 if "worker" in own else len(own)
        assert [each["move"] for each in tried if each["move"] != "trap"] == own[:until]
        gained = Counter(half["gain"]) + Counter(half.get("faction_gain", {}).get(faction, {}))
        assert goods(game[1]) - goods(solo(me, player)[1]) == gained
        assert [each["action"] for each in game.events("recruit")] == [
            action for action in BOTTOMS if action == half.get("recruit")
        ]
        assert game.table["automa"]["marker"] == marker + card["advance"]


@pytest.mark.parametrize(
    ("level", "free", "stars"),
    [
        ("autometta", 5, [10, 15, 18, 20, 22, 23]),
        ("automa", 4, [9, 14, 17, 19, 20, 21]),
        ("automaszyna", 3, [9, 12, 14, 16, 17, 18]),
        ("ultimaszyna", 0, [8, 11, 13, 15, 16, 17]),
    ],
)
def test_each_tracker_frees_it_and_pays_its_stars(level, free, stars):
    for space in range(1, stars[-1] + 1):
        game = draws(18, seat("nordic"), level=level, marker=space - 1)
        assert len(game.events("star")) == (space in stars)
        assert game.table["automa"]["confined"] == (space < free)
    assert game.state.result().reason == "sixth_star"


def test_a_raid_takes_the_richest_workers_and_costs_nothing():
    me = seat("nordic", character="D4", mechs=["C5"])
    player = seat("polania", workers=["D3", "D6", "D6"], structures={"mill": "D6"})
    game = draws(19, me, player, marker=FREE, resources={"D6": {"oil": 2}, "D3": {"oil": 1}})
    assert (moves(game), game[0]["workers"]) == ([("raid", "C5", "D6")], ["D3", "D1", "D1"])
    assert (game[1]["popularity"], game[1]["stars"]) == (10, [])
    assert (game.table["resources"], "D6" in game[0]["controlled"]) == ({"D3": {"oil": 1}}, False)


def test_on_the_base_a_mech_is_selected_before_the_character():
    game = draws(19, seat("nordic", mechs=["A5"]), seat("polania", workers=["C5", "D2"]))
    assert game.events("automa_move")[0]["unit"] == "mech1"


def test_it_takes_one_factory_card_that_nobody_sees():
    player = seat("polania", factory_card=1)
    game = draws(16, seat("nordic", character="D4"), player, marker=FREE, factory_pile=[2, 3])
    view = game.state.view(0)
    assert (game[1]["character"], game[1]["factory_card"]) == ("E4", None)
    assert (view["automa"]["has_factory_card"], view["factory_pile_size"]) == (True, 1)
    assert view["factory_pile"] is None


def test_gains_stop_at_the_supply_and_only_power_earns_a_star():
    full = seat("nordic", workers=["A5"] * 7, mechs=["A5"] * 3, power=15)
    for card, stars in [(9, []), (3, ["power"])]:
        assert draws(card, full)[1]["stars"] == stars
    game = draws(9, full | {"workers": ["A5"] * 8, "mechs": ["A5"] * 4})
    assert game.events("gain") == game.events("automa_fighter") == []


def test_a_sixth_star_for_power_lets_the_gains_finish_and_no_more():
    me = seat("nordic", power=15, stars=["combat"] * 2)
    game = draws(5, me, seat("crimea", recruits=["enlist"]), marker=17)
    assert (game.state.is_over, len(game[1]["workers"])) == (True, 3)
    assert (game.events("recruit"), game.table["automa"]["marker"]) == ([], 17)


def test_the_player_is_asked_before_a_bonus_ends_the_game():
    stars = ["upgrades", "mechs", "structures", "recruits", "workers"]
    game = draws(1, seat("nordic"), seat("crimea", recruits=["upgrade"], power=15, stars=stars))
    assert game.fork().play("amount:0").table["automa"]["marker"] == 1
    assert (game.play("amount:1").state.is_over, game.table["automa"]["marker"]) == (True, 0)


def test_ultimaszyna_makes_every_move_and_gains_more():
    game = draws(15, seat("nordic"), level="ultimaszyna")
    assert [move[0] for move in moves(game)] == ["encounter", "character"]
    assert (game[1]["power"], game[1]["coins"]) == (4 + 4, 5 + 2)
    assert draws(2, seat("crimea"), level="ultimaszyna")[1]["coins"] == 5 + 3


def test_togawa_lays_a_trap_unseen():
    games = [solo(seat("togawa"), seed=n, deck=[8]).play("section:move end_turn") for n in range(9)]
    assert games[0].table["seats"][1]["traps"] == [
        {"hex": "G6", "armed": True, "known": False, "penalty": None}
    ]
    assert len({game[1]["traps"][0]["penalty"] for game in games}) > 1


def test_togawa_arms_the_trap_nearest_the_enemy_when_it_has_no_encounter():
    traps = [
        {"hex": at, "armed": False, "known": True, "penalty": penalty}
        for at, penalty in [("B2", "coins"), ("H4", "power"), ("I4", "popularity")]
    ]
    game = draws(8, seat("togawa", traps=traps), marker=FREE, encounter_tokens=[])
    assert moves(game) == [("trap", "H8", "B2")]
    assert [trap["armed"] for trap in game[1]["traps"]] == [True, False, False]


@pytest.mark.parametrize(("penalty", "left"), [("popularity", 10), ("coins", 1)])
def test_it_springs_the_players_traps(penalty, left):
    trap = {"hex": "C5", "armed": True, "known": False, "penalty": penalty}
    game = draws(3, seat("nordic"), seat("togawa", traps=[trap]))
    assert (game[1][penalty], game[0]["traps"][0]["armed"]) == (left, False)


def test_an_empty_deck_is_shuffled_whole():
    game = solo(seat("nordic"), deck=[], card=3).play("section:move end_turn")
    assert len(game.table["automa"]["deck"]) == 18


def test_samples_draw_its_cards_in_any_order():
    state = solo(seat("nordic"), deck=[1, 2, 3]).play("section:move").state
    worlds = [state.sample(0, seed) for seed in range(30)]
    for world in worlds:
        world.apply(world.action_id("end_turn"))
    assert {world.view(0)["automa"]["card"] for world in worlds} == {1, 2, 3}
