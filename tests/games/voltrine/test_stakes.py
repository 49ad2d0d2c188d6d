"""An action that can end the game says so, from what its seat knows and from nothing else."""

import random

import pytest

import warcourt
from tests.games.voltrine.scenes import Table, table

LAST_CANDLE = {"court": "1 2", "losses": 2}
ANSWERED = ("intercept", "hero_victim")


def stakes(t, name):
    explanation = t.explain(name)
    return explanation["may_end"], explanation["ends"], explanation["may_be_repelled"]


@pytest.mark.parametrize("hero", range(1, 16))
def test_a_hidden_hero_gives_the_same_warnings_whatever_it_is(hero):
    foe = {"court": "14 15^", "hero": str(hero)}
    t = table({"court": "9 2", "backstage": "7", "losses": 1}, foe)
    assert stakes(t, "infiltrate:court1") == (["loss"], False, True)
    t = table({"court": "9", "backstage": "7", "hero": "3"}, foe).conspire()
    for action in ("attack:backstage1:hero", "attack:backstage1:court1"):
        assert stakes(t, action) == (["loss"], False, True)
        assert not t.explain(action)["fatal"]
    assert stakes(t, "attack:backstage1:court2") == ([], False, False)


@pytest.mark.parametrize(
    ("own", "foe", "expected"),
    [
        ({"court": "9 2"}, {"hero": "8^"}, (["loss"], False, True)),
        ({"court": "9 2 3"}, {"hero": "8^"}, ([], False, True)),
        ({"court": "9 2 3", "losses": 1}, {"hero": "8^"}, (["loss"], False, True)),
        ({"court": "9 2"}, {"hero": "1^"}, ([], False, False)),
        ({"court": "9 2"}, {"hero": "8", "court": "4^ 5m"}, ([], False, False)),
        ({"court": "9 2"}, {}, ([], False, False)),
        ({"court": "9 2", "losses": 2}, {"hero": "8"}, (["loss"], True, False)),
    ],
)
def test_what_an_infiltration_risks(own, foe, expected):
    assert stakes(table(own, foe), "infiltrate:court1") == expected


def test_a_miss_shows_that_the_same_value_is_safe_from_that_hero():
    t = table({"backstage": "9 9 12", **LAST_CANDLE}, {"hero": "15"})
    t.conspire("attack:backstage1:hero")
    assert stakes(t, "attack:backstage2:hero") == ([], False, False)
    assert stakes(t, "attack:backstage3:hero") == (["loss"], False, True)


def test_a_defender_is_told_what_each_answer_risks():
    t = table({"backstage": "3d9", "court": "4 5 6"}, {"hero": "8", **LAST_CANDLE})
    t.conspire("attack:backstage1:court2")
    assert stakes(t, "intercept") == (["loss"], False, False)
    assert stakes(t, "decline") == ([], False, False)

    t = table({"backstage": "12", "court": "4"}, {"hero": "8", **LAST_CANDLE})
    t.conspire("attack:backstage1:court2")
    assert stakes(t, "intercept") == (["win"], False, False)
    assert stakes(t, "decline") == (["loss"], False, False)


def test_a_win_and_a_draw_are_announced():
    t = table({"backstage": "9"}, {"court": "8^ 3", "losses": 2}).conspire()
    assert stakes(t, "attack:backstage1:court1") == (["win"], True, False)
    assert stakes(t, "attack:backstage1:court2") == (["win"], False, False)
    assert stakes(table(max_turns=3), "end_turn") == (["draw"], True, False)
    t = table({"hand": "1 2 3 4"}, max_turns=3)
    assert stakes(t, "end_turn") == ([], False, False)
    assert stakes(t.play("end_turn"), "discard:hand1") == (["draw"], True, False)


def test_no_game_ends_unannounced_and_none_goes_on_after_its_end_was():
    endings = set()
    for seed in range(20):
        rng = random.Random(seed)
        t = Table(warcourt.new_game("voltrine", seed=seed, heroes=True, max_turns=40))
        while not t.state.is_over:
            unsettled = []
            while not unsettled or t.asks in ANSWERED:
                # Left to chance, Infiltration would end nearly every game.
                name = rng.choice(t.legal("attack") or t.legal("c") or t.legal())
                unsettled.append((t.state.player, t.explain(name)))
                t.play(name)
                if t.state.is_over:
                    break
            for seat, explanation in unsettled:
                if t.state.is_over:
                    winners = t.state.result().winners
                    ending = "draw" if not winners else "win" if seat in winners else "loss"
                    assert ending in explanation["may_end"]
                    endings.add(ending)
                else:
                    assert not explanation["ends"]
    assert endings == {"win", "loss", "draw"}
