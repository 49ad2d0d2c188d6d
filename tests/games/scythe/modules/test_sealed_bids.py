"""Sealed bids (BD1-BD3)."""

from random import Random

import pytest

import warcourt
from tests.games.scythe.positions import Scene

FACTIONS = ["nordic", "saxony", "crimea"]


def auction(players=2, **options):
    options |= {"auction": True, "bidding": "sealed", "factions": FACTIONS[:players]}
    return Scene(warcourt.new_game("scythe", seed=1, players=players, **options))


def values(text):
    return " ".join(f"value:{entry}" for entry in text.split())


def told(game, kind):
    return [(each["seat"], each["faction"], each["coins"]) for each in game.events(kind)]


def test_case_7_the_winner_pays_what_it_takes_to_outbid():
    game = auction().play(values("nordic:10 saxony:0 nordic:4 saxony:0"))
    run = [(coins % 2, "nordic", coins) for coins in range(5)]
    assert told(game, "bid") == [*run, (1, "saxony", 0)]
    assert told(game, "pair_won") == [(0, "nordic", 4), (1, "saxony", 0)]
    assert (game[0]["faction"], game[0]["score"]["bid"], game.irreversible) == ("nordic", 4, True)


@pytest.mark.parametrize(("second", "paid"), [("nordic:1 saxony:0", 2), ("saxony:0 nordic:1", 0)])
def test_a_tie_goes_to_the_pair_that_was_named_first(second, paid):
    assert auction().play(values(f"nordic:10 saxony:0 {second}"))[0]["bid"] == paid


def test_whoever_is_outbid_goes_to_the_back():
    game = auction(3).play(values("nordic:1 saxony:0 crimea:0 nordic:9 saxony:0 crimea:0"))
    game.play(values("saxony:0 crimea:0 nordic:0"))
    assert told(game, "bid") == [
        (0, "nordic", 0), (1, "nordic", 1), (2, "saxony", 0), (0, "crimea", 0),
    ]  # fmt: skip


def test_nobody_pays_more_than_their_value():
    random = Random(1)
    for _ in range(20):
        game = auction(3)
        while game.table["auction"] is not None:
            game.play(random.choice(game.actions()))
        assert set(told(game, "pair_won")) <= {
            (seat, faction, coins)
            for seat, faction, most in told(game, "value")
            for coins in range(most + 1)
        }


def test_each_pair_on_offer_is_valued_once():
    game = auction().play("value:saxony:50")
    assert game.actions() == [f"value:nordic:{coins}" for coins in range(51)]
    assert game.refusal("value:saxony:1") == game.refusal("value:crimea:1") == "already_valued"
    assert game.refusal("bid:nordic:1") == "not_now"


def test_values_are_secret_until_the_game_ends():
    game = auction(max_rounds=1).play(values("saxony:7 nordic:3 nordic:4 saxony:0"))
    first = [{"faction": "saxony", "coins": 7}, {"faction": "nordic", "coins": 3}]
    assert game.state.view(0)["sealed_bids"] == [
        {"named": 2, "values": first},
        {"named": 2, "values": None},
    ]
    assert game.log[0].heard_by(1) == {"kind": "value", "seat": 0}
    guesses = {str(game.state.sample(1, n).to_position()["sealed_bids"][0]) for n in range(9)}
    assert len(guesses) == 9
    game.play("section:move end_turn section:move end_turn")
    assert (game.table["sealed_bids"][0]["values"], game.irreversible) == (first, True)


@pytest.mark.parametrize(
    ("envelopes", "problem"),
    [
        ([["nordic", "nordic"], []], "names each pair on offer once"),
        ([[], ["nordic"]], "from 0 to 0"),
        ([FACTIONS[:2], []], "seat 1 is the next"),
        ([FACTIONS[:2]] * 2, "over exactly when"),
    ],
)
def test_a_position_must_hold_the_values_in_order(envelopes, problem):
    bids = [
        {"named": len(named), "values": [{"faction": name, "coins": 0} for name in named]}
        for named in envelopes
    ]
    with pytest.raises(warcourt.PositionError, match=problem):
        warcourt.from_position(auction().state.to_position() | {"sealed_bids": bids})
