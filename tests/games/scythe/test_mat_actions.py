"""A turn, the top and bottom actions, structures and recruits (S11-S27)."""

import pytest

from tests.games.scythe.positions import scene, seat
from tests.games.scythe.printed import BOTTOMS, COMBAT_DECK, CUBES, MAT_DATA, MATS, STRUCTURES

PAID_WITH = {"upgrade": "oil", "deploy": "metal", "build": "wood", "enlist": "food"}
ANSWERS = {
    "upgrade": "upgrade:move:deploy",
    "deploy": "deploy:1:B5",
    "build": "build:mine:B5",
    "enlist": "enlist:upgrade:power",
}
PLENTY = {"B5": dict.fromkeys(PAID_WITH.values(), 4)}
# On the industrial mat.
ABOVE = {"upgrade": "bolster", "deploy": "produce", "build": "move", "enlist": "trade"}


def solo(faction="nordic", resources=None, edition="tournament", **edits):
    return scene(seat(faction, **edits), seat("albion"), resources=resources or {}, edition=edition)


def assets(entry):
    return [entry[name] for name in ("coins", "power", "popularity", "hand_size")]


def test_a_player_with_nothing_can_always_pass():
    game = solo(section="move", coins=0, popularity=0, workers=["B5"] * 6)
    assert game.refusal("section:move") == "same_section"
    for section in ("trade", "produce", "bolster"):
        assert game.fork().play(f"section:{section}").actions() == ["end_turn"]
    game.play("section:trade end_turn section:move end_turn")
    assert game.choices("section") == {"move", "produce", "bolster"}


def test_each_action_comes_once_and_the_top_first():
    game = solo(resources=PLENTY).play("section:bolster")
    assert game.fork().play("top:power").refusal("top:cards") == "top_passed"
    assert game.play("bottom done").actions() == ["end_turn"]


def test_a_top_action_may_pay_for_the_bottom_one():
    game = solo(resources={"B5": {"food": 2}}).play("section:trade")
    assert game.refusal("bottom") == "cannot_afford"
    game.play("top:resources gain:food:B5 gain:food:B6 bottom")
    assert (game.decision, game.table["resources"]) == (("enlist", 0), {})


@pytest.mark.parametrize("upgraded", [0, 1])
@pytest.mark.parametrize(
    ("section", "cube", "place", "base", "price"),
    [
        ("move", "coins", 0, 1, 0),
        ("bolster", "power", 1, 2, 1),
        ("trade", "popularity", 2, 1, 1),
        ("bolster", "cards", 3, 1, 1),
    ],
)
def test_top_benefits_and_their_upgrades(section, cube, place, base, price, upgraded):
    game = solo(upgrades=[cube] * upgraded)
    expected = assets(game[0])
    expected[0] -= price
    expected[place] += base + upgraded
    assert assets(game.play(f"section:{section} top:{cube}")[0]) == expected


def test_gains_above_a_cap_vanish_and_the_star_stays():
    game = solo(power=15, workers=["B5"] * 4).play("section:bolster top:power")
    assert (game[0]["power"], game[0]["stars"]) == (16, ["power"])
    game.play("end_turn section:move end_turn section:produce top:produce done")
    assert (game[0]["power"], game[0]["stars"]) == (15, ["power"])
    game.play("end_turn section:trade end_turn section:bolster top:power")
    assert (game[0]["power"], game[0]["stars"]) == (16, ["power"])
    game = solo(popularity=17, upgrades=["popularity"]).play("section:trade top:popularity")
    assert (game[0]["popularity"], game[0]["stars"]) == (18, ["popularity"])


def test_an_empty_deck_is_refilled_from_the_discards():
    game = scene(seat("nordic", upgrades=["cards"]), seat("saxony"), deck=[5])
    game.play("section:bolster top:cards")
    assert (game[0]["hand_size"], game[0]["hand"][-1]) == (2, 5)
    assert (game.table["combat_deck_size"], game.table["combat_discards"]) == (40, [])


def test_nothing_is_drawn_when_every_card_is_held():
    game = scene(seat("nordic"), seat("saxony", hand=COMBAT_DECK))
    assert game.play("section:bolster top:cards")[0]["hand"] == []


