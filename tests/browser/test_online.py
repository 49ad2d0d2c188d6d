"""Several people, each in a browser of their own."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    GAMES,
    button,
    check_screen,
    choose,
    from_menu,
    host_table,
    link,
    play_unseen,
    sit_down,
)


def slow_table(host, guest) -> str:
    """A game of Voltrine at two days a turn, which waits for the host."""
    request = {"game": "voltrine", "seats": ["human", "open"], "names": ["Ada"]}
    table = host.api("POST", "/tables", request | {"clock": {"kind": "days", "days": 2}})
    seat = {"invitation": table["invitations"][1], "name": "Bo"}
    guest.api("POST", f"/tables/{table['id']}/seats", seat)
    return table["id"]


def play(players, moves):
    for _ in range(moves):
        if (seat := players[0].table()["player"]) is not None:
            choose(players[seat])


def expect_in_step(everyone):
    seq = str(everyone[0].table()["seq"])
    for app in everyone:
        expect(app.stage).to_have_attribute("data-seq", seq)


@pytest.mark.parametrize("game", GAMES)
def test_a_timed_game_survives_a_dropped_connection_and_a_restart(new_app, server, game):
    ada, bo, spectator = everyone = [new_app(), new_app(), new_app()]
    invitation = host_table(ada, game)
    bo.page.goto(invitation)
    sit_down(bo, "Bo")
    spectator.page.goto(invitation.partition("#")[0])
    for app in everyone:
        expect(app.page.get_by_role("timer")).to_have_count(2)
    play([ada, bo], 2)
    expect_in_step(everyone)
    expect(spectator.page.get_by_test_id("undo")).to_have_count(0)
    expect(spectator.page.get_by_text("Watching", exact=True)).to_be_visible()
    expect(spectator.page.get_by_role("img", name="Connected", exact=True)).to_have_count(2)
    expect(ada.page.get_by_role("img", name="1 spectator")).to_be_visible()

    server.kill()
    expect(spectator.page.get_by_text("Connection lost")).to_be_visible()
    server.start()
    play([ada, bo], 2)
    expect_in_step(everyone)
    # The deal is random, so only what an online table adds is measured.
    check_screen(ada, f"online-{game}", only='[role="timer"], [data-testid="chat-tab"]')

    # The rest of the game is played while all three pages are cut off.
    table = ada.table()["id"]
    for app in everyone:
        app.context.set_offline(True)
        expect(app.page.get_by_text("Connection lost")).to_be_visible()
    play_unseen(table, [ada, bo])
    for app in everyone:
        app.context.set_offline(False)
    expect_in_step(everyone)
    for app in everyone:
        expect(app.page.get_by_test_id("score-sheet")).to_be_visible()


def test_strangers_meet_in_the_lobby_chat_pause_draw_and_play_again(new_app):
    ada, bo = new_app(), new_app()
    invitation = host_table(ada, "voltrine", public=True)
    check_screen(ada, "waiting-room")
    bo.page.goto(invitation)
    expect(bo.page.get_by_text("At the table: Ada.")).to_be_visible()
    check_screen(bo, "invitation")
    link(bo, "Lobby").click()
    listed = bo.page.locator(f'a[href="/table/{ada.table()["id"]}"]')
    expect(listed).to_contain_text("1 free seat")
    check_screen(bo, "lobby")
    listed.click()
    sit_down(bo, "Bo")

    for app in (ada, bo):
        app.page.get_by_test_id("chat-tab").click()
    bo.page.get_by_label("Message").fill("<i>good luck</i>")
    button(bo, "Send").click()
    expect(ada.page.get_by_test_id("chat")).to_have_text("Bo <i>good luck</i>")
    from_menu(ada, "Mute Bo")
    expect(ada.page.get_by_test_id("chat")).to_have_text("No messages yet.")
    check_screen(ada, "online-menu")
    button(ada, "Propose a pause").click()
    expect(bo.page.get_by_text("Ada proposes a pause.")).to_be_visible()
    check_screen(bo, "offer")
    button(bo, "Accept").click()
    button(ada, "Resume").click()

    from_menu(ada, "Propose to abandon the game")
    button(bo, "Decline").click()
    expect(ada.page.get_by_role("alert")).to_contain_text("declined")
    from_menu(bo, "Offer a draw")
    button(ada, "Accept").click()
    expect(bo.page.get_by_role("heading", name="A draw")).to_be_visible()
    first = ada.page.url
    button(ada, "Offer a rematch").click()
    bo.page.get_by_role("dialog").get_by_role("button", name="Accept").click()
    for app in (ada, bo):
        expect(app.page).not_to_have_url(first)
    expect(bo.page).to_have_title(re.compile("Your turn"))

    from_menu(bo, "Continue on another device")
    phone = new_app("phone")
    phone.page.goto(bo.page.get_by_label("Link to your seat", exact=True).input_value())
    phone.settle("deciding")
    assert "token" not in phone.page.url


def test_the_host_gives_a_free_seat_to_a_bot(app):
    host_table(app, "voltrine")
    app.page.get_by_label("Give to a bot").select_option("easy")
    app.settle("deciding")
    assert app.table()["seats"][1]["bot"] == "easy"


def test_the_host_is_told_of_a_deserted_seat_and_offered_a_substitute(new_app):
    ada, bo = new_app(), new_app()
    table = slow_table(ada, bo)

    # The server's tests cover the wait that makes a seat replaceable. Here it is cut out.
    def desert(socket):
        def relay(frame):
            answer = json.loads(frame)
            answer["seats"][1]["replaceable"] = True
            socket.send(json.dumps(answer))

        socket.connect_to_server().on_message(relay)

    ada.page.route_web_socket(re.compile("/live"), desert)
    ada.page.goto(f"/table/{table}")
    expect(ada.page.get_by_text("Bo seems to have left.")).to_be_visible()
    button(ada, "Replace…").click()
    expect(button(ada, "Invite a substitute")).to_be_visible()


def test_a_guest_is_led_to_the_games_that_wait_and_keeps_them_on_signing_up(new_app):
    ada, bo = new_app(), new_app()
    first, second = slow_table(ada, bo), slow_table(ada, bo)
    page = ada.page
    page.goto("/account")
    page.get_by_label("Create an account").check()
    page.get_by_label("Name").fill("Ada.L")
    page.get_by_label("Password").fill("long enough")
    button(ada, "Create an account").click()
    expect(button(ada, "Sign out")).to_be_visible()

    ada.context.clear_cookies()
    ada.api("POST", "/sessions", {"name": "Ada.L", "password": "long enough"})
    page.goto("/lobby")
    expect(page).to_have_title(re.compile("Your turn"))
    link(ada, "My games Your turn 2").click()
    listed = page.locator(f'a[href="/table/{first}"]')
    expect(listed).to_contain_text("h left")
    listed.click()
    choose(ada)
    link(ada, "Next game").click()
    expect(ada.stage).to_have_attribute("data-table", second)


def test_two_accounts_are_paired_and_rated(new_app):
    winner, loser = new_app(), new_app()
    for app, name in ((winner, "cy.w"), (loser, "Dee")):
        app.page.goto("/ranked")
        app.page.get_by_label("Create an account").check()
        app.page.get_by_label("Name").fill(name)
        app.page.get_by_label("Password").fill("long enough")
        if app is winner:
            check_screen(app, "sign-up")
        button(app, "Create an account").click()
        app.page.get_by_role("radiogroup", name="Game").get_by_label("Voltrine").check()
        button(app, "Find a game").click()
        if app is winner:
            expect(app.page.get_by_role("timer")).to_be_visible()
            check_screen(app, "queue")
            link(app, "Lobby").click()
            expect(app.page.get_by_text("Looking for a ranked game")).to_be_visible()
    loser.settle("deciding", "waiting")
    winner.settle("deciding", "waiting")
    expect(winner.page.get_by_test_id("hint")).to_have_count(0)
    from_menu(loser, "Resign")
    loser.page.get_by_test_id("confirm").click()
    expect(winner.page.get_by_test_id("score-sheet")).to_contain_text("Rating +")

    link(winner, "New ranked game").click()
    expect(winner.page.get_by_role("rowheader")).to_have_text(["cy.w", "Dee"])
    check_screen(winner, "ranked")
    winner.page.get_by_role("rowheader").get_by_text("cy.w").click()
    expect(winner.page.get_by_role("img", name="Rating")).to_be_visible()
    check_screen(winner, "profile")

    loser.page.goto("/account")
    loser.page.get_by_label("Current password").fill("long enough")
    loser.page.get_by_label("New password").fill("even longer")
    button(loser, "Change password").click()
    expect(loser.page.get_by_role("alert")).to_contain_text("changed")
    check_screen(loser, "account")
    button(loser, "Sign out").click()
    expect(button(loser, "Sign in")).to_be_visible()
    loser.page.get_by_label("Name").fill("Dee")
    loser.page.get_by_label("Password").fill("long enough")
    button(loser, "Sign in").click()
    expect(loser.page.get_by_text("The name or the password is wrong.")).to_be_visible()
