"""A position of each game is copied from a table by tapping, and analysed."""

import pytest
from playwright.sync_api import expect

import warcourt
from tests.browser.layout import check_layout
from tests.browser.study.entering import Hand, enter_scythe, enter_voltrine, played_until
from tests.study.editor.drafts import drafted

VIEWPORTS = {"desktop": {"width": 1366, "height": 768}, "phone": {"width": 390, "height": 664}}
# The phone copies a mid-game position, and the desktop, to save time, an early one.
ROUNDS = {"scythe": {"desktop": 2, "phone": 14}, "voltrine": {"desktop": 1, "phone": 4}}
TIGHT = {"sizes": ["360x640"], "languages": ["pt-BR"]}


def open_editor(new_app, game, size):
    app = new_app(size, viewport=VIEWPORTS[size])
    app.page.goto(f"/editor/{game}")
    app.settle("editing")
    return app, Hand(app)


def analysed_position(app):
    kept = app.page.evaluate("JSON.parse(localStorage['warcourt.v1.analyses']).drafts")
    (draft,) = kept.values()
    return warcourt.from_position(draft["study"]["position"])


def on_the_table(state):
    """What seat 0 sees, without what only memory holds."""
    draft = drafted(state, 0)
    for pile in ("encounters_seen", "combat_discards", "factory_pile"):
        draft.pop(pile, None)
    for seat in draft.get("seats", []):
        seat["workers"].sort()
    for side in draft.get("sides", []):
        for card in filter(
            None, (*side["hand"], *side["court"], *side["walls"], *side["backstage"])
        ):
            del card["ruled_out"], card["seen"]
    return draft


@pytest.mark.parametrize("size", VIEWPORTS)
@pytest.mark.parametrize(
    ("game", "enter"), [("scythe", enter_scythe), ("voltrine", enter_voltrine)]
)
def test_a_position_is_entered_and_analysed(new_app, game, enter, size):
    real = played_until(game, ROUNDS[game][size], seed=3)
    app, hand = open_editor(new_app, game, size)
    enter(hand, drafted(real, 0))
    print(f"{game}, round {real.round}, {size}: {hand.taps} taps and keys")
    app.settle("editing")
    hand.expect_status("Possible")
    if size == "phone":
        for tab in app.page.locator("[data-tab]").all():
            hand.press(tab)
            check_layout(app, f"editor-{game}-{tab.get_attribute('data-tab')}", **TIGHT)

    hand.tap('[data-testid="analyse"]')
    app.settle("deciding")
    expect(app.page.get_by_test_id("best-turns").first.locator("li").first).to_contain_text("%")
    assert on_the_table(analysed_position(app)) == on_the_table(real)


def test_a_slip_is_named_undone_and_survives_a_reload(new_app):
    app, hand = open_editor(new_app, "scythe", "phone")
    page = app.page
    check_layout(app, "editor-options", **TIGHT)
    hand.select("Faction: You", "nordic")
    hand.select("Faction: Seat 2", "rusviet")
    page.get_by_test_id("apply").tap()
    page.locator('[data-tool="worker"]').tap()
    for _ in range(7):
        hand.tap('[data-hex="B5"]')
    hand.expect_status("Nordic has 9 workers, but owns only 8. The last went to B5 (forest).")
    hand.tap('[data-testid="undo"]')
    hand.expect_status("Possible")

    page.route("**/api/editor/check", lambda route: route.abort())
    hand.tap('[data-seat="1"]')
    hand.tap('[data-hex="B5"]')
    hand.expect_status("Not checked yet")
    page.unroute("**/api/editor/check")
    hand.expect_status("Nordic and Rusviet both have units on B5 (forest).")

    app.set(language="it")
    hand.expect_status("hanno unità in B5")
    hand.tap('[data-testid="analyse"]')
    expect(page.get_by_role("dialog")).to_contain_text("Questa posizione è impossibile")


def test_guessed_cards_are_owned_up_to_and_stay_unknown_in_the_editor(new_app):
    app, hand = open_editor(new_app, "voltrine", "desktop")
    page = app.page
    for _ in range(3):
        hand.tap('[data-value="9"]')
    hand.expect_status("only 2 of Bishop 9, but it lies in Hand 1 (Player 1), Hand 2 (Player 1)")
    hand.tap('[data-value="none"]')
    hand.chip("Whose turn it is", "Player 2")
    hand.tap('[data-testid="analyse"]')
    expect(page.get_by_role("dialog")).to_contain_text("One card of yours has no value")
    page.get_by_test_id("analyse-anyway").click()

    expect(page.get_by_test_id("guesses")).to_contain_text("From what Player 1 knows")
    expect(app.stage).to_have_attribute("data-seat", "0")
    page.get_by_role("button", name="Guess the cards of Player 2").click()
    expect(page.get_by_test_id("guesses")).to_contain_text("Player 2 plays with a random deal")

    page.get_by_test_id("menu").click()
    page.get_by_test_id("edit").click()
    app.settle("editing")
    draft = hand.draft("voltrine")
    hands = [[card["value"] for card in side["hand"]] for side in draft["sides"]]
    assert (hands, draft["viewer"], draft["active"]) == ([[9, 9], [None, None]], 0, 1)
