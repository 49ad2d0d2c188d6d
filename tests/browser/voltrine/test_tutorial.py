"""Every lesson, finished by a learner who knows only what the screen says."""

from playwright.sync_api import expect

from tests.browser.voltrine.gestures import CONFIRM, Player, button, misfits, spot

MARKED = ".hinted:not([inert] *)"


def press_marked(player):
    marked = player.page.locator(MARKED)
    expect(marked).to_have_count(1)
    name = marked.get_attribute("data-spot")
    player.press(spot(name) if name else button(marked.get_attribute("data-action")))


def take_lesson(player):
    """Read on, or press what is marked, provided that the step names it in bold."""
    page, coach = player.page, player.page.get_by_test_id("coach")
    for _ in range(40):
        player.wait()
        if coach.get_attribute("data-finished") == "true":
            return
        assert misfits(page) == []
        if page.get_by_test_id("next").count():
            page.get_by_test_id("next").click()
            continue
        named = coach.locator("strong").all_inner_texts()
        label = page.locator(MARKED).evaluate("marked => marked.ariaLabel ?? marked.innerText")
        confirming = page.locator(CONFIRM).count()
        assert confirming or any(name in label for name in named), (label, named)
        press_marked(player)
    raise AssertionError(f"stuck at: {coach.inner_text()}")


def test_the_lessons_lead_one_to_the_next_as_far_as_the_guided_game(phone):
    page, player, taken = phone.page, Player(phone), []
    page.goto("/learn/voltrine/field")
    while (lesson := page.url.rsplit("/", 1)[1]) != "game":
        take_lesson(player)
        taken.append(lesson)
        title = page.get_by_test_id("coach").get_by_role("heading")
        finished = title.inner_text()
        page.get_by_role("link", name="Next lesson").last.click()
        expect(title).not_to_have_text(finished)
    assert len(taken) == 11


def test_the_guided_game_gives_advice_and_hints_and_is_played_to_its_end(app):
    page, player = app.page, Player(app)
    page.goto("/learn/voltrine/game")
    coach = page.get_by_test_id("coach")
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
    app.shot("voltrine/guided-game", "desktop")

    # A learner who now only ever declines loses soon, which keeps this short.
    for _ in range(150):
        if app.settle() == "over":
            break
        answer = page.locator(".answers button")
        player.press(".answers button" if answer.count() else '[data-spot="own.hand1"]')
        player.confirm()
        player.wait()
    expect(coach).to_have_attribute("data-finished", "true")
