"""Fighting the Automa, scoring it, and reading its positions (AU27-AU35)."""

import pytest

import warcourt
from tests.games.scythe.modules.solo import draws, solo, solo_position
from tests.games.scythe.positions import seat
from tests.games.scythe.printed import AUTOMA


def attack(automa, player=None, at="D3", level="automa", **tracker):
    """The player's character steps from D4 to the Automa's units."""
    player = (player or seat("nordic")) | {"character": "D4"}
    game = solo(automa, {"power": 10, **player}, level, **tracker)
    return game.play(f"section:move top:move unit:character:D4 to:{at} done")


def sides(game):
    (result,) = game.events("combat_result")
    return [(result[side]["power"], result[side]["cards"]) for side in ("attacker", "defender")]


def test_case_7_the_players_ability_comes_before_its_band_is_read():
    me = seat("saxony", mechs=["D3"], power=9, hand=[3])
    game = attack(me, seat("nordic", mechs={"artillery": "B5"}), deck=[12])
    game.play("ability dial:7 cards:none")
    assert (sides(game), game[0]["stars"]) == ([(7, []), (4, [3])], ["combat"])
    assert (game[1]["power"], game[1]["hand_size"], game[1]["mechs"]) == (3, 1, [None] * 4)
    assert (game.table["automa"]["marker"], game.table["automa"]["card"]) == (0, None)
    assert game.table["resources"] == {}


@pytest.mark.parametrize(("at", "spoils"), [("D3", {"D3": {"metal": 3}}), ("E4", {})])
def test_case_8_the_latest_turn_card_says_what_a_conquest_yields(at, spoils):
    me = seat("saxony", mechs=[at], workers=[at, "G1"], hand=[])
    game = attack(me, seat("nordic", popularity=6), at, card=9, deck=[5]).play("dial:7 cards:none")
    assert (game.table["resources"], game[0]["popularity"]) == (spoils, 5)
    assert game[1]["workers"] == ["H1", "G1"]


@pytest.mark.parametrize(("at", "spoils"), [("B4", {}), ("C4", {"C4": {"oil": 3}})])
def test_driving_off_a_lone_worker_yields_too_but_not_on_a_village(at, spoils):
    afloat = seat("togawa", character="C3", mechs={"suiton": "H8"})
    game = solo(seat("saxony", workers=[at, "G1"]), afloat, card=9)
    game.play(f"section:move top:move unit:character:C3 to:{at}")
    assert (game.table["resources"], game[0]["popularity"]) == (spoils, 1)


@pytest.mark.parametrize("card", AUTOMA["cards"], ids=lambda card: str(card["number"]))
def test_each_card_commits_what_it_says_in_each_band(card):
    for power, band in [(1, 0), (7, 0), (8, 1), (13, 1), (14, 2)]:
        me = seat("saxony", mechs=["D3"], power=power, hand=[2] * 4)
        game = attack(me, deck=[card["number"]]).play("dial:0 cards:none")
        dial = min(power, card["combat"]["power"][band])
        assert sides(game)[1] == (dial, [2] * card["combat"]["cards"])
        assert game.events("ability") == []


def test_ultimaszynas_beaten_fighters_go_to_its_base():
    me = seat("saxony", character="D3", hand=[])
    for level, character in [("ultimaszyna", "H1"), ("automaszyna", None)]:
        game = attack(me, level=level, deck=[10]).play("dial:1 cards:none")
        assert game[1]["character"] == character


def attacked(stars=(), marker=9, then=6, **player):
    """Its character attacks the player's mech and worker on the encounter territory E2."""
    me = seat("saxony", character="F2", power=7, hand=[], stars=list(stars))
    rival = seat("polania", mechs=["E2"], workers=["E2", "D2"], power=7, hand=[5], **player)
    return draws(16, me, rival, marker=marker, then=then, resources={"E2": {"oil": 2}})


def test_it_attacks_within_the_step_and_its_turn_goes_on_after_the_combat():
    game = attacked()
    assert (game.decision, game.state.active_seat(), game[1]["coins"]) == (("dial", 0), 1, 5)
    game.play("dial:1 cards:none")
    assert (game[0]["mechs"][0], game[0]["workers"]) == ("D1", ["D1", "D2"])
    assert (game.table["resources"], "E2" in game.table["encounter_tokens"]) == ({}, False)
    assert (game[1]["stars"], game[1]["popularity"]) == (["combat", "tracker"], 10)
    assert (game[1]["coins"], game.decision) == (6, ("turn", 0))


def test_a_defence_keeps_the_resources_and_the_token_and_yields_nothing():
    game = attacked().play("dial:7 cards:5")
    assert (game.table["resources"], game[0]["stars"]) == ({"E2": {"oil": 2}}, ["combat"])
    assert ("E2" in game.table["encounter_tokens"], game[1]["character"]) == (True, "H1")


