"""The end of the game, and forfeits (S74-S80, S85)."""

import copy

import pytest

import warcourt
from tests.games.scythe.positions import scene, seat

MOVE = "section:move top:move"
NOTHING = "dial:0 cards:none"
THREE_STRUCTURES = {"mill": "C5", "armory": "C6", "monument": "C7"}
WOOD = {"B5": {"wood": 4}}


def five(*unearned):
    """Five stars, none of them for these triumphs."""
    stars = ["upgrades", "mechs", "structures", "recruits", "workers", "popularity", "power"]
    return [star for star in stars if star not in unearned][:5]


def ended_by_sixth_star(game, closer):
    stars = [len(each["stars"]) for each in game.table["seats"]]
    return game.state.result().reason == "sixth_star" and stars[closer] == max(stars) == 6


def test_a_winning_sixth_star_leaves_the_encounter_untouched():
    me = seat("albion", character="B5", stars=five(), popularity=12, power=3)
    game = scene(me, seat("saxony", mechs={"speed": "C5"}, workers=["G1", "G1"]), encounter=15)
    game.play(f"{MOVE} unit:character:B5 to:C5 done dial:3 cards:none dial:1 cards:none")
    assert ended_by_sixth_star(game, 0)
    assert (game[0]["score"]["star_coins"], game[0]["flags"]) == (6 * 4, [])
    assert "C5" in game.table["encounter_tokens"]
    assert (game[1]["mechs"][3], game[1]["hand_size"]) == ("H1", 1)


@pytest.mark.parametrize(("closer", "defence"), [(0, 0), (1, 1)])
def test_combats_not_fought_are_called_off_with_their_cargo(closer, defence):
    seats = [
        seat("nordic", character="E5", mechs={"speed": "D4"}, workers=["C4", "B5"]),
        seat("saxony", character="E4", mechs={"speed": "G4"}),
    ]
    seats[closer]["stars"] = five()
    game = scene(*seats, resources={"C4": {"oil": 2}, "G4": {"oil": 1}})
    game.play(f"{MOVE} unit:mech:D4 to:C4 load:all load:worker to:G4 unit:character:E5 to:E4")
    game.play(f"fight:E4 {NOTHING} dial:{defence} cards:none")
    assert ended_by_sixth_star(game, closer)
    assert (game[0]["mechs"][3], game[0]["workers"]) == ("D4", ["D4", "B5"])
    assert game.table["resources"] == {"D4": {"oil": 2}, "G4": {"oil": 1}}
    assert "G4" in game[1]["controlled"]
    assert game[0]["factory_card"] is None


def test_the_last_combat_still_has_its_retreat():
    me = seat("saxony", mechs={"riverwalk": "D4"}, stars=five())
    game = scene(me, seat("nordic", mechs={"seaworthy": "E4"}))
    game.play(f"{MOVE} unit:mech:D4 to:E4 done {NOTHING} {NOTHING} retreat:D5")
    assert ended_by_sixth_star(game, 0)
    assert "D5" in game[1]["controlled"]


def test_a_closing_bottom_action_pays_everyone_and_gives_nobody_else_a_star():
    me = seat("nordic", "mechanical", stars=five("structures"), structures=THREE_STRUCTURES)
    me |= {"recruits": ["build"], "popularity": 12, "coins": 0}
    rival = seat("saxony", recruits=["build"], popularity=17, stars=five("popularity"))
    game = scene(me, rival, resources=WOOD).play("section:move bottom build:mine:B5")
    assert ended_by_sixth_star(game, 0)
    assert (game[0]["coins"], game[0]["popularity"], game[0]["score"]["star_coins"]) == (2, 13, 30)
    assert (game[1]["popularity"], len(game[1]["stars"])) == (18, 5)


