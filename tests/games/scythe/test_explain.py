"""What `explain` says of legal actions, and why it refuses the others."""

from typing import get_args

import pytest

import warcourt
from tests.games.scythe.positions import scene, seat
from tests.games.scythe.printed import TERRAIN
from warcourt.games.scythe.shapes.explanations import Refusal

MOVE = "section:move top:move"
FIGHT = f"{MOVE} unit:character:D4 to:E4 done"
REFUSALS = [
    ("not_now", "", "bottom"),
    ("not_now", f"{MOVE} unit:worker:B6", "load:all"),
    ("same_section", "section:move end_turn section:move end_turn", "section:move"),
    ("no_factory_card", "", "section:factory"),
    ("other_section", "section:move", "top:power"),
    ("top_passed", "section:move top:coins", "top:move"),
    ("bottom_passed", "section:move bottom done", "bottom"),
    ("cannot_afford", FIGHT, "dial:5"),
    ("no_worker_on_board", "section:move end_turn section:trade", "top:resources"),
    ("no_such_unit", MOVE, "unit:mech:B6"),
    ("already_moved", f"{MOVE} unit:character:D4 to:C4", "unit:character:C4"),
    ("unit_stuck", f"{MOVE} unit:mech:E5 load:worker to:E4", "unit:worker:E4"),
    ("river", f"{MOVE} unit:mech:E5", "to:E6"),
    ("lake", f"{MOVE} unit:mech:E5", "to:D5"),
    ("home_base", f"{MOVE} unit:worker:B6", "to:A5"),
    ("enemy_units", f"{MOVE} unit:worker:E5", "to:E4"),
    ("not_adjacent", f"{MOVE} unit:worker:B6", "to:H7"),
    ("nothing_to_load", f"{MOVE} unit:worker:B6 load:oil", "load:oil"),
    ("only_mechs_carry_workers", f"{MOVE} unit:worker:B6", "load:worker"),
    ("needs_worker", "section:move bottom", "build:mine:D4"),
    ("has_structure", "section:move bottom", "build:mine:B6"),
    ("already_used", "section:move bottom", "build:mill:E5"),
    ("no_slot", "section:bolster bottom pay:E5 pay:E5", "upgrade:move:upgrade"),
    ("yields_nothing", "section:produce top:produce", "produce:D4"),
    ("not_there", "section:trade top:resources", "gain:oil:D4"),
    ("not_in_hand", f"{FIGHT} dial:0", "cards:5"),
    ("too_many_cards", f"{FIGHT} dial:0", "cards:2+3"),
    ("objective_not_held", "", "objective:1"),
    ("objective_unmet", "", "objective:22"),
    ("objective_timing", "", "objective:12"),
]


def sample_game():
    me = seat("nordic", character="D4", coins=20)
    me |= {"mechs": {"riverwalk": "E5"}, "workers": ["B6", "E5"], "structures": {"mill": "B6"}}
    me |= {
        "hand": [2, 3],
        "objectives": [12, 22],
        "upgrades": ["cards"],
        "discounts": {"upgrade": 1},
    }
    rival = seat("saxony", character="E4", workers=["H1", "H1"])
    return scene(me, rival, resources={"B6": {"oil": 1}, "E5": {"wood": 3, "oil": 3}})


@pytest.mark.parametrize(("code", "before", "action"), REFUSALS)
def test_every_refusal(code, before, action):
    game = sample_game()
    assert (game.play(before) if before else game).refusal(action) == code
    assert game.explain(action)["reason"]


def test_no_refusal_code_goes_untested():
    elsewhere = {
        "already_valued",
        "nobody_sent",
        "not_empty",
        "unknown_action",
        "game_over",
        "bid_too_low",
    }
    assert {code for code, _, _ in REFUSALS} | elsewhere == set(get_args(Refusal))


@pytest.mark.parametrize("action", [-1, len(warcourt.game("scythe").actions), 2**80])
def test_an_id_outside_the_table_is_refused(action):
    assert sample_game().state.explain(action)["refusal"] == "unknown_action"


def test_a_top_action_shows_its_cost_and_gain():
    game = scene(seat("nordic", power=15, structures={"monument": "B5"}), seat("saxony"))
    assert game.play("section:bolster").explain("top:power") == {
        "legal": True,
        "blocks_undo": False,
        "cost": {"coins": 1},
        "gain": {"power": 1, "popularity": 1},
        "loss": {},
        "effects": ["star"],
    }
    assert game.explain("top:cards")["blocks_undo"]


def test_a_section_explains_its_actions():
    then = sample_game().explain("section:trade")["then"]
    assert list(then) == ["top:resources", "top:popularity", "bottom"]
    assert (then["top:popularity"]["gain"], then["bottom"]["refusal"]) == (
        {"popularity": 1},
        "cannot_afford",
    )


def test_giving_up_an_action_is_flagged():
    game = sample_game().play("section:move")
    assert game.explain("end_turn")["unused"] == ["top", "bottom", "objective"]
    assert game.explain("bottom")["cost"] == {"wood": 3}
    assert game.explain("bottom")["effects"] == ["forgoes_actions"]
    assert game.explain("objective:12")["effects"] == ["forgoes_actions", "star"]


