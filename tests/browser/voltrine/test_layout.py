"""The most crowded table that the rules allow, at every size and in every language."""

from playwright.sync_api import expect

from tests.browser.layout import TIGHTEST, resize
from tests.browser.voltrine.gestures import CONFIRM, Player, button, check_table, spot

OWN = {
    "court": "12^ 6 9m",
    "walls": "5^ 8 11^",
    "backstage": "12 10+2 3md13+1",
    "hand": "1 14 2 15^ 4 13",
    "hero": "7",
    "reserve": ["poison-2", "mask"],
    "losses": 2,
}
FOE = {
    "court": "8^ 3 13!",
    "walls": "- 2^ 14",
    "backstage": "9 4^ 15^",
    "hand": "6 1! 11",
    "hero": "10",
    "losses": 2,
}
NAMES = ["Maria Eduarda Gonçalves", "Gianfranco Buonarroti W."]

CARDS_UNDER = """cover => [...document.querySelectorAll('.zone [data-spot]')].filter(card => {
    const [a, b] = [card, cover].map(each => each.getBoundingClientRect());
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return across > 0 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > a.height / 4;
}).map(card => card.dataset.spot)"""


def test_a_crowded_duel_fits_through_each_kind_of_decision(app):
    player = Player(app).sit(OWN, FOE, gardens="7 5", names=NAMES)
    check_table(app, "turn")
    app.page.get_by_test_id("hint").click()
    hint = app.page.locator(".notice", has_text="Hint: ")
    for size in ("844x340", "360x640"):
        resize(app, size)
        expect(app.page.locator("[data-hint-room]").get_by_text("Hint: ")).to_be_visible()
        assert hint.evaluate(CARDS_UNDER) == []
    player.play("conspire pass").press(spot("own.backstage3"))
    expect(hint).to_have_count(0)
    check_table(app, "targets", sizes=TIGHTEST, languages=["it"])
    player.press(button("craft"))
    check_table(app, "craft", sizes=["360x640", "844x340"], languages=["en"])
    app.page.keyboard.press("Escape")
    player.press(spot("foe.walls3"))
    assert app.page.locator(".selection").evaluate(CARDS_UNDER) == []
    check_table(app, "preview", sizes=TIGHTEST, languages=["pt-BR"])
    player.press(CONFIRM)
    player.wait()
    check_table(app, "intercept", sizes=TIGHTEST, languages=["pt-BR"])
    player.play("decline")
    check_table(app, "clash", sizes=TIGHTEST, languages=["it"])


def test_a_spied_hand_can_be_read_beside_a_hero(app):
    player = Player(app).sit({"backstage": "2"}, {"hand": "11 10 13"}, heroes=True)
    player.play("conspire pass spy:backstage1:hand")
    resize(app, "360x640")
    values = player.part("foe-hand").locator(".index")
    expect(values).to_have_text(["11", "10", "13"])
    for index in range(2):
        value, neighbour = values.nth(index).bounding_box(), player.at(f"foe.hand{index + 2}")
        assert value["x"] + value["width"] <= neighbour.bounding_box()["x"]
    app.check_accessibility()
