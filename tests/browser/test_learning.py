"""The frame around lessons and guides. Each game tests its own lessons."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import NARROWEST, check_layout
from tests.browser.steps import GAMES, button, check_screen, from_menu, link, press_choice
from tests.browser.test_lost_answers import lose_the_answer


def test_a_lesson_offers_only_its_next_step_and_is_remembered(app):
    page = app.page
    page.goto("/learn/voltrine")
    link(app, "Start the first lesson").click()
    coach = page.get_by_test_id("coach")
    app.settle()
    check_screen(app, "lesson")
    page.keyboard.press("c")
    while app.settle() and coach.get_attribute("data-finished") == "false":
        if page.get_by_test_id("next").count():
            page.get_by_test_id("next").click()
        else:
            page.locator("[data-choice].primary").click()

    link(app, "All lessons").click()
    page.reload()
    expect(page.get_by_role("img", name="Done")).to_have_count(1)
    check_screen(app, "lessons")
    assert app.api("GET", "/me/tables") == []


@pytest.mark.parametrize("game", GAMES)
def test_the_guide_is_searched_and_linked_to(app, game):
    page = app.page
    page.goto(f"/guide/{game}")
    sections = page.locator("[data-section]")
    last = sections.last.get_attribute("data-section")
    title = sections.last.get_by_role("heading").first.inner_text()
    count = sections.count()
    check_screen(app, f"guide-{game}", sizes=["360x640"], languages=["pt-BR"])

    page.get_by_role("searchbox").fill(title.upper())
    expect(page.locator(f'[data-section="{last}"]')).to_be_visible()
    expect(page.locator(f'[data-section="{last}"] h2 mark').first).to_be_visible()
    assert sections.count() < count
    page.locator("[data-section] .link").first.click()
    expect(sections).to_have_count(count)
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value(title.upper())
    page.get_by_role("searchbox").fill("zzzz")
    expect(page.get_by_text("Nothing found")).to_be_visible()

    page.goto(f"/guide/{game}#{last}")
    expect(page.locator(f'[data-section="{last}"]')).to_be_in_viewport()


def test_the_guide_opens_over_a_table_and_leaves_it_as_it_was(app):
    app.open_table("voltrine", seed=3)
    from_menu(app, "Rules guide")
    expect(app.page.locator("[data-section]").first).to_be_visible()
    check_layout(app, "guide-drawer", **NARROWEST)
    page, shields = app.page, app.page.locator('[data-section="shields"]')
    page.evaluate("window.stage = document.querySelector('main')")
    page.get_by_role("navigation", name="Contents").get_by_role("button", name="Shields").click()
    page.get_by_role("navigation", name="Contents").get_by_role("button", name="Winning").click()
    expect(shields).not_to_be_in_viewport()
    page.go_back()
    expect(shields).to_be_in_viewport()
    button(app, "Close").click()
    page.wait_for_function("history.state.depth === 0")

    from_menu(app, "Rules guide")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.evaluate("stage.isConnected")
    assert app.settle() == "deciding"


def test_a_lesson_outlives_lost_answers_and_a_failed_reply(app):
    page, coach = app.page, app.page.get_by_test_id("coach")
    page.goto("/learn/voltrine/opening")
    page.get_by_test_id("next").click()
    refused = [lambda route: route.fulfill(status=429, json={"code": "rate_limited"})]
    mishaps = iter([lose_the_answer, *refused, lose_the_answer])
    asked = set()

    def befall(route):
        """Each move meets the next mishap when it is first sent; the reply also when retried."""
        move = route.request.post_data_json["seq"]
        repeated = move == 0 and move in asked
        asked.add(move)
        return route.continue_() if repeated else next(mishaps, lambda r: r.continue_())(route)

    page.route("**/moves?*", befall)
    press_choice(app, "pick:hand3")
    button(app, "Try again").click()
    expect(coach).to_contain_text("Both picks enter face up")
    assert app.table()["seq"] == 2

    button(app, "Start the lesson again").click()
    button(app, "Start again").click()
    expect(coach).to_have_attribute("data-step", "0")
