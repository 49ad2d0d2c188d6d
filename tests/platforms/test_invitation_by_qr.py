"""An invitation by clicking, between two computers on a network that the test makes."""

import shlex

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from benchmarks.serving import Server
from tests.browser.chromium import UNWANTED_FEATURES, find_chromium
from tests.browser.driver import App
from tests.browser.qr import scan
from tests.browser.steps import button, choose, create_online_table, sit_down
from tests.platforms.namespaces import HOST_ADDRESS, isolated, two_computers


def chromium_on(computer, playwright, launcher):
    """Playwright's driver starts every browser on its own computer, unless a script moves it."""
    chromium = find_chromium() or playwright.chromium.executable_path
    command = shlex.join(["nsenter", f"--net={computer.path}", chromium])
    launcher.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    launcher.chmod(0o755)
    return playwright.chromium.launch(
        executable_path=launcher, args=[UNWANTED_FEATURES, "--no-proxy-server"]
    )


@isolated
def test_a_friend_joins_from_the_qr_code_on_the_hosts_screen(tmp_path):
    plain = ("-m", "warcourt.cli", "--no-browser")
    with (
        two_computers() as (home, next_door),
        home.inside(),
        Server(f"sqlite:///{tmp_path}/games.db", command=plain) as server,
        sync_playwright() as playwright,
    ):
        url = f"http://{HOST_ADDRESS}:{server.port}"
        ada = App(chromium_on(home, playwright, tmp_path / "home"), server.url)
        bo = App(chromium_on(next_door, playwright, tmp_path / "next_door"), url, "phone")
        for address in (url, server.url):
            with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
                bo.context.browser.new_page().goto(address)

        earlier = ada.open_table("voltrine")
        create_online_table(ada, "voltrine")
        button(ada, "Open to the network").click()
        bo.page.goto(scan(ada, "Invitation link"))
        assert bo.page.evaluate("[origin, isSecureContext]") == [url, False]
        sit_down(bo, "Bo")

        moved = set()
        bo.settle("deciding", "waiting")
        ada.settle("deciding", "waiting")
        for _ in range(12):
            moved.add(seat := ada.table()["player"])
            choose((ada, bo)[seat])
        assert moved == {0, 1}

        ada.page.goto("/games")
        expect(ada.page.locator(f'a[href="/table/{earlier}"]')).to_be_visible()
        button(ada, "Close to the network").click()
        ada.page.get_by_test_id("confirm").click()
        expect(bo.page.get_by_text("Connection lost")).to_be_visible()
        assert ada.errors + bo.errors == []
