"""A members-only club plays a season behind Caddy. The organiser, and Bea on her phone, click."""

import csv
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from benchmarks.serving import eventually
from tests.browser.events.proxy import caddy
from tests.browser.layout import NARROWEST, check_layout
from tests.browser.steps import button, choose, from_menu, link
from tests.events.clubs import chair_of, result_of
from tests.server.clients import PASSWORD, Person, accepted, refusal
from tests.server.fixtures import QUICK, Server
from warcourt.hall.hall import run_errand
from warcourt.hall.office.invitations import invite
from warcourt.hall.wire.office import NewInvitation

OTHERS = "Cal Dário Eva Femi Gus Hana Ivo June Kai Lucrezia_Della_Rovere 007".split()  # noqa: SIM905


async def invitations(hall):
    """For the twelve members, and for their organiser."""
    wanted = (NewInvitation(uses=12), NewInvitation(role="organiser"))
    return [(await invite(hall.ledger, one, None))["token"] for one in wanted]


class Season:
    def __init__(self, server, url, new_app):
        self.server = server
        front = SimpleNamespace(url=url, database=server.database)
        self.people = {name: Person(front) for name in ("Olga", "Bea", *OTHERS)}
        self.stranger = Person(front)
        # In a thread, since Playwright keeps an event loop running in this one.
        with ThreadPoolExecutor() as thread:
            tokens = thread.submit(run_errand, server.database, invitations).result()
        for name, person in self.people.items():
            person.name = name
            body = {"name": name, "password": PASSWORD, "invitation": tokens[name == "Olga"]}
            accepted(person.post("/accounts", json=body))
        trusting = {"url": url, "ignore_https_errors": True, "service_workers": "block"}
        self.olga, self.bea = new_app(**trusting), new_app("phone", **trusting)
        for app, name in ((self.olga, "Olga"), (self.bea, "Bea")):
            app.api("POST", "/sessions", {"name": name, "password": PASSWORD})
        self.path = ""

    def look(self):
        return accepted(self.people["Olga"].get(self.path))

    def pairings(self):
        event = self.look()
        return event["rounds"][event["round"] - 1]["pairings"]

    def of_bea(self):
        return next(one for one in self.pairings() if "Bea" in one["players"])

    def without_bea(self):
        return [one for one in self.pairings() if "Bea" not in one["players"] and one["table"]]

    def make(self, name, *choices):
        """Fills in the organiser's form, up to its last button."""
        page = self.olga.page
        page.goto("/events")
        link(self.olga, "New event").click()
        page.get_by_label("Name of the event").fill(name)
        for choice in choices:
            page.get_by_label(choice, exact=True).check()

    def open_and_fill(self, name, others):
        button(self.olga, "Create the event").click()
        expect(self.olga.page.get_by_test_id("event-status")).to_have_text("Sign-up is open")
        self.path = self.olga.page.evaluate("location.pathname")
        for other in others:
            accepted(self.people[other].put(f"{self.path}/entrants/{other}"))
        self.bea.page.goto("/")
        link(self.bea, "Events").click()
        listed = self.bea.page.get_by_role("link", name=name)
        expect(listed).to_be_visible()
        check_layout(self.bea, "events-list", **NARROWEST)
        listed.click()
        button(self.bea, "Take part").click()
        expect(self.bea.page.get_by_text("You are signed up.")).to_be_visible()

    def pair(self, round):
        self.olga.page.goto(self.path)
        button(self.olga, f"Pair round {round}").click()
        button(self.olga, "Pair now").click()
        expect(self.olga.page.get_by_test_id("event-status")).to_have_text(f"Round {round}")
        self.bea.page.goto(self.path)

    def referee(self, pairing):
        row = self.olga.page.locator(f'[data-table-number="{pairing["number"]}"]')
        row.get_by_role("button", name="Referee").click()
        return self.olga.page.get_by_role("dialog")

    def finish_round(self):
        """All but Bea resign, or else all but the first player."""
        for pairing in self.pairings():
            winner = "Bea" if "Bea" in pairing["players"] else pairing["players"][0]
            for name in [] if pairing["outcome"] else pairing["players"]:
                if name != winner:
                    accepted(chair_of(self.people[name], pairing["table"]).post("/resign"))

    def restart(self):
        self.server.kill()
        self.server.start()
        eventually(lambda: self.people["Olga"].get("/health").is_success)


