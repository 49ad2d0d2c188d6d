"""Inviting a friend to a player's own computer. Its adapters are faked as 127.x addresses."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.qr import scan
from tests.browser.steps import (
    button,
    check_screen,
    choose,
    create_online_table,
    from_menu,
    host_table,
    invitation_of,
    link,
    sit_down,
)
from tests.server.fake_network import WIFI, Computer

QUESTION = "Open Warcourt to your local network?"
OPEN, CLOSE = "Open to the network", "Close to the network"


@pytest.fixture(scope="module")
def computer(tmp_path_factory):
    with Computer(tmp_path_factory.mktemp("computer")) as running:
        yield running


@pytest.fixture
def ada(new_app, computer):
    """The person at the computer, which is on Wi-Fi and closed to it."""
    computer.plug(WIFI)
    app = new_app(url=computer.url)
    app.api("PUT", "/network", {"open": False})
    return app


@pytest.fixture
def wifi(computer):
    return f"http://127.0.5.20:{computer.port}"


def shared_links(app):
    return app.page.locator("input[readonly]")


def test_the_host_is_asked_once_and_a_friend_joins_from_the_qr_code(new_app, ada, wifi):
    create_online_table(ada, "voltrine")
    expect(ada.page.get_by_text(QUESTION)).to_be_visible()
    expect(shared_links(ada)).to_have_count(0)
    check_screen(ada, "network-question")
    button(ada, OPEN).dblclick(delay=60)
    invitation = scan(ada, "Invitation link")
    assert invitation == invitation_of(ada)
    assert invitation.startswith(f"{wifi}/table/")
    ada.page.locator("summary").click()
    expect(ada.page.get_by_text("not on mobile data")).to_be_visible()
    check_screen(ada, "network-open")
    ada.page.reload()
    assert invitation_of(ada) == invitation
    expect(ada.page.get_by_label("Link for spectators", exact=True)).to_have_value(
        invitation.partition("#")[0]
    )

    bo = new_app("phone", url=wifi)
    bo.page.goto(invitation)
    sit_down(bo, "Bo")
    choose(ada)
    expect(bo.stage).to_have_attribute("data-seq", str(ada.table()["seq"]))
    bo.page.get_by_test_id("menu").click()
    expect(shared_links(bo)).to_have_value(invitation.partition("#")[0])
    expect(button(bo, CLOSE)).to_have_count(0)

    assert host_table(ada, "voltrine").startswith(wifi)
    expect(ada.page.get_by_text(QUESTION)).to_have_count(0)


def test_closing_or_a_restart_locks_a_friend_out_until_the_host_opens_again(
    new_app, computer, ada, wifi
):
    ada.api("PUT", "/network", {"open": True})
    bo = new_app(url=wifi)
    bo.page.goto(host_table(ada, "voltrine"))
    expect(ada.page.get_by_text(f"Open to the local network at {wifi}")).to_be_visible()
    sit_down(bo, "Bo")
    bo.settle("waiting", "deciding")

    def close():
        button(ada, "Menu (open to the local network)").click()
        button(ada, CLOSE).click()
        ada.page.get_by_test_id("confirm").click()
        expect(button(ada, CLOSE)).to_have_count(0)
        expect(ada.page.get_by_text(QUESTION)).to_have_count(0)
        button(ada, "Close").last.click()

    def restart():
        computer.stop()
        computer.start()

    for lock_out in (close, restart):
        lock_out()
        expect(bo.page.get_by_text("Connection lost")).to_be_visible()
        expect(ada.page.get_by_text("closed to the network, so")).to_be_visible()
        expect(button(ada, "Menu")).to_be_visible()
        button(ada, OPEN).click()
        expect(bo.page.get_by_text("Connection lost")).to_have_count(0)
        expect(ada.page.get_by_text("closed to the network, so")).to_have_count(0)


def test_the_host_picks_among_several_addresses(computer, ada, wifi):
    computer.plug({**WIFI, "eth0": "127.0.6.20/24"})
    create_online_table(ada, "voltrine")
    button(ada, OPEN).click()
    assert invitation_of(ada).startswith(wifi)
    cable = f"http://127.0.6.20:{computer.port}"
    ada.page.get_by_label("Address in the links").select_option(cable)
    assert scan(ada, "Invitation link").startswith(cable)
    ada.page.reload()
    assert invitation_of(ada).startswith(cable)

    computer.plug(WIFI)
    ada.page.reload()
    assert invitation_of(ada).startswith(wifi)
    computer.plug({})
    ada.page.reload()
    expect(ada.page.get_by_text("has left the local network")).to_be_visible()
    expect(shared_links(ada)).to_have_count(0)


def test_with_no_network_the_host_is_told_and_can_play_on_this_computer(computer, ada):
    computer.plug({})
    create_online_table(ada, "voltrine")
    button(ada, OPEN).click()
    expect(ada.page.get_by_role("alert")).to_contain_text("on no local network")
    button(ada, "This computer only").click()
    assert invitation_of(ada).startswith(computer.url)
    expect(ada.page.get_by_text("only in another browser on this computer")).to_be_visible()
    expect(ada.page.get_by_label("QR code")).to_have_count(0)
    assert not ada.api("GET", "/network")["open"]


def test_a_game_against_a_bot_and_then_its_replay_go_to_a_phone(new_app, ada, wifi):
    table = ada.open_table("voltrine", seed=1)
    choose(ada)
    from_menu(ada, "Continue on another device")
    button(ada, OPEN).click()
    phone = new_app("phone", url=wifi)
    phone.page.goto(scan(ada, "Link to your seat"))
    check_screen(ada, "network-device")
    expect(phone.stage).to_have_attribute("data-seat", "0")

    button(ada, "Resign").click()
    ada.page.get_by_test_id("confirm").click()
    link(ada, "Replay and review").click()
    ada.settle("reading")
    ada.page.keyboard.press("ArrowRight")
    expect(ada.stage).to_have_attribute("data-step", "1")
    from_menu(ada, "Share this replay")
    replay = scan(ada, "Link to this moment")
    assert replay == f"{wifi}/replay/{table}?step=1"
    stranger = new_app(url=wifi)
    stranger.page.goto(replay)
    expect(stranger.stage).to_have_attribute("data-step", "1")


def test_a_server_that_cannot_be_opened_from_the_page_says_how_to_start_it(app):
    assert host_table(app, "voltrine").startswith(app.url)
    expect(app.page.get_by_text("start with plain “warcourt”")).to_be_visible()
    expect(button(app, OPEN)).to_have_count(0)


@pytest.mark.parametrize("compiled", [True, False])
def test_the_page_says_why_the_bots_are_weakened_only_if_they_are(app, compiled):
    told = app.api("GET", "/network") | {"compiled": compiled}
    app.page.route("**/api/network", lambda route: route.fulfill(json=told))
    app.page.goto("/new/scythe", wait_until="networkidle")
    expect(button(app, "Start the game")).to_be_visible()
    note = app.page.get_by_role("note").filter(has_text=re.compile("weakened.*compiler", re.S))
    expect(note).to_have_count(0 if compiled else 1)
