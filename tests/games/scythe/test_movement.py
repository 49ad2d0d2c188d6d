"""The Move action, and the abilities that change it (S28-S39)."""

import pytest

from tests.games.scythe.positions import scene, seat
from tests.games.scythe.printed import BOARD, TERRAIN

MOVE = "section:move top:move"
TUNNELS = {"C4", "D3", "D6", "F3", "F6", "G4"}
LAKES = {"C1", "C3", "D5", "E3", "F5", "F7", "H3"}
BASES = {base["id"] for base in BOARD["home_bases"]}


def steps(mover, *others, unit="character", **fields):
    """Where a step can take the character, or a unit named like "worker:B5"."""
    game = scene(mover, *(others or [seat("albion")]), **fields)
    picked = f"character:{game[0]['character']}" if unit == "character" else unit
    return game.play(f"{MOVE} unit:{picked}").choices("to")


def opened(faction, ability, at, *others, **edits):
    """The steps that an ability adds for the character."""
    without = steps(seat(faction, character=at, **edits), *others)
    home = next(base["id"] for base in BOARD["home_bases"] if base["faction"] == faction)
    return steps(seat(faction, character=at, mechs={ability: home}, **edits), *others) - without


def test_every_step_on_foot_follows_the_printed_map():
    places = {each["id"]: (each["q"], each["r"]) for each in BOARD["territories"]}
    around = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
    rivers = [set(river) for river in BOARD["rivers"]]
    for at in set(TERRAIN) - LAKES:
        q, r = places[at]
        beside = {to for to, (x, y) in places.items() if (x - q, y - r) in around}
        expected = {to for to in beside - LAKES if {at, to} not in rivers}
        expected |= TUNNELS - {at} if at in TUNNELS else set()
        rival = seat("saxony", workers=["H1", "H1"])
        assert steps(seat("rusviet", character=at), rival) == expected, at


def walkable(faction, start):
    reached, frontier = set(), {start}
    while frontier:
        rival = seat("saxony" if faction != "saxony" else "nordic")
        frontier = {to for at in frontier for to in steps(seat(faction, character=at), rival)}
        frontier -= reached
        reached |= frontier
    return reached


@pytest.mark.parametrize(
    ("faction", "home", "peninsula", "beyond"),
    [
        ("nordic", "A5", "B5 B6 C5", "D6"),
        ("rusviet", "D8", "D7 E6 E7", "C6 C7 F6"),
        ("crimea", "I3", "H4 H5 I4", "G4"),
        ("saxony", "H1", "G1 G2 H2", "F1 F2"),
        ("polania", "D1", "D2 E1 E2", "D3"),
    ],
)
def test_each_base_faction_starts_sealed_in(faction, home, peninsula, beyond):
    reached = walkable(faction, home)
    assert reached == set(peninsula.split())
    assert len(reached & set(scene(seat(faction), seat("albion")).table["encounter_tokens"])) == 1
    assert {to for at in reached for to in opened(faction, "riverwalk", at)} == set(beyond.split())


@pytest.mark.parametrize(("faction", "home"), [("albion", "A2"), ("togawa", "H8")])
def test_the_invaders_can_walk_to_the_factory(faction, home):
    assert "E4" in walkable(faction, home)


def test_a_unit_moves_once_and_an_upgrade_moves_three():
    game = scene(seat("nordic", mechs={"artillery": "B5"}, upgrades=["move"]), seat("saxony"))
    game.play(f"{MOVE} unit:mech:B5 to:C5")
    assert game.refusal("unit:mech:C5") == "already_moved"
    game.play("unit:worker:B5 to:C5 unit:worker:B6 to:C5")
    assert game.decision == ("turn", 0)


def test_speed_gives_fighters_a_second_step_that_they_may_decline():
    game = scene(seat("nordic", mechs={"speed": "B5"}), seat("saxony"))
    game.play(f"{MOVE} unit:mech:B5 to:B6")
    assert game.fork().play("to:C5")[0]["mechs"][3] == "C5"
    game.play("done unit:character:A5 to:B5 to:B6")
    assert (game[0]["character"], game.decision) == ("B6", ("turn", 0))


def test_a_worker_takes_two_steps_only_with_a_factory_card():
    game = scene(seat("nordic", mechs={"speed": "B5"}, factory_card=4), seat("saxony"))
    assert game.fork().play(f"{MOVE} unit:worker:B6 to:C6").refusal("to:C7") == "not_now"
    game.play("section:factory bottom")
    worker = game.fork().play("unit:worker:B6 to:C6 to:C7")
    mech = game.play("unit:mech:B5 to:B6 to:C5 to:B6")
    assert "C7" in worker[0]["workers"]
    assert worker.decision == mech.decision == ("turn", 0)


