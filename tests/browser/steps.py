"""Ways to play that suit any game, for the tests of the shell."""

import os

from playwright.sync_api import expect

import warcourt
from tests.browser.driver import SIZES, App
from warcourt.games.registry import BUILT_IN

GAMES = list(BUILT_IN)
LANGUAGES = ("en", "pt-BR", "it")


def button(app: App, name: str):
    return app.page.get_by_role("button", name=name, exact=True)


def link(app: App, name: str):
    return app.page.get_by_role("link", name=name, exact=True)


def from_menu(app: App, entry: str):
    app.page.get_by_test_id("menu").click()
    button(app, entry).click()


def easy_move(table: dict) -> str:
    """What `easy` would play in a table's answer."""
    world = warcourt.from_view(table["view"], table["seq"])
    return world.action_name(warcourt.make_bot("easy", table["seq"]).choose(world))


def press_choice(app: App, name: str):
    """Play an action from the list of choices, with the keyboard."""
    if not app.page.get_by_test_id("choices").count():
        app.page.keyboard.press("c")
    app.page.locator(f'[data-choice="{name}"]').press("Enter")


def choose(app: App, name: str | None = None):
    """Play an action, by default the one that `easy` would, and wait until it shows."""
    app.settle("deciding")
    table = app.table()
    expect(app.stage).to_have_attribute("data-seq", str(table["seq"]))
    press_choice(app, name or easy_move(table))
    expect(app.stage).not_to_have_attribute("data-seq", str(table["seq"]))


def action_that(app: App, blocks_undo: bool) -> str | None:
    explanations = app.table("explain=true")["explanations"]
    return next((name for name, e in explanations.items() if e["blocks_undo"] == blocks_undo), None)


def play_unseen(table: str, holders: list[App]):
    """Play through the API, each seat by its holder, to the end of the game."""
    path = f"/tables/{table}"
    answer = holders[0].api("GET", path)
    while (seat := answer["player"]) is not None:
        if answer["seat"] != seat:
            answer = holders[seat].api("GET", f"{path}?seat={seat}")
        move = {"seq": answer["seq"], "action": easy_move(answer)}
        answer = holders[seat].api("POST", f"{path}/moves?seat={seat}", move)


def check_screen(app: App, name: str):
    """Check a screen's accessibility, and that it fits a phone.

    With WARCOURT_SCREENSHOTS=1 it is also checked and pictured in each language.
    """
    app.check_accessibility()
    if not os.environ.get("WARCOURT_SCREENSHOTS"):
        _check_fit(app, name)
        return
    first = app.page.locator("html").get_attribute("lang")
    for language in sorted(LANGUAGES, key=lambda language: language == first):
        app.store(language=language)
        expect(app.page.locator("html")).to_have_attribute("lang", language)
        app.shot(f"shell/{name}-{language}")
        _check_fit(app, name)


def _check_fit(app: App, name: str):
    app.page.set_viewport_size(SIZES["phone"])
    too_wide = app.page.evaluate(
        """async () => {
            await new Promise(requestAnimationFrame);
            return [...document.querySelectorAll("html, dialog > *, .button:not(.icon)")]
                .filter(box => box.scrollWidth > box.clientWidth + 1)
                .map(box => box.textContent.slice(0, 60));
        }"""
    )
    app.page.set_viewport_size(SIZES[app.size])
    assert not too_wide, f"{name} is clipped on a phone"
