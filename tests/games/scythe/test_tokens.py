"""Albion's Flags and Togawa's Traps (S66-S73)."""

import pytest

from tests.games.scythe.positions import scene, seat
from tests.games.scythe.printed import ASSETS, FACTION_DATA

MOVE = "section:move top:move"
NOTHING = "dial:0 cards:none"
PENALTIES = [next(iter(penalty.items())) for penalty in FACTION_DATA["traps"]["penalties"]]
SPRUNG = {"hex": "E4", "armed": False, "known": True, "penalty": "coins"}


def walk(me, rival=None, route="D4 C4", **fields):
    origin, to = route.split()
    game = scene({**me, "character": origin}, rival or seat("saxony"), **fields)
    return game.play(f"{MOVE} unit:character:{origin} to:{to}")


def test_a_flag_may_be_left_where_the_character_ends_its_move():
    game = walk(seat("albion"))
    assert game.actions() == ["flag", "done"]
    assert game.refusal("trap:coins") == "not_now"
    assert game.fork().play("done")[0]["flags"] == []
    assert (game.play("flag")[0]["flags"], game.decision) == (["C4"], ("move", 0))


@pytest.mark.parametrize(
    ("me", "rival"),
    [
        (seat("albion", flags=["B2", "B3", "B4", "B5"]), None),
        (seat("albion", flags=["C4"]), None),
        (seat("albion"), seat("togawa", traps=[("C4", "coins")])),
        (seat("togawa"), seat("albion", flags=["C4"])),
        (seat("togawa", traps=list(zip(["B2", "B3", "B4", "B5"], ASSETS, strict=True))), None),
    ],
)
def test_there_are_four_tokens_and_one_to_a_territory(me, rival):
    assert walk(me, rival).decision == ("move", 0)


def test_a_mech_or_a_character_that_stays_leaves_no_token():
    game = scene(seat("albion", character="D4", mechs={"sword": "D4"}), seat("saxony"))
    assert game.play(f"{MOVE} unit:mech:D4 to:C4 done").decision == ("turn", 0)


def test_a_token_waits_for_the_encounter():
    game = walk(seat("albion"), route="B3 B4", encounter=1).play("done option:1")
    assert game.play("flag")[0]["flags"] == ["B4"]


@pytest.mark.parametrize(("defence", "asked"), [(0, "token"), (1, "turn")])
def test_a_token_waits_for_the_combat_and_follows_no_retreat(defence, asked):
    game = walk(seat("togawa"), seat("saxony", character="C4"))
    assert game.play(f"done {NOTHING} dial:{defence} cards:none").decision == (asked, 0)


def test_flags_score_only_on_controlled_territories_away_from_home():
    me = seat("albion", workers=["B2", "B3", "C4", "E4"], flags=["B2", "C4", "E4", "G3"])
    game = scene(me, seat("saxony"))
    assert game[0]["score"]["territories"] == 1 + 1 + 2 + 4
    assert "G3" not in game[0]["controlled"]


def test_a_traps_penalty_is_togawas_secret():
    game = walk(seat("togawa", traps=[("B2", "coins")]), seat("saxony", structures={"mill": "C4"}))
    assert game.choices("trap") == set(ASSETS) - {"coins"}
    game.play("trap:power")
    assert [game.log[-1].heard_by(viewer).get("penalty") for viewer in (0, 1)] == ["power", None]
    assert [trap["penalty"] for trap in game[0]["traps"]] == ["coins", "power"]
    assert [trap["penalty"] for trap in game.state.view(1)["seats"][0]["traps"]] == [None, None]


@pytest.mark.parametrize(("good", "amount"), PENALTIES)
@pytest.mark.parametrize("held", [5, 1])
def test_every_penalty_takes_as_much_as_the_victim_has(good, amount, held):
    means = {"coins": held, "power": held, "popularity": held, "hand": [2] * held}
    victim = seat("nordic", mechs={"speed": "A5"}, **means)
    game = walk(victim, seat("togawa", traps=[("C4", good)]))
    left = {**game[0], "combat_cards": game[0]["hand_size"]}
    expected = dict.fromkeys(ASSETS, held) | {good: max(held - amount, 0)}
    assert {name: left[name] for name in ASSETS} == expected
    assert (game.decision, game.irreversible) == (("move", 0), True)
    assert game.table["seats"][1]["traps"] == [SPRUNG | {"hex": "C4", "penalty": good}]


def test_a_trap_stops_a_worker_too_but_only_once():
    me = seat("nordic", factory_card=4, workers=["D4", "B5"])
    path = "section:factory bottom unit:worker:D4 to:E4"
    armed = scene(me, seat("togawa", traps=[("E4", "coins")])).play(path)
    sprung = scene(me, seat("togawa", traps=[SPRUNG])).play(path)
    assert (armed[0]["coins"], armed.decision) == (0, ("turn", 0))
    assert (sprung[0]["coins"], sprung.decision) == (4, ("step", 0))


