"""The score sheet, the structure tiles and ties (S81-S83)."""

import pytest

from tests.games.scythe.positions import scene, seat
from tests.games.scythe.printed import STRUCTURES


def score(me, *others, **fields):
    return scene(me, *(others or [seat("saxony")]), **fields)[0]["score"]


@pytest.mark.parametrize(
    ("popularity", "rates"),
    [
        (0, (3, 2, 1)),
        (6, (3, 2, 1)),
        (7, (4, 3, 2)),
        (12, (4, 3, 2)),
        (13, (5, 4, 3)),
        (18, (5, 4, 3)),
    ],
)
def test_the_three_bands(popularity, rates):
    me = seat("nordic", popularity=popularity, coins=11, stars=["combat", "power"], hand=[5, 5])
    me |= {"character": "E4", "mechs": {"seaworthy": "D5"}, "workers": ["B5", "A5"]}
    stock = {"B5": {"oil": 3}, "E4": {"food": 4}, "B6": {"wood": 9}}
    star, territory, pair = rates
    assert score(me, resources=stock)["total"] == 11 + 2 * star + 5 * territory + 3 * pair


@pytest.mark.parametrize(
    ("tile", "sites", "count", "coins"),
    [
        ("adjacent_tunnels", "B7", 0, 0),
        ("adjacent_tunnels", "B4 B5", 1, 2),
        ("adjacent_tunnels", "D4", 2, 4),
        ("adjacent_tunnels", "D4 G2", 3, 4),
        ("adjacent_tunnels", "D4 F4", 4, 6),
        ("adjacent_tunnels", "D4 F4 D7", 5, 6),
        ("adjacent_tunnels", "D4 F4 E5", 6, 9),
        ("adjacent_lakes", "B7", 0, 0),
        ("adjacent_lakes", "C5 D6", 1, 2),
        ("adjacent_lakes", "C2", 2, 4),
        ("adjacent_lakes", "E4", 3, 4),
        ("adjacent_lakes", "E4 G2", 4, 6),
        ("adjacent_lakes", "E4 C2", 5, 6),
        ("adjacent_lakes", "E4 C2 G2", 6, 9),
        ("adjacent_lakes", "E4 C2 G2 G7", 7, 9),
        ("adjacent_encounters", "E4", 0, 0),
        ("adjacent_encounters", "B7", 1, 2),
        ("adjacent_encounters", "B5", 2, 4),
        ("adjacent_encounters", "F2", 3, 4),
        ("adjacent_encounters", "F2 B7", 4, 6),
        ("adjacent_encounters", "F2 B5", 5, 6),
        ("adjacent_encounters", "F2 B5 B7", 6, 9),
        ("adjacent_encounters", "F2 B5 D7 G5", 9, 9),
        ("on_tunnels", "B5", 0, 0),
        ("on_tunnels", "B5 C4", 1, 2),
        ("on_tunnels", "C4 D3", 2, 4),
        ("on_tunnels", "C4 D3 D6", 3, 6),
        ("on_tunnels", "C4 D3 D6 F3", 4, 6),
        ("on_farms_or_tundra", "B5 B7 C5 E4", 0, 0),
        ("on_farms_or_tundra", "B6", 1, 2),
        ("on_farms_or_tundra", "B6 C6", 2, 4),
        ("on_farms_or_tundra", "B6 C6 C7", 3, 6),
        ("on_farms_or_tundra", "B6 C6 C7 C4", 4, 9),
        ("in_a_line", "", 0, 0),
        ("in_a_line", "B2 B4 B6", 1, 2),
        ("in_a_line", "B5 B6 C5", 2, 4),
        ("in_a_line", "B2 B3 B5 B6", 2, 4),
        ("in_a_line", "B5 C5 D6", 3, 6),
        ("in_a_line", "B7 C6 D6 E5", 4, 9),
        ("in_a_line", "B4 B5 B6 B7", 4, 9),
    ],
)
def test_every_step_of_every_structure_tile(tile, sites, count, coins):
    me = seat("nordic", structures=dict(zip(STRUCTURES, sites.split(), strict=False)))
    line = score(me, structure_tile=tile, encounter_tokens=[])
    assert (line["structure_count"], line["structure_coins"]) == (count, coins)


def test_an_occupied_structure_scores_its_tile_but_not_its_territory():
    seats = seat("nordic", structures={"mill": "C4"}), seat("saxony", workers=["C4", "G1"])
    game = scene(*seats, structure_tile="on_tunnels", resources={"C4": {"oil": 2}})
    keys = ["territories", "resources", "structure_coins"]
    assert [[game[each]["score"][key] for key in keys] for each in (0, 1)] == [[2, 0, 2], [2, 2, 0]]


@pytest.mark.parametrize(("players", "coins"), [(5, 0), (6, 6), (7, 6)])
def test_meander_scores_encounter_territories_from_six_players(players, coins):
    rivals = map(seat, ["nordic", "rusviet", "crimea", "saxony", "albion", "togawa"][: players - 1])
    line = score(seat("polania", workers=["E2", "C2"], coins=0), *rivals, encounter_tokens=["C2"])
    assert line["total"] == 2 * 2 + coins


# Each gives its seat the lead on one tie-break. Coins make up any difference in score.
LEADS = {
    "pieces": {"workers": ["B5", "B6", "B6"]},
    "power": {"power": 5},
    "popularity": {"popularity": 5},
    "resources": {"oil": 1},
    "territories": {"character": "C5"},
    "stars": {"stars": ["combat"]},
}
TRAILS = {
    "power": {"power": 5},
    "popularity": {"popularity": 5},
    "resources": {"oil": 1},
    "territories": {"character": "G2"},
    "stars": {"stars": ["combat"]},
}


def level_game(first, second, edition):
    def ended(coins):
        same = {"power": 1, "popularity": 1, "coins": 20}
        seats = [seat("nordic", **same | first), seat("saxony", **same | second | {"coins": coins})]
        stock = {
            at: {"oil": each.pop("oil", 0)} for at, each in zip(["B5", "G1"], seats, strict=True)
        }
        fields = {"structure_tile": "on_tunnels", "max_rounds": 1, "edition": edition}
        return scene(*seats, resources=stock, **fields).play("section:move end_turn " * 2)

    mine, theirs = ended(20).state.result().scores
    return ended(20 + mine - theirs)


@pytest.mark.parametrize("edition", ["classic", "tournament"])
@pytest.mark.parametrize("place", range(len(LEADS)), ids=list(LEADS))
def test_each_tie_break_outweighs_all_later_ones(edition, place):
    name, *later = list(LEADS)[place:]
    trailing = {key: value for each in later for key, value in TRAILS[each].items()}
    game = level_game(LEADS[name], trailing, edition)
    shown = "units" if (name, edition) == ("pieces", "classic") else name
    assert game.table["ending"] == {"reason": "round_limit", "ranks": [1, 2], "tie_break": shown}


def test_structures_break_a_classic_tie_before_power():
    game = level_game({"structures": {"mill": "B5"}}, {"power": 9}, "classic")
    assert (game.state.result().winners, game.table["ending"]["tie_break"]) == ([0], "structures")


def test_a_full_tie_is_shared_and_the_factory_counts_once_in_it():
    game = level_game({"character": "E4"}, {"character": "G2"}, "tournament")
    assert (game.state.result().winners, game.table["ending"]["tie_break"]) == ([0, 1], "shared")
