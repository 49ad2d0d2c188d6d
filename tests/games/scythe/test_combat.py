"""Combat, retreats, and the abilities that bear on them (S40-S46)."""

import pytest

from tests.games.scythe.positions import scene, seat

NOTHING = "dial:0 cards:none"


def attack(attacker, defender, at="E4", origin="D4", load=0, **fields):
    """The attacker's mech steps from `origin` to `at`, and its Move ends."""
    game = scene(attacker, defender, **fields)
    return game.play(
        f"section:move top:move unit:mech:{origin} {'load:worker ' * load} to:{at} done"
    )


def raider(faction="rusviet", ability="riverwalk", at="D4", **edits):
    return seat(faction, mechs={ability: at}, **edits)


def guard(faction="saxony", ability="riverwalk", at="E4", **edits):
    return raider(faction, ability, at, **edits)


def test_the_attacker_wins_a_tie_and_takes_the_territory():
    attacker = raider(power=10, workers=["D4", "D4"], popularity=5)
    defender = guard(character="E4", workers=["E4", "G1"], power=4, hand=[3])
    game = attack(attacker, defender, load=2, resources={"E4": {"food": 3}})
    game.play("dial:7 cards:none dial:4 cards:3")
    won, lost = game[0], game[1]
    assert (won["stars"], won["power"], won["popularity"]) == (["combat"], 3, 4)
    assert won["resources"]["food"] == 3
    assert (lost["character"], lost["mechs"][0], lost["workers"]) == ("H1", "H1", ["H1", "G1"])
    assert (lost["power"], lost["hand_size"], game.table["combat_discards"]) == (0, 1, [3])
    assert game.irreversible


def test_a_winning_defender_places_a_star_and_loses_no_popularity():
    game = attack(raider(workers=["D4"] * 3), guard(popularity=5), load=3)
    game.play(f"{NOTHING} dial:1 cards:none")
    assert (game[0]["mechs"][0], game[0]["workers"]) == ("D8", ["D8"] * 3)
    assert (game[1]["stars"], game[1]["popularity"]) == (["combat"], 5)


@pytest.mark.parametrize(
    ("sealed", "hand"), [(NOTHING, [2]), ("dial:1 cards:none", [2, 5]), ("dial:0 cards:2", [5])]
)
def test_a_loser_draws_only_after_committing_something(sealed, hand):
    game = attack(raider(power=7), guard(hand=[2]), deck=[5])
    assert game.play(f"dial:7 cards:none {sealed}")[1]["hand"] == hand


def test_both_sides_are_asked_twice_even_with_nothing_to_commit():
    game = attack(raider(power=0), guard(power=0))
    for side in (0, 1):
        for only_answer in NOTHING.split():
            assert (game.state.player, game.actions()) == (side, [only_answer])
            game.play(only_answer)
    assert game[0]["stars"] == ["combat"]


@pytest.mark.parametrize(("power", "most"), [(3, 3), (7, 7), (12, 7)])
def test_the_dial_stops_at_seven_and_at_the_power_held(power, most):
    assert attack(raider(power=power), guard()).actions() == [f"dial:{n}" for n in range(most + 1)]


def test_a_sealed_choice_stays_hidden_until_both_are_in():
    game = attack(raider(hand=[4, 5]), guard())
    quiet, bold = game.fork().play(NOTHING), game.fork().play("dial:3 cards:5")
    for viewer in (1, None):
        assert quiet.state.view(viewer) == bold.state.view(viewer)
        assert [each.heard_by(viewer) for each in quiet.log] == [{"kind": "commit", "seat": 0}]
        assert [each.heard_by(viewer) for each in bold.log] == [{"kind": "commit", "seat": 0}]
    assert quiet.state.observe(1) == bold.state.observe(1)
    assert [quiet.explain(name) for name in quiet.actions()] == [
        bold.explain(name) for name in bold.actions()
    ]
    assert bold[0]["commitment"] == {"power": 3, "cards": [5]}


