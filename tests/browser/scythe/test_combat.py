"""Combat at one screen: the dial, the secrets, the reveal, and a reload in the middle."""

from playwright.sync_api import expect

from tests.browser.layout import resize
from tests.browser.scythe.table import Table
from tests.games.scythe.positions import seat

IN_PLAIN_SIGHT = """hex => {
    const [land, map, panel] = [`hex=${hex}`, "part=map", "part=stage"]
        .map(name => document.querySelector(`[data-${name}]`).getBoundingClientRect());
    const onTheMap = land.left >= map.left && land.right <= map.right;
    return onTheMap && (land.right <= panel.left || land.left >= panel.right);
}"""


def expect_in_plain_sight(app, hex):
    """At each size at which the panel lies over the map and leaves room beside it."""
    for size in ("820x1180", "1024x768", "1366x768"):
        resize(app, size)
        app.page.evaluate("new Promise(requestAnimationFrame)")
        app.page.wait_for_function(IN_PLAIN_SIGHT, arg=hex)


def test_hot_seat_combat_survives_a_reload(app):
    attacker = seat("polania", character="D4", mechs={"riverwalk": "F4"}, power=5, hand=[2, 4, 5])
    defender = seat("rusviet", character="E4", workers=["E4", "E4", "E7"], power=7, hand=[3, 3])
    table = Table.at(app, attacker, defender, resources={"E4": {"metal": 2}})
    table.press("top:move unit:character:D4 to:E4 unit:mech:F4 to:E4 dial:3 card:2 card:5")
    expect(table.offer("commit")).to_have_text("Commit 10")
    assert "dial:6" not in table.offers()
    expect_in_plain_sight(app, "E4")
    table.picture("combat")
    app.check_accessibility()
    table.press("commit")

    assert app.settle() == "handover"
    expect(table.part("hand")).to_have_count(0)
    app.page.reload()
    app.take_device()
    expect(table.prompt).to_contain_text("Rusviet, set your power")
    assert [key for key in table.offers() if key.startswith("card:")] == ["card:3", "card:3"]
    table.press("dial:6 card:3 commit")

    expect(app.page.get_by_test_id("shared")).to_contain_text("Everyone may look")
    assert app.stage.get_attribute("data-seat") is None
    expect(table.part("objectives").locator("[data-objective]")).to_have_count(0)
    expect(table.part("reveal")).to_contain_text("3 + 2 + 5 = 10")
    expect(table.part("reveal")).to_contain_text("6 + 3 = 9")
    expect_in_plain_sight(app, "E4")
    table.picture("reveal", "desktop")
    app.take_device()
    expect(table.part("reveal")).to_have_count(0)
    polania, rusviet = table.view["seats"]
    assert (polania["stars"], polania["popularity"]) == (["combat"], 0)
    assert (rusviet["character"], rusviet["power"]) == ("D8", 1)
    table.expect_log("Polania wins the combat: Polania 10 (3 + 2 + 5) and Rusviet 9 (6 + 3).")


def test_artillery_and_a_retreat_to_a_lake(app):
    mechs = {"seaworthy": "D4", "artillery": "B5"}
    nordic = seat("nordic", mechs=mechs, workers=["D4", "B6"], power=1)
    table = Table.at(app, nordic, seat("saxony", character="E4", power=5))
    table.press("top:move unit:mech:D4 load:worker to:E4 done ability commit")
    app.take_device()
    table.press("dial:3 commit")
    expect(table.part("reveal")).to_contain_text("Saxony")
    app.page.get_by_test_id("take-device").press("Enter")
    expect(table.prompt).to_contain_text("pick where this unit retreats")
    expect(app.page.locator('[data-offer^="retreat:"]:focus')).to_have_count(1)
    table.press("load:worker")
    table.press("retreat:D5")
    nordic, saxony = table.view["seats"]
    assert (nordic["mechs"][1], nordic["workers"][0]) == ("D5", "D5")
    assert saxony["power"] == 0
