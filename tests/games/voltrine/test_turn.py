"""Setup, payment, Draw, Deploy, Redeploy, Reorder, tokens and the Gardens (V1-V17, V30, V31)."""

import pytest

import warcourt
from tests.games.voltrine.scenes import Table, opening, scene, table


def test_the_deck_has_two_of_each_value_and_groups_follow_the_value():
    game = warcourt.game("voltrine")
    assert list(game.census(warcourt.new_game("voltrine", seed=1)).values()) == [2] * 15
    cards = game.components()["cards"]
    assert [card["group"] for card in cards] == ["conspirator", "protector", "protagonist"] * 5
    assert (cards[0]["name"], cards[0]["beats"]) == ("slave", 15)


def test_the_lower_pick_starts():
    t = opening("5 9 1", "6 2 3").play("pick:hand3 pick:hand1")
    assert (t.zone(0, "court"), t.zone(1, "court")) == ("1^ - -", "6^ - -")
    assert (t.state.player, t.state.round, t.view["deck"]) == (0, 1, 24)
    assert (t.zone(0, "hand"), t.zone(1, "hand")) == ("5 9", "2 3")
    points = {"protagonist": 3, "protector": 0, "conspirator": 1}
    assert t.view["balance"] == {**points, "dominant": "protagonist"}
    assert opening("5 9 1", "6 2 3").play("pick:hand2 pick:hand1").state.player == 1


def test_equal_picks_start_by_lot():
    tables = [opening("5 9 1", "1 2 3", rng=[n, n**5, 3, 4]) for n in range(1, 40)]
    assert {t.play("pick:hand3 pick:hand1").state.player for t in tables} == {0, 1}


def test_the_first_pick_is_secret_until_both_are_made():
    one, other = (opening("5 9 1", "6 2 3").play(f"pick:hand{n}") for n in (1, 3))
    assert (one.state.view(1), one.heard(1)) == (other.state.view(1), other.heard(1))
    assert other.state.view(0)["decision"]["picked"] == "hand3"


def test_a_new_game_gives_three_bonus_actions_and_three_tokens():
    side = warcourt.new_game("voltrine", seed=3).view(0)["sides"][0]
    assert (side["bonus"], side["tokens"], len(side["hand"])) == (3, 3, 3)


def test_the_main_action_is_spent_before_bonus_actions_and_each_type_comes_once():
    t = table({"bonus": 3}).play("draw deploy:hand1:backstage1 done")
    assert (t.costs, t.a["bonus"]) == (["main", "bonus"], 2)
    assert t.refusal("draw") == "already_used"


def test_a_free_use_is_the_only_use_of_its_type():
    t = table({"court": "6^ 9", "hand": "4 7"})
    t.play("deploy:hand1:backstage1 done redeploy:backstage1:walls1 draw")
    assert (t.costs, t.a["bonus"]) == (["free", "free", "main"], 1)
    assert t.refusal("deploy:hand1:court3") == "already_used"


def test_with_nothing_left_to_pay_only_free_things_remain():
    t = table({"bonus": 0, "court": "6^ 9", "backstage": "4"}).play("draw")
    assert t.refusal("conspire") == t.refusal("reorder") == "no_action_left"
    assert {"deploy:hand1:court3", "reveal:court2", "infiltrate:court1"} <= set(t.legal())


def test_a_new_turn_restores_the_main_action_but_no_bonus_action():
    t = table().play("reorder arrange_court:123 draw end_turn end_turn")
    assert (t.view["main_action"], t.view["used"], t.a["bonus"]) == (True, [], 0)
    assert (t.view["turn"], t.state.round) == (5, 3)


def test_dominance_holds_throughout_a_deploy():
    t = table({"court": "3 6", "hand": "4 2 10"}, {"hand": "5"})
    t.play("deploy:hand1:court3 deploy:hand1:walls1 deploy:hand1:walls2")
    assert (t.zone(0, "court"), t.zone(0, "walls")) == ("3 6 4", "2^ 10^ -")
    points = {"protagonist": 0, "protector": 3, "conspirator": 1}
    assert t.view["balance"] == {**points, "dominant": "protector"}
    assert t.play("end_turn deploy:hand1:walls3").zone(1, "walls") == "- - 5"


def test_a_deploy_takes_three_cards_into_empty_slots_and_the_hand_closes_up():
    t = table({"hand": "1 2 3 4 5"})
    assert t.refusal("deploy:hand1:court1") == "slot_taken"
    assert t.refusal("done") == "not_now"
    t.play("deploy:hand2:backstage3 deploy:hand2:backstage1 deploy:hand1:walls3")
    assert (t.asks, t.zone(0, "hand"), t.zone(0, "backstage")) == ("turn", "4 5", "3 - 2")


