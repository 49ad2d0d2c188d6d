"""Flags, Traps, the auction, gifts, seven players and the help for beginners."""

from playwright.sync_api import expect

from tests.browser.layout import NARROWEST, check_layout
from tests.browser.scythe.table import Table
from tests.games.scythe.positions import seat

FITS = """() => [document.documentElement, document.querySelector('.scythe')].every(
    (box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth)"""


def test_a_flag_is_planted_and_a_hidden_trap_is_sprung(app):
    table = Table.at(app, seat("albion", character="D4"), seat("togawa", character="E5"))
    table.press("top:move unit:character:D4 to:D3")
    table.press("flag end_turn")
    app.take_device()
    table.press("top:move unit:character:E5 to:D6")
    table.picture("trap", "desktop")
    table.press("trap:power unit:worker:H7 to:H6 end_turn")
    app.take_device()
    table.press("top:power end_turn")
    app.take_device()
    table.press("top:power end_turn")
    app.take_device()
    expect(app.page.locator('[data-token="flag:D3"]')).to_be_attached()
    expect(app.page.locator('[data-hex="D6"]')).to_have_accessible_name(
        "D6 (forest). Togawa: the character and an armed Trap."
    )

    table.press("top:move unit:character:D3")
    expect(table.tooltip(table.offer("to:D6"))).to_contain_text("Springs a Trap.")
    table.press("to:D6")
    expect(app.page.locator('[data-token="sprung:D6"]')).to_be_attached()
    table.expect_log("Albion springs a Trap on D6 (forest): lose 3 power.")
    assert table.view["seats"][0]["power"] == 2


def test_an_auction_ends_and_the_bid_is_on_the_score_sheet(app):
    options = {"auction": True, "max_rounds": 1}
    app.open_table("scythe", ["human", "human"], options=options, seed=4)
    app.take_device()
    table = Table(app)
    first, second = (pair["faction"] for pair in table.view["seats"])
    table.press(f"bid:{first}:0")
    app.take_device()
    table.use(app.page.get_by_role("button", name="Raise the bid"))
    expect(table.offer(f"bid:{first}:2")).to_be_visible()
    table.picture("auction")
    expect(app.page.get_by_text("dealt after the auction")).to_be_visible()
    app.check_accessibility()
    field = app.page.get_by_role("spinbutton")
    for refused in ("0", "51", "1.5", ""):
        field.fill(refused)
        field.press("Enter")
    assert table.view["auction"][0] == {"seat": 0, "coins": 0}
    field.fill("12")
    field.press("Enter")
    app.settle("handover")
    app.take_device()
    table.use(app.page.locator(f'[data-pair="{second}"] button'))
    table.press(f"bid:{second}:0")
    for _ in range(2):
        app.take_device()
        table.press("top:power end_turn")
    expect(app.page.get_by_role("dialog")).to_contain_text("This is your last turn")
    table.use(app.page.get_by_test_id("confirm"))

    bids = app.page.locator('[data-row="bid"] td')
    expect(bids).to_have_count(2)
    assert sorted(bids.all_inner_texts()) == ["-12", "0"]
    expect(app.page.locator('[data-row="territories"] td').first).to_have_text("4(2\u00d72)")
    table.expect_score_sheet()


def test_seven_players_fit_the_screen_and_coins_can_be_given(app):
    options = {"invaders": True, "gifts": True}
    app.open_table("scythe", ["human"] + ["random"] * 6, options=options, seed=1)
    table = Table(app)
    expect(table.part("players").get_by_role("listitem")).to_have_count(7)
    assert app.page.evaluate(FITS)
    table.picture("seven", "desktop")

    before = [each["coins"] for each in table.view["seats"]]
    table.use(app.page.locator('[data-part="players"] [data-seat="3"] button'))
    app.check_accessibility()
    check_layout(app, "scythe-rival", **NARROWEST)
    table.use(app.page.get_by_role("button", name="Give $2 to"))
    after = [each["coins"] for each in table.view["seats"]]
    assert (after[0], after[3]) == (before[0] - 2, before[3] + 2)


def test_set_up_warns_of_an_overpowered_pair(app):
    app.page.goto("/new/scythe")
    expect(app.page.get_by_text("Workers swim rivers")).to_be_visible()
    app.page.get_by_label("Faction").first.select_option("rusviet")
    expect(app.page.get_by_text("so strong that tournaments ban it")).to_have_count(0)
    app.page.get_by_label("Player mat").first.select_option("industrial")
    expect(app.page.get_by_text("Rusviet + Industrial is so strong")).to_be_visible()
