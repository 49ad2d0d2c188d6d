"""A move outlives a proxy's hiccup and a lost answer, and the whole chat can be read."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from benchmarks.serving import eventually
from tests.browser.layout import NARROWEST, check_layout
from tests.browser.steps import button, choose, press_choice


def refuse(status):
    return lambda route: route.fulfill(status=status, body="<h1>Not now</h1>")


def lose_the_answer(route):
    route.fetch()
    route.abort()


@pytest.mark.parametrize(
    "mishaps",
    [[refuse(502), refuse(503)], [lose_the_answer], [lambda route: route.abort()]],
    ids=["proxy", "lost answer", "lost request"],
)
def test_a_move_is_sent_again_and_played_once(app, mishaps):
    table = app.open_table("voltrine", ["human", "human"], seed=1)
    app.take_device()
    left, held = iter(mishaps), []
    app.page.route("**/moves?*", lambda route: next(left, held.append)(route))
    press_choice(app, "pick:hand1")
    eventually(lambda: app.page.wait_for_timeout(50) or held, 30)
    # A move that has landed arrives by the socket meanwhile.
    meanwhile = "Pass the device" if lose_the_answer in mishaps else "Connection lost"
    expect(app.page.get_by_text(meanwhile)).to_be_visible()
    with app.page.expect_response("**/moves?*"):
        held[0].continue_()
    expect(app.page.get_by_text("Connection lost")).to_have_count(0)
    assert app.page.get_by_role("alert").count() == 0
    assert app.api("GET", f"/tables/{table}")["seq"] == 1
    app.page.unroute("**/moves?*")
    app.take_device()
    choose(app)
    app.errors[:] = [error for error in app.errors if "status of 50" not in error]


def test_earlier_messages_can_be_read(new_app):
    ada, bo = new_app(), new_app()
    request = {"game": "voltrine", "seats": ["human", "open"], "names": ["Ada"]}
    table = ada.api("POST", "/tables", request)
    path = f"/tables/{table['id']}"
    bo.api("POST", f"{path}/seats", {"invitation": table["invitations"][1], "name": "Bo"})
    for number in range(1, 211):
        bo.api("POST", f"{path}/chat?seat=1", {"text": f"message {number}."})
    ada.page.goto(f"/table/{table['id']}")
    ada.page.get_by_test_id("chat-tab").click()
    lines = ada.page.get_by_test_id("chat").locator("p")
    expect(lines).to_have_count(200)
    button(ada, "Earlier messages").scroll_into_view_if_needed()
    ada.check_accessibility()
    button(ada, "Earlier messages").click()
    expect(lines).to_have_count(210)
    expect(lines.first).to_contain_text("message 1.")
    expect(ada.page.get_by_text("message 11.")).to_be_in_viewport()
    expect(button(ada, "Earlier messages")).to_have_count(0)


def test_a_player_can_end_a_damaged_game_from_its_page(phone, server):
    table = phone.open_table("voltrine", ("human", "human"))
    phone.page.goto(phone.url)
    server.stop()
    with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"))) as file, file:
        file.execute("UPDATE steps SET position = x'7b7d' WHERE table_id = ?", [table])
    server.start()
    phone.page.goto(f"{phone.url}/table/{table}")
    expect(phone.page.get_by_role("alert")).to_contain_text("damaged")
    check_layout(phone, "damaged", **NARROWEST)
    phone.page.get_by_role("button", name="End it with no result").click()
    phone.page.wait_for_url(f"{phone.url}/")
    listed = {one["id"]: one["status"] for one in phone.api("GET", "/me/tables")}
    assert listed[table] == "aborted"
    with phone.page.expect_response("**/me/tables"):
        phone.page.goto(f"{phone.url}/table/{table}")
    expect(phone.page.get_by_role("alert")).to_contain_text("damaged")
    expect(phone.page.get_by_role("button", name="End it with no result")).to_have_count(0)
