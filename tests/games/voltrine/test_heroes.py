"""Heroes (V36-V42)."""

import pytest

from tests.games.voltrine.scenes import table


def test_heroes_are_an_option():
    assert table().refusal("create_hero:court1") == "heroes_off"


def test_a_hero_is_paid_for_keeps_its_facing_and_is_replaced_twice_at_most():
    t = table({"court": "6^ 11"}, heroes=True)
    assert t.refusal("replace_hero:court1") == "no_hero"
    t.play("create_hero:court2")
    assert (t.costs, t.zone(0, "hero"), t.a["losses"]) == (["main"], "11", 0)
    assert t.refusal("create_hero:court1") == "hero_in_play"
    assert t.refusal("replace_hero:court1") == "already_used"
    t.play("end_turn end_turn replace_hero:court1")
    assert (t.zone(0, "hero"), t.zone(0, "court")) == ("6^", "11 - -")
    t.play("end_turn end_turn replace_hero:court1 end_turn end_turn")
    assert t.refusal("replace_hero:court1") == "hero_limit"


def test_a_hero_is_no_protagonist():
    alone = table({"court": "6"}, heroes=True)
    assert alone.refusal("create_hero:court1") == "needs_two_protagonists"
    t = table({"backstage": "7"}, {"court": "6^", "hero": "11"})
    assert t.conspire("attack:backstage1:court1").ending == ([0], "domination")


@pytest.mark.parametrize(("hero", "band"), [(8, range(5, 12)), (1, [1, 2, 3, 4, 13, 14, 15])])
def test_the_band_bars_attacks_on_a_face_up_hero(hero, band):
    def barred(value):
        t = table({"backstage": f"{value}+2"}, {"hero": f"{hero}^"}).conspire()
        return t.refusal("attack:backstage1:hero") == "in_band"

    assert [value for value in range(1, 16) if barred(value)] == list(band)


def test_a_card_outside_the_band_needs_the_right_power():
    t = table({"backstage": "12", "reserve": ["poison-2", "poison-1"]}, {"hero": "8^"}).conspire()
    assert not t.fork().play("attack:backstage1:hero").state.is_over
    t.play("equip:poison-2:backstage1 equip:poison-1:backstage1 attack:backstage1:hero")
    assert t.ending == ([0], "hero_defeated")


def test_a_hidden_hero_punishes_an_attack_from_its_band():
    t = table({"backstage": "9", "court": "1 2", "walls": "3"}, {"hero": "8"})
    t.conspire("attack:backstage1:hero")
    assert (t.zone(1, "hero"), t.gardens, t.state.player) == ("8^", [9], 1)
    assert t.play("victim:court1").zone(0, "court") == "- 2 -"


def test_a_tie_from_outside_the_band_turns_a_hero_up():
    t = table({"backstage": "12-4"}, {"hero": "8m"}).conspire("attack:backstage1:hero")
    assert t.zone(1, "hero") == "8^"


def test_an_interception_is_chosen_blind_and_wins_within_the_band():
    t = table({"backstage": "10 1"}, {"court": "9m 2", "hero": "8"})
    t.conspire("attack:backstage1:court1")
    assert (t.legal(), t.zone(0, "backstage", 1)) == (["intercept", "decline"], "? ? -")
    assert t.fork().play("decline").b["losses"] == 1
    t.play("intercept victim:court2")
    assert (t.zone(1, "hero"), t.zone(1, "court"), t.gardens[0]) == ("8^", "9m 2 -", 10)
    assert (t.a["losses"], t.b["bonus"], t.asks, t.state.player) == (1, 2, "spend", 0)


def test_no_interception_is_offered_for_a_face_up_target():
    t = table({"backstage": "10"}, {"court": "9^ 2", "hero": "8"})
    assert t.conspire("attack:backstage1:court1").b["losses"] == 1


def test_an_interception_outside_the_band_absorbs_the_attack_or_loses_the_game():
    b = {"walls": "12", "hero": "8m"}
    t = table({"backstage": "13"}, b).conspire("attack:backstage1:walls1 intercept")
    assert (t.zone(1, "hero"), t.zone(1, "walls"), t.a["losses"]) == ("8^", "12 - -", 0)
    t = table({"backstage": "13-4"}, b).conspire("attack:backstage1:walls1 intercept")
    assert t.ending == ([0], "hero_defeated")


def test_a_hero_strikes_once_and_a_conspirator_must_still_be_spent():
    t = table({"hero": "7m", "backstage": "1"}, {"court": "6 2", "hero": "3"})
    t.conspire("strike:court1")
    assert (t.b["losses"], t.a["bonus"], t.zone(0, "hero")) == (1, 2, "7^")
    assert (t.refusal("strike:court2"), t.refusal("call_off")) == ("already_struck", "must_spend")


