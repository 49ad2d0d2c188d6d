"""Conspiracy, combat, the workshop and the decrees (V18-V35, V43, V44)."""

import pytest

from tests.games.voltrine.scenes import opening, table


@pytest.mark.parametrize("gardens", ["", "7"])
def test_a_card_eliminates_the_next_lower_which_scores_for_nobody(gardens):
    t = table({"backstage": "9"}, {"court": "8 2"}, gardens=gardens)
    t.conspire("attack:backstage1:court1")
    assert t.gardens[-2:] == [9, 8]
    assert (t.b["losses"], t.a["bonus"], t.b["bonus"], t.asks) == (1, 2, 1, "turn")


def test_a_tie_turns_the_target_up():
    t = table({"backstage": "3"}, {"court": "3 2"}).conspire("attack:backstage1:court1")
    assert (t.gardens, t.zone(1, "court")) == ([3], "3^ 2 -")


def test_a_protector_shields_its_protagonist_and_survives_a_miss():
    t = table({"backstage": "9"}, {"court": "8 2", "walls": "5^ - 4^"}).conspire()
    assert t.refusal("attack:backstage1:court1") == "shielded"
    assert t.legal("attack") == [f"attack:backstage1:{p}" for p in ("court2", "walls1", "walls3")]
    t.play("attack:backstage1:walls1")
    assert (t.gardens, t.zone(1, "walls")) == ([9], "5^ - 4^")


@pytest.mark.parametrize("attacker", range(1, 16))
def test_each_value_beats_exactly_the_next_lower(attacker):
    def beats(value):
        t = table({"backstage": str(attacker)}, {"walls": f"{value}^"})
        return t.conspire("attack:backstage1:walls1").b["walls"][0] is None

    assert [value for value in range(1, 16) if beats(value)] == [attacker - 1 or 15]


def test_a_miss_shows_nothing_and_cannot_be_undone():
    t = table({"backstage": "9!"}, {"court": "4 2"}).conspire()
    assert t.explain("attack:backstage1:court1")["combat"] == {
        "power": 9,
        "beats": 8,
        "outcome": None,
        "interceptable": False,
    }
    assert t.state.apply(t.state.action_id("attack:backstage1:court1"), t.log)
    assert (t.zone(1, "court", 0), t.heard(0, "fought")[0]["target_value"]) == ("? ? -", None)


def test_conspiring_needs_a_conspirator():
    assert table().refusal("conspire") == "no_conspirator"


def test_the_defender_has_one_paid_reaction_that_spares_its_next_turn():
    t = table({"backstage": "4"}, {"bonus": 2, "hand": "5 6", "court": "3^ 2"}).play("conspire")
    assert t.explain("deploy:hand1:walls1")["cost"] == "bonus"  # although Protagonist dominates
    assert t.refusal("draw") == t.refusal("end_turn") == "not_now"
    t.play("deploy:hand1:walls1 done")
    assert (t.b["bonus"], t.state.player, t.refusal("reorder")) == (1, 1, "already_reacted")
    t.play("reveal:court2 pass spy:backstage1:backstage end_turn")
    assert "deploy:hand1:walls2" in t.legal()


def test_a_protector_deployed_in_reaction_enters_face_down_under_protector_dominance():
    t = table({"backstage": "4", "walls": "2^"}, {"hand": "5"})
    assert t.play("conspire deploy:hand1:walls1").zone(1, "walls", 0) == "? - -"


def test_a_reaction_can_score_but_not_be_repeated():
    t = table({"backstage": "4"}, {"walls": "5^"}, gardens="5")
    t.play("conspire redeploy:walls1:gardens done")
    assert (t.b["bonus"], t.refusal("reorder")) == (1, "already_reacted")


def test_a_defender_with_nothing_to_do_is_not_asked():
    t = table({"backstage": "4"}, {"bonus": 0, "tokens": 0, "walls": "2", "backstage": "3"})
    assert (t.play("conspire").asks, t.heard(0, "passed")[0]["forced"]) == ("spend", True)


