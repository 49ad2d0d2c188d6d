"""The tutorial is finished on a phone by doing only what the screen points at."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import SIZES
from tests.browser.layout import FULL, check_layout
from tests.browser.scythe.table import Table
from tests.games.scythe.positions import seat

CLIPPED = """() => [...document.querySelectorAll('.scythe *, figure *')]
    .filter((box) => box instanceof HTMLElement && box.matches('button, h2, p, li, .tile')
        && box.innerText.trim() && !box.closest('[data-part="players"]'))
    .filter((box) => {
        const edge = box.getBoundingClientRect();
        const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
        for (let text; (text = walker.nextNode()); ) {
            if (!text.data.trim() || text.parentElement.closest('.sr-only')) continue;
            const range = new Range();
            range.selectNode(text);
            const { left, right, width } = range.getBoundingClientRect();
            if (width && (left < edge.left - 1 || right > edge.right + 1)) return true;
        }
    })
    .map((box) => box.innerText)"""
LESSON_VIEWS = [("360x640", "pt-BR"), ("844x340", "it"), ("360x640", "it"), ("1366x768", "en")]
# What a beginner must have been told before the first game, the three tips included.
TOPICS = [
    *("Move", "Bolster", "Trade", "Produce", "Upgrade", "Deploy", "Build", "Enlist"),
    *("Armory", "Monument", "Mill", "Mine", "structure tile", "neighbour"),
    *("river", "lake", "tunnels", "encounter", "objective", "sixth star", "A tie goes to"),
    *("Tip: guard your popularity", "Tip: the threat", "Tip: head for the Factory"),
]


def check_new_moment(table, seen):
    """Check the layout the first time that the table asks for a kind of thing, at a tight size.

    With WARCOURT_LAYOUT=full, check every step.
    """
    lesson = table.page.url.rpartition("/")[2]
    marked = [key.partition(":")[0] for key in table.offers("[data-hinted]")]
    moment = marked[0] if marked else lesson
    if FULL:
        moment = f"{lesson}-{table.page.get_by_test_id('coach').get_attribute('data-step')}"
    if moment not in seen:
        size, language = LESSON_VIEWS[len(seen) % len(LESSON_VIEWS)]
        check_layout(table.app, f"scythe-lesson-{moment}", sizes=[size], languages=[language])
        seen.add(moment)


def follow_the_coach(table, heard, seen):
    """Press "Next", or the one thing that is marked, until the lesson has nothing more to say."""
    coach = table.page.get_by_test_id("coach")
    marked = table.page.locator('[data-testid="next"], [data-hinted]')
    table.app.settle()
    heard.append(coach.inner_text())
    while marked.count():
        check_new_moment(table, seen)
        table.use(marked.first)
        heard.append(coach.inner_text())
    return coach


def test_every_lesson_and_the_guided_game_by_touch(phone):
    table = Table(phone)
    phone.page.goto("/learn/scythe/table")
    finished, heard, seen = [], [], set()
    while (name := phone.page.url.rpartition("/")[2]) != "game":
        expect(follow_the_coach(table, heard, seen)).to_have_attribute("data-finished", "true")
        finished.append(name)
        if name == "score":
            phone.page.get_by_role("button", name="Score sheet").tap()
            phone.page.get_by_role("button", name="Back to the lesson").tap()
        phone.page.get_by_role("link", name="Next lesson").tap()
        expect(phone.page.get_by_test_id("coach")).to_have_attribute("data-step", "0")
    assert len(finished) == 10
    assert [topic for topic in TOPICS if topic not in " ".join(heard)] == []

    coach = follow_the_coach(table, heard, seen)
    table.press("top:produce")
    expect(coach).to_contain_text("Pick territories with your workers")
    table.press(table.offers('[data-offer^="produce:"]')[0])
    while "end_turn" not in (offers := table.offers()):
        table.press("done" if "done" in offers else offers[0])
    expect(coach).not_to_contain_text("Pick territories with your workers")
    table.play_to_the_end(seed=3)
    assert table.expect_score_sheet()["reason"] == "sixth_star"
    expect(coach).to_have_attribute("data-finished", "true")


def test_the_table_links_to_the_guide_and_shows_a_hint(app):
    app.open_table("scythe", ["human", "random"], options={"mats": ["industrial"]}, seed=1)
    table = Table(app)
    table.use(app.page.get_by_test_id("hint"))
    expect(app.page.locator('[data-part="mat"] [data-hinted]')).to_have_count(1)
    table.picture("hint", "desktop")

    table.tooltip(app.page.locator('[data-bottom="enlist"]')).get_by_role("button").click()
    guide = app.page.get_by_role("dialog")
    expect(guide.locator('[data-section="enlist"]')).to_be_in_viewport()
    guide.get_by_role("searchbox").fill("artillery")
    expect(guide.locator("[data-section]")).to_have_count(1)
    expect(guide).to_contain_text("you may pay 1 power, and your opponent loses 2")
    table.picture("guide", "desktop")
    app.check_accessibility()


@pytest.mark.parametrize(("locale", "word"), [("pt-BR", "Fortificar"), ("it", "Rafforza")])
def test_no_text_is_clipped_in_translation(new_app, locale, word):
    app = new_app(locale=locale)
    crowded = seat("rusviet", "militant", factory_card=2, objectives=[14, 16], section="move")
    table = Table.at(app, crowded, seat("togawa"), bots="random")
    expect(table.part("mat")).to_contain_text(word)
    table.press("top:power")
    for size in ("desktop", "phone"):
        app.page.set_viewport_size(SIZES[size])
        expect(app.page.locator("[data-tab]")).to_have_count(5 if size == "phone" else 0)
        assert app.page.evaluate(CLIPPED) == []

    app.page.goto("/guide/scythe")
    expect(app.page.locator('[data-section="encounterCards"] button').last).to_be_attached()
    assert app.page.evaluate(CLIPPED) == []
