"""Every encounter option and Factory card against its printed figures (S47-S52)."""

from collections import Counter

import pytest

from tests.games.scythe.positions import scene, seat
from tests.games.scythe.printed import BOTTOMS, CARDS, ENCOUNTERS, FACTORY_CARDS, RESOURCES

EXPLORE = "section:move top:move unit:character:B5 to:C5 done"
VISIT = "section:move top:move unit:character:D4 to:E4 done"
NOTHING = "dial:0 cards:none"
RICH = {"coins": 9, "power": 5, "popularity": 9, "hand": [3]}
OPTIONS = [
    pytest.param(card["number"], number, option, id=f"{card['number']}-{number}")
    for card in CARDS["encounters"][: len(ENCOUNTERS)]
    for number, option in enumerate(card["options"], start=1)
]
CHOICES = [
    pytest.param(card, number, gain, id=f"{card['number']}-{number}")
    for card in CARDS["factory"][: len(FACTORY_CARDS)]
    for number, gain in enumerate(card["choices"], start=1)
]


def holdings(game):
    """What the first seat has, in the cards' own words."""
    me = game[0]
    return Counter(
        {name: me[name] for name in ("coins", "power", "popularity")}
        | me["resources"]
        | {
            "combat_cards": me["hand_size"],
            "workers": len(me["workers"]),
            "upgrade": len(me["upgrades"]),
            "deploy": 4 - me["mechs"].count(None),
            "build": len(me["structures"]),
            "enlist": len(me["recruits"]),
        }
    )


def take(game, action, cost, gain, at):
    """Play an action and answer what it asks; its cost and gain must be all that changes."""
    expected = holdings(game)
    expected.subtract(cost)
    game.play(action + " discard:3" * cost.get("combat_cards", 0))
    for good, amount in gain.items():
        if good == "resources":
            mix = (RESOURCES * 2)[:amount]
            game.play(" ".join(f"gain:{resource}:{at}" for resource in mix))
            expected.update(mix)
        elif good == "produce":
            game.play("produce:B5 produce:B6")
            expected.update(["wood", "oil"])
        else:
            expected[good] += amount
            if good in BOTTOMS:
                answers = {"upgrade": "move:deploy", "deploy": f"4:{at}", "build": f"mill:{at}"}
                game.play(f"{good}:{answers.get(good, 'enlist:power')}")
            expected["power"] += 2 * (good == "enlist")
    assert holdings(game) == expected
    assert game.decision == ("turn", 0)


def explorer(card, faction="nordic", **edits):
    """A character that has just turned up a card, beside a neighbour with every recruit."""
    me = seat(faction, character="B5", **{**RICH, **edits})
    return scene(me, seat("saxony", recruits=BOTTOMS), encounter=card).play(EXPLORE)


@pytest.mark.parametrize(("card", "number", "option"), OPTIONS)
def test_every_encounter_option(card, number, option):
    game = explorer(card)
    assert (game.table["encounter_card"], game.irreversible) == (card, True)
    take(game, f"option:{number}", option["cost"], option["gain"], "C5")
    assert set(game.table["resources"]) <= {"C5"}
    assert set(game[0]["workers"][2:]) <= {"C5"}
    assert game.events("recruit") == []
    assert "C5" not in game.table["encounter_tokens"]
    for good, price in option["cost"].items():
        assert explorer(card, **{good: price - 1}).refusal(f"option:{number}") == "cannot_afford"
        assert str(number) in explorer(card, **{good: price}).choices("option")


@pytest.mark.parametrize(("card", "number", "gain"), CHOICES)
def test_every_factory_card(card, number, gain):
    def owner(**edits):
        me = seat("nordic", factory_card=card["number"], **{**RICH, **edits})
        return scene(me, seat("saxony", recruits=BOTTOMS)).play("section:factory")

    game = owner()
    assert len(game.choices("top")) == len(card["choices"])
    take(game, f"top:factory:{number}", card["cost"], gain, "B5")
    assert game.events("recruit") == []
    assert game.play("bottom").decision == ("move", 0)
    for good, price in card["cost"].items():
        short = owner(hand=[]) if good == "combat_cards" else owner(**{good: price - 1})
        assert short.refusal(f"top:factory:{number}") == "cannot_afford"


def test_an_encounter_cannot_be_declined_but_its_benefits_can():
    game = explorer(1)
    assert game.actions() == ["option:1", "option:2", "option:3", "partial"]
    game.play("partial option:2 amount:1")
    assert (game[0]["coins"], game.table["resources"]) == (7, {"C5": {"food": 1}})


def test_an_encounter_places_only_on_its_own_territory():
    assert explorer(5).play("option:2").choices("deploy") == {f"{n}:C5" for n in range(1, 5)}
    assert explorer(14).play("option:2").choices("gain") == {f"{name}:C5" for name in RESOURCES}