@pytest.fixture
def season(tmp_path, new_app):
    with (
        Server(f"sqlite:///{tmp_path}/club.db", *QUICK, "--members-only") as server,
        caddy(tmp_path, server.port) as url,
    ):
        season = Season(server, url, new_app)
        yield season
        for app in (season.olga, season.bea):
            app.page.close()
            # What Caddy answers while the server is down.
            app.errors[:] = [error for error in app.errors if "status of 502" not in error]
    assert '"level":"error"' not in server.log()


def fits(app, name):
    app.check_accessibility()
    check_layout(app, f"events-{name}", sizes=["360x640"])


def test_a_four_round_swiss_and_a_league_round(season):
    open_the_swiss(season)
    a_round_under_the_organisers_eye(season)
    a_round_with_a_real_table_and_a_withdrawal(season)
    a_round_across_a_restart(season)
    the_last_round(season)
    a_league_round_of_scythe(season)


def open_the_swiss(season):
    olga = season.olga
    season.make("Winter Swiss", "Voltrine")
    olga.page.get_by_label("Rounds", exact=True).fill("4")
    season.open_and_fill("Winter Swiss", OTHERS[1:])
    olga.page.get_by_label("A member’s name").fill(OTHERS[0])  # noqa: RUF001
    button(olga, "Add").click()
    expect(olga.page.get_by_role("heading", name="12 players")).to_be_visible()


def a_round_under_the_organisers_eye(season):
    olga, bea = season.olga, season.bea
    season.pair(1)
    pairing = season.of_bea()
    link(bea, "Go to your table").click()
    dialog = season.referee(pairing)
    button(olga, "Pause the game").click()
    expect(bea.page.get_by_text("The organiser has paused the game.")).to_be_visible()
    fits(olga, "referee")
    button(olga, "Resume the game").click()
    dialog.get_by_label("Time", exact=True).check()
    dialog.get_by_label("Days to add").fill("3")
    button(olga, "Add the time").click()
    expect(dialog).to_be_hidden()
    chairs = [chair_of(season.people[name], pairing["table"]) for name in pairing["players"]]
    assert min(chairs[0].look()["clock"]["remaining"]) > 4 * 86_400
    season.referee(pairing).get_by_label("Chat", exact=True).check()
    dialog.get_by_label("Message").fill("Take your time")
    button(olga, "Send to the table").click()
    expect(bea.page.get_by_text("Olga (organiser)").first).to_be_visible()

    if chairs[0].person.name != "Bea":
        chairs[0].move()
    choose(bea)
    from_menu(bea, "Resign")
    button(bea, "Resign").click()
    link(bea, "Back to the event").click()
    expect(bea.page.get_by_test_id("my-game")).to_contain_text("Played online")
    season.finish_round()


def a_round_with_a_real_table_and_a_withdrawal(season):
    olga, bea = season.olga, season.bea
    season.pair(2)
    (opponent,) = set(season.of_bea()["players"]) - {"Bea"}
    button(bea, "We played on a real table").click()
    bea.page.get_by_label("Bea won").check()
    button(bea, "Send the result").click()
    expect(bea.page.get_by_test_id("my-game")).to_contain_text("not confirmed yet")
    fits(bea, "member")
    olga.page.reload()
    button(olga, "Confirm the result").click()
    expect(olga.page.get_by_text("Played on a real table")).to_be_visible()
    results = accepted(season.people[opponent].get(f"/profiles/{opponent}"))["results"]
    assert (results[0]["source"], results[0]["players"]) == ("real", ["Bea", opponent])

    pairing = season.without_bea()[0]
    stays, leaves = pairing["players"]
    button(olga, f"Withdraw {leaves}").click()
    button(olga, "Withdraw").click()
    season.referee(pairing).get_by_label(f"{stays} won").check()
    button(olga, "Set the result").click()
    expect(olga.page.get_by_text("Decided by the organiser")).to_be_visible()
    fits(olga, "organiser")
    season.finish_round()


