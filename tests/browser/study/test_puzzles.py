"""Puzzles of both games, solved by clicking."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.layout import NARROWEST, TIGHTEST, check_layout
from tests.browser.scythe.table import Table
from tests.browser.voltrine.gestures import Player, presses_for
from warcourt.lab.puzzles.shipped import shipped

ONE_ATTACK = r"section:move top:move (unit:\S+(?: to:\S+){2}) done dial:([1-7]) cards:(\d)"
FIGHT = next(
    one for one in shipped("scythe").values() if re.fullmatch(ONE_ATTACK, " ".join(one.solution))
)
POISONING = min(
    (one for one in shipped("voltrine").values() if one.theme == "poison"),
    key=lambda one: (one.solution[0] != "conspire", len(one.solution)),
)


def open_from_the_list(app, game, puzzle):
    app.page.goto(f"/puzzles/{game}")
    app.page.get_by_label("Theme").select_option(puzzle.theme)
    app.page.get_by_label(puzzle.difficulty.title(), exact=True).check()
    app.page.locator(f'[data-puzzle="{puzzle.id}"]').click()
    app.settle("deciding")
    expect(app.stage).to_contain_text(f"Player {puzzle.seat + 1} (you)")


def expect_verdict(app, verdict):
    expect(app.page.get_by_test_id("status")).to_have_attribute("data-verdict", verdict)


def expect_standing(app, game, puzzle, words):
    app.page.goto(f"/puzzles/{game}")
    link = app.page.locator(f'[data-puzzle="{puzzle.id}"]')
    expect(link).to_have_accessible_name(re.compile(f"{words}$"))


@pytest.mark.parametrize("size", ["desktop", "phone"])
def test_a_scythe_puzzle_is_solved_at_the_second_try(new_app, size):
    app = new_app(size)
    table = Table(app)
    march, dial, card = re.fullmatch(ONE_ATTACK, " ".join(FIGHT.solution)).groups()
    open_from_the_list(app, "scythe", FIGHT)
    table.press("top:coins end_turn")
    expect_verdict(app, "stars")
    if size == "phone":
        check_layout(app, "puzzle-failed", sizes=TIGHTEST, languages=["pt-BR"])
    app.page.get_by_test_id("retry").click()
    app.settle("deciding")

    table.press(f"top:move {march} done dial:{dial} card:{card} commit")
    expect_verdict(app, "solved")
    expect_standing(app, "scythe", FIGHT, "Solved")
    if size == "phone":
        check_layout(app, "puzzles", pick="h1", **NARROWEST)
        app.check_accessibility()


@pytest.mark.parametrize("size", ["desktop", "phone"])
def test_a_voltrine_puzzle_is_solved_with_help(new_app, size):
    app = new_app(size)
    player, page = Player(app), app.page
    open_from_the_list(app, "voltrine", POISONING)
    page.get_by_test_id("hint").click()
    expect(page.get_by_test_id("status")).to_contain_text("Next: ")
    page.get_by_test_id("solution").click()
    expect(page.get_by_test_id("status")).to_contain_text("Poison")
    app.settle("deciding")
    if size == "phone":
        check_layout(app, "puzzle-solution", sizes=TIGHTEST, languages=["it"])

    with page.expect_response("**/play") as answered:
        page.get_by_test_id("step").click()
    for action in POISONING.solution[1:]:
        app.settle("deciding")
        view = answered.value.json()["board"]["view"]
        with page.expect_response("**/play") as answered:
            for selector in presses_for(view, action):
                player.press(selector)
            player.confirm()
    expect_verdict(app, "solved")

    page.get_by_test_id("next").click()
    expect(page).not_to_have_url(re.compile(POISONING.id))
    app.settle("deciding")
    expect_standing(app, "voltrine", POISONING, "Solved with help")