def test_a_trap_springs_before_its_attack_which_goes_ahead_with_too_little_power():
    me = seat("saxony", character="F2", power=7, hand=[])
    trap = {"hex": "E2", "armed": True, "known": False, "penalty": "power"}
    game = draws(16, me, seat("togawa", character="E2", traps=[trap]), marker=9, then=6)
    assert (game.decision, game[1]["power"]) == (("dial", 0), 4)


def test_seaworthy_retreats_within_its_turn():
    me = seat("saxony", character="F2", power=7, hand=[])
    player = seat("nordic", character="E2", mechs={"seaworthy": "B5"})
    game = draws(16, me, player, marker=9, then=6).play("dial:0 cards:none")
    game.state = warcourt.from_position(game.state.to_position())
    game.play("retreat:E3")
    assert (game[0]["character"], game[1]["coins"], game.decision) == ("E3", 6, ("turn", 0))


def test_scout_takes_its_card_before_it_commits():
    me = seat("saxony", mechs=["D3"], power=0, hand=[5])
    game = attack(me, seat("crimea", mechs={"scout": "I4"}, hand=[]), deck=[12])
    assert sides(game.play("dial:0 cards:5")) == [(0, [5]), (0, [])]


def test_a_saxon_automa_has_two_combat_stars_at_most():
    assert attacked(["combat"] * 2).play("dial:0 cards:none")[1]["stars"].count("combat") == 2


def test_a_sixth_star_from_its_attack_ends_its_turn():
    game = attacked(["combat"], marker=19).play("dial:0 cards:none")
    assert (game.state.result().reason, game[1]["coins"]) == ("sixth_star", 5)


def test_the_turns_card_stays_out_of_a_shuffle_for_its_combat():
    game = attacked(then=None).play("dial:0 cards:none")
    deck = game.table["automa"]["deck"]
    assert (len(deck), 16 in deck) == (17, False)


def test_an_attack_is_called_off_if_the_player_resigns():
    game = attacked()
    game.state.forfeit(0)
    assert (game[1]["character"], game.state.result().winners) == ("F2", [1])


def test_it_scores_coins_stars_and_territories_and_never_resources():
    trap = {"hex": "B2", "armed": True, "known": False, "penalty": "power"}
    me = seat("togawa", character="E4", traps=[trap], coins=7)
    game = solo(me, fields={"resources": {"B2": {"oil": 8}}}, marker=14)
    assert game[1]["score"]["total"] == 7 + 2 * 4 + (3 + 2 + 1) * 3


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_every_bot_defends_and_attacks(level):
    for game in (attacked(), attack(seat("saxony", mechs=["D3"], character=None))):
        bot, state = warcourt.make_bot(level, effort=0.001), game.state
        while state.round < 3 and not state.is_over:
            state.apply(bot.choose(state.sample(0, 1)), game.log)
        assert game.events("combat_result")


def test_play_never_asks_the_bot_in_its_seat():
    class Absent:
        def choose(self, world):
            raise AssertionError("the Automa was asked")

    state = warcourt.new_game("scythe", seed=2, automa="automa")
    result = warcourt.play(state, [warcourt.make_bot("random"), Absent()])
    assert (result.reason, result.ranks) == ("sixth_star", [2, 1])


@pytest.mark.parametrize(
    "other",
    [
        {"players": 3},
        {"promos": True},
        {"triumphs": "war"},
        {"auction": True},
        {"gifts": True},
        {"bidding": "sealed"},
        {"mats": [None, "patriotic"]},
    ],
    ids=str,
)
def test_what_does_not_go_with_it_is_refused_by_both_names(other):
    with pytest.raises(warcourt.OptionError, match=f"'automa'.*'{next(iter(other))}'"):
        warcourt.new_game("scythe", automa="automa", **other)


@pytest.mark.parametrize(
    ("edits", "problem"),
    [
        ({"popularity": 9}, "from 10 to 10"),
        ({"structures": {"mine": "B5"}}, "the Automa has none"),
        ({"stars": ["workers"]}, "one of power, combat, tracker"),
        ({"stars": ["tracker"]}, "a tracker star for each"),
    ],
)
def test_a_position_gives_it_nothing_that_it_cannot_have(edits, problem):
    with pytest.raises(warcourt.PositionError, match=problem):
        warcourt.from_position(solo_position(seat("nordic", **edits)))


def test_a_position_cannot_ask_it():
    position = solo_position(seat("nordic"))
    position["turn"]["seat"] = position["tasks"][0]["seat"] = 1
    with pytest.raises(warcourt.PositionError, match="never asked"):
        warcourt.from_position(position)
