"""A club for members only, from its first admin to a member who leaves."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from tests.browser.layout import NARROWEST, TIGHTEST, check_layout
from tests.browser.steps import button
from tests.server.fixtures import Server
from warcourt.cli.main import app as warcourt

PASSWORD = "correct horse"


@pytest.fixture
def club(tmp_path):
    flags = ("--members-only", "--no-rate-limits", "--quiet")
    with Server(f"sqlite:///{tmp_path}/club.db", *flags) as server:
        yield server


def first_invitation(club):
    words = ["admin", "invite", "--role", "admin", "--public-url", club.url]
    # In a thread, since Playwright keeps an event loop running in this one.
    with ThreadPoolExecutor() as thread:
        done = thread.submit(CliRunner().invoke, warcourt, [*words, "--database", club.database])
    return done.result().stdout.strip()


def link(app, name):
    return app.page.get_by_role("link", name=name)


def fits(app, name):
    check_layout(app, f"office-{name}", sizes=TIGHTEST, languages=["pt-BR"])


def sign_up(app, name):
    app.page.get_by_label("Name", exact=True).fill(name)
    app.page.get_by_label("Password").fill(PASSWORD)
    button(app, "Create an account").click()


def test_from_the_first_admin_to_a_member_who_leaves(new_app, club):
    ada, bea = new_app(url=club.url), new_app("phone", url=club.url)
    ada.page.goto(first_invitation(club))
    sign_up(ada, "A")
    expect(ada.page.get_by_role("alert")).to_contain_text("2 to 24")
    sign_up(ada, "Ada")
    expect(link(ada, "Office")).to_be_visible()
    link(ada, "Invite members").click()
    button(ada, "Make an invitation").click()
    invitation = ada.page.get_by_role("textbox", name="Link to join").input_value()
    fits(ada, "invitation")

    # An outsider finds the door at any address, and can take a lesson.
    bea.page.goto("/lobby")
    expect(bea.page.get_by_text("This club is for its members")).to_be_visible()
    fits(bea, "door")
    bea.page.get_by_role("group", name="Voltrine").get_by_role("link").first.click()
    bea.page.locator("[data-lesson]").first.click()
    bea.settle()
    bea.page.goto(invitation)
    sign_up(bea, "Bea")
    expect(bea.page.get_by_role("heading", name="Bea")).to_be_visible()

    # The invitation is spent, and says so.
    late = new_app("phone", url=club.url)
    late.page.goto(invitation)
    expect(late.page.get_by_text("This invitation has expired, or has been used")).to_be_visible()
    expect(late.page.get_by_text("You are invited")).to_have_count(0)
    expect(button(late, "Sign in")).to_be_visible()
    fits(late, "dead-invitation")

    # A message is reported, and leaves the screen of its author when it is removed.
    table = ada.api("POST", "/tables", {"game": "voltrine", "seats": ["human", "open"]})
    path = f"/tables/{table['id']}"
    bea.api("POST", f"{path}/seats", {"invitation": table["invitations"][1]})
    ada.api("POST", f"{path}/chat?seat=0", {"text": "<b>rude</b>"})
    bea.page.set_viewport_size({"width": 1366, "height": 768})
    bea.page.goto(f"/table/{table['id']}")
    bea.page.get_by_test_id("chat-tab").click()
    button(bea, "Report message").click()
    bea.page.get_by_test_id("confirm").click()
    expect(bea.page.get_by_text("Reported to the admins.")).to_be_visible()
    ada.page.goto("/")
    link(ada, "Reports").click()
    expect(ada.page.locator("blockquote")).to_have_text("<b>rude</b>")
    fits(ada, "reports")
    ada.check_accessibility()
    button(ada, "Remove message").click()
    ada.page.get_by_test_id("confirm").click()
    expect(bea.page.get_by_test_id("chat")).not_to_contain_text("rude")

    # Bea forgets her password, takes another name, takes her data and goes.
    link(ada, "People").click()
    expect(button(ada, "Manage Bea")).to_be_visible()
    check_layout(ada, "office-people", **NARROWEST)
    button(ada, "Manage Bea").click()
    button(ada, "Make a link for a new password").click()
    reset = ada.page.get_by_role("textbox", name="Link for a new password").input_value()
    fits(ada, "member")
    bea.context.clear_cookies()
    bea.page.goto(reset)
    bea.page.get_by_label("New password").fill("battery staple")
    button(bea, "Set the password").click()
    bea.page.get_by_label("New name").fill("Beatriz")
    button(bea, "Change name").click()
    expect(bea.page.get_by_role("heading", name="Beatriz")).to_be_visible()
    late.page.goto(reset)
    expect(late.page.get_by_role("alert")).to_contain_text("has been used or replaced")
    expect(late.page.get_by_label("New password")).to_have_count(0)
    with bea.page.expect_download() as saved:
        button(bea, "Download my data").click()
    assert json.loads(saved.value.path().read_text())["account"] == "Beatriz"
    button(bea, "Delete account").click()
    bea.page.get_by_label("Type Beatriz to confirm").fill("beatriz")
    button(bea, "Delete for good").click()
    expect(bea.page.get_by_text("This club is for its members")).to_be_visible()
    ada.page.goto("/office/log")
    expect(ada.page.get_by_role("listitem").first).to_contain_text("link for a deleted account")
    check_layout(ada, "office-log", **NARROWEST)

    # A season is named in the reader's language, until an admin names it.
    ada.page.goto("/office/club")
    ada.store(language="it")
    expect(ada.page.get_by_text("Stagione 1: dal")).to_be_visible()
    check_layout(ada, "office-club", **NARROWEST)
    ada.api("POST", "/office/seasons", {"name": "Season of mists"})
    ada.page.goto("/ranked")
    seasons = ada.page.get_by_label("Stagione").get_by_role("option")
    expect(seasons).to_have_text(["Season of mists", "Stagione 1"])
