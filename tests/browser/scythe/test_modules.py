"""The triumph tracks, the promotional cards and sealed bids, and the form that offers them."""

from playwright.sync_api import expect

from tests.browser.scythe.table import Table
from tests.games.scythe.positions import seat


def test_the_form_offers_no_combination_that_is_refused(app):
    page = app.page
    page.goto("/new/scythe")
    sealed, auction = page.get_by_label("Sealed"), page.get_by_role("checkbox", name="Auction")
    invaders = page.get_by_role("checkbox", name="Invaders from Afar")
    page.get_by_label("Faction").first.select_option("albion")
    expect(invaders).to_be_checked()
    expect(page.get_by_text("Turned on for that choice: Invaders from Afar")).to_be_visible()
    page.get_by_label("Faction").first.select_option("")
    invaders.uncheck()
    for _ in range(4):
        page.get_by_role("button", name="Add a player").click()
    expect(invaders).to_be_checked()
    expect(invaders).to_be_disabled()
    page.get_by_role("button", name="Remove seat 6").click()

    sealed.check()
    expect(auction.first).to_be_checked()
    expect(auction.first).to_be_disabled()
    page.get_by_role("checkbox", name="Coin gifts").check()
    expect(page.get_by_role("radio", name="Tournament")).to_be_disabled()
    page.get_by_role("radio", name="Tiles").check()
    Table(app).picture("options")
    page.get_by_test_id("start").click()
    app.settle()
    chosen = app.table()["options"]
    assert (chosen["bidding"], chosen["triumphs"], chosen["players"]) == ("sealed", "tiles", 5)
    Table(app).picture("sealed-five")


def test_a_sealed_auction_at_one_screen(app):
    options = {"auction": True, "bidding": "sealed", "max_rounds": 1}
    app.open_table("scythe", ["human", "human"], options=options, seed=4)
    app.take_device()
    table = Table(app)
    other, wanted = (pair["faction"] for pair in table.view["seats"])
    for value in ("10", "4"):
        app.take_device()
        row = app.page.locator(f'[data-pair="{wanted}"]')
        expect(row.get_by_role("spinbutton")).to_have_value("")
        row.get_by_role("button", name="higher").click()
        row.get_by_role("spinbutton").fill("51")
        table.press("seal")
        row.get_by_role("spinbutton").fill(value)
        table.picture("sealed")
        app.check_accessibility()
        table.press("seal")

    expect(table.part("run")).to_contain_text("for $4")
    table.picture("sealed-run")
    assert [(each["faction"], each["bid"]) for each in table.view["seats"]] == [
        (wanted, 4),
        (other, 0),
    ]
    for _ in range(2):
        app.take_device()
        table.press("top:power end_turn")
    table.use(app.page.get_by_test_id("confirm"))
    expect(app.page.get_by_test_id("score-sheet")).to_contain_text("$10")


def test_the_stars_follow_the_track(app):
    saxony = seat("saxony", popularity=12)
    table = Table.at(app, saxony, seat("nordic"), bots="random", triumphs="peace")
    stars = table.part("triumphs")
    expect(stars).to_contain_text("or 4 recruits")
    expect(stars).not_to_contain_text("combat")
    expect(table.tooltip(table.part("power"))).to_contain_text("no star in this game")
    expect(app.page.locator("[data-objective]")).to_have_count(3)
    table.press("top:popularity")
    table.expect_log("places star 1 of 6: 13 popularity")
    table.picture("peace")
    app.check_accessibility()

    table = Table.at(app, seat("nordic", hand=[2] * 7), seat("saxony"), triumphs="war")
    table.press("top:cards")
    cards = app.page.locator('[data-triumph="combat_cards"]')
    expect(cards).to_contain_text("8/8")
    expect(table.tooltip(cards)).to_contain_text("only as your own turn ends")


def test_promotional_factory_cards(app):
    stock = {"B5": {"wood": 1, "oil": 1}, "B6": {"metal": 1}}
    nordic = seat("nordic", factory_card=18)
    table = Table.at(app, nordic, seat("saxony"), promos=True, resources=stock)
    table.press("top:factory:2")
    table.picture("spend")
    table.press("spend:metal:B6 spend:oil:B5")
    table.expect_log("pays 1 metal and 1 oil")
    assert table.view["resources"] == {"B5": {"wood": 1}}

    nordic = seat("nordic", factory_card=14, hand=[3], mechs={"speed": "D4", "artillery": "C4"})
    table = Table.at(app, nordic, seat("saxony"), promos=True)
    table.press("top:factory:1 discard:3 worker:C4")
    assert table.view["seats"][0]["workers"] == ["B5", "B6", "C4"]


def test_promotional_encounters(app):
    def meet(card, **fields):
        nordic = seat("nordic", character="B5", workers=["C5", "B6"], popularity=5)
        seen = [each for each in range(1, 43) if each != card]
        rival = seat("saxony", hand=[2, 2, 5])
        table = Table.at(app, nordic, rival, promos=True, encounters_seen=seen, **fields)
        table.press("top:move unit:character:B5 to:C5 done")
        return table

    table = meet(31)
    table.press("option:3 peek:1")
    expect(table.part("peek")).to_have_text("2 2 5")
    table.picture("peek")
    table.press("continue")
    table.use(app.page.locator('[data-part="players"] [data-seat="1"] button'))
    expect(app.page.get_by_role("dialog").get_by_label("Combat card worth 5")).to_be_visible()

    table = meet(42, resources={"C5": {"oil": 2}})
    table.press("option:2 send:worker load:oil")
    table.picture("transfer")
    table.press("transfer:C4")
    table.expect_log("sends 1 worker and 1 oil to C4")
    assert table.view["resources"] == {"C5": {"oil": 1}, "C4": {"oil": 1}}
