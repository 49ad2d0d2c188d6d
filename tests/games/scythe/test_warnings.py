"""`explain` names every way in which an action ends the game, or may."""

import pytest

import warcourt
from tests.games.scythe.modules.solo import solo
from tests.games.scythe.positions import scene, seat
from tests.games.scythe.printed import AUTOMA, BOTTOMS

MOVE = "section:move top:move"
ATTACK = f"{MOVE} unit:character:D4"
CUBES = ["move", "coins", "popularity", "produce", "power", "cards"]


def veteran(faction, stars, **edits):
    """A seat whose stars are real, with nothing on the board but at home."""
    home = {"polania": "E1", "rusviet": "D7", "saxony": "G1", "nordic": "B5"}[faction]
    sites = {"polania": "E1 D2 E2 F1", "rusviet": "D7 E7 E6 C7"}.get(faction, "G1 G2 H2 H3")
    earned = {
        "upgrades": {"upgrades": CUBES},
        "mechs": {"mechs": [home] * 4},
        "recruits": {"recruits": list(BOTTOMS)},
        "workers": {"workers": [home] * 8},
        "objective": {"revealed_objectives": [5 if faction == "polania" else 6]},
        "structures": {
            "structures": dict(
                zip(["mine", "armory", "mill", "monument"], sites.split(), strict=True)
            )
        },
    }
    fields = {key: value for star in stars.split() for key, value in earned.get(star, {}).items()}
    return seat(faction, stars=stars.split(), **fields | edits)


FIVE = "upgrades recruits workers objective structures"


def endings(game, action):
    return [tuple(each.values()) for each in game.explain(action).get("endings", [])]


@pytest.mark.parametrize(
    ("mine", "theirs", "expected"),
    [
        (FIVE, "", [("combat", 0, 0)]),
        ("", FIVE, [("combat", 1, 1)]),
        (FIVE, FIVE, [("combat", 0, 0), ("combat", 1, 1)]),
        ("upgrades recruits workers combat combat", "upgrades recruits workers objective", []),
    ],
)
def test_a_combat_for_a_last_star_is_told_at_every_step_to_it(mine, theirs, expected):
    attacker = veteran("polania", mine, character="D4")
    game = scene(attacker, veteran("rusviet", theirs, character="E4")).play(MOVE)
    arrivals = game.explain("unit:character:D4")["arrivals"]
    assert [hex_ for hex_ in arrivals if "endings" in arrivals[hex_]] == ["E4"] * bool(expected)
    game.play("unit:character:D4")
    for action in ("to:E4", "done", "dial:0", "cards:none", "dial:1", "cards:none"):
        assert endings(game, action) == expected, action
        game.play(action)
    assert game.state.is_over == (theirs == FIVE)


@pytest.mark.parametrize(
    ("faction", "triumphs", "stars", "ends"),
    [
        ("saxony", "standard", "upgrades recruits combat combat combat", True),
        ("polania", "war", "upgrades recruits combat combat combat", True),
        ("polania", "war", "recruits combat combat combat combat", False),
        ("polania", "peace", FIVE, False),
    ],
)
def test_a_combat_star_follows_the_track(faction, triumphs, stars, ends):
    attacker = veteran(faction, stars, character="D4")
    game = scene(attacker, seat("rusviet", character="D3"), triumphs=triumphs).play(ATTACK)
    assert endings(game, "to:D3") == [("combat", 0, 0)] * ends


def test_two_combats_may_bring_the_last_two_stars():
    attacker = veteran("polania", "upgrades recruits workers objective", character="D4")
    defender = seat("rusviet", character="E4", mechs={"speed": "F3"})
    game = scene(attacker | {"mechs": {"riverwalk": "F4"}}, defender).play(ATTACK)
    assert endings(game, "to:E4") == []
    assert endings(game.play("to:E4 unit:mech:F4"), "to:F3") == [("combat", 0, 0)]


def test_the_spoils_of_a_combat_may_be_a_last_star():
    attacker = veteran("polania", FIVE, character="D4")
    stock = {"D3": {"oil": 9}, "E1": {"food": 7}}
    game = scene(attacker, seat("rusviet", character="D3"), triumphs="peace", resources=stock)
    assert endings(game.play(ATTACK), "to:D3") == [("combat", 0, 0)]


