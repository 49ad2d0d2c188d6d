"""Against the Automa: the form, its turn scene by scene, a whole game and the lesson."""

from playwright.sync_api import expect

from tests.browser.scythe.table import Table
from tests.browser.scythe.test_clubs import FITS
from tests.browser.scythe.test_tutorial import follow_the_coach
from tests.games.scythe.modules.solo import solo_position
from tests.games.scythe.positions import seat

OPTIONS = {"factions": ["saxony", "nordic"], "mats": ["industrial"], "automa": "automa"}
# Notes each prompt, with where the Automa's first worker is drawn and whether the log has it.
WATCH = """() => {
    [window.scenes, window.logged] = [new Map(), new Map()];
    const prompt = document.querySelector('[data-testid="prompt"]');
    const log = document.querySelector('[data-testid="log"]');
    const worker = document.querySelector('[data-piece^="nordic worker1"]');
    new MutationObserver(() => {
        scenes.set(prompt.textContent, worker.dataset.piece.slice(-2));
        logged.set(prompt.textContent, log.textContent.includes('moves its worker'));
    }).observe(prompt, {subtree: true, characterData: true, childList: true});
}"""


def test_solo_is_chosen_on_the_form_and_sets_aside_what_it_does_not_go_with(app):
    page = app.page
    page.goto("/new/scythe")
    page.get_by_role("button", name="Add a player").click()
    page.get_by_label("Player mat").nth(1).select_option("patriotic")
    page.get_by_role("checkbox", name="Promotional cards").check()
    page.get_by_role("radio", name="War").check()
    page.get_by_role("radio", name="Solo").check()
    expect(page.get_by_role("checkbox")).to_have_count(1)
    expect(page.get_by_label("Player mat")).to_have_count(1)
    page.get_by_role("radio", name="Automaszyna").check()
    Table(app).picture("solo-form")
    app.check_accessibility()
    page.get_by_test_id("start").click()
    app.settle()
    chosen = app.table()["options"]
    assert (chosen["automa"], chosen["players"], chosen["promos"]) == ("automaszyna", 2, False)
    expect(Table(app).part("players")).to_contain_text("Automaszyna")


def test_the_automas_turn_is_shown_and_a_solo_game_is_played_to_its_end(app):
    app.open_table("scythe", ["human", "random"], options=OPTIONS, seed=11)
    table = Table(app)
    table.press("top:power")
    app.store(pace="fast")
    app.page.evaluate(WATCH)
    table.press("end_turn")
    expect(table.offer("top:coins")).to_be_visible()
    assert app.page.evaluate("[...scenes]") == [
        ["Nordic draws Automa card 3, and plays scheme 1.", "B5"],
        ["Worker: it picks the worker on B5 (forest), first in reading order.", "B5"],
        ["2 territories in reach suit the move, while rivers and lakes confine it.", "B5"],
        ["Of those, nearest to the Factory: C5.", "B5"],
        ["Nordic moves its worker from B5 to C5 (mountain): nearest to the Factory.", "C5"],
        ["Saxony, choose an action on your mat, or move a unit.", "C5"],
    ]
    assert app.page.evaluate("[...logged.values()]") == [False] * 4 + [True] * 2
    expect(table.part("tracker")).to_have_attribute("data-marker", "1")
    assert app.page.evaluate(FITS)
    app.check_accessibility()

    table.press("top:coins end_turn")
    app.page.get_by_test_id("skip-automa").click()
    expect(table.part("automa-card")).to_contain_text("Card 19")
    table.expect_log("Raid: impossible, as it has nowhere to go.")

    app.store(pace="instant")
    table.play_to_the_end(seed=1)
    assert table.expect_score_sheet()["reason"] == "sixth_star"
    table.expect_log("Scheme 2 begins.")
    last = table.part("tracker").get_attribute("data-marker")
    table.picture("solo-end")

    app.page.get_by_role("link", name="Replay and review").click()
    expect(table.part("tracker")).to_have_attribute("data-marker", "0")
    app.page.keyboard.press("End")
    expect(table.part("tracker")).to_have_attribute("data-marker", last)


def test_the_automa_attacks_and_its_turn_goes_on_after_the_combat(app):
    rusviet, crimea = seat("rusviet", power=7, mechs=["E5"]), seat("crimea", character="E4")
    position = solo_position(rusviet, crimea, tracker={"marker": 9, "deck": [14]})
    app.open_table("scythe", ["human", "random"], position=position)
    table = Table(app)
    table.press("top:coins end_turn")
    expect(table.part("players")).to_contain_text("Rusviet Automa")
    table.expect_log("Rusviet attacks Crimea on E4")
    table.press("commit")
    expect(table.part("stage")).to_contain_text("Rusviet fights by card")
    expect(table.part("tracker")).to_have_attribute("data-marker", "10")
    table.picture("solo-combat")
    table.press("continue top:power")


def test_a_hint_cuts_the_automas_turn_short_and_brings_back_the_mat(phone):
    phone.open_table("scythe", ["human", "random"], options=OPTIONS, seed=11)
    table, page = Table(phone), phone.page
    table.press("top:power")
    phone.store(pace="slow")
    table.press("end_turn")
    expect(table.part("recital")).to_be_visible()
    for _ in range(2):
        page.get_by_test_id("hint").tap()
        expect(table.part("mat").locator("[data-hinted]")).to_be_visible()
        expect(page.get_by_test_id("choices")).to_have_count(0)
        page.get_by_role("button", name="Close").tap()
        page.locator('[data-tab="faction"]').tap()


def test_the_automas_lesson_by_touch(phone):
    phone.page.goto("/learn/scythe/automa")
    table, heard = Table(phone), []
    expect(follow_the_coach(table, heard, {"top", "end_turn"})).to_have_attribute(
        "data-finished", "true"
    )
    expect(table.part("tracker")).to_have_attribute("data-marker", "3")
    expect(table.part("automa-card")).to_be_in_viewport()
