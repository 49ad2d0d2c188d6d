"""The page keeps up with what the server knows, and no table is a dead end."""

import re
import secrets

from playwright.sync_api import expect

from tests.browser.steps import button, check_screen, from_menu, invitation_of, link
from tests.server.clients import Chair, Person, accepted, skip_time

PASSWORD = "long enough"
TALLIES = ("Faction", "Player mat", "Opponent")


def sign_up(app, name):
    """The server is shared, so each name gets an ending of its own."""
    name += secrets.token_hex(2)
    app.api("POST", "/accounts", {"name": name, "password": PASSWORD})
    return name


def sign_in(app, name):
    app.page.get_by_label("Name", exact=True).fill(name)
    app.page.get_by_label("Password").fill(PASSWORD)
    button(app, "Sign in").click()


def text(app, words):
    return app.page.get_by_text(words).first


def test_invitations_and_sign_ins_are_shown_as_the_server_has_them(new_app, server):
    ada, bo = new_app(), new_app("phone")
    host, name = sign_up(ada, "Ada"), Person(server).sign_up().name
    ada.page.goto("/")
    ada.store(name="An old guest name")
    link(ada, "Play Scythe").click()
    ada.page.get_by_label("Online", exact=True).check()
    button(ada, "Add a player").click()
    button(ada, "Create the table").click()
    links = ada.page.get_by_label("Invitation link", exact=True)
    first = links.first.input_value()
    assert ada.table()["seats"][0]["name"] == host

    bo.page.goto(first)
    expect(text(bo, "You are invited")).to_be_visible()
    link(bo, "Sign in").click()
    bo.page.reload()
    bo.page.get_by_label("Name", exact=True).fill(name)
    bo.page.get_by_label("Password").fill("correct horse")
    button(bo, "Sign in").click()
    button(bo, "Sit down").click()
    expect(link(ada, name)).to_be_visible()
    button(bo, "Give up my seat").click()
    expect(links).to_have_count(2)
    assert first not in [one.input_value() for one in links.all()]
    bo.page.goto(first)
    expect(text(bo, "This invitation no longer works")).to_be_visible()
    expect(button(bo, "Sit down")).to_have_count(0)
    check_screen(bo, "dead-invitation")

    elsewhere = Person(server)
    accepted(elsewhere.sign_in(name))
    accepted(elsewhere.put("/me/password", json={"old": "correct horse", "new": PASSWORD}))
    link(bo, "My games").click()
    expect(bo.page.get_by_role("alert")).to_contain_text("Your session has ended")
    link(bo, "Sign in").click()
    sign_in(bo, name)
    expect(bo.page).to_have_url(re.compile("/games$"))
    expect(link(bo, name)).to_be_visible()


def test_a_table_outlives_its_host_who_is_told_and_keeps_the_credit(new_app, server):
    ada, bo = new_app(), new_app()
    request = {"game": "voltrine", "seats": ["human", "open"], "names": ["Ada"]}
    created = ada.api("POST", "/tables", request)
    table, path = created["id"], f"/tables/{created['id']}"
    bo.api("POST", f"{path}/seats", {"invitation": created["invitations"][1], "name": "Bo"})
    holders = [ada, bo]
    while (now := ada.api("GET", path))["seq"] < 2 or now["player"] != 0:
        seat = now["player"]
        actions = holders[seat].api("GET", f"{path}?seat={seat}")["actions"]
        move = {"seq": now["seq"], "action": "end_turn" if "end_turn" in actions else actions[0]}
        holders[seat].api("POST", f"{path}/moves?seat={seat}", move)
    skip_time(server, 121)

    bo.page.goto("/games")
    listed = bo.page.locator(f'a[href="/table/{table}"]')
    expect(listed).to_contain_text("A seat can be replaced")
    assert now["round"] > 0
    assert "Round" not in listed.inner_text(), "Voltrine's board counts turns"
    listed.click()
    button(bo, "Replace…").click()
    button(bo, "Invite a substitute").click()
    invitation = invitation_of(bo).partition("invitation=")[2]
    button(bo, "Close").last.click()
    cy = Person(server).join({"id": table, "invitations": [invitation]}, 0, "Cy")
    log = bo.page.get_by_test_id("log")
    expect(log).to_contain_text("Cy takes seat 1.")
    earlier = log.inner_text().partition("Seat 1 is offered")[0]
    assert "Ada" in earlier
    assert "Cy" not in earlier

    ada.page.goto("/games")
    expect(text(ada, "You were replaced")).to_be_visible()
    ada.page.locator(f'a[href="/table/{table}"]').click()
    expect(text(ada, "your seat was given to Cy")).to_be_visible()

    accepted(cy.post("/resign"))
    button(bo, "Offer a rematch").click()
    sheet = bo.page.get_by_role("dialog")
    expect(sheet).to_contain_text("Cy is not here")
    check_screen(bo, "rematch-of-the-absent")
    sheet.get_by_role("button", name="Go on without them").click()
    assert table not in invitation_of(bo)

    ada.page.goto(f"/replay/{table}?step=2")
    expect(ada.page.get_by_test_id("log")).to_contain_text("Ada")
    expect(ada.stage).not_to_contain_text("Cy")


