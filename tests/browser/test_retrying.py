"""The review's panel, and a second try at a mistake."""

import re

import pytest
from playwright.sync_api import expect

import warcourt
from benchmarks.review import idle_actions
from tests.browser.steps import button, check_screen, press_choice
from tests.study.idling import NAMES, idle_game


def play(app, actions):
    for action in actions:
        app.settle("deciding")
        with app.page.expect_response("**/study/play"):
            press_choice(app, action)
    app.settle("deciding", "reading")
    app.page.keyboard.press("Escape")


@pytest.mark.parametrize(("game", "size"), [("scythe", "phone"), ("voltrine", "desktop")])
def test_a_mistake_is_shown_and_tried_again(new_app, game, size):
    app = new_app(size)
    page, table = app.page, idle_game(app.api, game)
    # A lost piece is asked for again.
    page.route("**/review/piece*", lambda route: route.abort(), times=1)
    page.goto(f"/replay/{table}")
    expect(page.get_by_test_id("review")).to_have_attribute("data-done", "true")
    review = app.api("POST", f"/tables/{table}/review")
    mistake = next(turn for turn in review["turns"] if turn["mistake"] and turn["seat"] == 0)
    better, points = mistake["better"], round(mistake["loss"] + 0.001)

    if size == "phone":
        page.get_by_test_id("raise").click()
    accuracy = round(review["players"][0]["accuracy"] + 0.001)
    expect(page.get_by_role("row", name=NAMES[0])).to_contain_text(f"{accuracy}%")

    button(app, "Next mistake").click()
    expect(app.stage).to_have_attribute("data-step", str(better["index"]))
    card = page.get_by_test_id("featured" if size == "phone" else "mistake").first
    expect(card).to_be_in_viewport()
    expect(card).to_contain_text(f" {points} points")
    expect(card.locator("[data-turn=better]")).to_contain_text(re.compile(r"etter[^:]*: \w+ .+\."))
    check_screen(app, f"review-{game}")

    card.get_by_role("button", name="Try again").click()
    verdict = page.get_by_test_id("verdict")
    expect(verdict).to_have_text("Find a better turn.")
    page.go_back()
    card.get_by_role("button", name="Try again").click()
    position = app.api("GET", f"/tables/{table}/position?step={better['index']}")["position"]
    play(app, idle_actions(warcourt.from_position(position)))
    expect(verdict).to_have_text(f"Much the same: it loses {points} points.")
    check_screen(app, f"retry-{game}")

    button(app, "Start the turn over").click()
    expect(verdict).to_have_text("Find a better turn.")
    state, actions = warcourt.from_position(position), list(better["actions"])
    for action in actions:
        state.apply(state.action_id(action))
    actions += idle_actions(state) if state.player == 0 else []
    play(app, actions)
    body = {"index": better["index"], "actions": actions}
    judged = app.api("POST", f"/tables/{table}/review/retry", body)
    is_best = judged["better"] is None
    expect(verdict).to_contain_text(
        "Well played" if is_best else f"{round(judged['loss'] + 0.001)}"
    )
    assert is_best or actions != better["actions"]

    button(app, "Back to the review").click()
    expect(app.stage).to_have_attribute("data-step", str(better["index"]))
    if size == "phone":
        page.get_by_test_id("raise").click()
    page.get_by_test_id("mistake").first.get_by_role("link", name="Analyse").click()
    expect(page).to_have_url(re.compile("/analysis/"))
    app.settle("deciding")


def test_a_short_phone_shows_the_map_and_a_try_leads_to_the_next_mistake(new_app):
    app = new_app("phone", viewport={"width": 390, "height": 664})
    page, table = app.page, idle_game(app.api, "scythe")
    page.goto(f"/replay/{table}")
    expect(page.get_by_test_id("review")).to_have_attribute("data-done", "true")
    assert page.locator("[data-part=map]").bounding_box()["height"] > 300
    mat = page.locator("[data-tab=mat]")
    mat.click()
    button(app, "Next step").click()
    expect(app.stage).to_have_attribute("data-step", "1")
    expect(mat).to_have_attribute("aria-expanded", "true")
    button(app, "Previous step").click()

    turns = app.api("POST", f"/tables/{table}/review")["turns"]
    first, second, *_ = (
        turn["better"]["index"] for turn in turns if turn["mistake"] and turn["seat"] == 0
    )
    button(app, "Next mistake").click()
    button(app, "Try again").click()
    position = app.api("GET", f"/tables/{table}/position?step={first}")["position"]
    play(app, idle_actions(warcourt.from_position(position)))
    button(app, "Next mistake").click()
    expect(app.stage).to_have_attribute("data-step", str(second))
    expect(page.get_by_test_id("featured")).to_be_in_viewport()
    expect(page).to_have_url(re.compile(f"step={second}$"))
