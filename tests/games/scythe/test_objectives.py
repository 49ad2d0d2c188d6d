"""Every objective, met and just missed, and when one may be revealed (S53, S54)."""

import pytest

from tests.games.scythe.positions import scene, seat
from tests.games.scythe.printed import BOTTOMS, CARDS, OBJECTIVES

ONE_OF_EACH = {"food": 1, "wood": 1, "metal": 1, "oil": 1}
THREE_STRUCTURES = {"mill": "B5", "mine": "B6", "armory": "C5"}


def spread(*hexes):
    """Workers on just enough territories; then on one fewer."""
    return {"workers": list(hexes)}, {"workers": [*hexes[:-1], hexes[0]]}


def stock(**resources):
    return {"resources": {"B5": resources}}


# By card: a position that just meets it, then changes each of which just misses it.
CASES = {
    1: spread("B2", "C5", "E5"),
    2: (*spread("C4", "D3", "D6"), {"workers": ["C4", "D3"], "structures": {"mine": "B5"}}),
    3: spread("B3", "C6", "C7"),
    4: spread("B6", "C2", "C4"),
    5: ({"character": "E4", "power": 1}, {"power": 0}, {"character": "E5"}),
    6: ({"driven_off": 1, "power": 7}, {"power": 6}, {"driven_off": 0}),
    7: (
        {"factory_card": 1, "mechs": {"speed": "A5"}, "workers": ["B5"] * 3},
        {"factory_card": None},
        {"mechs": {}},
        {"workers": ["B5"] * 4},
    ),
    8: (
        {"coins": 2, "workers": ["B5"] * 4, "popularity": 7},
        {"coins": 3},
        {"workers": ["B5"] * 3},
        {"popularity": 6},
    ),
    9: (
        stock(food=6, wood=1, metal=1, oil=1),
        stock(food=5, wood=1, metal=1, oil=1),
        stock(food=7, wood=1, metal=1),
        {"resources": {"B5": ONE_OF_EACH, "B6": {"food": 5}}},
        {"workers": ["B6", "B6"]},
    ),
    10: spread("B5", "D2", "D4"),
    11: spread("B4", "B7", "D7"),
    12: ({"coins": 20}, {"coins": 19}),
    13: (
        {"character": "B5", "mechs": {"speed": "B5"}, "workers": ["B5"] * 3}
        | {"structures": {"mill": "B5"}},
        {"structures": {"mill": "B6"}},
        {"character": "B6"},
        {"workers": ["A5"] * 6},
    ),
    14: (
        {"upgrades": ["move"], "mechs": {"speed": "A5"}, "structures": {"mill": "B6"}}
        | {"recruits": ["build"], **stock(**ONE_OF_EACH)},
        {"upgrades": []},
        {"mechs": {}},
        {"structures": {}},
        {"recruits": []},
        stock(food=2, wood=1, metal=1),
    ),
    15: ({"recruits": BOTTOMS[:2]}, {"recruits": BOTTOMS[:1]}, {"recruits": BOTTOMS[:3]}),
    16: (
        {"character": "B5", "mechs": {"speed": "B5"}, **stock(oil=5)},
        {"character": "B6"},
        {"mechs": {"speed": "B6"}},
        {"mechs": {"speed": "B5", "artillery": "B5"}},
        {"workers": ["B5", "B5"]},
        {"workers": ["B6", "B6"]},
        stock(oil=4),
    ),
    17: (*spread("D4", "E5"), {"factory_card": 1}),
    18: (
        {"power": 0, "popularity": 13, "workers": ["B5"] * 5},
        {"power": 1},
        {"popularity": 12},
        {"workers": ["B5"] * 4},
    ),
    19: spread("C4", "C5", "D4", "D6", "E5"),
    20: (
        {"structures": THREE_STRUCTURES, "popularity": 7},
        {"structures": {"mill": "B5", "mine": "B6"}},
        {"popularity": 6},
        {"mechs": {"speed": "A5"}},
    ),
    21: ({"resources": {"B5": {"oil": 5}, "B6": {"oil": 4}}}, stock(oil=8, food=8)),
    22: ({"factory_card": 1}, {"factory_card": None}, {"upgrades": ["move"]}),
    23: ({"hand": [2] * 8, "stars": ["combat"]}, {"hand": [2] * 7}, {"stars": []}),
}


def holder(card, edition, resources=None, driven_off=0, **edits):
    """Workers are driven off by a real Move, which is over when this returns."""
    if driven_off:
        edits["character"] = "D4"
    rival = seat("saxony", power=1, workers=["C4" if driven_off else "G1", "H2"])
    me = seat("nordic", objectives=[card], **edits)
    game = scene(me, rival, resources=resources or {}, edition=edition).play("section:move")
    return game.play("top:move unit:character:D4 to:C4 done") if driven_off else game


@pytest.mark.parametrize("card", OBJECTIVES)
@pytest.mark.parametrize("edition", ["classic", "tournament"])
def test_every_objective_met_and_just_missed(card, edition):
    met, *misses = CASES[card]
    game = holder(card, edition, **met).play(f"objective:{card}")
    assert ("objective" in game[0]["stars"], game.irreversible) == (True, True)
    assert game.table["seats"][0]["revealed_objectives"] == [card]
    for miss in misses:
        game = holder(card, edition, **(met | miss))
        assert game.refusal(f"objective:{card}") == "objective_unmet", miss
        (shown,) = [entry for entry in game[0]["objectives"] if entry["card"] == card]
        assert not shown["met"]
        assert not all(line["met"] for line in shown["progress"])


@pytest.mark.parametrize("card", [card for card in OBJECTIVES if card != 6])
def test_an_end_of_turn_objective_ends_the_turns_actions(card):
    game = holder(card, "classic", **CASES[card][0]).play(f"objective:{card}")
    assert (game.actions() == ["end_turn"]) == CARDS["objectives"][card - 1]["end_of_turn"]


@pytest.mark.parametrize("edition", ["classic", "tournament"])
def test_an_end_of_turn_objective_waits_for_a_section_and_for_the_action_to_end(edition):
    game = scene(seat("nordic", objectives=[12], coins=20), seat("saxony"), edition=edition)
    assert game.refusal("objective:12") == "objective_timing"
    assert game.play("section:move top:move").refusal("objective:12") == "objective_timing"
    assert game.play("done").choices("objective") == {"12"}


def test_revealing_is_optional_and_discards_the_other_card():
    me = seat("nordic", objectives=[15, 22], recruits=BOTTOMS[:2], factory_card=1)
    game = scene(me, seat("saxony"))
    assert game.choices("objective") == {"15", "22"}
    assert game.fork().play("section:move end_turn")[0]["stars"] == []
    assert game.play("objective:15").refusal("objective:22") == "objective_not_held"
    assert game.table["seats"][0]["objectives"] is None


def test_workers_driven_off_count_in_combat_and_for_this_turn_only():
    me = seat("nordic", objectives=[6], power=7, mechs={"riverwalk": "D4"})
    game = scene(me, seat("saxony", character="E4", workers=["E4", "G1"]))
    game.play("section:move top:move unit:mech:D4 to:E4 done" + " dial:0 cards:none" * 2)
    assert game.choices("objective") == {"6"}
    assert game.play("end_turn section:move end_turn").refusal("objective:6") == "objective_unmet"