def test_a_search_outlives_a_reload_and_a_challenge_fills_a_profile(new_app, server):
    ada, rival = new_app(), Person(server).sign_up()
    name, page = sign_up(ada, "Ada"), ada.page
    page.goto("/ranked")
    button(ada, "Find a game").click()
    expect(text(ada, "Scythe (Tournament)")).to_be_visible()
    page.goto("/about")
    expect(text(ada, "Looking for a ranked game")).to_be_visible()
    page.goto("about:blank")
    table = accepted(rival.post("/queue", json={"game": "scythe", "format": "tournament"}))["table"]
    page.goto("/about")
    expect(ada.stage).to_have_attribute("data-table", table)
    page.go_back()
    expect(text(ada, "You have a live game under way")).to_be_visible()
    seat = accepted(rival.get(f"/tables/{table}"))["mine"][0]
    accepted(Chair(rival, table, seat=seat).post("/resign"))

    page.goto(f"/profile?name={rival.name}")
    link(ada, "Challenge").click()
    expect(page.get_by_label("Opponent", exact=True)).to_have_value(rival.name)
    check_screen(ada, "challenge-form")
    button(ada, "Send the challenge").click()
    expect(text(ada, "No answer yet")).to_be_visible()
    sent = ada.table()
    accepted(Chair(rival, sent["id"], seat=1 - sent["seat"]).call("DELETE", "/offer"))
    expect(text(ada, "The challenge was declined.")).to_be_visible()

    terms = {"game": "scythe", "opponents": [name], "pace": "daily"}
    table = accepted(rival.post("/challenges", json=terms))["id"]
    link(ada, "My games").click()
    page.get_by_role("link").filter(has_text="You are challenged").click()
    expect(text(ada, f"{rival.name} challenges you")).to_be_visible()
    check_screen(ada, "challenge")
    button(ada, "Accept").click()
    ada.settle("deciding", "waiting")
    faction = ada.table()["view"]["seats"][ada.table()["seat"]]["faction"]
    from_menu(ada, "Resign")
    page.get_by_test_id("confirm").click()
    expect(page.get_by_test_id("score-sheet")).to_contain_text("Rating -")

    page.goto(f"/profile?name={name}")
    rows = [page.get_by_role("table", name=title).locator("tbody tr") for title in TALLIES]
    expect(rows[0]).to_have_text(re.compile(rf"{faction.title()}\s*1\s*0\s*0%"))
    expect(rows[1]).to_have_count(1)
    expect(rows[2]).to_have_text(re.compile(rf"{rival.name}\s*2\s*1\s*1"))
    check_screen(ada, "profile-with-picks")


def test_a_phone_that_came_by_a_link_keeps_its_chat_its_list_and_its_seat(phone, server):
    owner = Person(server)
    created, (ada, _) = owner.open(seats=["human", "open"], names=["Ada"])
    bo, page = Person(server).join(created), phone.page
    accepted(ada.post("/chat", {"text": "Are you there?"}))
    page.goto(f"/table/{ada.id}#token={accepted(bo.post('/token'))['token']}")
    unread, message = page.get_by_test_id("unread"), page.get_by_label("Message", exact=True)
    expect(unread).to_have_text("1")
    accepted(ada.post("/chat", {"text": "Hello?"}))
    page.reload()
    expect(unread).to_have_text("2")
    page.get_by_role("button").filter(has=unread).click()
    message.fill("Half a tho")
    button(phone, "Log").click()
    page.get_by_test_id("chat-tab").click()
    expect(message).to_have_value("Half a tho")
    accepted(ada.post("/chat", {"text": "Take your time."}))
    expect(page.get_by_test_id("chat")).to_contain_text("Take your time.")
    page.goto("/games")
    accepted(ada.post("/resign"))
    ada.offer("rematch")

    # Fifty-one older games, so that there is a second page.
    with Person(server) as same:
        same.cookies.update({one["name"]: one["value"] for one in phone.context.cookies()})
        for _ in range(51):
            same.open()[1][0].offer("abort")
    page.reload()
    expect(page.get_by_role("listitem")).to_have_count(50)
    button(phone, "Show older games").click()
    expect(page.get_by_role("listitem")).to_have_count(52)
    expect(button(phone, "Show older games")).to_have_count(0)
    page.get_by_role("link").filter(has_text="Rematch offered").click()
    page.get_by_role("dialog").get_by_role("button", name="Accept").click()
    phone.settle("deciding")
    assert Chair(owner, ada.look()["rematch"]).look()["seats"][0]["name"] == "Bea"
    page.go_back()
    phone.settle("over")
    expect(unread).to_have_count(0)