def test_the_mover_picks_the_order_of_combats():
    attacker = raider(character="F4")
    game = scene(attacker, guard(character="F3"))
    game.play("section:move top:move unit:mech:D4 to:E4 unit:character:F4 to:F3")
    assert game.actions() == ["fight:E4", "fight:F3"]
    assert "E4" in set(game[1]["controlled"]) - set(game[0]["controlled"])
    game.play(f"fight:F3 {NOTHING} {NOTHING} {NOTHING} {NOTHING}")
    assert [combat["hex"] for combat in game.events("combat_result")] == ["F3", "E4"]


@pytest.mark.parametrize("edition", ["classic", "tournament"])
@pytest.mark.parametrize(("faction", "stars"), [("rusviet", 2), ("saxony", 3)])
def test_only_dominate_passes_two_combat_stars(edition, faction, stars):
    game = attack(raider(faction, stars=["combat"] * 2), guard("nordic"), edition=edition)
    assert game.play(f"{NOTHING} {NOTHING}")[0]["stars"] == ["combat"] * stars


def test_artillery_is_optional_and_costs_one_power():
    game = attack(raider("nordic", "artillery", power=4), guard(power=5))
    assert [game.fork().play("done")[side]["power"] for side in (0, 1)] == [4, 5]
    game.play("ability")
    assert (game[0]["power"], game[1]["power"], game.decision) == (3, 3, ("dial", 0))


def test_the_attackers_ability_comes_first():
    game = attack(raider("albion", "sword"), guard("nordic", "artillery", power=2))
    assert (game[1]["power"], game.decision) == (0, ("dial", 0))
    game = attack(raider("albion", "sword"), guard("nordic", "artillery", power=3))
    assert game.decision == ("ability", 1)


@pytest.mark.parametrize(
    ("at", "origin", "mine", "left"),
    [("E4", "D4", "E4", 3), ("C4", "D4", "G1", 3), ("E4", "D4", "G1", 5)],
)
def test_disarm_works_on_tunnels_and_the_mine(at, origin, mine, left):
    defender = guard("saxony", "disarm", at, structures={"mine": mine})
    assert attack(raider(power=5), defender, at, origin)[0]["power"] == left


def test_sword_works_in_attack_and_shield_in_defence():
    def albion(at):
        return seat("albion", mechs={"sword": at, "shield": "A2"}, power=3)

    game = attack(albion("D4"), guard(power=5))
    assert (game[0]["power"], game[1]["power"]) == (3, 3)
    game = attack(raider(power=5), albion("E4"))
    assert (game[0]["power"], game[1]["power"]) == (5, 5)


def test_ronin_needs_a_lone_unit_and_may_be_taken_in_part():
    ronin = raider("togawa", "ronin", workers=["D4", "H7"])
    assert attack(ronin, guard(), load=1).decision == ("dial", 0)
    game = attack(ronin, guard())
    answers = ["ability", "partial ability amount:1", "done"]
    assert [game.fork().play(answer)[0]["power"] for answer in answers] == [2, 1, 0]


@pytest.mark.parametrize(("workers", "limit"), [(3, 3), (0, 2)])
def test_peoples_army_adds_one_card_for_any_number_of_workers(workers, limit):
    army = {"peoples_army": "E4", "speed": "E4"}
    defender = seat("rusviet", mechs=army, workers=["E4"] * workers + ["D7"] * 2, hand=[2] * 5)
    game = attack(raider("saxony"), defender).play(f"{NOTHING} dial:0")
    assert game.actions()[-1] == "cards:" + "+".join("2" * limit)


@pytest.mark.parametrize(("at", "limit"), [("D5", 2), ("E4", 1)])
def test_suiton_adds_a_card_on_a_lake(at, limit):
    game = attack(raider("togawa", "suiton", hand=[3] * 3), guard("polania", "submerge", at), at)
    assert game.play("dial:0").actions()[-1] == "cards:" + "+".join("3" * limit)


def test_scout_takes_a_card_that_only_the_two_see():
    game = attack(raider("crimea", "scout"), guard(hand=[5]))
    assert (game[0]["hand"], game[1]["hand"], game.irreversible) == ([5], [], True)
    (theft,) = [event for event in game.log if event.kind == "scout"]
    assert [theft.heard_by(viewer).get("card") for viewer in (0, 1, None)] == [5, 5, None]
    assert all(game.state.sample(1, n).view(0)["seats"][0]["hand"] == [5] for n in range(10))