def test_a_carried_worker_keeps_its_own_move():
    game = scene(seat("nordic", mechs={"artillery": "B5"}, workers=["B5", "B5"]), seat("saxony"))
    game.play(f"{MOVE} unit:mech:B5 load:worker load:worker to:B6 unit:worker:B6 to:C5")
    assert (sorted(game[0]["workers"]), game.decision) == (["B6", "C5"], ("turn", 0))


def test_a_worker_that_has_moved_can_still_be_carried():
    game = scene(seat("nordic", mechs={"artillery": "B5"}), seat("saxony"))
    game.play(f"{MOVE} unit:worker:B6 to:B5 unit:mech:B5")
    assert game.choices("load") == {"worker", "moved_worker"}
    assert game.play("load:moved_worker to:C5")[0]["workers"] == ["B5", "C5"]


def test_a_character_carries_resources_but_no_worker():
    game = scene(seat("nordic", character="B5"), seat("saxony"), resources={"B5": {"oil": 2}})
    game.play(f"{MOVE} unit:character:B5")
    assert game.refusal("load:worker") == "only_mechs_carry_workers"
    assert game.play("load:all to:B6").table["resources"] == {"B6": {"oil": 2}}


def test_cargo_is_loaded_and_dropped_before_each_step():
    stock = {"B5": {"oil": 2}, "B6": {"wood": 1}}
    game = scene(seat("nordic", mechs={"speed": "B5"}), seat("saxony"), resources=stock)
    game.play(f"{MOVE} unit:mech:B5 load:oil to:B6 load:wood load:worker to:C5")
    assert game.table["resources"] == {"B5": {"oil": 1}, "B6": {"oil": 1}, "C5": {"wood": 1}}
    assert game[0]["workers"] == ["B5", "C5"]


def test_a_worker_takes_every_tunnel_that_is_free_of_enemies():
    rival = seat("saxony", workers=["F3", "G1"], character="G4", structures={"mill": "F6"})
    found = steps(seat("rusviet", workers=["C4", "D7"]), rival, unit="worker:C4")
    assert found & TUNNELS == {"D3", "D6", "F6"}


def test_a_mine_is_a_tunnel_for_its_owner_alone_even_under_an_enemy():
    owner = seat("nordic", character="G4", structures={"mine": "B6"}, workers=["B6", "B5"])
    assert steps(owner, unit="worker:B6") >= TUNNELS
    squatter = seat("saxony", character="B6")
    assert "B6" in steps({**owner, "workers": ["B5", "B5"]}, squatter)
    assert "B6" not in steps(seat("saxony", character="D3"), owner)


def test_a_lone_enemy_structure_stops_nobody_and_changes_hands():
    rival = seat("saxony", structures={"armory": "B6"})
    mover = seat("nordic", mechs={"speed": "B5"}, workers=["B5", "B5"])
    game = scene(mover, rival, resources={"B6": {"oil": 2}})
    assert game[1]["resources"]["oil"] == 2
    game.play(f"{MOVE} unit:mech:B5 to:B6 to:C5 unit:worker:B5 to:B6")
    assert (game[0]["resources"]["oil"], game[1]["resources"]["oil"]) == (2, 0)


def test_driving_off_workers_stops_only_the_first_mech():
    mover = seat("nordic", mechs={"speed": "D4", "artillery": "D4"}, popularity=5)
    game = scene(mover, seat("saxony", workers=["E4", "E4"]), resources={"E4": {"wood": 3}})
    game.play(f"{MOVE} unit:mech:D4 to:E4")
    assert game.decision == ("move", 0)
    assert game[1]["workers"] == ["H1", "H1"]
    assert (game[0]["popularity"], game[0]["stars"], game[0]["resources"]["wood"]) == (3, [], 3)
    assert "E5" in game.play("unit:mech:D4 to:E4 to:E5")[0]["mechs"]


@pytest.mark.parametrize(("before", "after"), [(6, 4), (1, 0), (0, 0)])
def test_camaraderie_does_not_cover_lone_workers(before, after):
    mover = seat("polania", mechs={"camaraderie": "D4"}, popularity=before)
    game = scene(mover, seat("saxony", workers=["E4", "E4"]))
    assert game.play(f"{MOVE} unit:mech:D4 to:E4")[0]["popularity"] == after


def test_a_fighter_stops_at_an_enemy_fighter_and_others_may_join():
    mover = seat("nordic", mechs={"speed": "D4"}, character="E5", hand=[2, 2, 2])
    game = scene(mover, seat("saxony", mechs={"speed": "E4"}))
    game.play(f"{MOVE} unit:mech:D4 to:E4")
    assert game.refusal("to:F4") == "not_now"
    game.play("unit:character:E5 to:E4 dial:0")
    assert game.choices("cards") == {"none", "2", "2+2"}