def a_round_across_a_restart(season):
    season.pair(3)
    assert Counter(len(one["players"]) for one in season.pairings()) == {2: 5, 1: 1}
    pairing = season.without_bea()[0]
    chair = chair_of(season.people[pairing["players"][0]], pairing["table"])
    moved, before = chair.move(), season.look()
    season.restart()
    assert (season.look(), chair.look()["view"]) == (before, moved["view"])
    season.finish_round()
    # The organiser's page has stood open all along.
    expect(button(season.olga, "Pair round 4")).to_be_enabled()


def the_last_round(season):
    olga = season.olga
    season.pair(4)
    season.finish_round()
    event = eventually(lambda: (told := season.look())["status"] == "finished" and told)
    tables = [frozenset(one["players"]) for round in event["rounds"] for one in round["pairings"]]
    assert len(set(tables)) == len(tables) == 24
    points = {line["name"]: line["points"] for line in event["standings"]}
    assert (sum(points.values()), points["Bea"]) == (24, 3)

    olga.page.reload()
    with olga.page.expect_download() as download:
        link(olga, "Standings as CSV").click()
    with open(download.value.path(), encoding="utf-8-sig") as sheet:
        rows = {row["name"]: float(row["points"]) for row in csv.DictReader(sheet)}
    assert rows == {name.replace("007", "'007"): value for name, value in points.items()}
    assert refusal(season.stranger.get(f"{season.path}/standings.csv")) == (401, "members_only")
    link(olga, "Projector view").click()
    expect(olga.page.locator("section").last.locator(".line")).to_have_count(12)
    assert olga.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    fits(olga, "projector")


def a_league_round_of_scythe(season):
    olga, bea = season.olga, season.bea
    season.make("Scythe league", "Scythe", "League")
    olga.page.get_by_label("Players at a table").select_option("4")
    fits(olga, "form")
    season.open_and_fill("Scythe league", OTHERS)
    season.pair(1)
    assert [len(one["players"]) for one in season.pairings()] == [4, 4, 4]

    pairing = season.of_bea()
    ranked = [season.people[name] for name in sorted(pairing["players"], key="Bea".__ne__)]
    named = {"event": season.look()["id"], "round": 1, "number": pairing["number"]}
    accepted(ranked[1].post("/results", json=result_of(*ranked, game="scythe", pairing=named)))
    bea.page.goto("/")
    link(bea, "Check").click()
    expect(button(bea, "Confirm the result")).to_be_visible()
    check_layout(bea, "events-results", **NARROWEST)
    button(bea, "Confirm the result").click()
    expect(button(bea, "Confirm the result")).to_be_hidden()
    season.finish_round()
    standings = season.look()["standings"]
    assert [line["points"] for line in standings[::3]] == [1, 0.667, 0.333, 0]
    assert "Bea" in [line["name"] for line in standings[:3]]

    button(bea, "Enter a result").click()
    bea.page.get_by_label("Player 2").fill("Cal")
    bea.page.get_by_label("Cal won").check()
    bea.page.get_by_text("Scores and details").click()
    bea.page.get_by_label("Score", exact=True).first.fill("54")
    fits(bea, "result")
    button(bea, "Send the result").click()
    expect(button(bea, "Take it back")).to_be_visible()
    friendly = accepted(season.people["Cal"].get("/results"))[0]
    assert [(one["place"], one["score"]) for one in friendly["players"]] == [(2, 54), (1, None)]
