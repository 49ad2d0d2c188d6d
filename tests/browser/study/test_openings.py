"""The opening explorer and its trainer. Nothing here depends on which lines the book holds."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.layout import TIGHTEST, check_layout
from tests.browser.scythe.table import Table

PATH = "/openings/scythe/rusviet/industrial"
ROUNDS = 8


def check_once(app, name, **how):
    """The check goes through every size itself, so one device is enough."""
    if app.size == "desktop":
        check_layout(app, name, sizes=TIGHTEST[:2], languages=["pt-BR"], **how)


def raise_panel(table):
    if table.app.size == "phone":
        table.use(table.page.get_by_test_id("raise"))


def follow(table, figures):
    page = table.page
    place, sentence = page.get_by_test_id("place"), page.get_by_test_id("sentence")
    turns = page.get_by_test_id("turns").locator("button span").all_text_contents()
    assert len(turns) == ROUNDS
    for number, words in enumerate(turns[:2], 1):
        expect(place).to_have_text(f"Round {number} of 8")
        expect(sentence).to_have_text(words)
        assert re.match("Move|Trade|Produce|Bolster|Take|Gain", words), words
        table.use(page.get_by_test_id("turn-on"))
    expect(page).to_have_url(re.compile(r"line=1&turn=3$"))
    drawn = next(index for index, words in enumerate(turns) if words.startswith("Move"))
    raise_panel(table)
    table.use(page.get_by_test_id("turns").locator("button").nth(drawn))
    expect(page.locator("[data-sketch]").first).to_be_attached()
    check_once(table.app, "openings-explorer")

    page.keyboard.press("End")
    expect(place).to_have_text("After round 8")
    expect(page.locator("[data-sketch]")).to_have_count(0)
    raise_panel(table)
    table.use(page.get_by_role("radio", name="Line 2"))
    expect(page).to_have_url(re.compile(r"line=2&turn=9$"))
    fared = figures["lines"][1]["fared"]
    expect(page.get_by_test_id("figures")).to_contain_text(
        f"won {fared['wins']:g} of {fared['games']} games"
    )
    expect(page.get_by_test_id("figures")).to_contain_text("Banned in tournaments")
    table.use(page.get_by_role("radio", name="Par"))


def stray(table):
    """Leave the book through a lost answer and a reload, and come back."""
    page = table.page
    place, sentence = page.get_by_test_id("place"), page.get_by_test_id("sentence")
    expect(sentence).to_have_text("You are in the book, on its first line.")
    table.press("top:coins")
    page.route("**/practice", lambda route: route.abort(), times=1)
    table.press("end_turn")
    expect(place).to_have_text("Round 1 of 8")
    table.press("end_turn")
    page.reload()
    expect(place).to_have_text("Round 2 of 8")
    expect(sentence).to_contain_text("You have left the book")
    expect(page.get_by_test_id("book-hint")).to_be_disabled()
    table.use(page.get_by_test_id("undo"))
    table.use(page.get_by_test_id("undo"))


def train(table, figures):
    page = table.page
    place, sentence = page.get_by_test_id("place"), page.get_by_test_id("sentence")
    table.use(page.get_by_test_id("book-hint"))
    expect(page.locator("[data-hinted]").first).to_be_visible()
    check_once(table.app, "openings-trainer")
    table.use(page.get_by_test_id("play-hint"))
    for number in range(2, ROUNDS + 1):
        expect(place).to_have_text(f"Round {number} of 8")
        page.keyboard.press("h")
        page.get_by_test_id("play-hint").dispatch_event("click")
    expect(sentence).to_have_text(re.compile(r"As good as the book\..* (\d+)% to win.* \1%\."))
    counts = map(str, figures["lines"][0]["built"].values())
    cells = [text for count in counts for text in (count, count, "")]
    expect(page.get_by_test_id("comparison").locator("td")).to_have_text(cells)
    check_once(table.app, "openings-verdict", only='[data-testid="panel"]')


@pytest.mark.parametrize("size", ["desktop", "phone"])
def test_an_opening_is_followed_and_practised(new_app, size):
    app = new_app(size)
    page, table = app.page, Table(app)
    (book,) = app.api("GET", "/openings")
    figures = next(one for one in book["openings"] if PATH.endswith("{row}/{column}".format(**one)))
    page.goto("/openings")
    expect(page.locator('a[href^="/openings/scythe/"]')).to_have_count(49)
    expect(page.get_by_role("img", name="Banned in tournaments")).to_have_count(2)
    check_once(app, "openings")
    page.locator(f'a[href="{PATH}"]').click()
    app.settle()
    follow(table, figures)
    page.get_by_role("link", name="Practise").click()
    app.settle("deciding")
    if size == "phone":
        stray(table)
    train(table, figures)
    if size == "phone":
        table.use(page.get_by_role("button", name="Start again"))
        expect(page.get_by_test_id("place")).to_have_text("Round 1 of 8")
    else:
        page.get_by_role("button", name="Analyse").click()
        expect(page).to_have_url(re.compile("/analysis/"))
        expect(page.get_by_test_id("log")).to_contain_text("Round 9")
