"""The front page, set-up and the other pages around the table."""

import re

import pytest
from playwright.sync_api import expect

import warcourt
from tests.browser.steps import GAMES, button, check_fit, check_screen, link


def test_the_front_page_offers_every_game_in_under_300_kb(app):
    app.page.goto("/", wait_until="networkidle")
    for game in GAMES:
        expect(link(app, f"Play {warcourt.game(game).title}")).to_be_visible()
    expect(app.page.get_by_text("unofficial")).to_be_visible()
    sizes = app.page.evaluate(
        "Object.fromEntries(performance.getEntries().map(e => [e.name, e.encodedBodySize ?? 0]))"
    )
    assert 50_000 < sum(sizes.values()) < 300_000, sizes
    check_screen(app, "front")

    link(app, "About and credits").click()
    expect(app.page.get_by_text("CC BY 3.0")).to_be_visible()
    check_screen(app, "about")


def test_a_game_and_a_language_load_only_when_needed(app):
    page = app.page
    scripts = []
    page.on("response", lambda response: scripts.append(response))

    def loaded(text: str) -> bool:
        return any(text in script.text() for script in scripts if script.url.endswith(".js"))

    def tables() -> set[str]:
        found = (re.search(r"/assets/(\w+)-[\w-]{8}\.css$", script.url) for script in scripts)
        return {match[1] for match in found if match} & set(GAMES)

    page.goto("/", wait_until="networkidle")
    assert loaded("My games")
    assert not loaded("Le mie partite")
    assert not loaded("Minhas partidas")
    assert not tables()

    link(app, "Play Voltrine").click()
    expect(button(app, "Start the game")).to_be_visible()
    assert tables() == {"voltrine"}
    app.store(language="it")
    expect(link(app, "Le mie partite")).to_be_visible()
    assert loaded("Le mie partite")
    assert not loaded("Minhas partidas")


@pytest.mark.parametrize("locale", ["it", "pt-BR"])
def test_the_pages_fit_a_phone_in_translation_with_text_twice_as_large(new_app, locale):
    app = new_app("phone", locale=locale)
    request = {"game": "voltrine", "seats": ["human", "open"], "names": ["Ada"], "public": True}
    waiting = app.api("POST", "/tables", request)["id"]
    sizes = {"fontSizes": {"standard": 32}}
    app.context.new_cdp_session(app.page).send("Page.setFontSizes", sizes)
    for address, ready in {
        "/": "article",
        "/games": "main li",
        "/ranked": "form",
        "/new/scythe?mode=online": "form",
        f"/table/{waiting}": "main li",
    }.items():
        app.page.goto(address)
        expect(app.page.locator(ready).first).to_be_visible()
        expect(app.page.locator("body")).to_have_css("font-size", "32px")
        check_fit(app, address)


@pytest.mark.parametrize("game", GAMES)
def test_a_table_keeps_its_menu_in_reach_with_text_twice_as_large(phone, game):
    sizes = {"fontSizes": {"standard": 32}}
    phone.context.new_cdp_session(phone.page).send("Page.setFontSizes", sizes)
    phone.open_table(game, seed=3)
    table, menu = phone.stage.bounding_box(), button(phone, "Menu").bounding_box()
    assert menu["x"] + menu["width"] <= table["x"] + table["width"]
    assert menu["y"] + menu["height"] <= table["y"] + table["height"]
    assert phone.page.get_by_test_id("prompt").bounding_box()["width"] > 8 * 32


def test_the_language_follows_the_browser_until_one_is_chosen(new_app):
    app = new_app("phone", locale="pt-PT")
    app.page.goto("/")
    expect(link(app, "Minhas partidas")).to_be_visible()
    app.page.get_by_test_id("settings").tap()
    app.page.get_by_label("Italiano").tap()
    expect(app.page.get_by_role("heading", name="Impostazioni")).to_be_visible()
    check_screen(app, "settings")
    app.page.reload()
    expect(link(app, "Le mie partite")).to_be_visible()
    expect(app.page.locator("html")).to_have_attribute("lang", "it")


def test_set_up_sends_the_chosen_seats_and_options_and_explains_a_bad_mix(app):
    page = app.page
    page.goto("/")
    link(app, "Play Scythe").click()
    button(app, "Add a player").click()
    first, second = (page.get_by_role("group", name=f"Seat {n}") for n in (1, 2))
    first.get_by_label("Name").fill("<b>Ada</b>")
    first.get_by_role("combobox").nth(1).select_option("saxony")
    second.get_by_label("Played by").select_option("random")
    expect(second.locator("option[value=saxony]")).to_be_disabled()
    page.get_by_label("Tournament").first.check()
    check_screen(app, "setup")

    expect(page.get_by_role("checkbox", name="gifts")).to_be_disabled()
    expect(page.get_by_text("not with Edition: Tournament")).to_be_visible()
    seats = page.get_by_label("Played by").count()
    button(app, "Start the game").click()
    app.settle()

    table = app.table()
    assert [seat["bot"] for seat in table["seats"]] == [None, "random"] + ["easy"] * (seats - 2)
    assert (table["options"]["edition"], table["options"]["factions"][0]) == (
        "tournament",
        "saxony",
    )
    expect(page.get_by_text("<b>Ada</b>").first).to_be_visible()


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("/nowhere", "no such page"),
        ("/new/chess", "no such game"),
        ("/table/missing", "no such table"),
    ],
)
def test_a_wrong_address_says_what_is_missing(app, address, message):
    app.page.goto(address)
    expect(app.page.get_by_role("alert")).to_contain_text(message)
    app.check_accessibility()
