"""The frame around lessons and guides. Each game tests its own lessons."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import GAMES, button, check_screen, from_menu, link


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
    check_screen(app, f"guide-{game}")

    page.get_by_role("searchbox").fill(title.upper())
    expect(page.locator(f'[data-section="{last}"]')).to_be_visible()
    assert sections.count() < count
    page.get_by_role("searchbox").fill("zzzz")
    expect(page.get_by_text("Nothing found")).to_be_visible()

    page.goto(f"/guide/{game}#{last}")
    expect(page.locator(f'[data-section="{last}"]')).to_be_in_viewport()


def test_the_guide_opens_over_a_table_and_leaves_it_as_it_was(app):
    app.open_table("voltrine", seed=3)
    from_menu(app, "Rules guide")
    expect(app.page.locator("[data-section]").first).to_be_visible()
    app.shot("shell/guide-drawer")
    button(app, "Close").click()
    assert app.settle() == "deciding"