def neighbours(*stars):
    """A Build has just been taken, beside two recruits whose owners are at 17 popularity."""
    seats = [
        seat(faction, recruits=["build"], popularity=17, stars=held)
        for faction, held in zip(["nordic", "rusviet", "saxony"], stars, strict=True)
    ]
    return scene(*seats, resources=WOOD).play("section:move bottom build:mine:B5")


def test_an_off_turn_bonus_places_its_star_unasked():
    game = neighbours([], [], [])
    assert [game[each]["stars"] for each in range(3)] == [["popularity"]] * 3
    assert game.decision == ("turn", 0)


def test_an_off_turn_sixth_star_is_a_choice_and_cuts_off_later_bonuses():
    game = neighbours([], five("popularity"), [])
    assert (game.decision, game.actions()) == (("amount", 1), ["amount:0", "amount:1"])
    declined = game.fork().play("amount:0")
    assert (declined[2]["popularity"], declined.decision) == (18, ("turn", 0))
    assert ended_by_sixth_star(game.play("amount:1"), 1)
    assert game[2]["popularity"] == 17


def test_a_sixth_star_from_ones_own_recruit_cuts_off_the_neighbours():
    game = neighbours(five("popularity"), [], [])
    assert ended_by_sixth_star(game, 0)
    assert [game[each]["popularity"] for each in range(3)] == [18, 17, 17]


def test_a_closing_top_action_is_finished_and_places_no_seventh_star():
    me = seat("nordic", stars=five("power", "popularity"), power=15, popularity=17)
    game = scene(me | {"structures": {"monument": "B5"}}, seat("saxony"))
    game.play("section:bolster top:power")
    assert ended_by_sixth_star(game, 0)
    assert (game[0]["power"], game[0]["popularity"]) == (16, 18)


def test_a_closing_produce_reaches_its_other_territory():
    me = seat("nordic", stars=five("workers"), workers=["B7"] * 4 + ["B5"])
    game = scene(me, seat("saxony")).play("section:produce top:produce produce:B7 produce:B5")
    assert ended_by_sixth_star(game, 0)
    assert game[0]["resources"]["wood"] == 1


def test_a_closing_encounter_option_is_finished_but_meander_gets_no_second():
    me = seat("polania", character="E1", stars=five("workers"), workers=["D2"] * 7)
    game = scene(me, seat("saxony"), encounter=3)
    game.play(f"{MOVE} unit:character:E1 to:E2 done option:2")
    assert ended_by_sixth_star(game, 0)
    assert game[0]["resources"]["food"] == 3


@pytest.mark.parametrize(
    ("faction", "ability", "answer"),
    [("albion", "shield", "amount:2"), ("togawa", "ronin", "ability")],
)
def test_shield_or_ronin_ends_the_game_before_the_combat(faction, ability, answer):
    defender = seat(faction, mechs={ability: "E4"}, power=14, stars=five("power"))
    game = scene(seat("nordic", character="D4"), defender)
    game.play(f"{MOVE} unit:character:D4 to:E4 done {answer}")
    assert ended_by_sixth_star(game, 1)
    assert (game[0]["character"], game.events("combat_result")) == ("D4", [])


def test_an_objective_ends_the_game_at_once():
    me = seat("nordic", objectives=[22], factory_card=1, stars=five())
    game = scene(me, seat("saxony"), edition="classic").play(f"{MOVE} unit:worker:B5 objective:22")
    assert ended_by_sixth_star(game, 0)
    assert (game.actions(), game.refusal("to:B6")) == ([], "game_over")


def test_a_move_taken_back_leaves_no_trace():
    me = seat("nordic", stars=five("power"), power=14)
    game = scene(me, seat("saxony"), resources=WOOD).play("section:move")
    before = game.state.to_position()
    kept = copy.deepcopy(game)
    assert not game.play("top:move unit:worker:B5 load:all to:C5").irreversible
    assert kept.state.to_position() == before
    assert kept.play("top:move unit:worker:B6 to:C5 done end_turn").decision == ("turn", 1)
    assert ended_by_sixth_star(kept.play("section:move end_turn section:bolster top:power"), 0)


