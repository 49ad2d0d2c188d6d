"""Both games by clicking in Firefox and WebKit, in a namespace that has only loopback."""

import json
import os
import random
import subprocess
from contextlib import contextmanager

import pytest

from tests.browser.driver import IDLE, QUICK, SETTINGS
from tests.browser.scythe.table import FREE_PRESSES, PREFERRED, SHORT_TURNS, _choose
from tests.browser.server import Server
from tests.browser.steps import easy_move
from tests.browser.voltrine.gestures import BUSY, CONFIRM, presses_for
from tests.platforms.namespaces import isolated
from tests.platforms.other_browsers import firefox, webkit

BROWSERS = pytest.mark.parametrize("browser", [firefox, webkit])
QUESTION = '[data-testid="confirm"]'
MOST_PRESSES = 1000
HEAR_ERRORS = """
    window.errors = [];
    console.error = (...words) => errors.push(words.join(" "));
    addEventListener("error", ({message}) => errors.push(message));
    addEventListener("unhandledrejection", ({reason}) => errors.push(String(reason)));
"""
ASK = """
    const [method, path, body] = arguments, request = new XMLHttpRequest();
    request.open(method, "/api" + path, false);
    request.setRequestHeader("Content-Type", "application/json");
    request.send(body);
    return request.responseText;
"""
SETTLED = """
    const [busy, idle, past] = arguments;
    const {state, seq} = document.querySelector("[data-state]")?.dataset ?? {};
    return !document.querySelector(busy) && Number(seq) > past && idle.includes(state) && state;
"""
ALL = "return [...document.querySelectorAll(arguments[0])]"
STYLES = f"{ALL}.map(e => getComputedStyle(e)).map(s => [s.appearance, s.backgroundColor])"


class Player:
    def __init__(self, window, url):
        self.window = window
        self.url = url

    def visit(self, path):
        self.window.go(self.url + path)
        self.window.run(HEAR_ERRORS)

    def api(self, method, path, body=None):
        return json.loads(self.window.run(ASK, method, path, body and json.dumps(body)))

    def settle(self, past=-1):
        return self.window.until(SETTLED, BUSY, list(IDLE), past)

    def expect_no_errors(self):
        assert self.window.run("return errors") == []

    def set_up_a_game(self, game):
        """From the front page to a table, by the form, whose controls wear the page's colours."""
        window = self.window
        self.visit("/")
        window.click(f'a[href="/new/{game}"]')
        window.click(".check input:not(:checked)")
        styles = window.run(STYLES, "select, .check input")
        assert {tuple(style) for style in styles} == {
            ("none", "rgb(23, 20, 15)"),
            ("none", "rgb(224, 179, 84)"),
        }
        window.shot(f"{game}-setup")
        window.click('[data-testid="start"]')
        assert self.settle() == "deciding"
        self.expect_no_errors()

    def sit_at_a_known_deal(self, game, **request):
        request |= {"game": game, "seats": ["human", "easy"]}
        self.table = self.api("POST", "/tables", request)["id"]
        self.visit(f"/table/{self.table}")

    def look(self):
        return self.api("GET", f"/tables/{self.table}?seat=0")

    def see_the_end(self, game):
        """The score sheet, and from there the replay."""
        self.window.until(f"{ALL}.length", '[data-testid="score-sheet"]')
        self.window.shot(f"{game}-end")
        self.window.click('dialog a[href^="/replay/"]')
        self.window.until(f"{ALL}.length", '[data-state="reading"]')
        self.window.shot(f"{game}-replay")
        self.expect_no_errors()
        return self.look()["result"]


@contextmanager
def player_in(browser, folder):
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    assert subprocess.check_output(["ip", "route"]) == b"", "there must be no way out"
    os.environ["no_proxy"] = "localhost,127.0.0.1"
    server = Server(folder)
    try:
        with browser(folder) as window:
            window.go(server.url)
            settings = json.dumps(QUICK | {"language": "en", "sound": True, "reduceMotion": True})
            window.run("localStorage.setItem(...arguments)", SETTINGS, settings)
            yield Player(window, server.url)
    finally:
        server.stop()


@isolated
@BROWSERS
def test_a_whole_game_of_scythe(tmp_path, browser):
    with player_in(browser, tmp_path) as player:
        window, rng = player.window, random.Random(1)
        player.set_up_a_game("scythe")
        options = {"factions": ["nordic", "rusviet"], "mats": ["engineering", "industrial"]}
        player.sit_at_a_known_deal("scythe", options=options, seed=2)
        for press in range(MOST_PRESSES):
            if player.settle() == "over":
                break
            if press == FREE_PRESSES:
                window.shot("scythe-table")
            if window.has(QUESTION):
                window.click(QUESTION)
                continue
            offers = window.run(f"{ALL}.map(e => e.dataset.offer)", "[data-offer]")
            kinds = PREFERRED if press < FREE_PRESSES else [SHORT_TURNS, *PREFERRED]
            window.click(f'[data-offer="{_choose(offers, kinds, rng, None)}"]')
        assert player.see_the_end("scythe")["reason"] == "sixth_star"


@isolated
@BROWSERS
def test_a_whole_game_of_voltrine(tmp_path, browser):
    with player_in(browser, tmp_path) as player:
        window = player.window
        player.set_up_a_game("voltrine")
        player.sit_at_a_known_deal("voltrine", seed=11)
        state, decisions = player.settle(), 0
        while state != "over":
            table = player.look()
            for selector in presses_for(table["view"], easy_move(table)):
                window.click(selector)
            if window.has(asking := f"{CONFIRM}:not({BUSY} *), {QUESTION}"):
                window.click(asking)
            state, decisions = player.settle(past=table["seq"]), decisions + 1
            if decisions == 10:
                window.shot("voltrine-table")
        assert decisions > 10
        assert player.see_the_end("voltrine")["winners"]
