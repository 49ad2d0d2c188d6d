"""Every lesson, finished by a learner who knows only what the screen says."""

from playwright.sync_api import expect

from tests.browser.layout import FULL, resize
from tests.browser.voltrine.gestures import Player, button, check_table_as_it_is, spot

MARKED = ".hinted:not([inert] *)"
# The lessons for each step of the official tutorial, whose fifth is long enough for three.
TEN_STEPS = (
    "field",
    "opening",
    "turn",
    "cards",
    "conspiracy reaction workshop",
    "dominance",
    "decrees",
    "hero",
    "victory",
    "game",
)
# One call reads the whole screen, since each call to the browser is slow.
READ = """(marked) => {
    const all = selector => [...document.querySelectorAll(selector)];
    return {
        step: all('[data-testid="coach"]')[0].dataset.step,
        finished: all('[data-testid="coach"][data-finished="true"]').length,
        reading: all('[data-testid="next"]').length,
        named: all('[data-testid="coach"] strong').map(name => name.innerText),
        marked: all(marked).map(({ariaLabel, innerText, dataset: {spot, action}}) =>
            ({label: ariaLabel ?? innerText, spot, action})),
    };
}"""


def press_marked(player):
    marked = player.page.locator(MARKED)
    expect(marked).to_have_count(1)
    name = marked.get_attribute("data-spot")
    player.press(spot(name) if name else button(marked.get_attribute("data-action")))


def take_lesson(player, lesson):
    """Read on, or press what is marked, provided that the step names it in bold."""
    checked = None
    for _ in range(40):
        player.wait()
        screen = player.page.evaluate(READ, MARKED)
        if screen["finished"]:
            return
        if screen["step"] != checked:
            checked = screen["step"]
            check_table_as_it_is(player.app, f"lesson-{lesson}-{checked}")
        if screen["reading"]:
            player.page.get_by_test_id("next").click()
            continue
        [marked] = screen["marked"]
        assert any(name in marked["label"] for name in screen["named"]), screen
        player.press(spot(marked["spot"]) if marked["spot"] else button(marked["action"]))
    raise AssertionError(f"stuck at: {screen}")


def test_the_lessons_lead_one_to_the_next_as_far_as_the_guided_game(phone):
    page, player, taken = phone.page, Player(phone), ["field"]
    phone.set(confirmIrreversible=True)
    resize(phone, "360x640")
    page.goto("/learn/voltrine/field")
    while taken[-1] != "game":
        take_lesson(player, taken[-1])
        title = page.get_by_test_id("coach").get_by_role("heading")
        finished = title.inner_text()
        page.get_by_role("link", name="Next lesson").last.click()
        expect(title).not_to_have_text(finished)
        taken.append(page.url.rsplit("/", 1)[1])
    assert taken == " ".join(TEN_STEPS).split()
    player.wait()
    phone.check_accessibility()


def test_the_guided_game_gives_advice_and_hints_and_is_played_to_its_end(app):
    page, player = app.page, Player(app)
    page.goto("/learn/voltrine/game")
    coach = page.get_by_test_id("coach")
    if FULL:
        player.wait()
        check_table_as_it_is(app, "lesson-game")
    page.get_by_test_id("next").click()
    expect(coach).to_contain_text("A low value gets you the first turn.")

    for _ in range(3):
        player.wait()
        seq = app.stage.get_attribute("data-seq")
        page.get_by_test_id("hint").click()
        while app.stage.get_attribute("data-seq") == seq:
            press_marked(player)
            if page.get_by_test_id("confirm").count():
                page.get_by_test_id("confirm").click()
            player.wait()
    expect(coach).not_to_contain_text("A low value gets you the first turn.")

    # Neither a slip on "start again" nor a lost answer throws the game away.
    table = app.stage.get_attribute("data-table")
    page.get_by_role("button", name="Start the lesson again").click()
    expect(page.get_by_role("dialog")).to_contain_text("is thrown away")
    page.get_by_role("button", name="Cancel").click()
    page.route(f"**/tables/{table}?*", lambda route: route.abort(), times=1)
    page.reload()
    page.get_by_role("button", name="Try again").click()
    expect(app.stage).to_have_attribute("data-table", table)

    # A learner who now only ever declines loses soon, which keeps this short.
    for _ in range(150):
        if app.settle() == "over":
            break
        answer = page.locator(".answers button")
        player.press(".answers button" if answer.count() else '[data-spot="own.hand1"]')
        player.confirm()
        player.wait()
    expect(coach).to_have_attribute("data-finished", "true")