def test_the_round_limit_gives_everyone_the_same_number_of_turns():
    game = scene(seat("nordic"), seat("saxony"), max_rounds=2)
    game.play("section:move end_turn " * 2 + "section:trade end_turn section:trade")
    assert not game.state.is_over
    assert (game.play("end_turn").state.result().reason, game.state.round) == ("round_limit", 2)


def test_seats_that_forfeit_rank_last_and_are_still_asked():
    game = scene(seat("nordic", coins=90), seat("saxony", coins=50), seat("crimea"))
    game.state.forfeit(0, "resigned")
    assert game.play("section:move").decision == ("turn", 0)
    with pytest.raises(warcourt.IllegalActionError, match="already"):
        game.state.forfeit(0, "resigned")
    game.state.forfeit(1, "timeout")
    result = game.state.result()
    assert (result.reason, result.winners, result.ranks) == ("forfeit", [2], [3, 2, 1])


@pytest.mark.parametrize(
    ("answers", "attacker", "defender"),
    [("dial:2", "D4", "E4"), (f"{NOTHING} {NOTHING} load:worker", "E4", "A5")],
)
def test_a_forfeit_in_a_combat_leaves_no_territory_shared(answers, attacker, defender):
    rival = seat("nordic", mechs={"seaworthy": "E4"}, workers=["E4", "B5"])
    game = scene(seat("rusviet", mechs={"riverwalk": "D4"}), rival)
    game.play(f"{MOVE} unit:mech:D4 to:E4 done {answers}").state.forfeit(1, "resigned")
    assert (game[0]["mechs"][0], game[0]["power"]) == (attacker, 3)
    assert game[1]["mechs"][1] == game[1]["workers"][0] == defender
    assert warcourt.from_position(game.state.to_position()).result() == game.state.result()


def test_an_attacker_goes_home_if_a_retreat_took_the_lake_it_came_from():
    me = seat("polania", mechs={"submerge": "D5", "riverwalk": "D4"}, stars=five())
    game = scene(me, seat("nordic", character="E5", mechs={"seaworthy": "E4"}))
    game.play(f"{MOVE} unit:mech:D5 to:E5 unit:mech:D4 to:E4 fight:E4 {NOTHING} {NOTHING}")
    assert game.play("retreat:D5")[0]["mechs"][:2] == ["E4", "D1"]


@pytest.mark.parametrize("taken", [0, 1])
def test_the_closing_players_own_recruit_bonus_may_be_declined(taken):
    me = seat("nordic", "mechanical", stars=five("structures"), structures=THREE_STRUCTURES)
    rival = seat("saxony", recruits=["build"], popularity=5)
    game = scene(me | {"recruits": ["build"], "popularity": 5}, rival, resources=WOOD)
    game.play("section:move partial bottom build:mine:B5 amount:2")
    assert warcourt.from_position(game.state.to_position()).view(0) == game.state.view(0)
    assert ended_by_sixth_star(game.play(f"amount:{taken}"), 0)
    assert (game[0]["popularity"], game[1]["popularity"]) == (5 + taken, 6)
    assert [each["seat"] for each in game.events("recruit")] == [0, 1]


def test_a_closing_enlist_still_gives_its_one_time_bonus_and_no_seventh_star():
    me = seat("nordic", stars=five("recruits", "popularity"), popularity=16)
    me |= {"recruits": ["upgrade", "deploy", "build"]}
    me |= {"recruit_bonuses": ["coins", "power", "combat_cards"]}
    game = scene(me, seat("saxony"), resources={"B5": {"food": 4}})
    assert ended_by_sixth_star(game.play("section:trade bottom enlist:enlist:popularity"), 0)
    assert (game[0]["popularity"], game[0]["hand_size"]) == (18, 1)