def test_a_unit_shows_its_routes_and_what_awaits_it():
    me = seat("nordic", character="D4", mechs={"speed": "A5"}, popularity=5)
    rival = seat("togawa", workers=["D3", "D3"], character="G4", traps=[("F6", "coins")])
    found = scene(me, rival).play(MOVE).explain("unit:character:D4")
    assert found["routes"]["E5"] == ["E4", "E5"]
    assert "C2" not in found["routes"]
    effects = {at: found["arrivals"][at]["effects"] for at in ("D3", "G4", "F6", "E4")}
    assert effects == {"D3": ["drives_off"], "G4": ["combat"], "F6": ["trap"], "E4": ["factory"]}
    assert (found["arrivals"]["D3"]["loss"], found["arrivals"]["F6"]["loss"]) == (
        {"popularity": 2},
        {},
    )
    assert found["arrivals"]["D5"]["refusal"] == "lake"


def test_artillery_and_gifts_show_their_cost():
    me = seat("nordic", character="D4", mechs={"artillery": "A5"})
    game = scene(me, seat("saxony", character="E4"), edition="classic", gifts=True)
    assert game.explain("gift:1:3")["cost"] == {"coins": 3}
    assert game.play(FIGHT).explain("ability")["cost"] == {"power": 1}


def test_a_gift_is_too_dear_only_where_a_smaller_one_would_do():
    game = scene(seat("nordic"), seat("saxony"), edition="classic", gifts=True)
    codes = [game.refusal(f"gift:{receiver}:9") for receiver in range(3)]
    assert codes == ["not_now", "cannot_afford", "not_now"]
    assert game.play(MOVE).refusal("gift:1:9") == "not_now"


def test_a_units_cargo_is_told_before_and_after_it_is_picked():
    game = sample_game().play(MOVE)
    hold = {"aboard": {}, "loadable": {"worker": 1, "wood": 3, "oil": 3}, "lost_if_left": {}}
    hold["lost_with_workers"] = {"wood": 3, "oil": 3}
    assert game.explain("unit:mech:E5")["hold"] == hold
    assert game.table["turn"]["hold"] is None
    game.play("unit:mech:E5 load:worker load:oil")
    assert game.table["turn"]["hold"] == hold | {
        "aboard": {"worker": 1, "oil": 1},
        "loadable": {"wood": 3, "oil": 2},
        "lost_with_workers": {"wood": 3, "oil": 2},
    }


@pytest.mark.parametrize("guard", [{"character": "E5"}, {"structures": {"mill": "E5"}}])
def test_a_mech_gives_up_nothing_that_another_piece_guards(guard):
    me = seat("nordic", mechs={"riverwalk": "E5"}, workers=["E5", "E5"], **guard)
    game = scene(me, seat("saxony"), resources={"E5": {"oil": 1}}).play(MOVE)
    assert "lost_with_workers" not in game.explain("unit:mech:E5")["hold"]


def test_what_follows_a_move_or_done_is_explained_as_it_will_be():
    game = sample_game()
    early = game.explain("section:move")["then"]["top:move"]["onward"]
    game.play(MOVE)
    assert early == {name: game.explain(name) for name in game.actions() if name != "done"}

    early = game.explain("done")["onward"]
    assert early == {
        name: game.fork().play("done").explain(name) for name in ("bottom", "end_turn")
    }
    assert "onward" not in game.play("unit:character:D4 to:E4").explain("done")


def test_the_hold_tells_what_a_lake_loads_and_what_a_lone_unit_would_lose():
    me = seat("polania", character="E1", mechs={"submerge": "D5"}, workers=["D5", "E2"])
    stock = {"D5": {"oil": 2}, "E1": {"food": 1}}
    game = scene(me, seat("saxony"), resources=stock).play(MOVE)
    afloat = game.explain("unit:mech:D5")
    assert afloat["hold"]["aboard"] == {"worker": 1, "oil": 2}
    lakes = {hex_ for hex_, step in afloat["arrivals"].items() if step.get("may_strand")}
    assert lakes == {hex_ for hex_ in afloat["routes"] if TERRAIN[hex_] == "lake"} != set()
    assert game.explain("unit:character:E1")["hold"]["lost_if_left"] == {"food": 1}


def test_the_view_gives_the_triumph_track_and_each_seats_counts():
    view = sample_game().table
    spaces = {each["triumph"]: (each["need"], each["stars"]) for each in view["triumph_track"]}
    assert (spaces["power"], spaces["combat"], len(spaces)) == ((16, 1), (1, 2), 9)
    assert view["seats"][0]["triumph_counts"] == {
        "upgrades": 1,
        "mechs": 1,
        "structures": 1,
        "recruits": 0,
        "workers": 2,
        "popularity": view["seats"][0]["popularity"],
        "power": 4,
        "objective": 0,
        "combat": 0,
    }
