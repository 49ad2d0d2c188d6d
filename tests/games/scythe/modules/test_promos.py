"""The promotional cards (PR1-PR6)."""

from collections import Counter

import pytest

import warcourt
from tests.games.scythe.playouts import played
from tests.games.scythe.positions import scene, seat
from tests.games.scythe.printed import CARDS, RESOURCES

RICH = {"coins": 9, "popularity": 9, "power": 5}
VISIT = "section:move top:move unit:character:B6 to:C5 done"


def table(*seats, **fields):
    return scene(*(seats if len(seats) > 1 else [*seats, seat("saxony")]), promos=True, **fields)


def holdings(me):
    return Counter(
        **me["resources"],
        **{name: me[name] for name in RICH},
        combat_cards=me["hand_size"],
        workers=len(me["workers"]),
        upgrade=len(me["upgrades"]),
        deploy=4 - me["mechs"].count(None),
        build=len(me["structures"]),
        enlist=len(me["recruits"]),
    )


def change_by(game, action):
    """What an action and the first answers to its benefits do. Any resource is taken as food."""
    before = holdings(game[0])
    game.play(action)
    while game.decision[0] != "turn":
        game.play(next(name for name in game.actions() if name != "done" and "partial" not in name))
    after = holdings(game[0])
    return {name: after[name] - before[name] for name in after if after[name] != before[name]}


def printed_change(cost, gain):
    change = Counter({"food" if good == "resources" else good: gain[good] for good in gain})
    change.update({"coins": 2} if "enlist" in gain else {})
    change.subtract(cost)
    return {good: n for good, n in change.items() if n and good not in ("view_hand", "transfer")}


def test_the_new_cards_are_dealt_only_with_the_option():
    for promos, highest in [(False, (12, 23)), (True, (18, 27))]:
        games = [warcourt.new_game("scythe", seed=n, players=5, promos=promos) for n in range(20)]
        dealt = [game.to_position() for game in games]
        piles = [card for each in dealt for card in each["factory_pile"]]
        held = [card for each in dealt for me in each["seats"] for card in me["objectives"]]
        assert (max(piles), max(held)) == highest


@pytest.mark.parametrize("option", [1, 2, 3])
@pytest.mark.parametrize("number", range(29, 43))
def test_each_encounter_option_costs_and_gives_what_it_says(number, option):
    printed = CARDS["encounters"][number - 1]["options"][option - 1]
    game = table(seat("nordic", character="B6", **RICH), encounter=number).play(VISIT)
    assert change_by(game, f"option:{option}") == printed_change(**printed)


@pytest.mark.parametrize(
    ("number", "choice", "change"),
    [
        (13, 1, {"food": -1, "oil": -1, "deploy": 1}),
        (13, 2, {"food": -1, "oil": -1, "build": 1}),
        (14, 1, {"combat_cards": -1, "workers": 1, "coins": 2}),
        (15, 1, {"food": -1, "combat_cards": 1, "power": 2}),
        (16, 1, {"food": -1, "power": 1, "popularity": 1, "coins": 1}),
        (17, 1, {"combat_cards": -1, "upgrade": 1, "power": 1}),
        (18, 1, {"food": -1, "oil": -1, "enlist": 1, "coins": 2}),
        (18, 2, {"food": -1, "oil": -1, "upgrade": 1}),
    ],
)
def test_each_factory_card_costs_and_gives_what_it_says(number, choice, change):
    me = seat("nordic", factory_card=number, hand=[2], mechs={"speed": "C5"}, **RICH)
    game = table(me, resources={"B5": {"food": 2}, "B6": {"oil": 2}}).play("section:factory")
    assert change_by(game, f"top:factory:{choice}") == change


def with_card(number, faction, pile, **edits):
    me = seat(faction, factory_card=number, workers=["C5", "C5"], **edits)
    return table(me, resources={"C5": pile}).play("section:factory")


def test_case_8_two_of_one_resource_are_not_two_different_ones():
    assert with_card(13, "nordic", {"oil": 2}).refusal("top:factory:1") == "cannot_afford"
    assert "top:factory:1" in with_card(13, "nordic", {"oil": 1, "wood": 1}).actions()
    game = with_card(13, "nordic", {"oil": 2, "wood": 1}).play("top:factory:1 spend:oil:C5")
    assert game.actions() == ["spend:wood:C5"]


