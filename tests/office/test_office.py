"""What admins do from the page, and that nobody else can."""

import gzip
import re
from contextlib import closing
from functools import partial

import pytest

from benchmarks.serving import eventually
from tests.events.clubs import Club, result_of
from tests.office.club import search
from tests.office.stage import id_of
from tests.server.clients import PASSWORD, Person, accepted, frame_where, online_pair, refusal
from warcourt.store.database import Database


@pytest.fixture(scope="module")
def admin(one_server):
    return Person(one_server).sign_up().appoint("admin")


def logged(admin, count):
    actor = {"kind": "member", "name": admin.name}
    acts = [act for act in accepted(admin.get("/office/acts")) if act["actor"] == actor]
    return [(act["kind"], act["subject"]) for act in reversed(acts[:count])]


def test_every_route_of_the_office_is_for_admins(one_server):
    organiser = Person(one_server).sign_up().appoint("organiser")
    paths = accepted(organiser.get(f"{one_server.url}/openapi.json"))["paths"]
    routes = [(method, path) for path in paths for method in paths[path] if "/office/" in path]
    assert len(routes) > 15
    for method, path in routes:
        url = one_server.url + re.sub(r"{\w+}", "1", path)
        assert refusal(organiser.request(method, url)) == (403, "role_needed"), path
    assert refusal(Person(one_server).get("/office/acts")) == (401, "no_session")


def test_a_reported_message_is_removed_from_every_screen(one_server, admin):
    host, guest = online_pair(one_server)
    for text in ("hello", "something vile", "bye"):
        accepted(guest.post("/chat", {"text": text}))
    for number in (2, 2, 3):
        accepted(host.post(f"/chat/{number}/report"))
    assert refusal(host.post("/chat/4/report")) == (404, "no_message")

    def reports():
        return [one for one in accepted(admin.get("/office/reports")) if one["table"] == host.id]

    vile, _ = reports()
    assert (vile["message"]["text"], vile["reporters"]) == ("something vile", [None])
    assert (vile["author"]["name"], vile["author"]["role"]) == ("Bea", None)
    with host.socket() as socket:
        accepted(admin.delete(f"/office/messages/{host.id}/2"))
        assert frame_where(socket, lambda frame: frame["removed"])["removed"] == [2]
    assert refusal(admin.delete(f"/office/messages/{host.id}/2")) == (404, "no_message")
    accepted(admin.delete(f"/office/reports/{host.id}/3"))
    assert [one["text"] for one in accepted(host.call("GET", "/chat"))] == ["hello", "bye"]
    assert reports() == []
    a_guest = {"kind": "guest", "name": None}
    assert logged(admin, 2) == [("message_removed", a_guest), ("report_dismissed", None)]


def test_a_banned_guest_forfeits_and_cannot_just_come_back(one_server, admin):
    def at_that_address():
        person = Person(one_server)
        person.headers["X-Forwarded-For"] = "192.0.2.77"
        return person

    created, (host, _) = Person(one_server).open(seats=["human", "open"])
    troll = at_that_address().join(created, name="Troll")
    (found,) = [one for one in accepted(admin.get("/office/guests")) if one["name"] == "Troll"]
    ban = f"/office/people/{found['id']}/ban"
    accepted(admin.put(ban))
    assert host.look()["result"]["winners"] == [0]
    assert refusal(troll.post("/chat", {"text": "again"})) == (401, "bad_token")
    table = {"game": "voltrine", "seats": ["human", "open"]}
    assert refusal(troll.person.post("/tables", json=table)) == (403, "barred")
    account = {"name": "Troll", "password": PASSWORD}
    assert refusal(at_that_address().post("/accounts", json=account)) == (403, "barred")
    accepted(at_that_address().sign_in(admin.name))
    Person(one_server).open()
    accepted(admin.delete(ban))
    at_that_address().open()
    assert [kind for kind, _ in logged(admin, 2)] == ["banned", "unbanned"]


def test_a_reset_link_works_once_and_signs_out_elsewhere(one_server, admin):
    laptop, phone = Person(one_server).sign_up(), Person(one_server)
    reset = f"/office/people/{id_of(admin, laptop)}/reset"
    replaced, link = (accepted(admin.post(reset)) for _ in range(2))

    def finish(token):
        return phone.put("/password-reset", json={"token": token, "password": "battery staple"})

    assert refusal(finish(replaced["token"])) == (403, "bad_reset")
    assert accepted(laptop.get("/me"))["account"] == laptop.name
    accepted(finish(link["token"]))
    assert [accepted(one.get("/me"))["account"] for one in (laptop, phone)] == [None, laptop.name]
    assert refusal(finish(link["token"])) == (403, "bad_reset")
    assert refusal(laptop.sign_in(laptop.name)) == (401, "bad_credentials")
    assert link["token"] not in one_server.log()


def test_another_site_cannot_delete_an_account(one_server):
    member = Person(one_server).sign_up()
    for source in (
        {"Origin": "http://evil.test"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert refusal(member.delete("/me", headers=source)) == (403, "bad_origin")
    asking = {"Origin": "http://evil.test", "Access-Control-Request-Method": "DELETE"}
    assert "access-control-allow-origin" not in member.options("/me", headers=asking).headers
    assert accepted(member.get("/me"))["account"] == member.name
    accepted(member.delete("/me", headers={"Origin": one_server.url}))
    assert accepted(member.get("/me"))["account"] is None


def test_a_season_starts_once_and_a_backup_takes_the_password(one_server, admin):
    season = {"name": "Spring", "after": accepted(admin.get("/seasons"))[0]["number"]}
    assert accepted(admin.post("/office/seasons", json=season))["name"] == "Spring"
    assert refusal(admin.post("/office/seasons", json=season)) == (409, "season_started")
    guess = admin.post("/office/backup", json={"password": "a guess"})
    assert refusal(guess) == (403, "wrong_password")
    lines = gzip.decompress(admin.post("/office/backup", json={"password": PASSWORD}).content)
    assert lines.startswith(b'{"format":"warcourt-backup"')
    assert lines.splitlines()[-1].startswith(b'{"rows"')
    assert logged(admin, 2) == [("season_started", None), ("backup", None)]


def test_the_names_of_bots_are_kept_and_a_short_name_is_told_so(one_server):
    stranger = Person(one_server)

    def sign_up(name):
        return stranger.post("/accounts", json={"name": name, "password": PASSWORD})

    for name in ("hard", "EXPERT", "Automa", "Aut\u043ema", "Ultimaszyna", "random"):
        assert refusal(sign_up(name)) == (409, "name_reserved")
    assert refusal(sign_up("A")) == (422, "bad_name")
    assert "'A' is too short" in sign_up("A").json()["detail"]


def test_an_event_goes_on_without_the_names_of_those_who_were_deleted(one_server, admin):
    club = Club(one_server, 2)
    organiser, (stays, goes) = club.organiser, club.members
    event = club.event(2, rated=True, rounds=2)
    accepted(event.referee("POST", "chat", {"text": "Ten more minutes"}))
    accepted(organiser.post("/results", json=result_of(goes, stays)))
    assert len(accepted(goes.get("/me/data"))["rows"]["entrants"]) == 1
    accepted(goes.delete("/me"))
    accepted(admin.delete(f"/office/people/{id_of(admin, organiser)}"))
    with closing(Database(one_server.database)) as database:
        for gone in (goes, organiser):
            find = partial(search, word=gone.name)
            eventually(lambda find=find: not database.transact(find, writes=False))
    standings = eventually(lambda: (now := event.look(stays)["standings"])[0]["points"] and now)
    assert [line["name"] for line in standings] == [stays.name, None]