def test_scout_finds_nothing_in_an_empty_hand():
    game = attack(raider("crimea", "scout"), guard())
    assert (game[0]["hand"], game.irreversible) == ([], False)


def test_camaraderie_waives_the_popularity_for_a_won_combat():
    game = attack(raider("polania", "camaraderie", popularity=6), guard(workers=["E4", "E4"]))
    assert game.play(f"{NOTHING} {NOTHING}")[0]["popularity"] == 6


def test_seaworthy_units_retreat_to_different_lakes():
    fleet = {"seaworthy": "E4", "riverwalk": "E4"}
    defender = seat("nordic", mechs=fleet, workers=["E4", "E4"])
    game = attack(raider("polania", "submerge", character="F5", popularity=5), defender)
    game.play(f"{NOTHING} {NOTHING}")
    assert (game.decision, game.choices("retreat")) == (("retreat", 1), {"D5", "E3", "A5"})
    game.play("load:worker retreat:D5 retreat:E3")
    assert (game[1]["mechs"][:2], game[1]["workers"]) == (["D5", "E3"], ["D5", "A5"])
    assert (game[0]["popularity"], game.decision) == (3, ("turn", 0))


def test_a_character_takes_no_worker_to_a_lake():
    defender = seat("nordic", character="E4", mechs={"seaworthy": "A5"}, workers=["E4", "B5"])
    game = attack(raider(), defender).play(f"{NOTHING} {NOTHING}")
    assert game.choices("load") == set()
    assert game.play("retreat:D5")[1]["workers"] == ["A5", "B5"]


def test_a_seaworthy_retreat_springs_a_trap():
    attacker = raider("togawa", "toka", traps=[("D5", "coins")])
    game = attack(attacker, guard("nordic", "seaworthy", coins=6))
    assert game.play(f"{NOTHING} {NOTHING} retreat:D5")[1]["coins"] == 2


def test_artillery_works_in_defence_and_needs_a_power_to_pay():
    game = attack(raider(power=5), guard("nordic", "artillery", power=1)).play("ability")
    assert (game[0]["power"], game[1]["power"]) == (3, 0)
    assert attack(raider(), guard("nordic", "artillery", power=0)).decision == ("dial", 0)


def test_disarm_works_in_attack_once_however_many_fighters():
    game = scene(raider("saxony", "disarm", character="D4"), guard("nordic", at="C4", power=5))
    game.play("section:move top:move unit:mech:D4 to:C4 unit:character:D4 to:C4")
    assert game[1]["power"] == 3


def test_scout_works_in_defence_and_its_card_can_be_played_at_once():
    game = attack(raider(hand=[5]), guard("crimea", "scout"))
    assert game.play("dial:3").actions() == ["cards:none"]
    assert game.play("cards:none dial:0 cards:5")[1]["stars"] == ["combat"]
    assert game[0]["scouted"] == []


@pytest.mark.parametrize(("load", "limit"), [(1, 2), (0, 1)])
def test_peoples_army_counts_a_worker_carried_into_an_attack(load, limit):
    me = raider("rusviet", "peoples_army", workers=["D4", "D7"], hand=[2] * 3)
    game = attack(me, guard(), load=load).play("dial:0")
    assert game.actions()[-1] == "cards:" + "+".join("2" * limit)


def test_a_beaten_attacker_retreats_to_a_lake_and_leaves_its_cargo():
    me = raider("nordic", "seaworthy", workers=["D4", "B5"])
    game = scene(me, guard(), resources={"D4": {"oil": 2}})
    game.play("section:move top:move unit:mech:D4 load:all load:worker to:E4 done")
    game.play(f"{NOTHING} dial:1 cards:none load:worker retreat:F5")
    assert (game[0]["mechs"][1], game[0]["workers"]) == ("F5", ["F5", "B5"])
    assert (game[1]["resources"]["oil"], game.decision) == (2, ("turn", 0))


def test_only_the_reveal_of_a_combat_cannot_be_undone():
    game = attack(raider(hand=[4]), guard(hand=[2]))
    answers = ["dial:1", "cards:4", "dial:1", "cards:2"]
    assert [game.play(answer).irreversible for answer in answers] == [False, False, False, True]