def test_a_swap_counts_as_two_of_the_three_cards_of_a_redeploy():
    t = table({"backstage": "4", "walls": "10^ 2^"}, gardens="12")
    t.play("redeploy:backstage1:walls1")
    assert t.refusal("redeploy:walls1:walls3") == "already_moved"
    assert t.refusal("redeploy:backstage1:gardens") == "already_moved"
    assert t.refusal("redeploy:walls2:gardens12") == "swap_too_late"
    t.play("redeploy:gardens12:backstage2")
    assert (t.zone(0, "walls"), t.zone(0, "backstage")) == ("4 2^ -", "10^ 12^ -")
    assert (t.asks, t.gardens) == ("turn", [])


@pytest.mark.parametrize("name", ["redeploy:court1:walls1", "redeploy:hand1:walls1"])
def test_protagonists_and_hand_cards_cannot_be_redeployed(name):
    with pytest.raises(warcourt.IllegalActionError, match="no action is named"):
        table({"hand": "3"}).play(name)


def test_a_redeploy_moves_within_the_walls_but_not_within_the_backstage():
    t = table({"backstage": "4", "walls": "10^"})
    assert t.refusal("redeploy:backstage1:backstage2") == "same_zone"
    assert t.play("redeploy:walls1:walls3").zone(0, "walls") == "- - 10^"


def test_a_card_just_laid_in_the_gardens_stays_but_its_twin_may_leave():
    t = table({"backstage": "4 7"}, gardens="4")
    t.play("redeploy:backstage1:gardens")
    assert t.fork().play("redeploy:gardens4:walls1").refusal("redeploy:gardens4:walls2") == (
        "already_moved"
    )
    assert t.refusal("redeploy:backstage2:gardens4") is None


def test_a_swap_with_full_gardens_scores_and_does_not_overflow():
    t = table({"backstage": "6+2"}, gardens="1 2 3 4 5 9 10 11 12")
    t.play("redeploy:backstage1:gardens12")
    assert (t.gardens, t.zone(0, "backstage")) == ([1, 2, 3, 4, 5, 9, 10, 11, 6], "12^ - -")
    assert t.a["bonus"] == 2


def test_the_card_that_leaves_in_a_swap_makes_no_pair():
    assert (
        table({"backstage": "6"}, gardens="6").play("redeploy:gardens6:backstage1").a["bonus"] == 1
    )


def test_a_reorder_hides_its_arrangement():
    t = table({"court": "5^ 9^ 13^", "walls": "7^"}).play("reorder")
    other = t.fork().play("arrange_court:123")
    t.log.clear()
    assert t.play("arrange_court:312").zone(0, "court") == "13 5 9"
    assert (t.zone(0, "court", 1), t.zone(0, "walls", 1)) == ("? ? ?", "7^ - -")
    assert (t.state.view(1), t.heard(1)) == (other.state.view(1), other.heard(1))


def test_a_reorder_turns_down_hand_and_backstage_and_leaves_the_hero():
    t = table({"court": "5^", "hand": "1^ 2^", "backstage": "3^ - 4^", "hero": "8^"})
    t.play("reorder arrange_court:231")
    assert (t.zone(0, "court"), t.zone(0, "hero")) == ("- - 5", "8^")
    assert (t.zone(0, "hand", 1), t.zone(0, "backstage", 1)) == ("? ?", "? - ?")


def test_a_reorder_shuffles_hand_and_backstage():
    side = {"hand": "1 2", "backstage": "3 - 4"}
    tables = [table(side, rng=[n, n**5, 3, 4]) for n in range(1, 40)]
    played = [t.play("reorder arrange_court:123") for t in tables]
    assert {t.zone(0, "hand") for t in played} == {"1 2", "2 1"}
    assert {t.zone(0, "backstage") for t in played} == {"3 - 4", "4 - 3"}


def test_only_hidden_protectors_are_rearranged():
    t = table({"walls": "2! 5^ 8"}).play("reorder")
    assert t.legal() == ["arrange_walls:123", "arrange_walls:321"]
    assert t.refusal("arrange_walls:213") == "protector_fixed"
    t.play("arrange_walls:321 arrange_court:123")
    assert (t.zone(0, "walls"), t.zone(0, "walls", 1)) == ("8 5^ 2", "? 5^ ?")


def test_an_empty_deck_is_refilled_from_the_gardens():
    a = {"court": "1 1 2", "walls": "2 3 3", "backstage": "4 4 5", "hand": "5"}
    b = {"court": "6 6 7", "walls": "7 8 8", "backstage": "9 9 10", "hand": "10 11"}
    t = table(a, b, gardens="11 12 12 13 13 14 14 15").play("draw")
    assert (len(t.a["hand"]), t.a["hand"][1]["value"]) == (4, 15)
    assert (t.view["deck"], t.gardens) == (6, [])