def test_trade_lets_the_player_place_each_resource():
    game = solo(character="C6", structures={"mill": "C7"}).play("section:trade top:resources")
    assert {choice[-2:] for choice in game.choices("gain")} == {"B5", "B6"}
    game.play("gain:metal:B6 gain:oil:B5")
    assert game.table["resources"] == {"B5": {"oil": 1}, "B6": {"metal": 1}}


def test_trade_gives_no_resources_with_every_worker_at_home():
    game = solo(workers=["A5", "A5"]).play("section:trade")
    assert game.refusal("top:resources") == "no_worker_on_board"


@pytest.mark.parametrize("workers", range(2, 9))
def test_the_cost_of_producing(workers):
    game = solo(workers=["B5"] * workers, coins=5, power=5, popularity=5)
    game.play("section:produce top:produce produce:B5")
    assert assets(game[0])[:3] == [5 - (workers >= 8), 5 - (workers >= 4), 5 - (workers >= 6)]
    assert game.table["resources"] == {"B5": {"wood": workers}}


def test_producing_needs_its_whole_cost():
    game = solo(workers=["B5"] * 4, power=0).play("section:produce")
    assert game.refusal("top:produce") == "cannot_afford"


def test_a_worker_at_home_costs_but_does_not_produce():
    game = solo(workers=["A5", "B5", "B6", "E4"], power=1).play("section:produce top:produce")
    assert (game.choices("produce"), game[0]["power"]) == ({"B5", "B6"}, 0)


def test_an_upgrade_produces_on_three_territories():
    game = solo(workers=["B5", "B6", "C5", "C6"], upgrades=["produce"])
    game.play("section:produce top:produce produce:B6 produce:C5 produce:C6")
    assert game.table["resources"] == {"B6": {"oil": 1}, "C5": {"metal": 1}, "C6": {"food": 1}}
    assert game.decision == ("turn", 0)


@pytest.mark.parametrize(("before", "after"), [(2, 4), (3, 6), (5, 8)])
def test_a_village_yields_workers_that_do_not_produce_at_once(before, after):
    game = solo(workers=["B7"] * before).play("section:produce top:produce produce:B7")
    assert (game[0]["workers"], game.decision) == (["B7"] * after, ("turn", 0))
    assert game[0]["stars"] == ["workers"] * (after == 8)


def test_a_mill_produces_alone_and_on_top_of_the_limit():
    game = solo(workers=["C5", "C6", "B6"], structures={"mill": "B7"})
    game.play("section:produce top:produce produce:C5 produce:C6")
    assert game.choices("produce") == {"B7"}
    assert game.play("produce:B7")[0]["workers"] == ["C5", "C6", "B6", "B7"]


def test_a_mill_counts_as_one_more_worker():
    game = solo(structures={"mill": "B5"}).play("section:produce top:produce produce:B5")
    assert game.table["resources"] == {"B5": {"wood": 2}}


def test_an_occupied_mill_serves_nobody():
    seats = seat("nordic", structures={"mill": "C6"}), seat("saxony", workers=["C6", "G1"])
    game = scene(*seats).play("section:produce top:produce")
    assert game.choices("produce") == {"B5", "B6"}
    game.play("done end_turn section:produce top:produce produce:C6")
    assert game.table["resources"] == {"C6": {"food": 1}}


@pytest.mark.parametrize(
    ("structure", "actions", "change"),
    [
        ("monument", "section:bolster top:power", [-1, 2, 1, 0]),
        ("monument", "section:bolster top:cards", [-1, 0, 1, 1]),
        ("monument", "section:bolster partial top:power amount:1 amount:0", [-1, 0, 1, 0]),
        ("monument", "section:trade top:popularity", [-1, 0, 1, 0]),
        ("armory", "section:trade top:popularity", [-1, 1, 1, 0]),
        ("armory", "section:trade top:resources done", [-1, 1, 0, 0]),
        ("armory", "section:bolster top:power", [-1, 2, 0, 0]),
    ],
)
def test_monument_and_armory_serve_their_owner_even_when_occupied(structure, actions, change):
    game = scene(seat("nordic", structures={structure: "C6"}), seat("saxony", character="C6"))
    before = assets(game[0])
    after = assets(game.play(actions)[0])
    assert [new - old for new, old in zip(after, before, strict=True)] == change