def test_no_combat_clears_the_way_within_the_move():
    mover = seat("nordic", mechs={"speed": "D4", "riverwalk": "D4"})
    game = scene(mover, seat("saxony", mechs={"speed": "E4"}))
    game.play(f"{MOVE} unit:mech:D4 to:E4")
    assert game.decision == ("move", 0)
    assert game.play("unit:mech:D4 to:E4").decision == ("dial", 0)


def test_a_worker_neither_joins_enemies_nor_walks_out_of_a_combat():
    mover = seat("nordic", mechs={"speed": "D4"}, workers=["D4", "E5"])
    game = scene(mover, seat("saxony", character="E4"))
    game.play(f"{MOVE} unit:mech:D4 load:worker to:E4")
    assert game.refusal("unit:worker:E4") == "unit_stuck"
    assert game.play("unit:worker:E5").refusal("to:E4") == "enemy_units"


def test_only_the_character_stops_at_an_encounter():
    game = scene(seat("nordic", character="B5", mechs={"speed": "B5"}), seat("saxony"))
    game.play(f"{MOVE} unit:mech:B5 to:C5 to:B6 unit:character:B5 to:C5")
    assert game.decision == ("encounter", 0)


def test_the_last_mech_and_the_last_fighter_strand_nothing_on_a_lake():
    afloat = seat("nordic", character="D5", mechs={"seaworthy": "D5"}, workers=["D5", "B5"])
    game = scene(afloat, seat("saxony"), resources={"D5": {"oil": 2}}).play(MOVE)
    assert game.refusal("unit:worker:D5") == "unit_stuck"
    game.play("unit:mech:D5 to:D4")
    assert (game[0]["workers"], game.table["resources"]) == (["D4", "B5"], {"D5": {"oil": 2}})
    assert game.play("unit:character:D5 to:E5").table["resources"] == {"E5": {"oil": 2}}


def test_swim_takes_workers_over_any_river_but_into_no_lake():
    swimmer = seat("nordic", workers=["C5", "B5"], mechs={"seaworthy": "D5"})
    assert steps(swimmer, unit="worker:C5") == {"B5", "B6", "C4", "C6", "D6"}
    assert steps(seat("nordic", character="C5")) == {"B5", "B6"}


def test_mech_abilities_never_serve_workers():
    mover = seat("rusviet", mechs={"riverwalk": "D7", "township": "D7"})
    assert steps(mover, unit="worker:D7") == {"E6", "E7"}


def test_abilities_work_from_the_home_base():
    assert opened("polania", "submerge", "D1") == {"C1"}
    assert opened("rusviet", "riverwalk", "D8") == {"C7"}


def test_seaworthy_enters_lakes_and_leaves_them_on_every_side():
    assert opened("nordic", "seaworthy", "E4") == {"D5", "E3", "F5"}
    afloat = seat("nordic", mechs={"seaworthy": "D5"})
    assert steps(afloat, unit="mech:D5") == {"C4", "C5", "D4", "D6", "E4", "E5"}


def test_submerge_links_all_lakes():
    assert steps(seat("polania", mechs={"submerge": "C1"}), unit="mech:C1") >= LAKES - {"C1"}
    assert opened("polania", "submerge", "E4") == {"D5", "E3", "F5"}


def test_township_links_controlled_villages_and_the_factory():
    held = {"workers": ["D7", "B7"], "structures": {"mill": "G3", "armory": "I4"}}
    assert opened("rusviet", "township", "E4", seat("crimea"), **held) == {"D7", "B7", "G3"}
    assert opened("rusviet", "township", "H6", **held) == {"E4", "D7", "B7", "G3", "I4"}
    assert opened("rusviet", "township", "E7", **held) == set()


def test_township_forgets_a_village_once_it_is_left():
    game = scene(seat("rusviet", mechs={"township": "B7", "speed": "D8"}), seat("saxony"))
    assert "B7" not in game.play(f"{MOVE} unit:mech:B7 to:E4").choices("to")


def test_underpass_links_controlled_mountains_tunnels_and_the_mine():
    held = {"workers": ["G1", "E7"], "structures": {"mine": "H2"}}
    assert opened("saxony", "underpass", "C5", **held) == TUNNELS | {"G1", "E7", "H2"}
    assert opened("saxony", "underpass", "F6", **held) == {"G1", "E7"}


