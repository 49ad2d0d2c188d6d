"""What the shell adds to any game's table."""

import re

from playwright.sync_api import expect

from tests.browser.steps import (
    action_that,
    button,
    check_screen,
    choose,
    from_menu,
    link,
    press_choice,
)

ADA_FIRST = {"seed": 3, "options": {"mats": ["industrial"]}}


def test_undo_takes_back_a_step_and_a_reload_resumes_it(app):
    app.open_table("scythe", seed=3)
    undo = app.page.get_by_test_id("undo")
    expect(undo).to_be_disabled()
    before = app.table()["view"]
    choose(app, action_that(app, blocks_undo=False))
    prompt = app.page.get_by_test_id("prompt").inner_text()
    expect(app.page.get_by_test_id("announcements")).to_contain_text(prompt)
    check_screen(app, "choices")

    app.page.reload()
    expect(app.page.get_by_test_id("prompt")).to_have_text(prompt)
    expect(app.page).to_have_title(re.compile("Your turn"))

    # A long press asks what a button is, and the click that ends it does not press it.
    seq = app.table()["seq"]
    undo.dispatch_event("pointerdown", {"pointerType": "touch"})
    expect(app.page.get_by_role("tooltip")).to_contain_text("Take back your last step")
    undo.dispatch_event("click")
    app.settle()
    assert app.table()["seq"] == seq

    undo.click()
    expect(undo).to_be_disabled()
    assert app.table()["view"] == before


def test_a_step_that_cannot_be_undone_asks_first(app):
    app.set(confirmIrreversible=True)
    app.open_table("voltrine", seed=3)
    while not (final := action_that(app, blocks_undo=True)):
        choose(app)
        app.settle()
    seq = app.table()["seq"]
    press_choice(app, final)
    expect(app.page.get_by_role("dialog")).to_contain_text("be undone")
    check_screen(app, "confirm")
    button(app, "Cancel").click()
    assert app.table()["seq"] == seq

    press_choice(app, final)
    button(app, "Go ahead").click()
    expect(app.stage).not_to_have_attribute("data-seq", str(seq))


def test_hot_seat_shows_no_table_between_two_people(app):
    app.open_table("voltrine", ["human", "human"], names=["Ada", "Bo"], seed=3)
    button(app, "I am Ada").click()
    press_choice(app, app.actions()[0])
    assert app.settle("handover")
    expect(app.page.get_by_test_id("prompt")).to_have_count(0)
    expect(app.page.get_by_test_id("announcements")).to_be_empty()
    check_screen(app, "handover")

    app.page.reload()
    button(app, "I am Bo").click()
    app.settle("deciding")
    expect(app.stage).to_have_attribute("data-seat", "1")


def test_at_one_screen_a_bots_turn_plays_on_a_view_with_no_secrets(app):
    app.open_table("scythe", ["human", "random", "human"], names=["Ada", None, "Bo"], **ADA_FIRST)
    app.take_device()
    # Notes every step that is drawn beside somebody's objectives.
    app.page.evaluate(
        """() => new MutationObserver(() => {
            const { seq } = document.querySelector('[data-state]')?.dataset ?? {};
            if (document.querySelector('[data-objective]')) window.lastPrivate = Number(seq);
        }).observe(document.body, {subtree: true, attributes: true, childList: true})"""
    )
    choose(app, "section:move")
    choose(app, "top:coins")
    seq = app.table()["seq"]
    press_choice(app, "end_turn")
    expect(app.page.get_by_test_id("shared")).to_contain_text("I am Bo")
    assert app.page.evaluate("lastPrivate") == seq < int(app.stage.get_attribute("data-seq")) - 1
    check_screen(app, "shared")
    button(app, "I am Bo").click()
    expect(app.stage).to_have_attribute("data-seat", "2")

    # So does the turn of a bot that stands in for Bo, with his cards.
    seq = app.table()["seq"]
    from_menu(app, "Resign")
    app.page.get_by_test_id("confirm").click()
    expect(button(app, "I am Ada")).to_be_visible()
    assert app.page.evaluate("lastPrivate") == seq
    app.take_device()
    choose(app, "section:trade")
    choose(app, "end_turn")
    expect(app.page.get_by_test_id("log")).to_contain_text(re.compile("Bo resigns.*Bo.s bot"))
    expect(app.page.locator('[data-part="players"] [data-seat="2"]')).to_contain_text(
        "Bo\u2019s bot"
    )


def test_a_bots_turn_is_paced_until_skipped(app):
    app.set(pace="slow")
    app.page.clock.install()
    app.open_table("scythe", ["human", "easy", "easy"], seed=3)
    app.page.clock.pause_at(app.page.evaluate("Date.now() / 1000 + 60"))
    while app.table()["player"] == 0 and app.settle("deciding", "busy", "waiting") == "deciding":
        choose(app)
    skip = app.page.get_by_test_id("skip")
    expect(skip).to_be_visible()
    shown = app.stage.get_attribute("data-seq")
    assert int(shown) < app.table()["seq"]
    app.page.clock.run_for(2000)
    expect(app.stage).not_to_have_attribute("data-seq", shown)

    shown = app.stage.get_attribute("data-seq")
    reached = app.table()["seq"]
    skip.click()
    app.page.wait_for_function(
        "seq => document.querySelector('main').dataset.seq >= seq", arg=reached
    )


def test_a_hint_names_a_move_and_the_language_changes_mid_game(app):
    app.open_table("voltrine", seed=3)
    app.page.get_by_test_id("hint").click()
    expect(app.page.get_by_text("Hint: ")).to_be_visible()
    check_screen(app, "hint")

    prompt = app.page.get_by_test_id("prompt").inner_text()
    app.page.get_by_test_id("menu").click()
    app.page.get_by_label("Português").check()
    expect(app.page.get_by_text("Dica: ")).to_be_attached()
    expect(app.page.get_by_test_id("prompt")).not_to_have_text(prompt)
    check_screen(app, "menu")


def test_resigning_ends_the_game_and_my_games_lists_it(app):
    app.open_table("scythe", seed=3)
    first = app.open_table("voltrine", seed=3)
    from_menu(app, "Resign")
    app.page.get_by_test_id("confirm").click()
    expect(app.page.get_by_role("heading", name="Easy bot wins")).to_be_visible()
    expect(app.page.get_by_test_id("score-sheet")).to_contain_text("Player 1 resigns.")
    check_screen(app, "game-over")

    button(app, "Play again").click()
    app.settle("deciding")
    assert app.table()["id"] != first
    from_menu(app, "Abandon, with no result")
    app.page.get_by_test_id("confirm").click()
    expect(app.page.get_by_test_id("prompt")).to_contain_text("abandoned")

    app.page.goto("/")
    link(app, "My games").click()
    expect(app.page.get_by_role("region", name="Your turn")).to_contain_text(
        re.compile("Scythe.*Round 1")
    )
    finished = app.page.get_by_role("region", name="Finished").get_by_role("listitem")
    expect(finished).to_contain_text(["Abandoned", "Easy bot wins"])
    check_screen(app, "my-games")