def test_a_structures_gain_follows_the_event_that_names_it():
    game = solo(structures={"armory": "B5"}).play("section:trade top:popularity")
    told = [each.fields.get("ability") or each.fields["good"] for each in game.log[2:]]
    assert told == ["coins", "armory", "power", "popularity"]


@pytest.mark.parametrize("mat", MATS)
@pytest.mark.parametrize("place", range(4))
def test_every_bottom_action_costs_and_pays_what_its_mat_prints(mat, place):
    column = MATS[mat]["columns"][place]
    action, resource = column["bottom"], PAID_WITH[column["bottom"]]
    for cubes in range(column["slots"] + 1):
        edits = {
            "mat": mat,
            "coins": 0,
            "upgrades": CUBES[6 - cubes :],
            "discounts": {action: cubes},
        }
        cost = column["cost"] - cubes
        short = solo(resources={"B5": {resource: cost - 1}}, **edits)
        assert short.play(f"section:{column['top']}").refusal("bottom") == "cannot_afford"
        game = solo(resources=PLENTY, **edits).play(f"section:{column['top']} bottom")
        game.play(ANSWERS[action])
        assert (game[0]["resources"][resource], game[0]["coins"]) == (4 - cost, column["coins"])


@pytest.mark.parametrize("mat", MATS.values(), ids=MATS)
def test_every_mat_adds_up_alike(mat):
    totals = [sum(column[key] for column in mat["columns"]) for key in ("cost", "slots", "coins")]
    assert totals == [13, 6, 6]


def test_the_player_says_where_to_pay_from_only_if_it_matters():
    game = solo(resources={"B5": {"oil": 2}, "B6": {"oil": 2}, "C5": {"oil": 9}})
    game.play("section:bolster bottom")
    assert game.actions() == ["pay:B5", "pay:B6"]
    game.play("pay:B5 pay:B5")
    assert game.decision == ("upgrade", 0)
    assert game.table["resources"] == {"B6": {"oil": 1}, "C5": {"oil": 9}}


def test_coercion_spends_one_card_as_one_resource():
    def crimea(oil):
        return solo("crimea", {"H4": {"oil": oil}}, hand=[2, 5]).play("section:bolster")

    assert crimea(1).refusal("bottom") == "cannot_afford"
    assert crimea(2).play("bottom").actions() == ["discard:2", "discard:5"]
    with_card, without = crimea(3).play("bottom discard:5"), crimea(3).play("bottom pay:H4")
    assert (with_card[0]["hand"], with_card[0]["resources"]["oil"]) == ([2], 1)
    assert (without[0]["hand"], without[0]["resources"]["oil"]) == ([2, 5], 0)
    assert with_card.decision == without.decision == ("upgrade", 0)


def test_upgrade_pairs_any_cube_with_any_free_box():
    game = solo(resources=PLENTY, upgrades=["move"], discounts={"upgrade": 1})
    game.play("section:bolster bottom")
    assert game.choices("upgrade") == {f"{cube}:{to}" for cube in CUBES[1:] for to in BOTTOMS[1:]}
    assert game.play("upgrade:power:enlist")[0]["bottom_costs"]["enlist"] == 3


def test_deploy_and_build_need_a_worker_on_land():
    owner = seat("nordic", mechs={"seaworthy": "D5"}, workers=["D5", "E4", "B5", "A5"])
    game = scene(owner, seat("saxony", structures={"mill": "B5"}), resources=PLENTY)
    deployments = game.fork().play("section:produce bottom").choices("deploy")
    assert deployments == {f"{slot}:{at}" for slot in (1, 3, 4) for at in ("B5", "E4")}
    assert game.play("section:move bottom").choices("build") == {f"{s}:E4" for s in STRUCTURES}


