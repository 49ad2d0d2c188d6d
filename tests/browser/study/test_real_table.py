"""The page beside a real table: the deal, the auction, the count and the result."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import App
from tests.browser.layout import TIGHTEST
from tests.browser.steps import button, check_screen

PASSWORD = "a long enough password"
MARKUP = "<b>Cy</b>"


def enter(app: App, *counts: int):
    """By the keypad on a phone, and by the keyboard at a desk."""
    for count in counts:
        if app.size == "phone":
            for key in [*str(count), "Next"]:
                app.page.get_by_role("group", name="Keypad").get_by_text(key, exact=True).tap()
        else:
            app.page.keyboard.type(str(count))
            app.page.keyboard.press("Enter")


def bid(app: App, bidder: str, faction: str, *presses: str):
    expect(app.page.get_by_text(f"{bidder} to bid")).to_be_visible()
    app.page.locator(f'[data-pair="{faction}"]').click()
    for name in presses:
        button(app, name).click()
    app.page.get_by_role("button", name="Bid $").click()


@pytest.mark.parametrize("size", ["desktop", "phone"])
def test_a_real_table_is_dealt_auctioned_and_scored(new_app, size):
    app = new_app(size)
    page, (ana, bo) = app.page, (f"Ana-{size}", f"Bo-{size}")

    def check(name, sizes=("360x640",)):
        if size == "phone":
            check_screen(app, f"score-{name}", sizes, languages=("pt-BR",))

    page.goto("/score")
    button(app, "Add a player").click()
    for seat, (name, faction) in enumerate([(ana, "albion"), (bo, "saxony"), (MARKUP, "nordic")]):
        page.get_by_label(f"Player {seat + 1}", exact=True).fill(name)
        page.get_by_label(f"Faction of {name}").select_option(faction)
    expect(page.get_by_role("checkbox", name="Invaders")).to_be_checked()
    page.get_by_role("checkbox", name="Auction").check()
    check("players")
    button(app, "Deal the pairs").click()

    bid(app, ana, "saxony", "+5")
    bid(app, bo, "nordic")
    button(app, "Undo the last bid").click()
    bid(app, bo, "saxony", "Raise the bid")
    expect(page.get_by_text(f"{bo} bids $7")).to_be_visible()
    page.reload()
    bid(app, MARKUP, "nordic")
    check("bidding")
    bid(app, ana, "albion")
    expect(page.get_by_text("for $7")).to_be_visible()
    check("dealt")
    button(app, "Count the final score").click()

    page.get_by_label("Structure tile").click()
    page.get_by_role("combobox").select_option("in_a_line")
    page.get_by_label("Territories").click()
    page.get_by_label("Holds the Factory").check()
    page.get_by_label("Popularity").click()
    enter(app, 25)
    expect(page.get_by_role("alert")).to_contain_text("Popularity: the most that is possible is 18")
    page.get_by_label("Popularity").click()
    # 20 + 4 * 5 + (5 + 2 + 1) * 4 + 2 * 3 + 6, with one Flag and no bid
    enter(app, 13, 20, 4, 5, 5, 3, 1, 0)
    # 40 + 6 * 4 + 8 * 3 + 1 * 2 + 0 - 7
    enter(app, 12, 40, 6)
    page.reload()
    expect(page.get_by_label("Coins")).to_have_value("40")
    check("count", TIGHTEST)
    page.get_by_label("Territories").click()
    enter(app, 8, 3, 0, 7)
    # 52 + 3 * 3 + 6 * 2 + 6 * 1 + 4
    enter(app, 6, 52, 3, 6, 12, 2)
    expect(page.get_by_label("Pieces")).to_be_visible()
    enter(app, 0, 10)

    page.get_by_role("button", name=f"{bo} is in a tie").click()
    expect(page.get_by_label("Pieces")).to_be_focused()
    enter(app, 9)
    places = page.get_by_test_id("places")
    expect(places.get_by_test_id("total")).to_have_text(["84", "83", "83"])
    expect(places.locator(".name")).to_have_text([ana, MARKUP, bo])
    expect(places).to_contain_text("placed by workers, mechs and structures")
    button(app, "Save on this device").click()
    check("result")

    button(app, "New game").click()
    page.get_by_role("dialog").get_by_role("button", name="New game").click()
    for name in (bo, ana):
        app.api("POST", "/accounts", {"name": name, "password": PASSWORD})
    page.reload()
    page.get_by_text("Saved results (1)").click()
    button(app, "Count it for the club").click()
    button(app, "Send the result").click()
    expect(page.get_by_role("alert")).to_contain_text(f"No member is called {MARKUP}")
    page.get_by_role("dialog").get_by_label("Player 3").fill("")
    button(app, "Send the result").click()
    expect(page.get_by_role("link", name="Sent to the club")).to_be_visible()
    [result] = app.api("GET", "/results")
    told = {
        (one["name"], one["place"], one["score"], one["picks"]["factions"])
        for one in result["players"]
    }
    assert told == {(ana, 1, 84, "albion"), (None, 2, 83, "nordic"), (bo, 3, 83, "saxony")}