def test_coercion_stands_for_one_resource_of_any_kind():
    assert with_card(13, "crimea", {}, hand=[2, 3]).refusal("top:factory:1") == "cannot_afford"
    game = with_card(13, "crimea", {"oil": 2}, hand=[2, 3]).play("top:factory:1")
    assert game.actions() == ["discard:2", "discard:3"]
    assert game.play("discard:3").actions() == ["spend:oil:C5"]
    assert with_card(16, "crimea", {}, hand=[2]).play("top:factory:1 discard:2")[0]["power"] == 6
    assert with_card(16, "nordic", {}, hand=[2]).refusal("top:factory:1") == "cannot_afford"


def test_card_14_puts_its_worker_with_any_mech_on_a_territory():
    game = with_card(14, "nordic", {}, hand=[2], mechs=["A5", "D5", "D6", None])
    assert game.play("top:factory:1 discard:2").choices("worker") == {"D5", "D6"}
    assert game.play("worker:D5")[0]["workers"][-1] == "D5"


@pytest.mark.parametrize("edits", [{}, {"mechs": {"speed": "C5"}, "workers": ["C5"] * 8}])
def test_card_14_gives_only_coins_without_a_mech_or_a_worker(edits):
    game = table(seat("nordic", factory_card=14, hand=[2], **edits)).play("section:factory")
    assert change_by(game, "top:factory:1") == {"combat_cards": -1, "coins": 2}


FAR = {"mine": "C5", "mill": "D6", "armory": "D4"}
TWO_MECHS = {"mechs": ["B5", "B5", None, None]}
FIVE_TERRAINS = ["B3", "B4", "B5", "B6", "C5"]


@pytest.mark.parametrize(
    ("number", "meets", "misses"),
    [
        (24, {"workers": ["D4"] * 5}, {"workers": ["D4"] * 4 + ["E3"]}),
        (24, {"workers": ["D4"] * 6}, {"workers": ["E4"] * 5}),
        (25, {"popularity": 3, "power": 13, **TWO_MECHS}, {"popularity": 4}),
        (25, {"popularity": 0, "power": 13, **TWO_MECHS}, {"power": 12}),
        (25, {"popularity": 0, "power": 15, **TWO_MECHS}, {"mechs": {"speed": "B5"}}),
        (26, {"workers": FIVE_TERRAINS}, {"workers": ["E4", *FIVE_TERRAINS[1:]]}),
        (27, {"structures": FAR}, {"structures": FAR | {"monument": "B5"}}),
        (27, {"structures": FAR}, {"structures": {"mine": "C5", "mill": "D6"}}),
    ],
)
def test_each_objective_is_met_and_just_missed(number, meets, misses):
    met, missed = (
        table(seat("nordic", objectives=[number], **edits)) for edits in (meets, meets | misses)
    )
    assert (f"objective:{number}" in met.actions()) == (number in (25, 27))
    assert met.play(f"section:move objective:{number}")[0]["stars"] == ["objective"]
    assert missed.play("section:move").refusal(f"objective:{number}") == "objective_unmet"


def after_a_peek(me="nordic", rival="saxony", third="crimea"):
    scout = {"crimea": {"mechs": {"scout": "I4"}}}
    game = table(
        seat(me, character="B6", **RICH, **scout.get(me, {})),
        seat(rival, character="C6", hand=[2, 2, 5], **scout.get(rival, {})),
        seat(third, character="C7", hand=[4], **scout.get(third, {})),
        encounter=31,
        encounter_tokens=["C5"],
    )
    game.play(f"{VISIT} option:3")
    assert (game.choices("peek"), game[0]["hand"]) == ({"1", "2"}, [])
    return game.play("peek:1")


def guesses(game, viewer):
    return [game.state.sample(viewer, n).to_position()["seats"][1]["hand"] for n in range(25)]


def attack(game, attacker, origin, to):
    position = game.state.to_position()
    position["tasks"] = [position["tasks"][0] | {"seat": attacker, "detail": "section"}]
    position["turn"]["seat"], position["seats"][attacker]["section"] = attacker, None
    position["seats"][attacker]["character"] = origin
    game.state = warcourt.from_position(position)
    return game.play(f"section:move top:move unit:character:{origin} to:{to} done")