def test_a_trap_strikes_before_the_combat_and_never_its_owner():
    togawa = seat("togawa", character="C4", traps=[("C4", "power")], power=5)
    assert walk(seat("nordic", power=4), togawa).play("done").actions() == ["dial:0", "dial:1"]
    assert walk(togawa)[0]["power"] == 5


def test_armed_traps_hold_territories_at_scoring_only():
    traps = [("B2", "power"), ("B3", "popularity"), SPRUNG]
    rival = seat("saxony", structures={"mill": "B3"})
    game = scene(seat("togawa", traps=traps), rival, resources={"B2": {"oil": 2}})
    assert (game[0]["controlled"], game[0]["resources"]["oil"]) == (["G7", "H7"], 0)
    assert (game[0]["score"]["territories"], game[0]["score"]["resources"]) == (3, 2)


@pytest.mark.parametrize(
    ("guard", "combat", "asked"),
    [
        ("H1", "", "rearm"),
        ("E4", f"done {NOTHING} {NOTHING}", "rearm"),
        ("E4", f"done {NOTHING} dial:1 cards:none", "turn"),
    ],
)
def test_shinobi_rearms_after_winning_any_combat(guard, combat, asked):
    me = seat("togawa", mechs={"shinobi": "H7"}, traps=[SPRUNG])
    game = scene(me, seat("saxony", character=guard)).play(f"{MOVE} unit:mech:H7 to:E4 {combat}")
    assert game.decision == (asked, 0)
    if asked == "rearm":
        assert game.play("rearm").table["seats"][0]["traps"] == [SPRUNG | {"armed": True}]


def test_rearming_needs_shinobi():
    assert walk(seat("togawa", traps=[SPRUNG]), route="D4 E4").decision == ("move", 0)


def test_a_worker_from_a_mill_springs_no_trap():
    seats = seat("nordic", structures={"mill": "B7"}), seat("togawa", traps=[("B7", "coins")])
    game = scene(*seats).play("section:produce top:produce produce:B7")
    assert ("B7" in game[0]["workers"], game[0]["coins"]) == (True, 4)


def test_on_the_factory_the_token_comes_before_the_card_unless_there_is_a_combat():
    assert walk(seat("albion"), route="D4 E4").play("flag done").decision == ("factory", 0)
    game = walk(seat("albion"), seat("saxony", character="E4"), route="D4 E4")
    assert game.play(f"done {NOTHING} {NOTHING} factory:1").decision == ("token", 0)


@pytest.mark.parametrize(
    ("good", "amount"), [("popularity", 2), ("power", 3), ("coins", 4), ("combat_cards", 2)]
)
def test_a_rearmed_trap_is_foreseen_and_blocks_undo_only_if_it_takes_cards(good, amount):
    victim = seat("nordic", character="D4", coins=5, power=5, popularity=5, hand=[2, 3, 4])
    rearmed = SPRUNG | {"armed": True, "penalty": good}
    game = scene(victim, seat("togawa", traps=[rearmed])).play(f"{MOVE} unit:character:D4")
    found = game.explain("to:E4")
    assert (found["loss"], found["blocks_undo"]) == ({good: amount}, good == "combat_cards")
    assert game.play("to:E4").irreversible == found["blocks_undo"]
    assert [(each["good"], each["amount"]) for each in game.events("lose")] == [(good, amount)]


def test_a_trap_strikes_once_for_a_loaded_mech_and_before_workers_are_driven_off():
    me = seat("nordic", mechs={"speed": "D4"}, workers=["D4", "D4"], coins=9)
    game = scene(me, seat("togawa", workers=["C4", "H7"], traps=[("C4", "coins")]))
    game.play(f"{MOVE} unit:mech:D4 load:worker load:worker to:C4")
    assert [each.kind for each in game.log[-4:]] == ["trap_sprung", "lose", "retreat", "lose"]
    assert (game[0]["coins"], game[0]["popularity"], game[1]["workers"]) == (5, 1, ["H8", "H7"])


def test_a_trap_may_lie_on_a_lake_and_scores_it():
    game = walk(seat("togawa", mechs={"suiton": "H8"}), route="G7 F7").play("trap:power done")
    game.play("end_turn section:move end_turn section:trade end_turn section:trade end_turn")
    game.play(f"{MOVE} unit:character:F7 to:G7 done done")
    assert (game[0]["controlled"], game[0]["score"]["territories"]) == (["G7", "H7"], 3)


def test_a_fighter_that_passes_through_leaves_no_token_and_rearms_nothing():
    me = seat("togawa", character="D4", mechs={"shinobi": "H8"}, traps=[SPRUNG], factory_card=1)
    game = scene(me, seat("saxony")).play("section:factory bottom unit:character:D4 to:E4")
    assert game.decision == ("step", 0)
    traps = game.play("to:E5 trap:power")[0]["traps"]
    assert [(trap["hex"], trap["armed"]) for trap in traps] == [("E4", False), ("E5", True)]


def test_a_flag_serves_rally_in_the_move_that_placed_it():
    game = walk(seat("albion", mechs={"rally": "A2"})).play("flag unit:mech:A2 to:C4")
    assert game[0]["mechs"][3] == "C4"