def test_one_spend_is_compulsory_and_the_rest_may_be_kept():
    t = table({"backstage": "1 4 7"}).conspire()
    assert (t.refusal("call_off"), t.refusal("end_turn")) == ("must_spend", "not_now")
    t.play("spy:backstage2:hand call_off")
    assert (t.zone(0, "backstage"), t.asks) == ("1 - 7", "turn")
    assert t.refusal("conspire") == "already_used"


def test_spied_cards_are_followed_until_a_reorder():
    t = table({"backstage": "1"}, {"hand": "4 11", "court": "2 3"}).conspire("spy:backstage1:hand")
    t.play("end_turn draw deploy:hand1:court3 done")
    assert (t.zone(1, "hand", 0), t.zone(1, "court", 0)) == ("11^ ? ? ?", "? ? 4!")
    assert t.dominant is None
    t.play("end_turn discard:hand4 end_turn reorder arrange_court:123")
    assert t.zone(1, "court", 0) == "? ? ?"


def test_spying_on_the_backstage_sees_through_masks():
    t = table({"backstage": "1"}, {"backstage": "4m - 6"}).conspire("spy:backstage1:backstage")
    assert t.zone(1, "backstage", 0) == "4^m - 6^"


def test_poison_wraps():
    t = table({"backstage": "2 6 14", "court": "3"}, {"court": "15 5"})
    t.conspire("craft:backstage1:poison+2")
    assert t.explain("equip:poison+2:backstage3")["combat"]["beats"] == 15
    t.play("equip:poison+2:backstage3 attack:backstage3:court1 call_off")
    assert (t.b["losses"], t.zone(0, "backstage"), t.a["reserve"]) == (1, "- 6 -", [])


def test_a_disguise_copies_a_face_up_enemy_card():
    t = table({"backstage": "1 3", "reserve": ["poison+1"]}, {"court": "8^ 7 2", "hand": "12^"})
    t.conspire()
    assert t.legal("craft:backstage1:dis") == [f"craft:backstage1:disguise{v}" for v in (8, 12)]
    assert t.refusal("craft:backstage1:disguise7") == "no_model"
    t.play("craft:backstage1:disguise8 equip:disguise8:backstage2")
    fights = [t.fork().play(f"attack:backstage2:court{slot}") for slot in (1, 2, 3)]
    assert [f.heard(0, "fought")[0]["outcome"] for f in fights] == ["tie", "win", "miss"]
    t.play("equip:poison+1:backstage2 attack:backstage2:court1")
    assert t.zone(1, "court") == "- 7 2"


def test_the_reserve_holds_three_and_poison_stops_at_six():
    t = table({"backstage": "4+6", "reserve": ["poison+1"] * 3}).conspire()
    assert t.refusal("craft:backstage1:mask") == "reserve_full"
    assert t.refusal("equip:poison+1:backstage1") == "poison_limit"
    t.play("spy:backstage1:hand redeploy:gardens4:backstage1")
    assert (t.zone(0, "backstage"), t.a["reserve"]) == ("4^ - -", ["poison+1"] * 3)


def test_a_card_wears_one_disguise_and_one_mask():
    t = table({"backstage": "4md9", "reserve": ["disguise3", "mask"]})
    assert t.refusal("equip:disguise3:backstage1") == "already_equipped"
    assert t.refusal("equip:mask:backstage1") == "already_equipped"
    assert t.refusal("equip:poison-1:backstage1") == "not_in_reserve"


def test_a_mask_goes_on_outside_conspiracies_and_stops_every_token():
    t = table({"backstage": "7^", "hand": "2", "reserve": ["mask"]}, {"hand": "3m"})
    assert t.fork().conspire().refusal("equip:mask:hand1") == "mask_in_conspiracy"
    t.play("equip:mask:hand1")
    assert t.refusal("reveal:hand1") == t.refusal("reveal_enemy:hand1") == "masked"


