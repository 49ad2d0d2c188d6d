"""The mat and the map: every part of an ordinary turn is played by pointing."""

from playwright.sync_api import expect

from tests.browser.scythe.table import Table
from tests.games.scythe.positions import seat

RIVAL = seat("rusviet", "agricultural")


def test_a_mech_carries_cargo_two_steps_and_undo_takes_it_back(app):
    polania = seat("polania", mechs={"speed": "D3"}, workers=["D3", "D3", "E1"])
    table = Table.at(app, polania, RIVAL, bots="random", resources={"D3": {"metal": 3, "oil": 1}})
    table.press("top:move unit:mech:D3 load:metal less:metal more:worker")
    expect(table.tooltip(app.page.locator('[data-hex="D2"]'))).to_contain_text("A river is in")
    table.offer("to:E4").hover()
    table.picture("route", "desktop")
    app.check_accessibility()

    table.press("to:E4")
    view = table.view
    assert view["seats"][0]["mechs"][3] == "E4"
    assert sorted(view["seats"][0]["workers"]) == ["D3", "E1", "E4"]
    assert view["resources"] == {"D3": {"metal": 1, "oil": 1}, "E4": {"metal": 2}}
    table.expect_log("Polania moves a mech to E4 (the Factory), carrying 1 worker and 2 metal.")

    table.use(app.page.get_by_test_id("undo"))
    expect(app.page.locator('[data-piece="polania mech4 D3"]')).to_be_attached()
    assert table.view["resources"] == {"D3": {"metal": 3, "oil": 1}}


def test_cargo_crosses_a_lake_and_the_last_unit_to_leave_takes_its_resources(app):
    polania = seat("polania", mechs={"submerge": "E2", "speed": "D2"}, workers=["E2", "E1"])
    stock = {"E2": {"wood": 2}, "E1": {"food": 2}}
    table = Table.at(app, polania, RIVAL, bots="random", resources=stock)
    table.press("top:move unit:mech:E2 load:worker to:E4 unit:worker:E1 to:D2")
    view = table.view
    assert view["resources"] == {"E4": {"wood": 2}, "D2": {"food": 2}}
    assert view["seats"][0]["workers"] == ["E4", "D2"]


def test_all_four_bottom_actions_and_the_warning_before_one_is_left(app):
    stock = {"D7": {"oil": 3, "metal": 3, "wood": 3, "food": 2}, "E7": {"food": 3}}
    seats = seat("rusviet", "industrial"), seat("polania", "agricultural")
    table = Table.at(app, *seats, bots="random", resources=stock)

    table.press("top:power end_turn")
    expect(app.page.get_by_role("dialog")).to_contain_text("still afford the bottom action")
    app.page.keyboard.press("Escape")
    table.press("bottom upgrade:move")
    table.press("upgrade:move:deploy end_turn")
    table.press("top:produce produce:E7 produce:D7 bottom")
    table.press("pay:E7 deploy:2 deploy:2:E7 end_turn")
    table.press("top:coins bottom build:mill build:mill:D7 end_turn")
    table.press("top:resources gain:food")
    table.press("gain:food:E7 gain:food gain:food:E7 bottom pay:D7 enlist:build")
    table.press("enlist:build:popularity")

    mine = table.view["seats"][0]
    assert (mine["upgrades"], mine["discounts"]["deploy"]) == (["move"], 1)
    assert mine["mechs"] == [None, "E7", None, None]
    assert mine["structures"] == {"mill": "D7"}
    assert (mine["recruits"], mine["recruit_bonuses"]) == (["build"], ["popularity"])
    assert mine["resources"]["food"] == 3
    table.expect_log("Bolster: Rusviet pays $1 and gains 2 power.")
    table.expect_log("Rusviet pays 3 wood, builds its Mill on D7 (village), and gains $1.")


