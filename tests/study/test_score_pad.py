"""Adding up a game of Scythe that was played with the box."""

from copy import deepcopy

import pytest
from pydantic import TypeAdapter

import warcourt
from tests.server.clients import Person, accepted, refusal
from warcourt.bots.catalogue import bot_kit
from warcourt.bots.play import steps
from warcourt.core.bits import has, size
from warcourt.games.scythe.components.board import ENCOUNTER_SITES, FACTORY
from warcourt.games.scythe.components.factions import FLAGS_WITHOUT_BONUS
from warcourt.games.scythe.game import GAME
from warcourt.games.scythe.rules.scoring import Score, held_at_scoring, ranks, tie_break

SUMS = TypeAdapter(GAME.shapes["Sums"])
COUNTS = {"popularity": 7, "coins": 20, "stars": 4, "territories": 5, "resources": 5, "tile": 2}


def pad(*players, **table):
    """Each player is `COUNTS`, with some changed."""
    entries = [
        {
            "faction": changes.pop("faction", None),
            "factory": changes.pop("factory", False),
            "counts": {name: n for name, n in (COUNTS | changes).items() if n is not None},
        }
        for changes in deepcopy(players)
    ]
    usual = {"edition": "tournament", "auction": False, "structure_tile": "adjacent_lakes"}
    return usual | table | {"players": entries}


def add_up(entered):
    sums = GAME.add_up(entered)
    SUMS.validate_python(sums, strict=True, extra="forbid")
    return sums


def counted(state):
    """What the players would count if this game lay on their table."""
    players = []
    for me in state.seats:
        held, score = held_at_scoring(state, me), Score(state, me)
        workers_and_mechs, structures = me.worker_count + size(me.mechs), size(me.structure_hexes)
        counts = {name: getattr(me, name) for name in ("popularity", "coins", "stars", "power")}
        counts |= {
            "territories": size(held),
            "resources": score.resources,
            "tile": score.structure_count,
            "flags": size(held & state.flags & ~FLAGS_WITHOUT_BONUS),
            "encounter_sites": size(held & ENCOUNTER_SITES),
            "bid": me.bid,
            "pieces": workers_and_mechs + structures,
            "units": workers_and_mechs + 1,
            "structures": structures,
        }
        players.append({"faction": me.faction.name, "factory": has(held, FACTORY), **counts})
    view = state.view(None)
    table = {name: view["options"][name] for name in ("edition", "auction")}
    return pad(*players, structure_tile=view["structure_tile"], **table)


@pytest.mark.parametrize("edition", ["classic", "tournament"])
def test_the_pad_agrees_with_the_engine_at_every_turn_of_a_crowded_game(edition):
    options = {"players": 7, "invaders": True, "auction": True, "edition": edition}
    state = warcourt.new_game("scythe", seed=4, **options)
    bots = [bot_kit("scythe").levels["easy"](seat, 1) for seat in range(7)]
    ties, parts = set(), set()
    for _, action, _ in steps(state, bots):
        if state.action_name(action) != "end_turn" and not state.is_over:
            continue
        sums = add_up(counted(state))
        columns = sums["columns"]
        assert sums["problems"] == []
        assert [one["score"]["total"] for one in columns] == state.scores()
        assert [one["place"] for one in columns] == ranks(state)
        assert min(columns, key=lambda one: one["place"])["tie_break"] == tie_break(state)
        ties |= {one["tie_break"] for one in columns}
        parts |= {name for one in columns for name, n in one["score"]["parts"].items() if n}
    assert len(ties - {None}) >= 2
    assert parts >= {"coins", "stars", "territories", "resources", "meander"}


def test_the_rates_the_factory_the_tile_and_the_bid():
    players = {"popularity": 13, "factory": True, "bid": 11}, {"popularity": 6, "tile": 9, "bid": 0}
    high, low = add_up(pad(*players, auction=True, structure_tile="adjacent_encounters"))["columns"]
    parts = {"coins": 20, "stars": 20, "territories": 28, "resources": 6, "structures": 4}
    assert high["score"] == {
        "tier": 2,
        "territories": 7,
        "parts": parts | {"bid": -11},
        "total": 67,
    }
    assert (low["score"]["total"], low["place"]) == (20 + 12 + 10 + 2 + 9, 2)