@pytest.mark.parametrize(
    ("card", "edits"), [(1, {"structures": {"mine": "C5"}}), (3, {"mechs": ["A5"] * 4})]
)
def test_a_benefit_with_no_room_or_supply_is_paid_for_and_lost(card, edits):
    game = explorer(card, **edits)
    expected = holdings(game) - Counter(CARDS["encounters"][card - 1]["options"][2]["cost"])
    assert (holdings(game.play("option:3")), game.decision) == (expected, ("turn", 0))


def test_an_encounter_counts_toward_stars_and_unlocks_abilities():
    assert explorer(3, workers=["B6"] * 7).play("option:2")[0]["stars"] == ["workers"]
    assert "speed" in explorer(5).play("option:2 deploy:4:C5")[0]["abilities"]


def test_meander_takes_a_second_option_that_the_first_may_fund():
    game = explorer(1, "polania", coins=0, popularity=0)
    assert game.choices("option") == {"1"}
    game.play("option:1")
    assert (game.choices("option"), game.refusal("option:1")) == ({"2"}, "already_used")
    assert game.fork().play("done").decision == ("turn", 0)
    assert game.play("option:2")[0]["resources"]["food"] == 4
    assert explorer(1, "polania").play("option:2 option:1").decision == ("turn", 0)


@pytest.mark.parametrize(("defence", "asked"), [(0, "encounter"), (1, "turn")])
def test_an_encounter_waits_for_the_combat_and_a_loser_leaves_the_token(defence, asked):
    game = scene(seat("nordic", character="B5"), seat("saxony", mechs={"speed": "C5"}))
    assert game.play(EXPLORE).events("encounter") == []
    game.play(f"{NOTHING} dial:{defence} cards:none")
    assert game.decision == (asked, 0)
    assert ("C5" in game.table["encounter_tokens"]) == (game.events("encounter") == []) == defence


def test_each_visitor_chooses_among_the_factory_cards_that_are_left():
    visitors = seat("nordic", character="D4"), seat("rusviet", character="E5")
    game = scene(*visitors, seat("crimea"), seat("saxony"), factory_pile=[2, 3, 5, 8, 12])
    assert game.play(VISIT).choices("factory") == {"2", "3", "5", "8", "12"}
    assert game.irreversible
    assert [game.state.view(viewer)["factory_pile"] for viewer in (1, None)] == [None, None]
    assert "cards" not in game.log[-1].heard_by(1)
    game.play("factory:5 end_turn section:move top:move unit:character:E5 to:E4 done")
    assert game.play(f"{NOTHING} {NOTHING}").choices("factory") == {"2", "3", "8", "12"}


def test_passing_through_losing_or_returning_gives_no_factory_card():
    fast = scene(seat("nordic", character="D4", mechs={"speed": "A5"}), seat("saxony"))
    fast.play("section:move top:move unit:character:D4 to:E4 to:E5 done")
    beaten = scene(seat("nordic", character="D4"), seat("saxony", mechs={"speed": "E4"}))
    beaten.play(f"{VISIT} {NOTHING} dial:1 cards:none")
    back = scene(seat("nordic", character="D4", factory_card=1), seat("saxony")).play(VISIT)
    assert fast.decision == beaten.decision == back.decision == ("turn", 0)


def test_a_factory_card_uses_no_mill_and_pays_no_cost_of_the_mat():
    me = seat("nordic", factory_card=1, workers=["B5"] * 8, structures={"mill": "B6"}, **RICH)
    game = scene(me, seat("saxony")).play("section:factory top:factory:1 discard:3")
    assert (game.choices("produce"), game[0]["power"], game[0]["coins"]) == ({"B5"}, 5, 8)


def test_a_factory_card_builds_only_with_a_worker():
    game = scene(seat("nordic", factory_card=7, character="E4"), seat("saxony"))
    assert game.play("section:factory top:factory:2").refusal("build:mill:E4") == "needs_worker"


def test_the_factory_move_uses_the_mine_and_meets_encounters():
    me = seat("nordic", factory_card=4, character="B5", structures={"mine": "B5"})
    game = scene(me, seat("saxony")).play("section:factory bottom unit:character:B5 to:G4 to:G3")
    assert game.decision == ("encounter", 0)


@pytest.mark.parametrize("card", [5, 8])
def test_a_factory_card_sets_off_neither_monument_nor_armory(card):
    me = seat("nordic", factory_card=card, structures={"monument": "B5", "armory": "B6"}, **RICH)
    game = scene(me, seat("saxony")).play("section:factory")
    printed = CARDS["factory"][card - 1]
    take(game, "top:factory:1", printed["cost"], printed["choices"][0], "B5")
