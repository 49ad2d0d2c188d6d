"""Whole games against the easy bot. The tutorial's guided game is the one played by touch."""

from playwright.sync_api import expect

from tests.browser.scythe.table import Table

OPTIONS = {"factions": ["nordic", "rusviet"], "mats": ["engineering", "industrial"]}


def test_a_whole_game_by_clicking(app):
    app.open_table("scythe", ["human", "easy"], options=OPTIONS, seed=2)
    table = Table(app)
    table.press("top:produce produce:B5 produce:B6 end_turn")
    table.press("top:resources gain:wood gain:wood:B5")
    expect(table.prompt).to_contain_text("pick a resource; it must go on B5 (forest)")
    table.press("gain:wood:B5 end_turn")
    table.press("top:power bottom build:mill build:mill:B5 end_turn")
    table.press("top:move unit:worker:B6 to:C5 unit:character:A5 to:B6 end_turn")
    mine = table.view["seats"][0]
    assert (mine["structures"], mine["workers"]) == ({"mill": "B5"}, ["B5", "C5"])

    table.play_to_the_end(seed=1)
    assert table.expect_score_sheet()["reason"] == "sixth_star"
    table.picture("score-sheet", "desktop")
    app.check_accessibility()


def test_a_whole_game_by_keyboard(app):
    app.open_table("scythe", ["human", "easy"], options=OPTIONS, seed=3)
    app.page.evaluate("addEventListener('pointerdown', () => console.error('a pointer was used'))")
    table = Table(app, keyboard=True)

    table.press("top:move")
    expect(app.page.locator('[data-offer^="unit:"]:focus')).to_have_count(1)
    app.page.keyboard.press("ArrowDown")
    expect(app.page.locator("[data-hex]:focus")).to_have_count(1)
    expect(app.page.locator("[aria-live]").first).to_contain_text("Nordic, pick a unit to move")

    table.play_to_the_end(seed=2)
    assert table.expect_score_sheet()["reason"] == "sixth_star"