def test_an_unused_strike_keeps_the_conspiracy_open():
    t = table({"hero": "7", "backstage": "1", "tokens": 0}, {"court": "6", "hero": "3"})
    t.play("conspire peace_treaty pass")
    assert t.refusal("strike:court1") == t.refusal("attack:backstage1:hero") == "treaty"
    assert t.play("spy:backstage1:hand").legal() == ["call_off"]


def test_the_treaty_does_not_protect_a_hero_that_intercepts():
    t = table({"backstage": "13-4"}, {"walls": "12", "hero": "8"})
    t.play("conspire peace_treaty pass attack:backstage1:walls1 intercept")
    assert t.ending == ([0], "hero_defeated")


def test_an_intercepted_infiltration_still_costs_its_sacrifice():
    t = table({"court": "10 12 1"}, {"court": "2 3", "hero": "8"})
    outside = t.fork().play("infiltrate:court2 intercept")
    assert (outside.a["losses"], outside.zone(1, "hero")) == (1, "8^")
    assert t.fork().play("infiltrate:court1 decline").zone(1, "hero") == "8"
    t.play("infiltrate:court1 intercept victim:court3")
    assert (t.a["losses"], t.b["bonus"], t.asks) == (2, 2, "turn")
    assert t.zone(1, "court") == outside.zone(1, "court") == "2 3 -"


def test_an_infiltration_that_would_show_nothing_is_not_intercepted():
    assert table({}, {"court": "2^ 3m", "hero": "8"}).play("infiltrate:court1").asks == "turn"


def test_a_hero_cannot_intercept_total_war():
    t = table({"court": "1 2 3", "walls": "4"}, {"walls": "5", "hero": "6"}).play("total_war")
    assert (t.asks, t.zone(1, "walls")) == ("turn", "- - -")


@pytest.mark.parametrize(("court", "losses"), [("1", 0), ("1 2", 2), ("1 2", 1)])
def test_an_attack_that_a_known_hero_will_punish_warns_if_that_loses_the_game(court, losses):
    t = table({"backstage": "9", "court": court, "losses": losses}, {"hero": "8!"}).conspire()
    fatal = t.explain("attack:backstage1:hero")["fatal"]
    t.play("attack:backstage1:hero")
    assert fatal == (t.play("victim:court1") if t.asks == "hero_victim" else t).state.is_over


def test_a_hero_that_wins_takes_a_lone_protagonist_unasked_and_the_game():
    t = table({"backstage": "9", "court": "1", "walls": "2"}, {"hero": "8"})
    assert t.conspire("attack:backstage1:hero").ending == ([1], "domination")


def test_the_band_looks_at_the_printed_value_under_a_disguise():
    t = table({"backstage": "7d9 1d9"}, {"hero": "8^"}).conspire()
    assert t.refusal("attack:backstage1:hero") == "in_band"
    assert t.play("attack:backstage2:hero").ending == ([0], "hero_defeated")


def test_a_seen_card_that_is_face_down_is_still_intercepted_for():
    t = table({"backstage": "10"}, {"court": "9! 2^", "hero": "8"})
    assert t.fork().conspire("attack:backstage1:court1").asks == "intercept"
    assert t.play("infiltrate:court1").asks == "intercept"


def test_a_strike_respects_shields_and_fights_like_any_attack():
    b = {"court": "6 7 2", "walls": "6", "hero": "5"}
    t = table({"hero": "7", "backstage": "1"}, b).conspire()
    assert t.legal("strike") == ["strike:court2", "strike:court3", "strike:walls1"]
    assert t.fork().play("strike:court2").zone(1, "court") == "6 7^ 2"
    assert t.fork().play("strike:court3").zone(1, "court", 0) == "? ? ?"
    assert t.play("strike:walls1").zone(1, "walls") == "- - -"


def test_a_strike_is_made_under_the_dominance_that_held_before_the_hero_turned_up():
    t = table({"hero": "8", "backstage": "1"}, {"walls": "7"}).conspire("strike:walls1")
    assert (t.dominant, t.b["bonus"]) == ("protector", 1)


def test_a_hero_counts_for_no_decree():
    t = table({"court": "1 2", "walls": "3", "hero": "4"})
    assert t.refusal("total_war") == "needs_three_protagonists"
    t = table({"court": "1", "hero": "4"})
    assert t.refusal("infiltrate:court1") == "needs_two_protagonists"
