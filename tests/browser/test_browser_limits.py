"""What Safari, an old browser or plain http withholds, imitated in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import ROOT
from tests.browser.server import PLAIN_NAME
from tests.browser.steps import (
    button,
    check_screen,
    choose,
    host_table,
    invitation_of,
    link,
    sit_down,
)

# Safari's audio runs only once `resume` is called within a gesture.
SAFARI_AUDIO = """
    window.speaker = {state: "suspended", heard: 0, queued: 0};
    Object.defineProperty(AudioContext.prototype, "state", {get: () => speaker.state});
    let waiting = [];
    AudioContext.prototype.resume = () => new Promise(resolve => {
        waiting.push(resolve);
        if (!["click", "touchend", "keydown"].includes(window.event?.type)) return;
        speaker.state = "running";
        waiting.splice(0).forEach(wake => wake());
    });
    OscillatorNode.prototype.start = function (when) {
        speaker[speaker.state == "running" ? "heard" : "queued"]++;
        AudioScheduledSourceNode.prototype.start.call(this, when);
    };
"""
ME_FIRST = ("human", "easy")
NO_POPOVERS = "delete HTMLElement.prototype.showPopover"
NO_TYPED_PROPERTIES = "delete CSS.registerProperty"


def test_sound_starts_with_a_gesture_and_again_after_the_screen_has_locked(app):
    app.context.add_init_script(SAFARI_AUDIO)
    app.set(sound=True)
    app.open_table("voltrine", seed=1)
    for _ in range(2):
        for _ in range(2):
            choose(app)
        app.page.wait_for_function("() => speaker.heard > 0")
        app.page.evaluate("Object.assign(speaker, {state: 'interrupted', heard: 0})")
    assert app.page.evaluate("speaker.queued") == 0


def forget(app):
    """What Safari does to a site that has not been used for seven days."""
    app.page.evaluate("localStorage.clear(); sessionStorage.clear()")
    app.page.reload()


def test_emptied_storage_costs_neither_the_host_nor_the_guest_a_seat(new_app):
    ada, bo = new_app(), new_app()
    lost = host_table(ada, "voltrine")
    forget(ada)
    button(ada, "Make a new link").click()
    invitation = invitation_of(ada)
    assert invitation != lost
    bo.page.goto(invitation)
    sit_down(bo, "Bo")
    for seat, app in enumerate((ada, bo)):
        app.settle("deciding", "waiting")
        forget(app)
        expect(app.stage).to_have_attribute("data-seat", str(seat))


def test_emptied_storage_does_not_cost_a_second_device_its_seats(app, phone):
    tables = {app.open_table("voltrine", seats): seats for seats in (ME_FIRST, ME_FIRST[::-1])}
    for table, seats in tables.items():
        granted = app.api("POST", f"/tables/{table}/token?seat={seats.index('human')}")
        phone.page.goto(f"/table/{table}#token={granted['token']}")
        phone.settle()
    for table, seats in tables.items():
        phone.page.goto(f"/table/{table}")
        phone.settle()
        forget(phone)
        expect(phone.stage).to_have_attribute("data-seat", str(seats.index("human")))
    assert phone.page.evaluate("document.cookie") == ""


@pytest.mark.parametrize(
    ("lack", "locale", "words"),
    [
        (NO_POPOVERS, "de-DE", "This browser is too old"),
        (NO_POPOVERS, "pt-PT", "Este navegador é antigo demais"),
        (NO_TYPED_PROPERTIES, "it-IT", "Questo browser è troppo vecchio"),
    ],
)
def test_an_old_browser_is_told_so_in_its_language(new_app, lack, locale, words):
    app = new_app("phone", locale=locale)
    app.context.add_init_script(lack)
    app.page.goto("/table/any", wait_until="networkidle")
    notice = app.page.get_by_role("alert")
    expect(notice).to_contain_text(words)
    assert app.page.locator("body").inner_text() == notice.inner_text()
    oldest = re.findall(r"(?:Chrome|Edge|Safari|Firefox|iOS) \d+", notice.inner_text())
    manual = (ROOT / "docs/playing.md").read_text(encoding="utf-8")
    assert len(oldest) == 5
    assert [browser for browser in oldest if browser not in manual] == []


def test_a_browser_that_cannot_run_the_page_at_all_is_told_in_the_chosen_language(app):
    app.set(language="it")
    expect(link(app, "Le mie partite")).to_be_visible()
    expect(app.page.get_by_role("alert")).to_have_count(0)
    app.context.add_init_script(NO_POPOVERS)
    app.page.route("**/assets/*.js", lambda route: route.abort())
    app.page.reload()
    expect(app.page.get_by_role("alert")).to_contain_text("troppo vecchio")


def test_over_plain_http_a_link_is_copied_and_notifications_are_said_to_need_https(new_app, server):
    ada, bo = (new_app(url=f"http://{PLAIN_NAME}:{server.port}") for _ in range(2))
    invitation = host_table(ada, "voltrine")
    assert invitation.startswith(ada.url)
    assert ada.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    button(ada, "Copy").first.click()
    expect(ada.page.get_by_role("alert")).to_have_text("Link copied.")
    ada.page.get_by_label("Message").press("ControlOrMeta+v")
    expect(ada.page.get_by_label("Message")).to_have_value(invitation)

    bo.page.goto(invitation)
    sit_down(bo, "Bo")
    bo.page.get_by_test_id("menu").click()
    expect(bo.page.get_by_text("Notifications need HTTPS")).to_be_visible()
    expect(bo.page.get_by_label("Notify me")).to_have_count(0)
    check_screen(bo, "plain-http")