def test_equipment_follows_its_card_and_a_target_fights_with_its_printed_value():
    t = table({"backstage": "4md9+2"}, {"backstage": "12 5"}).play("redeploy:backstage1:walls1")
    assert t.zone(0, "walls", 1) == "?md9+2 - -"
    t.play("end_turn").conspire("attack:backstage1:walls1")
    assert t.zone(0, "walls") == "4 - -"
    assert t.play("attack:backstage2:walls1").zone(0, "walls") == "- - -"


def test_infiltration_spares_a_masked_card_but_a_tie_does_not():
    t = table({"backstage": "4", "court": "1 2"}, {"court": "4m 9"}).play("infiltrate:court1")
    assert t.zone(1, "court") == "4m 9^ -"
    assert (t.a["losses"], t.zone(0, "court"), t.b["bonus"], t.costs) == (1, "- 2 -", 1, [])
    assert t.conspire("attack:backstage1:court1").zone(1, "court") == "4^ 9^ -"


def test_infiltration_needs_two_protagonists_and_comes_once():
    assert table({"court": "1"}).refusal("infiltrate:court1") == "needs_two_protagonists"
    t = table({"court": "1 2 3"}).play("infiltrate:court1")
    assert t.refusal("infiltrate:court2") == "decree_used"


def test_a_third_loss_by_infiltration_ends_the_game_before_anything_is_shown():
    t = table({"losses": 2}, {"court": "4 9"})
    assert t.explain("infiltrate:court1")["fatal"]
    assert t.play("infiltrate:court1").ending == ([1], "elimination")
    assert t.zone(1, "court") == "4 9 -"


def test_an_overthrow_pays_the_defender_under_the_dominance_that_it_ends():
    t = table({"backstage": "9"}, {"walls": "8^"}).conspire("attack:backstage1:walls1")
    assert (t.a["bonus"], t.b["bonus"], t.dominant) == (1, 2, None)


def test_total_war_takes_protectors_then_conspirators_and_wastes_the_rest():
    t = table({"court": "2 3 5", "walls": "1^ 4^ 7^"}, {"walls": "9", "backstage": "12"})
    t.play("total_war")
    assert (t.gardens, t.costs, t.asks) == ([1, 4, 7, 9, 12], [], "turn")
    assert (t.a["losses"], t.b["losses"]) == (0, 0)


def test_total_war_lets_its_player_choose_and_holds_its_dominance():
    a = {"court": "1 3 4", "walls": "2^ 2^ 5^", "bonus": 0}
    t = table(a, {"walls": "9 - 10", "backstage": "12 13", "bonus": 0}).play("total_war")
    assert t.legal() == ["victim:walls1", "victim:walls3"]
    assert t.refusal("victim:backstage1") == "protectors_first"
    t.play("victim:walls3 victim:backstage2")
    assert (t.zone(1, "backstage"), t.a["bonus"], t.b["bonus"]) == ("12 - -", 1, 2)


def test_total_war_needs_a_full_court_and_a_protector():
    assert table({"walls": "1"}).refusal("total_war") == "needs_three_protagonists"
    assert table({"court": "1 2 3"}).refusal("total_war") == "needs_protector"


def test_the_treaty_is_free_and_lasts_one_conspiracy():
    t = table({"backstage": "9 1"}, {"court": "8 2", "bonus": 0}).play("conspire")
    assert t.refusal("reorder") == "no_bonus_action"
    t.play("peace_treaty pass")
    assert (t.refusal("attack:backstage1:court1"), t.refusal("call_off")) == (
        "treaty",
        "must_spend",
    )
    t.play("spy:backstage2:hand call_off end_turn end_turn conspire")
    assert t.refusal("peace_treaty") == "decree_used"
    assert t.play("pass attack:backstage1:court1").b["losses"] == 1