def test_reasons_part_of_a_benefit_and_an_objective(app):
    polania = seat("polania", section="trade", coins=21, objectives=[12, 14])
    table = Table.at(app, polania, RIVAL, bots="random")
    trade = app.page.locator('[data-column="trade"] button').nth(1)
    expect(table.tooltip(trade)).to_contain_text("You used this section last turn.")
    upgrade = app.page.locator('[data-bottom="upgrade"]')
    expect(table.tooltip(upgrade)).to_contain_text("You cannot pay for this.")

    table.press("section:bolster partial partial")
    expect(table.offer("partial")).to_have_attribute("aria-pressed", "false")
    hint = {"seq": app.table()["seq"], "actions": ["partial", "top:power"], "reason": {"code": ""}}
    app.page.route("**/hint?*", lambda route: route.fulfill(json=hint))
    app.page.get_by_test_id("hint").click()
    for marked in hint["actions"]:
        expect(app.page.locator("[data-hinted]")).to_have_attribute("data-offer", marked)
        table.press(marked)
    table.press("amount:1")
    expect(app.page.locator('[data-objective="12"]')).to_contain_text("20/20")
    table.press("objective:12")
    mine = table.view["seats"][0]
    assert (mine["power"], mine["stars"]) == (3, ["objective"])

    # The name of this action ends in a sentence of its own.
    hint.update(seq=app.table()["seq"], actions=["factory:1"])
    app.page.get_by_test_id("hint").click()
    expect(app.page.get_by_text("Hint: Keep Factory card 1. ")).not_to_contain_text("..")


def test_a_player_who_can_pay_for_nothing_is_told_how_to_pass(app):
    broke = seat("polania", section="move", coins=0, power=0, workers=["D2"] * 4)
    table = Table.at(app, broke, RIVAL, bots="random")
    expect(table.prompt).to_contain_text("pick a section by its name to pass")
    table.press("section:trade end_turn")
    assert table.view["round"] == 2


def test_an_encounter_with_meander(app):
    table = Table.at(app, seat("polania", character="E1"), RIVAL, bots="random", encounter=1)
    table.press("top:move unit:character:E1 to:E2 done")
    expect(table.part("stage")).to_contain_text("Pay $2 for 4 food.")
    table.picture("encounter", "desktop")
    app.check_accessibility()
    table.press("option:1 option:2")
    view = table.view
    assert (view["seats"][0]["coins"], view["seats"][0]["popularity"]) == (4, 3)
    assert view["resources"] == {"E2": {"food": 4}}
    assert "E2" not in view["encounter_tokens"]


def test_the_factory_card_becomes_a_fifth_section(app):
    polania = seat("polania", character="D4", power=3)
    table = Table.at(app, polania, RIVAL, bots="random", factory_pile=[2, 6, 9])
    table.press("top:move unit:character:D4 to:E4 done")
    table.picture("factory", "desktop")
    app.check_accessibility()
    table.press("factory:6 end_turn")
    table.press("top:factory:1 bottom unit:character:E4 to:G4")
    mine = table.view["seats"][0]
    assert (mine["factory_card"], mine["coins"], mine["character"]) == (6, 7, "G4")


def test_on_a_phone_the_map_pans_and_pinches_and_the_panels_are_drawers(phone):
    table = Table.at(phone, seat("polania"), RIVAL, bots="random")
    village = phone.page.locator('[data-hex="E2"]')
    touch = phone.context.new_cdp_session(phone.page)

    def swipe(*moments):
        kinds = ["touchStart", *["touchMove"] * (len(moments) - 1), "touchEnd"]
        for kind, fingers in zip(kinds, [*moments, []], strict=True):
            points = [{"x": x, "y": 250, "id": finger} for finger, x in enumerate(fingers)]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        phone.page.evaluate("new Promise(requestAnimationFrame)")
        return village.bounding_box()

    start = village.bounding_box()
    assert swipe([300], [250], [200])["x"] < start["x"] - 50
    assert swipe([170, 220], [150, 240], [120, 270])["width"] > start["width"] * 1.5

    table.use(phone.page.get_by_role("button", name="Tracks"))
    expect(phone.page.get_by_role("dialog")).to_contain_text("8 workers")
    phone.check_accessibility()
