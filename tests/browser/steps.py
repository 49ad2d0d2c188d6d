"""Ways to play that suit any game, for the tests of the shell."""

import httpx
from playwright.sync_api import expect

import warcourt
from tests.browser.driver import SIZES, App
from tests.browser.layout import TIGHTEST, check_layout
from warcourt.games.registry import BUILT_IN

GAMES = list(BUILT_IN)


def button(app: App, name: str):
    return app.page.get_by_role("button", name=name, exact=True)


def link(app: App, name: str):
    return app.page.get_by_role("link", name=name, exact=True)


def from_menu(app: App, entry: str):
    app.page.get_by_test_id("menu").click()
    button(app, entry).click()


def sit_down(app: App, name: str):
    app.page.get_by_label("Your name").fill(name)
    button(app, "Sit down").click()


def create_online_table(app: App, game: str, public=False):
    page = app.page
    if public:
        page.goto("/lobby")
        link(app, f"Host {game.title()}").click()
    else:
        page.goto(f"/new/{game}?mode=online")
    page.get_by_label("Name", exact=True).fill("Ada")
    while page.get_by_label("Played by").count() > 2:
        button(app, "Remove seat 3").click()
    page.get_by_label("Live", exact=True).check()
    expect(page.get_by_label("List in the lobby")).to_be_checked(checked=public)
    button(app, "Create the table").click()


def invitation_of(app: App) -> str:
    return app.page.get_by_label("Invitation link", exact=True).input_value()


def host_table(app: App, game: str, public=False) -> str:
    create_online_table(app, game, public)
    return invitation_of(app)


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
    # A move that may end the game asks first.
    question = app.page.get_by_test_id("confirm")
    moved = app.page.locator(f'[data-state]:not([data-seq="{table["seq"]}"])')
    expect(moved.or_(question).first).to_be_attached()
    if question.count():
        question.click()
        expect(moved).to_be_attached()


def action_that(app: App, blocks_undo: bool) -> str | None:
    explanations = app.table("explain=true")["explanations"]
    return next((name for name, e in explanations.items() if e["blocks_undo"] == blocks_undo), None)


def play_unseen(table: str, holders: list[App]):
    """Play through the API, each seat by its holder, to the end of the game."""
    cookies = [
        "; ".join(f"{cookie['name']}={cookie['value']}" for cookie in app.context.cookies())
        for app in holders
    ]
    # Not `App.api`: over a whole game, Playwright's relay costs more than the server does.
    with httpx.Client(base_url=holders[0].url, timeout=120, trust_env=False) as client:

        def ask(method: str, path: str, seat: int, body=None) -> dict:
            address, headers = f"/api/tables/{table}{path}?seat={seat}", {"Cookie": cookies[seat]}
            response = client.request(method, address, headers=headers, json=body)
            assert response.is_success, response.text
            return response.json()

        answer = holders[0].api("GET", f"/tables/{table}")
        while (seat := answer["player"]) is not None:
            if answer["seat"] != seat:
                answer = ask("GET", "", seat)
            answer = ask(
                "POST", "/moves", seat, {"seq": answer["seq"], "action": easy_move(answer)}
            )


def check_screen(app: App, name: str, sizes=TIGHTEST, languages=("pt-BR", "it"), only=None):
    """Check a screen's accessibility, and its layout where there is least room.

    With WARCOURT_LAYOUT=full the layout is checked at every size and in every language.
    """
    app.check_accessibility()
    check_layout(app, name, only=only, sizes=sizes, languages=languages)


def check_fit(app: App, name: str):
    """Fail if the page, a dialog or a button is too narrow for its text on a phone."""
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