def test_a_draw_is_secret():
    t = table(deck="4 9 2").play("draw")
    assert (t.zone(0, "hand"), t.zone(0, "hand", 1)) == ("4 9 2", "? ? ?")
    assert [t.heard(seat, "drew")[0]["values"] for seat in (0, 1, None)] == [[4, 9, 2], None, None]


def test_a_hand_never_exceeds_six():
    assert len(table({"hand": "1 2 3 4"}).play("draw").a["hand"]) == 6
    assert table({"hand": "1 2 3 4 5 6"}).refusal("draw") == "hand_full"


def test_the_turn_ends_by_discarding_to_three_and_a_pair_scores():
    t = table({"hand": "5 1 9 12 13"}, gardens="5").play("end_turn discard:hand1")
    assert (t.a["bonus"], t.gardens, t.asks) == (2, [5, 5], "discard")
    assert (t.play("discard:hand2").state.player, t.zone(0, "hand")) == (1, "1 12 13")


@pytest.mark.parametrize(
    ("gardens", "value", "bonus"),
    [
        ("3 5", 4, 2),
        ("14 15", 1, 2),
        ("15 2", 1, 2),
        ("1 2", 15, 2),
        ("7 3 7 8 9", 3, 2),
        ("7 3 7 8 9", 10, 2),
        ("7 3 7 8 9", 8, 2),
        ("7 3 7 8 9", 12, 1),
        ("3 6", 4, 1),
    ],
)
def test_a_card_scores_once_for_any_pair_or_run(gardens, value, bonus):
    t = table({"backstage": str(value)}, gardens=gardens)
    assert t.explain("redeploy:backstage1:gardens")["garden_bonus"] == bonus - 1
    assert t.play("redeploy:backstage1:gardens").a["bonus"] == bonus


def test_bonus_actions_stop_at_three():
    t = table({"backstage": "5", "bonus": 3}, gardens="5")
    explained = t.explain("redeploy:backstage1:gardens")
    assert (explained["patterns"], explained["garden_bonus"]) == (["pair"], 0)
    assert t.play("redeploy:backstage1:gardens").a["bonus"] == 3


def test_a_tenth_card_sends_the_nine_to_the_deck():
    t = table({"backstage": "6"}, gardens="6 1 2 3 4 5 7 8 9")
    deck = t.view["deck"]
    assert t.explain("redeploy:backstage1:gardens")["overflows"]
    t.play("redeploy:backstage1:gardens")
    assert (t.gardens, t.view["deck"], t.a["bonus"]) == ([6], deck + 9, 1)


def test_a_token_shifts_dominance():
    t = table({"court": "3^ 6", "backstage": "7"}, {"court": "1^ 9", "walls": "5^"})
    assert (t.dominant, t.refusal("reveal_enemy:court2")) == (None, "needs_conspirator_dominance")
    points = {"protagonist": 3, "protector": 3, "conspirator": 4}
    assert t.explain("reveal:backstage1")["balance"] == {**points, "dominant": "conspirator"}
    t.play("reveal:backstage1")
    assert (t.a["tokens"], t.explain("conspire")["cost"]) == (2, "free")
    assert t.explain("reveal_enemy:court2")["balance"] is None
    assert t.play("reveal_enemy:court2").zone(1, "court", 0) == "1^ 9^ -"


def test_tokens_reach_hand_and_hero_and_run_out():
    t = table({"hand": "3 4", "hero": "6", "tokens": 2}).play("reveal:hand1")
    assert (t.dominant, t.refusal("reveal:hand1")) == (None, "already_up")
    assert t.play("reveal:hero").view["balance"]["protagonist"] == 1
    assert t.play("end_turn end_turn").refusal("reveal:hand2") == "no_token"


def test_reorder_is_free_while_protector_dominates():
    assert table({"walls": "2^"}).explain("reorder")["cost"] == "free"


def test_the_game_is_drawn_when_the_last_turn_ends():
    t = Table(warcourt.from_position(scene(turn=1))).play("end_turn " * 199)
    assert (t.state.is_over, t.view["turn"]) == (False, 200)
    assert t.play("end_turn").ending == ([], "turn_limit")
    assert t.state.result().ranks == [1, 1]


def test_running_out_of_time_in_the_reaction_window_loses():
    t = table({"backstage": "4"}).play("conspire")
    t.state.forfeit(1, "time")
    assert (t.ending, t.legal()) == (([0], "forfeit"), [])
    assert warcourt.from_position(t.state.to_position()).result().ranks == [1, 2]