def test_a_shield_may_end_the_game_whoever_would_win():
    defender = veteran("rusviet", "upgrades recruits workers combat combat")
    defender |= {"faction": "albion", "character": "E4", "mechs": {"shield": "D7"}, "power": 14}
    game = scene(seat("polania", character="D4"), defender).play(ATTACK)
    assert endings(game, "to:E4") == [("combat", 1, None)]


def test_a_neighbours_recruit_may_end_the_game():
    neighbour = veteran("rusviet", FIVE, power=15)
    game = scene(seat("polania", "industrial"), neighbour, resources={"E1": {"oil": 3}})
    assert endings(game.play("section:bolster bottom"), "upgrade:move:deploy") == [
        ("bonus", 1, None)
    ]
    assert game.play("upgrade:move:deploy amount:1").state.is_over


def test_a_star_that_comes_later_in_the_turn_is_told_while_it_can_be_avoided():
    explorer = veteran("polania", FIVE, character="D4")
    game = scene(explorer, seat("rusviet"), triumphs="peace").play(ATTACK)
    assert endings(game, "to:E4") == [("later_star", 0, None)]
    assert endings(game.play("to:E4"), "done") == []

    explorer = veteran("polania", FIVE, character="E1", encounters=2)
    game = scene(explorer, seat("rusviet"), triumphs="peace").play(f"{MOVE} unit:character:E1")
    assert endings(game, "to:E2") == [("later_star", 0, None)]

    hoarder = veteran("polania", "upgrades recruits objective combat combat", hand=[2] * 7)
    game = scene(hoarder, seat("rusviet"), triumphs="war").play("section:bolster")
    assert endings(game, "top:cards") == [("later_star", 0, None)]
    assert endings(game.play("top:cards"), "end_turn") == [("star", 0, None)]


def test_the_last_turn_of_the_last_round_is_told():
    game = scene(seat("polania"), seat("rusviet"), max_rounds=1)
    assert endings(game.play("section:move"), "end_turn") == []
    assert endings(game.play("end_turn section:move"), "end_turn") == [("round_limit", None, None)]


def test_the_automas_last_star_is_told():
    last = AUTOMA["levels"]["automa"]["stars"][-1]
    for marker, expected in [(last - 2, []), (last - 1, [("automa", 1, None)])]:
        game = solo(seat("rusviet"), marker=marker).play("section:move")
        assert endings(game, "end_turn") == expected

    game = solo(seat("rusviet", character="E4"), seat("polania", character="D4"), marker=last - 1)
    assert endings(game.play(ATTACK), "to:E4") == [("combat", 1, 1)]


@pytest.mark.parametrize(
    ("automa", "marker", "deck", "warns"),
    [
        # Card 1 gives it 4 power. The tracker's third star is on 17, and its fourth on 19.
        ({"power": 12, "stars": ["combat"] * 2}, 17, [1], True),
        ({"power": 11, "stars": ["combat"] * 2}, 17, [1], False),
        # Two stars in one turn: for power, and from the tracker.
        ({"power": 12, "stars": ["combat"] * 2}, 16, [1], True),
        ({"power": 11, "stars": ["combat"] * 2}, 16, [1], False),
        # It may attack the player's character, but not with card 1.
        ({"power": 11, "stars": ["combat", "power"], "character": "E4"}, 17, [], True),
        ({"power": 11, "stars": ["combat", "power"], "character": "E4"}, 17, [1], False),
    ],
)
def test_the_automas_last_star_for_power_or_a_combat_is_told(automa, marker, deck, warns):
    game = solo(
        seat("rusviet", **automa), seat("polania", character="D4"), marker=marker, deck=deck
    )
    assert endings(game.play("section:move"), "end_turn") == [("automa", 1, None)] * warns


@pytest.mark.parametrize("triumphs", ["standard", "war", "peace", "tiles"])
def test_no_game_ends_unannounced(triumphs):
    for seed in range(3):
        options = {"players": 2 + seed % 3, "invaders": True, "triumphs": triumphs}
        state = warcourt.new_game("scythe", seed=seed, **options)
        bot, log = warcourt.make_bot("easy", seed), []
        while not state.is_over and not any(event.fields.get("stars") == 6 for event in log):
            before, log = state.clone(), []
            action = bot.choose(state.sample(state.player, seed))
            state.apply(action, log)
        assert "endings" in before.explain(action), f"seed {seed}: {state.action_name(action)}"
