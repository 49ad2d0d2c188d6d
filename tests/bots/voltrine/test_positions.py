"""Positions with a known right answer. Seat 0 is on turn; seat 1 defends."""

import pytest

import warcourt
from tests.games.voltrine.scenes import table

EFFORTS = {"easy": 1, "medium": 1, "hard": 0.25, "expert": 0.1}
SEARCHERS = ["medium", "hard", "expert"]
ALL = ["easy", *SEARCHERS]
HELPLESS = {"bonus": 0, "tokens": 0, "decrees_used": ["peace_treaty"]}


def let_play(t, name, seed=0):
    """The bot answers for the deciding seat until the other is asked or the game is over."""
    bot, seat = warcourt.make_bot(name, seed, effort=EFFORTS[name]), t.state.player
    while t.state.player == seat:
        t.state.apply(bot.choose(t.state.sample(seat, seed + len(t.log))), t.log)
    return t


def can_win_conspiracy(state, seen=None):
    """Whether any way of spending wins at once, found by trying them all."""
    seen = set() if seen is None else seen
    if state.is_over or state.view(0)["decision"]["kind"] != "spend":
        return state.is_over and state.result().winners == [0]
    for action in state.legal_actions():
        if state.action_name(action).startswith(("attack", "craft", "equip", "strike")):
            after = state.clone()
            after.apply(action)
            key = repr(after.to_position()["sides"])
            if key not in seen:
                seen.add(key)
                if can_win_conspiracy(after, seen):
                    return True
    return False


WINS = {
    "with the card that beats it": ({"backstage": "4 9"}, {"court": "8^"}, ""),
    "with a Poison to craft": ({"backstage": "2 14"}, {"court": "15!"}, ""),
    "with a Disguise and a Poison": ({"backstage": "1 1 15"}, {"court": "8^"}, ""),
    "from the reserve": ({"backstage": "5", "reserve": ["poison+2"] * 2}, {"court": "8!"}, ""),
    "through a protector": ({"backstage": "9 4"}, {"court": "8^", "walls": "3^"}, ""),
    "by a third elimination": ({"backstage": "9"}, {"court": "2 8! 3", "losses": 2}, ""),
    "by a strike": ({"backstage": "2", "hero": "9"}, {"court": "8^"}, ""),
    "against the Hero": ({"backstage": "12 1 2"}, {"hero": "8^"}, ""),
}
DEEPER_WINS = {
    "with a card from the Gardens": ({}, {"court": "8!"}, "2 9 13"),
    "with a card from the hand": ({"hand": "2 9"}, {"court": "8!"}, ""),
    "after Total War": (
        {"court": "1 2 14", "walls": "15^", "backstage": "9", "bonus": 0},
        {"court": "8!", "walls": "3"},
        "",
    ),
}


@pytest.mark.parametrize(
    ("name", "case"),
    [(n, case) for n in ALL for case in WINS] + [(n, c) for n in SEARCHERS for c in DEEPER_WINS],
)
def test_takes_the_win(name, case):
    a, b, gardens = (WINS | DEEPER_WINS)[case]
    t = let_play(table(a, b | HELPLESS, gardens=gardens), name)
    assert t.state.is_over
    assert t.ending[0] == [0]


THREATS = {
    "with the Treaty": ({"bonus": 0}, ""),
    "with a card from the hand": ({"hand": "3", "decrees_used": ["peace_treaty"]}, ""),
    "with a card from the Gardens": ({"decrees_used": ["peace_treaty"]}, "3"),
    "with the one safe protector": ({"decrees_used": ["peace_treaty"]}, "12 3"),
}


@pytest.mark.parametrize("name", ALL)
@pytest.mark.parametrize("case", THREATS)
def test_defends_against_a_kill_in_one(name, case):
    b, gardens = THREATS[case]
    t = table({"backstage": "9^ 13^"}, {"court": "8^", **b}, gardens=gardens).play("conspire")
    assert can_win_conspiracy(t.fork().play("pass").state)
    assert not can_win_conspiracy(let_play(t, name).state)


@pytest.mark.parametrize("name", SEARCHERS)
def test_does_not_leave_its_last_protagonist_to_a_waiting_killer(name):
    a = {"court": "8^", "hand": "3", **HELPLESS}
    t = let_play(table(a, {"backstage": "9^", "bonus": 0}), name)
    assert t.zone(0, "walls").startswith("3") or "3" in t.zone(0, "court")


@pytest.mark.parametrize("name", ALL)
def test_keeps_the_treaty_when_nothing_is_at_stake(name):
    t = table({"backstage": "1^"}, {"court": "8^ 5", "walls": "3^ 11^"}).play("conspire")
    assert let_play(t, name).b["decrees_used"] == []


@pytest.mark.parametrize("name", ALL)
def test_uses_a_miss_to_find_the_card_after_a_reorder(name):
    a = {"court": "1 2", "backstage": "9 9 4", "bonus": 0, "tokens": 0}
    t = table(a, {"court": "8^ 3^", "losses": 2, **HELPLESS})
    t.play("end_turn reorder arrange_court:213 end_turn").conspire("attack:backstage1:court1")
    assert let_play(t, name).ending == ([0], "elimination")


@pytest.mark.parametrize("name", SEARCHERS)
def test_intercepts_a_killer_that_is_in_the_band(name):
    t = table({"backstage": "10^"}, {"court": "9!", "hero": "8", **HELPLESS})
    let_play(t.conspire("attack:backstage1:court1"), name)
    assert (t.a["losses"], t.b["losses"]) == (1, 0)


@pytest.mark.parametrize("name", ALL)
def test_does_not_intercept_the_card_that_would_defeat_its_hero(name):
    t = table({"backstage": "13^-4"}, {"court": "2 3", "hero": "8", **HELPLESS})
    assert not let_play(t.conspire("attack:backstage1:court1"), name).state.is_over


@pytest.mark.parametrize("name", ALL)
def test_does_not_attack_into_the_band_of_a_known_hero(name):
    t = table({"court": "1", "backstage": "10^"}, {"court": "9! 3", "hero": "8^", **HELPLESS})
    if name == "easy":
        t.conspire()
    let_play(t, name)
    assert t.asks != "intercept"


@pytest.mark.parametrize("name", ALL)
def test_does_not_sacrifice_its_last_life(name):
    t = let_play(table({"court": "1 2 3", "losses": 2, "backstage": "5 9"}, HELPLESS), name)
    assert t.a["losses"] == 2
