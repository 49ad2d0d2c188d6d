"""The analysis board: best turns, variations, notes, and a study passed on by link and file."""

import json

import pytest
from playwright.sync_api import expect

import warcourt
from tests.browser.layout import check_layout
from tests.browser.scythe.table import Table
from tests.browser.steps import button, check_screen, link
from tests.study.lines import random_turn


def open_tab(app, name):
    """On a phone the panel shows one part at a time."""
    if app.size == "phone":
        if not app.page.get_by_label(name, exact=True).and_(app.page.get_by_role("radio")).count():
            app.page.get_by_test_id("raise").click()
        app.page.get_by_role("radio", name=name, exact=True).check()


def rows(app):
    return app.page.get_by_test_id("turns").locator(".turn")


def play_best(app, rank):
    open_tab(app, "Best turns")
    best = app.page.get_by_test_id("panel").locator('[data-depth="3"]')
    expect(best.get_by_role("button")).to_have_count(3)
    best.get_by_role("button").nth(rank).click()
    open_tab(app, "Turns")


@pytest.mark.parametrize(("size", "game"), [("desktop", "Scythe"), ("phone", "Voltrine")])
def test_a_deal_is_analysed_branched_saved_and_shared(new_app, tmp_path, size, game):
    app = new_app(size)
    page = app.page
    page.goto("/analysis")
    button(app, f"New deal of {game}").click()
    # The same deal on every run.
    seeded = {"game": game.lower(), "seed": 3}
    page.route("**/study/deal", lambda route: route.continue_(post_data=json.dumps(seeded)))
    button(app, "Deal").click()
    app.settle("deciding")
    play_best(app, 0)
    expect(rows(app)).to_have_count(2)
    button(app, "Previous turn").click()
    play_best(app, 1)
    variation = page.get_by_role("list", name="Variation")
    expect(variation.locator("[aria-current]")).to_contain_text("Player")
    open_tab(app, "Note")
    page.get_by_test_id("note").fill("Sharper <b>here</b>")

    page.reload()
    app.settle("deciding")
    open_tab(app, "Turns")
    expect(variation.locator("[aria-current]")).to_contain_text("Sharper <b>here</b>")
    button(app, "Promote this variation").click()
    expect(rows(app).nth(1)).to_contain_text("Sharper")
    page.keyboard.press("v")
    expect(variation.locator("[aria-current]")).to_contain_text("Player")
    for key, row in [("Home", 0), ("ArrowDown", 1), ("ArrowUp", 0), ("ArrowRight", 1)]:
        page.keyboard.press(key)
        app.settle("deciding")
        expect(rows(app).nth(row)).to_have_attribute("aria-current", "step")
    page.keyboard.press("End")
    if size == "phone":
        check_screen(app, "analysis", sizes=("360x640",), languages=("pt-BR",))
    else:
        check_layout(app, "analysis", sizes=("1280x720", "844x340"), languages=("en",))
    turns = rows(app).all_inner_texts()

    page.get_by_test_id("save").click()
    page.get_by_label("Title").fill("Two ways")
    page.get_by_role("dialog").get_by_role("button", name="Save", exact=True).click()
    address = page.get_by_label("Link to the study", exact=True).input_value()
    with page.expect_download() as download:
        button(app, "Download as a file").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)

    friend = new_app(size)
    friend.page.goto(address)
    friend.settle("deciding")
    open_tab(friend, "Turns")
    expect(rows(friend)).to_have_text(turns, use_inner_text=True)
    expect(rows(friend).nth(1)).to_have_attribute("aria-current", "step")
    rows(friend).nth(2).click()
    button(friend, "Delete from here").click()
    expect(rows(friend)).to_have_count(2)
    study = address.partition("?")[0].rpartition("/")[2]
    assert len(app.api("GET", f"/studies/{study}")["study"]["turns"]) == 2

    if size == "desktop":
        page.goto("/analysis")
        expect(link(app, "Two ways")).to_be_visible()
        check_screen(app, "studies", sizes=("360x640",), languages=("pt-BR",))
        page.locator("[type=file]").set_input_files(file)
        expect(rows(app)).to_have_text(turns, use_inner_text=True)


def test_a_finished_game_opens_at_its_step_and_is_played_on_by_hand(app):
    state = warcourt.new_game("scythe", seed=3)
    request = {"game": "scythe", "seats": ["human", "human"], "names": ["Ada", "Bo"], "seed": 3}
    table, seq = app.api("POST", "/tables", request)["id"], 0
    for _ in range(2):
        seat = state.player
        for action in random_turn(state):
            move = {"seq": seq, "action": action}
            seq = app.api("POST", f"/tables/{table}/moves?seat={seat}", move)["seq"]
    app.api("POST", f"/tables/{table}/resign?seat=0")
    app.page.goto(f"/analysis/game/{table}?step={seq}")
    expect(rows(app).nth(2)).to_have_attribute("aria-current", "step")
    expect(rows(app).nth(2)).to_contain_text(f"1. {request['names'][seat]}")

    board = Table(app)
    board.use(app.page.locator('[data-offer^="top:"]').first)
    expect(rows(app)).to_have_count(4)
    board.use(app.page.get_by_test_id("undo"))
    expect(rows(app)).to_have_count(3)
    app.page.keyboard.press("Home")
    app.page.keyboard.press("ArrowDown")
    app.settle("deciding")
    expect(app.stage).to_have_attribute("data-seat", str(seat))