def test_case_9_a_hand_that_was_seen_is_remembered_by_that_seat_alone():
    game = after_a_peek()
    assert guesses(game, 0) == [[2, 2, 5]] * 25
    assert warcourt.from_view(game.state.view(0), 1).to_position()["seats"][1]["hand"] == [2, 2, 5]
    assert game.state.view(2)["peek"] == {"seat": 0, "target": 1, "cards": None}
    assert [event.heard_by(2) for event in game.log if event.kind == "peek"] == [
        {"kind": "peek", "seat": 0, "target": 1}
    ]
    assert guesses(game, 2).count([2, 2, 5]) < 5
    attack(game, 0, "B7", "C6")
    game.play("dial:5 cards:none dial:0 cards:2")
    assert game.state.view(0)["peek"]["cards"] == [2, 5]
    assert all({2, 5} <= set(hand) for hand in guesses(game, 0))
    assert len({tuple(hand) for hand in guesses(game, 0)}) > 1


def test_a_card_that_a_third_player_scouts_leaves_none_certain():
    game = attack(after_a_peek(), 2, "C7", "C6")
    assert game.state.view(0)["peek"]["cards"] == []


def test_the_two_seats_follow_a_card_that_one_scouts_from_the_other():
    thief = attack(after_a_peek("crimea", "saxony", "rusviet"), 0, "B7", "C6")
    victim = attack(after_a_peek("nordic", "crimea", "rusviet"), 0, "B7", "C6")
    for game, count in [(thief, 2), (victim, 4)]:
        assert guesses(game, 0) == [game[1]["hand"]] * 25
        assert game[1]["hand_size"] == count


def transferring(faction="nordic", rival=None, at="C5", start="B6", **fields):
    me = seat(faction, character=start, workers=[at, at], mechs=[at, None, None, None], **RICH)
    pile = {at: dict.fromkeys(RESOURCES[:2], 1)}
    game = table(me, rival or seat("saxony"), encounter=42, resources=pile, **fields)
    return game.play(f"section:move top:move unit:character:{start} to:{at} done option:2")


def test_a_transfer_sends_any_units_and_resources_to_empty_land_across_rivers():
    game = transferring(rival=seat("saxony", workers=["C4", "G1"], structures={"mine": "B5"}))
    assert game.refusal("transfer:D6") == game.refusal("load:food") == "nobody_sent"
    game.play("send:worker send:mech load:wood")
    assert game.choices("transfer") == {"B6", "C6", "D6"}
    assert [game.refusal(f"transfer:{at}") for at in ("D5", "B5", "E4")] == [
        "not_empty", "not_empty", "not_adjacent",
    ]  # fmt: skip
    me = game.play("transfer:C6")[0]
    assert (me["character"], me["mechs"][0], me["workers"]) == ("C5", "C6", ["C6", "C5"])
    assert game.table["resources"] == {"C5": {"food": 1}, "C6": {"wood": 1}}


def test_a_transfer_is_no_move():
    game = transferring("albion", seat("crimea"), at="G2", start="H2")
    game.play("send:character transfer:G3")
    assert "G3" in game.table["encounter_tokens"]
    assert (game.decision, game[0]["flags"]) == (("turn", 0), [])


def test_a_character_that_was_sent_onto_a_token_meets_it_after_the_next_move():
    game = transferring("albion", seat("crimea"), at="G2", start="H2")
    game.play("send:character transfer:G3 end_turn section:move end_turn")
    game.play("section:trade end_turn section:trade end_turn section:move top:move done")
    assert game.decision == ("encounter", 0)


def test_a_transfer_springs_a_trap_once():
    game = transferring(rival=seat("togawa", traps=[("C6", "power")])).play("send:worker send:mech")
    assert game.explain("transfer:C6")["effects"] == ["trap"]
    assert game.play("transfer:C6")[0]["power"] == 2


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_bots_answer_every_new_decision(level):
    states, _ = played()
    for kind in ("value", "spend", "worker", "peek", "transfer"):
        for state in (states[kind][0], states[kind][-1]):
            bot = warcourt.make_bot(level, effort=0.001)
            assert bot.choose(state.sample(state.player, 0)) in state.legal_actions()