def test_the_treaty_needs_an_empty_zone_only_when_it_is_played():
    t = table({"backstage": "9"}, {"walls": "2", "backstage": "3"}).play("conspire")
    assert t.refusal("peace_treaty") == "treaty_condition"
    t.play("redeploy:backstage1:walls2 done peace_treaty pass")
    assert t.legal("attack") == ["attack:backstage1:walls1", "attack:backstage1:walls2"]


@pytest.mark.parametrize(("losses", "reason"), [(0, "domination"), (2, "elimination")])
def test_losing_the_last_protagonist_loses_whatever_is_in_hand(losses, reason):
    t = table({"backstage": "9 1"}, {"court": "8", "hand": "2 3 4", "losses": losses})
    assert t.conspire("attack:backstage1:court1").ending == ([0], reason)
    assert t.state.result().scores == [losses + 1, 0]


def test_a_disguise_and_a_poison_win_on_the_first_turn_unless_the_defender_reacts():
    t = opening("5 9 1", "6 2 3").play("pick:hand3 pick:hand1 draw")
    t.play("deploy:hand1:backstage1 deploy:hand1:backstage2 deploy:hand1:backstage3 conspire")
    kill = "pass craft:backstage1:disguise6 craft:backstage2:poison+1 equip:disguise6:backstage3 "
    kill += "equip:poison+1:backstage3"
    assert t.fork().play(f"{kill} attack:backstage3:court1").ending == ([0], "domination")
    assert t.fork().play(f"peace_treaty {kill}").refusal("attack:backstage3:court1") == "treaty"
    assert not t.play(f"deploy:hand1:court2 done {kill} attack:backstage3:court1").state.is_over


@pytest.mark.parametrize("deed", ["spy:backstage1:hand", "craft:backstage1:mask"])
def test_a_spent_conspirator_scores_in_the_gardens(deed):
    assert table({"backstage": "5"}, gardens="5").conspire(deed).a["bonus"] == 2


def test_a_sacrificed_protagonist_scores_in_the_gardens():
    assert table({"court": "5 1"}, gardens="5").play("infiltrate:court1").a["bonus"] == 2


def test_the_victims_of_total_war_score_for_nobody():
    t = table({"court": "1 2 3", "walls": "9 12"}, {"walls": "9", "backstage": "12"})
    assert (t.play("total_war").gardens, t.a["bonus"], t.b["bonus"]) == ([9, 12, 9, 12], 1, 1)


def test_a_defeated_card_overflows_the_gardens_after_its_attacker_has_scored():
    t = table({"backstage": "9"}, {"walls": "8"}, gardens="9 1 1 3 3 5 5 12")
    t.conspire("attack:backstage1:walls1")
    assert (t.gardens, t.a["bonus"]) == ([8], 2)


def test_the_defender_may_turn_up_an_attacker_under_conspirator_dominance():
    t = table({"backstage": "7^ 9"}, {"bonus": 0}).play("conspire reveal_enemy:backstage2")
    assert (t.zone(0, "backstage", 1), t.b["tokens"], t.asks) == ("7^ 9^ -", 2, "react")


def test_the_defender_cannot_equip():
    t = table({"backstage": "4"}, {"backstage": "5", "reserve": ["mask", "poison+1"]})
    assert t.play("conspire").legal("equip") == []


def test_a_token_between_spends_sets_the_dominance_of_the_next():
    t = table({"backstage": "1 9", "walls": "2"}, {"walls": "8"}).conspire("spy:backstage1:hand")
    assert t.refusal("draw") == t.refusal("infiltrate:court1") == "not_now"
    assert t.fork().play("attack:backstage2:walls1").b["bonus"] == 1
    assert t.play("reveal:walls1 attack:backstage2:walls1").b["bonus"] == 2


def test_a_miss_uses_up_the_equipment_of_its_target():
    t = table({"backstage": "9"}, {"walls": "4md2+1"}).conspire("attack:backstage1:walls1")
    assert t.zone(1, "walls") == "4 - -"