def test_a_tie_asks_only_those_who_are_level_and_only_as_far_as_it_must():
    def ask(*players):
        columns = add_up(pad(*players))["columns"]
        return [(one["asks"][len(COUNTS) :], one["place"], one["tie_break"]) for one in columns]

    rich, five, six = {"coins": 30}, {"pieces": 5}, {"pieces": 6}
    assert ask({}, {}, rich) == [(["pieces"], None, "pieces")] * 2 + [([], None, None)]
    assert ask(five, six, rich)[:2] == [(["pieces"], 3, "pieces"), (["pieces"], 2, "pieces")]
    assert [asks for asks, _, _ in ask(five, five, six)] == [["pieces", "power"]] * 2 + [["pieces"]]
    assert ask(*[five | {"power": 3}] * 2) == [(["pieces", "power"], 1, "shared")] * 2
    assert [place for _, place, _ in ask(five | {"power": 3}, five | {"power": 4})] == [2, 1]


@pytest.mark.parametrize(
    ("first", "second", "problem"),
    [
        ({}, {"coins": None}, ("missing", "coins", None)),
        ({}, {"popularity": 19}, ("too_many", "popularity", 18)),
        ({}, {"stars": 7}, ("too_many", "stars", 6)),
        ({}, {"faction": "nordic", "territories": 18}, ("too_many", "territories", 17)),
        ({}, {"faction": "togawa", "territories": 22}, ("too_many", "territories", 21)),
        ({}, {"territories": 0}, ("no_territory", "resources", None)),
        (
            {},
            {"territories": 0, "resources": 0, "factory": True},
            ("no_territory", "territories", None),
        ),
        (
            {},
            {"faction": "albion", "territories": 2, "flags": 3},
            ("beyond_territories", "flags", 2),
        ),
        ({"pieces": 5}, {"pieces": 1}, ("too_few", "pieces", 2)),
        ({"pieces": 5}, {"faction": "nordic", "pieces": 3}, ("beyond_pieces", "pieces", 5)),
        ({"stars": 6}, {"stars": 6}, ("second_sixth_star", "stars", None)),
        ({"factory": True}, {"factory": True}, ("factory_taken", "territories", None)),
        ({"faction": "nordic"}, {"faction": "nordic"}, ("faction_taken", None, None)),
    ],
)
def test_an_impossible_entry_names_its_cause(first, second, problem):
    sums = add_up(pad(first, second))
    assert sums["problems"] == [dict(zip(("code", "count", "limit"), problem, strict=True), seat=1)]
    assert [one["place"] for one in sums["columns"]] == [None, None]


def test_the_tile_and_the_board_set_limits_too():
    def codes(*players, **table):
        return [(one["code"], one["limit"]) for one in add_up(pad(*players, **table))["problems"]]

    assert codes({"tile": 0}, {"tile": 1}, structure_tile=None) == [("no_tile", None)]
    assert codes({}, {"tile": 5}, structure_tile="in_a_line") == [("too_many", 4)]
    assert codes({}, {"tile": 7}, structure_tile="adjacent_tunnels") == [("too_many", 6)]
    assert codes(*[{"territories": 16}] * 3) == [("board_too_small", 47)]


def test_the_route_needs_no_account_and_names_what_is_malformed(one_server):
    def post(game, entered):
        return Person(one_server).post("/study/score", json={"game": game, "pad": entered})

    entered = pad({"coins": 21}, {})
    assert accepted(post("scythe", entered)) == GAME.add_up(entered)
    assert refusal(post("voltrine", entered)) == (422, "no_score_pad")
    for bad, cause in [
        (pad({}, {"coins": -1}), "pad.players[1].counts.coins: expected a whole number"),
        (pad({}, {"luck": 1}), "a key of pad.players[1].counts"),
        (pad(*[{}] * 8), "expected 2 to 7 entries"),
    ]:
        answer = post("scythe", bad)
        assert refusal(answer) == (422, "bad_score_pad")
        assert cause in answer.json()["detail"]
