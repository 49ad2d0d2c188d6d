"""The page of notices, a mail's links and the service worker.

A browser would subscribe at its maker's push service, so `PushManager` alone is replaced, by one
that answers with an address on loopback. What arrives there is handed to the real worker.
"""

import json

import pytest
from playwright.sync_api import expect

from benchmarks.serving import eventually
from tests.browser.layout import NARROWEST, check_layout
from tests.browser.server import Server
from tests.browser.steps import button, check_screen
from tests.notices.receivers import Browser, MailServer, WebServer, links_in

pytestmark = pytest.mark.whole_chromium

PASSWORD = "correct horse"
LOCAL_PUSH = """
const made = {toJSON: () => SUBSCRIPTION, options: {}, unsubscribe: async () => true};
PushManager.prototype.getSubscription = async () => null;
PushManager.prototype.subscribe = async ({applicationServerKey: key}) => {
    window.serverKey = btoa(String.fromCharCode(...key));
    return made;
};
"""
SHOWN = """async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({title, body, data}) => [title, body, data.path]);
}"""


@pytest.fixture
def post(tmp_path):
    with MailServer() as mail, WebServer() as web:
        flags = ("--allow-push", web.url, "--webhook", web.webhook, "--notice-delay", "0")
        server = Server(tmp_path, *mail.flags, *flags)
        yield server, mail, web
        server.stop()


def path_of(link):
    return "/" + link.split("/", 3)[3]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def push_to_worker(app, notice):
    devtools, workers = app.context.new_cdp_session(app.page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: workers.extend(e["registrations"])
    )
    devtools.send("ServiceWorker.enable")
    eventually(lambda: app.page.evaluate("true") and workers)
    message = {"registrationId": workers[0]["registrationId"], "data": json.dumps(notice)}
    devtools.send("ServiceWorker.deliverPushMessage", {"origin": app.url, **message})
    return devtools


def test_a_member_is_told_by_push_and_mail_and_pauses(new_app, post):
    server, mail, web = post
    receiver = Browser(web)
    ana, bo = new_app(url=server.url), new_app("phone", server.url, permissions=["notifications"])
    bo.context.add_init_script(
        LOCAL_PUSH.replace("SUBSCRIPTION", f"({json.dumps(receiver.subscription)})")
    )
    page = bo.page
    request = {"game": "voltrine", "seats": ["human", "open"], "names": ["@everyone"]}
    made = ana.api("POST", "/tables", request | {"clock": {"kind": "days", "days": 2}})
    table = f"/tables/{made['id']}"
    bo.api("POST", f"{table}/seats", {"invitation": made["invitations"][1], "name": "Bo"})

    page.goto(path_of(eventually(web.posts)[0]["text"].split()[-1]))
    expect(page.get_by_text("Want to be told when")).to_be_visible()
    page.get_by_role("link", name="Set it up").click()
    press(page, "Turn on notices")
    expect(page.get_by_text("Notices are on for this device")).to_be_visible()

    # The subscription follows a guest into their account.
    page.get_by_role("main").get_by_role("link", name="Sign in").first.click()
    page.get_by_role("radiogroup").get_by_text("Create an account").click()
    page.get_by_label("Name", exact=True).fill("Bo")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Other players never see your address")).to_be_visible()
    expect(page.get_by_text("Notices are on for this device")).to_be_visible()
    page.get_by_label("E-mail address").fill("bo@example.org")
    page.get_by_label("Your Warcourt password").fill("not the one")
    press(page, "Send a link to confirm it")
    expect(page.locator("form").get_by_role("alert")).to_contain_text("password")
    page.get_by_label("Your Warcourt password").fill(PASSWORD)
    press(page, "Send a link to confirm it")
    expect(page.get_by_text("A link is on its way to bo@example.org")).to_be_visible()
    page.goto(path_of(links_in(mail.wait())[0]))
    press(page, "Confirm")
    expect(page.get_by_text("bo@example.org is confirmed.")).to_be_visible()
    page.get_by_role("link", name="Choose your notices").click()
    page.get_by_label("Results: E-mail").uncheck()
    page.get_by_label("Days").fill("3")
    press(page, "Pause")
    page.get_by_role("dialog").get_by_role("button", name="Pause").click()
    expect(page.get_by_text("18 days are left this year")).to_be_visible()
    assert "result" not in bo.api("GET", "/me/notices")["mail"]
    check_screen(bo, "notices")

    bo.set(language="it")
    eventually(lambda: page.evaluate("true") and bo.api("GET", "/me/notices")["language"] == "it")
    seen = ana.api("GET", f"{table}?seat=0")
    ana.api("POST", f"{table}/moves?seat=0", {"seq": seen["seq"], "action": seen["actions"][0]})
    (notice,) = receiver.wait()
    devtools = push_to_worker(bo, notice)
    assert notice["body"].startswith("Voltrine con @everyone — È il tuo turno")
    assert eventually(lambda: page.evaluate(SHOWN)) == [
        ["Tocca a te · Voltrine", notice["body"], f"/table/{made['id']}"]
    ]
    assert devtools.send("Page.getAppManifest")["errors"] == []
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}

    ana.page.goto(f"/table/{made['id']}")
    expect(ana.page.get_by_text("clock is paused until")).to_be_visible()
    ana.page.goto(path_of(links_in(mail.wait())[-1]))
    expect(button(ana, "Stop the notices")).to_be_visible()
    check_layout(ana, "mail-link", **NARROWEST)
    press(ana.page, "Stop the notices")
    expect(ana.page.get_by_text("No more notices will be mailed")).to_be_visible()
    assert bo.api("GET", "/me/notices")["mail"] == []