@pytest.mark.parametrize(
    ("action", "edits", "answer", "star"),
    [
        ("upgrade", {"upgrades": CUBES[1:]}, "upgrade:move:enlist", "upgrades"),
        ("deploy", {"mechs": [None, "A5", "A5", "A5"]}, "deploy:1:B5", "mechs"),
        (
            "build",
            {"structures": {"mill": "C5", "armory": "C6", "monument": "C7"}},
            "build:mine:B5",
            "structures",
        ),
        ("enlist", {"recruits": BOTTOMS[:3]}, "enlist:enlist:combat_cards", "recruits"),
    ],
)
def test_the_last_piece_earns_a_star(action, edits, answer, star):
    game = solo(resources=PLENTY, **edits).play(f"section:{ABOVE[action]} bottom")
    assert game.fork().play("done")[0]["stars"] == []
    assert game.play(answer)[0]["stars"] == [star]


@pytest.mark.parametrize("edits", [{"mechs": ["A5"] * 4}, {"workers": ["A5", "A5"]}])
def test_an_action_with_nothing_to_place_still_pays_coins_and_recruits(edits):
    game = solo(resources=PLENTY, character="B5", coins=0, recruits=["deploy"], **edits)
    game.play("section:produce bottom")
    assert (game[0]["coins"], game.decision) == (3, ("turn", 0))


@pytest.mark.parametrize(
    ("place", "bonus"), list(enumerate(["coins", "power", "popularity", "combat_cards"]))
)
def test_any_recruit_goes_with_any_bonus(place, bonus):
    game = solo(resources=PLENTY).play("section:trade bottom")
    assert len(game.choices("enlist")) == 16
    expected = assets(game[0])
    expected[place] += 2
    assert assets(game.play(f"enlist:build:{bonus}")[0]) == expected
    game.play("end_turn section:move end_turn section:move bottom done")
    assert game[0]["popularity"] == expected[2] + 1


def test_the_enlist_recruit_pays_in_the_action_that_enlists_it():
    game = solo(resources=PLENTY).play("section:trade bottom enlist:enlist:power")
    assert game[0]["hand_size"] == 1


@pytest.mark.parametrize("action", BOTTOMS)
@pytest.mark.parametrize(("players", "paid"), [(2, [0, 1]), (3, [0, 2, 1]), (5, [0, 2, 1])])
def test_recruits_pay_the_player_then_the_left_then_the_right(action, players, paid):
    factions = ["nordic", "polania", "rusviet", "crimea", "saxony"][:players]
    game = scene(*[seat(name, recruits=BOTTOMS) for name in factions], resources=PLENTY)
    game.play(f"section:{ABOVE[action]} bottom" + (" done" if action != "enlist" else ""))
    (good,) = MAT_DATA["bottom"][action]["ongoing"]
    gains = game.events("gain")[-len(paid) :]
    assert [(each["seat"], each["good"], each["amount"]) for each in gains] == [
        (owner, good, 1) for owner in paid
    ]
    assert [each["seat"] for each in game.events("recruit")] == paid


def test_partial_makes_each_benefit_of_the_next_action_ask():
    game = solo(resources=PLENTY, coins=0, power=15, recruits=["upgrade"])
    game.play("section:bolster partial bottom upgrade:move:deploy")
    assert game.choices("amount") == {"0", "1", "2", "3"}
    game.play("amount:2 amount:0")
    assert (game[0]["coins"], game[0]["power"], game[0]["stars"]) == (2, 15, [])


def test_partial_lasts_for_one_action_and_cannot_be_repeated():
    game = solo(workers=["B7", "B7", "B5"]).play("section:produce top:produce partial")
    assert game.refusal("partial") == "not_now"
    game.play("produce:B7 amount:1 produce:B5")
    assert (len(game[0]["workers"]), game[0]["resources"]["wood"]) == (4, 1)


def test_a_recruits_one_time_bonus_may_be_taken_in_part():
    game = solo(resources=PLENTY, power=14)
    game.play("section:trade bottom partial enlist:build:power amount:1")
    assert (game[0]["power"], game[0]["recruit_bonuses"]) == (15, ["power"])