def test_wayfare_leads_to_bases_where_resources_neither_pay_nor_score():
    crimea = seat("crimea", "industrial", mechs={"wayfare": "G4"})
    rivals = map(seat, ["nordic", "rusviet", "saxony"])
    game = scene(crimea, *rivals, resources={"G4": {"metal": 4}}).play(f"{MOVE} unit:mech:G4")
    assert game.choices("to") & BASES == {"I3", "D1", "A2", "H8"}
    game.play("load:all to:D1 done end_turn" + " section:move end_turn" * 3)
    assert game.play("section:produce").refusal("bottom") == "cannot_afford"
    assert (game[0]["score"]["resources"], game[0]["score"]["territories"]) == (0, 2)


def test_with_six_players_wayfare_leads_to_farms_without_units():
    rivals = [seat(name) for name in ["nordic", "rusviet", "saxony", "polania", "albion"]]
    rivals[0]["structures"] = {"mill": "C6"}
    found = steps(seat("crimea", mechs={"wayfare": "I4"}), *rivals, unit="mech:I4")
    assert found == {"H4", "H5"} | {"C6", "C7", "F3", "H7"}


def test_burrow_crosses_rivers_beside_tunnels_and_the_mine():
    nordic = seat("nordic")
    assert opened("albion", "burrow", "C4", nordic) == {"B4", "B5", "C5"}
    assert opened("albion", "burrow", "B4", nordic) == {"C4"}
    assert opened("albion", "burrow", "B7", nordic, structures={"mine": "B6"}) == {"B6"}


def test_rally_leads_to_workers_on_territories_and_to_flags():
    spread = {"workers": ["H7", "A2"], "flags": ["G3"]}
    assert opened("albion", "rally", "B4", seat("nordic"), **spread) == {"H7", "G3"}


def test_toka_crosses_one_river_a_turn():
    game = scene(seat("togawa", mechs={"toka": "H6", "ronin": "H6"}), seat("saxony"))
    game.play(f"{MOVE} unit:mech:H6 to:H5 unit:mech:H6")
    assert game.refusal("to:H5") == "river"
    game.play("to:G5 end_turn section:move end_turn section:trade end_turn section:trade end_turn")
    assert "H5" in game.play(f"{MOVE} unit:mech:G5").choices("to")


def test_suiton_enters_lakes_and_shinobi_leads_to_traps():
    assert opened("togawa", "suiton", "G7") == {"F7"}
    assert opened("togawa", "shinobi", "G7", traps=[("B4", "coins")]) == {"B4"}


def test_a_crossing_that_shinobi_allows_does_not_use_up_toka():
    me = seat("togawa", mechs={"toka": "G5", "shinobi": "H6"}, traps=[("H5", "coins")])
    game = scene(me | {"character": "B4"}, seat("saxony")).play(f"{MOVE} unit:mech:G5 to:H5")
    assert "B5" in game.play("unit:character:B4").choices("to")


@pytest.mark.parametrize(
    ("faction", "terrains"),
    [
        ("nordic", {"forest", "mountain"}),
        ("rusviet", {"farm", "village"}),
        ("crimea", {"farm", "tundra"}),
        ("saxony", {"forest", "mountain"}),
        ("polania", {"village", "mountain"}),
    ],
)
def test_riverwalk_leads_into_two_terrains(faction, terrains):
    banks = ["B4", "C5", "D6", "E6", "G2", "G3"]
    assert {TERRAIN[to] for at in banks for to in opened(faction, "riverwalk", at)} == terrains


@pytest.mark.parametrize("faction", ["nordic", "rusviet", "crimea", "saxony", "polania"])
def test_every_base_faction_has_speed(faction):
    game = scene(seat(faction, mechs={"speed": "D4"}), seat("albion"))
    assert game.play(f"{MOVE} unit:mech:D4 to:E4 to:F4").decision == ("move", 0)


def test_a_mech_cannot_drop_its_cargo_on_a_lake_that_it_crosses():
    me = seat("nordic", mechs={"seaworthy": "C5", "speed": "A5"}, workers=["C5", "B5"])
    game = scene(me, seat("saxony"), resources={"C5": {"metal": 1}})
    game.play(f"{MOVE} unit:mech:C5 load:worker load:metal to:D5 to:D4")
    assert (game[0]["workers"], game.table["resources"]) == (["D4", "B5"], {"D4": {"metal": 1}})


def test_a_tunnel_does_not_use_up_toka():
    me = seat("togawa", mechs={"toka": "B6", "ronin": "H6"}, structures={"mine": "C5"})
    game = scene(me | {"character": "C5"}, seat("saxony"))
    assert "H5" in game.play(f"{MOVE} unit:character:C5 to:C4 done unit:mech:H6").choices("to")
