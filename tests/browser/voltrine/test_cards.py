"""What the table shows before a move, why it refuses one, and the ways to handle a card."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import press_choice
from tests.browser.voltrine.gestures import Player, button, spot


def test_cost_gardens_dominance_and_power_are_shown_before_a_move(app):
    player = Player(app).sit(
        {"court": "3^ 6", "walls": "4", "backstage": "7 9"},
        {"court": "8^ 1^", "walls": "- - 5^"},
        gardens="3 5",
    )
    preview, before = player.part("preview"), player.view
    expect(app.page.locator(button("reorder"))).to_contain_text("Free")
    expect(app.page.locator(button("draw"))).to_contain_text("Main action")

    player.press(spot("own.walls1"))
    expect(preview).to_contain_text("Redeploy: Main action")
    expect(player.at("own.backstage3")).to_contain_text("Conspirator")
    expect(player.at("gardens")).to_contain_text("+1 bonus")
    player.at("gardens").focus()
    expect(preview).to_contain_text("Takes your main action. Makes a run in the Gardens")

    player.press(spot("own.tokens"))
    player.press(spot("own.court2"))
    expect(preview).to_contain_text("Protagonist will dominate.")
    expect(preview).to_contain_text("Can\u2019t be undone.")
    expect(player.part("balance")).to_contain_text("3→6")
    app.check_accessibility()
    app.page.keyboard.press("Escape")
    assert player.view == before

    player.play("conspire pass").press(spot("own.backstage2"))
    expect(player.at("foe.court1")).to_contain_text("Wins")
    expect(player.at("foe.court2")).to_contain_text("Misses")
    player.press(spot("foe.court1"))
    expect(preview).to_contain_text("Power 9 beats only 8. It wins.")

    player.press(button("cancel"))
    player.press(spot("own.backstage2"))
    app.page.locator(button("spy:backstage2:hand")).hover()
    expect(preview).to_contain_text("You already know every card there.")
    player.press(button("craft"))
    expect(app.page.get_by_role("dialog")).to_contain_text("Disguise")
    app.check_accessibility()


def test_what_cannot_be_picked_says_why_and_links_to_its_rule(app):
    player = Player(app).sit({"backstage": "9"}, {"court": "8^ 6", "walls": "5^"})
    player.press(spot("own.total_war"))
    expect(player.part("dock")).to_contain_text("You need three protagonists.")

    player.play("conspire pass").press(spot("own.backstage1"))
    player.at("foe.court1").hover()
    tooltip = app.page.get_by_role("tooltip")
    expect(tooltip).to_contain_text("A protector shields this protagonist")
    tooltip.get_by_text("Read the rule").click()
    expect(app.page.locator('[data-section="field"]')).to_be_in_viewport()


@pytest.mark.parametrize("size", ["desktop", "phone"])
def test_cards_are_dragged_and_a_move_is_undone(new_app, size):
    app = new_app(size, reduced_motion="no-preference")
    player = Player(app).sit({"hand": "4 11", "walls": "5"}, gardens="12")
    player.drag("own.hand1", "own.walls1")
    expect(player.part("preview")).to_contain_text("That slot is taken.")

    player.drag("own.hand2", "own.backstage3")
    expect(player.at("own.backstage3")).to_have_accessible_name(re.compile("Knight 11. Face down"))
    player.wait()
    player.press('[data-testid="undo"]')
    expect(player.at("own.hand2")).to_have_accessible_name(re.compile("Knight 11"))
    player.wait()

    player.drag("cell1", "own.walls1")
    expect(player.at("own.walls1")).to_have_accessible_name(re.compile("Duke 12. Face up"))
    assert player.view["gardens"][0] == 5


def test_the_notebook_rules_out_a_miss_and_can_be_switched_off(app):
    player = Player(app).sit({"court": "3 6", "backstage": "9 2"}, {"court": "12 14"})
    player.play("conspire pass attack:backstage1:court1")
    target = player.at("foe.court1")
    expect(target).to_have_accessible_name(re.compile("It can be: 1\u20137, 10\u201315."))
    expect(target).to_contain_text("8 · 9")

    app.page.get_by_role("switch", name="Notebook").uncheck()
    app.page.reload()
    player.wait()
    expect(target).to_have_accessible_name(re.compile(r"Face down\.$"))
    expect(target).not_to_contain_text("8 · 9")


def test_hidden_cards_are_rearranged_and_the_other_seat_cannot_follow_them(app):
    player = Player(app, keys=True).sit({"court": "3^ 6^ -", "walls": "2 5^ 8", "hand": "7 7 9 9"})
    player.play("reorder arrange_walls:321 arrange_court:231")
    assert player.values(0, "walls") == [8, 5, 2]
    assert player.values(0, "court") == [6, None, 3]

    player.play("end_turn discard:hand4")
    expect(player.at("foe.court1")).to_have_accessible_name(re.compile("hidden.*can be: 3, 6."))


def test_a_wasteful_an_irreversible_and_a_fatal_step_each_warn_first(app):
    app.set(confirmIrreversible=True)
    player = Player(app).sit({"losses": 2})
    before = player.view
    player.press(button("end_turn"))
    expect(app.page.get_by_role("dialog")).to_contain_text("You have not used your main action.")
    app.page.keyboard.press("Escape")

    player.press(spot("deck"))
    expect(player.part("preview")).to_contain_text("Can\u2019t be undone.")
    player.press(spot("own.infiltration"))
    player.press(spot("own.court1"))
    expect(player.part("preview")).to_contain_text("This loses you the game!")
    assert player.view == before


def test_a_lone_protagonist_is_not_left_without_a_warning(app):
    player = Player(app).sit({"court": "8^", "hand": "3"})
    expect(app.page.get_by_test_id("prompt")).to_contain_text("If your only protagonist falls")
    player.press(button("end_turn"))
    expect(app.page.get_by_role("dialog")).to_contain_text("if it falls, you lose at once")


def test_arrow_keys_reach_cards_that_cannot_be_played(app):
    player = Player(app).sit({"walls": "5^"}, {"court": "8^", "walls": "2^"})
    player.at("own.walls1").focus()
    app.page.keyboard.press("ArrowDown")
    expect(player.at("own.court1")).to_be_focused()
    player.at("foe.walls1").focus()
    app.page.keyboard.press("ArrowUp")
    expect(player.at("foe.court1")).to_be_focused()
    expect(app.page.get_by_role("tooltip")).to_contain_text("Shielded by a protector.")


def test_a_crafted_kill_is_played_by_keyboard_and_announced(app):
    player = Player(app, keys=True).sit({"backstage": "2 7"}, {"court": "8^ 3"})
    player.play("conspire pass craft:backstage1:poison+2 equip:poison+2:backstage2")
    player.play("attack:backstage2:court1")
    expect(app.page.get_by_test_id("announcements")).to_contain_text(
        "with power 9, defeats Captain"
    )


def test_a_move_that_a_hero_could_punish_with_the_game_says_so_first(app):
    player = Player(app).sit({"court": "9 2", "backstage": "7", "losses": 1}, {"hero": "8"})
    preview = player.part("preview")
    player.press(spot("own.infiltration"))
    expect(player.at("own.court1")).to_contain_text("Risk")
    player.press(spot("own.court1"))
    expect(preview).to_contain_text("intercepts with this card in its band, you lose the game!")

    player.press(button("cancel"))
    press_choice(app, "infiltrate:court1")
    expect(app.page.get_by_role("dialog")).to_contain_text("in its band, you lose the game!")
    app.page.get_by_role("button", name="Cancel").click()
    app.page.keyboard.press("c")

    player.play("conspire pass").press(spot("own.backstage1"))
    player.press(spot("foe.hero"))
    expect(preview).to_contain_text("in the hidden Hero\u2019s band, you lose a protagonist.")

    player.sit({"backstage": "3d9"}, {"hero": "8"}).play("conspire pass attack:backstage1:court1")
    player.press(button("intercept"))
    expect(app.page.get_by_role("dialog")).to_contain_text("defeats your Hero, you lose the game!")


def test_the_log_says_why_a_defender_was_not_asked(app):
    player = Player(app).sit(
        {"backstage": "9"},
        {"court": "8^ 3^", "walls": "- 5^", "backstage": "2^", "bonus": 0, "tokens": 0},
    )
    player.play("conspire attack:backstage1:court1")
    log = app.page.get_by_test_id("log")
    expect(log).to_contain_text("Player 2 has no reaction left.")
    expect(log).to_contain_text("Bishop 9 defeats Captain 8.")


def test_the_list_of_choices_tells_two_cards_of_one_value_apart(app):
    Player(app).sit({"court": "3^ 6", "hand": "6 9"}, {"court": "8^ 1^"})
    app.page.keyboard.press("c")
    expect(app.page.locator('[data-choice="reveal:court2"]')).to_have_text(
        "Reveal Scholar 6 (Court 2)"
    )
    labels = app.page.locator("[data-choice]").all_inner_texts()
    assert len(set(labels)) == len(labels)
