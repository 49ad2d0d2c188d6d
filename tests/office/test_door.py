"""A club for members only, started as a service would start it: from the environment alone."""

import re

import pytest
from typer.main import get_command
from typer.testing import CliRunner
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.server.clients import PASSWORD, Chair, Person, accepted, frame_where, refusal
from tests.server.fixtures import QUICK, Server, new_database_url
from warcourt.cli.main import app

SHUT = (401, "members_only")
# All that an outsider may ask. A new route is shut unless it is added here, and to the door.
OPEN = {
    "GET /api/health",
    "GET /api/network",
    "GET /api/games",
    "GET /api/games/{name}",
    "POST /api/tables",
    "GET /api/me",
    "POST /api/accounts",
    "POST /api/sessions",
    "POST /api/link",
    "GET /api/password-reset",
    "POST /api/password-reset",
    "PUT /api/password-reset",
    "POST /api/mail/confirm",
    "POST /api/mail/unsubscribe",
    "GET /api/tables/{table_id}/token/kept",
}
# A server with routes that the door has never heard of.
WITH_MORE_ROUTES = """
from starlette.responses import PlainTextResponse
from warcourt.server import app as server

async def greet(socket):
    await socket.accept()
    await socket.send_text("welcome")

def with_more(bare_api=server.bare_api, **options):
    api = bare_api(**options)
    api.add_route("/standings.csv", lambda _: PlainTextResponse("Ana,1"))
    api.router.add_websocket_route("/api/projector", greet)
    return api

server.bare_api = with_more
"""


def sign_up(server, name, invitation):
    person = Person(server)
    body = {"name": name, "password": PASSWORD, "invitation": invitation}
    return person, person.post("/accounts", json=body)


def is_good(server, token):
    return accepted(Person(server).post("/link", json={"token": token}))["good"]


def invite(admin, **terms):
    return accepted(admin.post("/office/invitations", json=terms))["token"]


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    url = new_database_url("sqlite", tmp_path_factory.mktemp("club"))
    env = {"WARCOURT_MEMBERS_ONLY": "true", "WARCOURT_ALLOW_HOST": "a.example b.example"}
    with Server(url, *QUICK, prelude=WITH_MORE_ROUTES, env=env) as server:
        yield server
        assert '"level":"error"' not in server.log()


@pytest.fixture(scope="module")
def admin(club):
    assert "warcourt admin invite --role admin" in club.log()
    words = ["admin", "invite", "--role", "admin", "--database", club.database]
    link = CliRunner().invoke(app, words, env={"WARCOURT_PUBLIC_URL": club.url}).stdout.strip()
    page, _, token = link.partition("#invitation=")
    assert page == f"{club.url}/account"
    person, answer = sign_up(club, "Ada", token)
    assert accepted(answer)["role"] == "admin"
    return person


def test_every_option_of_serve_has_a_variable(club):
    for option in get_command(app).commands["serve"].params:
        assert option.envvar == "WARCOURT_" + option.opts[0][2:].upper().replace("-", "_")
    hosts = [Person(club).get("/health", headers={"Host": f"{one}.example"}) for one in "abc"]
    assert [answer.status_code for answer in hosts] == [200, 200, 403]
    refused = CliRunner().invoke(app, ["serve"], env={"WARCOURT_SWEEP_GUESTS": "soon"})
    assert (refused.exit_code, "WARCOURT_SWEEP_GUESTS" in refused.stderr) == (2, True)


def test_every_route_is_shut_to_strangers_and_learners_unless_it_is_listed(club, admin):
    created, _ = admin.open(seats=["human", "open"], public=True)
    learner, with_token = Person(club), Person(club)
    _, (lesson, _) = learner.open(practice=True)
    with_token.headers["Authorization"] = f"Bearer {lesson.token}"
    paths = accepted(admin.get(f"{club.url}/openapi.json"))["paths"]
    routes = [(method.upper(), path) for path, methods in paths.items() for method in methods]
    routes += [("GET", "/openapi.json"), ("GET", "/standings.csv")]
    for outsider in (Person(club), learner, with_token):
        answered = set()
        for method, path in routes:
            real = re.sub(r"{\w+}", "1", path.replace("{table_id}", created["id"]))
            answer = outsider.request(method, club.url + real)
            if answer.status_code != 401 or refusal(answer) != SHUT:
                answered.add(f"{method} {path}")
        assert answered == OPEN
    assert admin.get(f"{club.url}/standings.csv").text == "Ana,1"
    by_proxy = {"X-Forwarded-For": "192.0.2.1"}
    assert refusal(learner.get(f"{club.url}/metrics", headers=by_proxy)) == SHUT
    assert learner.get(f"{club.url}/metrics").is_success
    assert learner.get(f"{club.url}/learn/voltrine").status_code != 401


def test_sockets_are_shut_too_but_for_the_token_of_a_members_seat(club, admin):
    created, (own, _) = admin.open(seats=["human", "easy"])
    with Chair(Person(club), created["id"]).socket() as socket:
        assert frame_where(socket)["code"] == "members_only"
    other_device = Chair(Person(club), own.id, own.token)
    with other_device.socket() as socket:
        assert frame_where(socket)["seat"] == 0
    other_device.move()
    assert refusal(other_device.post("/fork", {"index": 0, "seat": 0})) == SHUT
    address = club.url.replace("http", "ws") + "/api/projector"
    with pytest.raises(InvalidStatus):
        connect(address, proxy=None)
    member = {"Authorization": f"Bearer {next(iter(admin.cookies.values()))}"}
    with connect(address, additional_headers=member, proxy=None) as socket:
        assert socket.recv(60) == "welcome"


def test_an_outsider_takes_lessons_and_makes_no_other_table(club):
    learner = Person(club)
    lesson = {"game": "voltrine", "seats": ["human", "easy"], "practice": True}
    for change in ({"practice": False}, {"public": True}, {"seats": ["human", "hard"]}):
        assert refusal(learner.post("/tables", json=lesson | change)) == SHUT
    assert not learner.cookies
    created = accepted(learner.post("/tables", json=lesson))
    chair = Chair(learner, created["id"], seat=0)
    with chair.socket() as socket:
        chair.move()
        assert frame_where(socket, lambda frame: frame["seq"] > 1)["seat"] == 0
    assert refusal(chair.post("/chat", {"text": "hello"})) == SHUT
    other = Person(club)
    other.open(practice=True)
    assert refusal(Chair(other, chair.id).call("GET")) == SHUT
    assert accepted(learner.get("/me")) == {"account": None, "members_only": True}


def test_an_invitation_makes_as_many_accounts_as_it_says(club, admin):
    assert refusal(sign_up(club, "Ada", None)[1]) == (403, "invited_only")
    assert refusal(sign_up(club, "Ada", "join_guess")[1]) == (403, "bad_invitation")
    token = invite(admin, uses=2, note="Tuesdays")
    assert is_good(club, token)
    assert refusal(sign_up(club, "Ada", token)[1]) == (409, "name_taken")
    bea, _ = sign_up(club, "Bea", token)
    accepted(bea.get("/lobby"))
    (standing,) = accepted(admin.get("/office/invitations"))
    assert (standing["note"], standing["uses_left"]) == ("Tuesdays", 1)
    accepted(sign_up(club, "Cid", token)[1])
    withdrawn = invite(admin, role="organiser")
    (standing,) = accepted(admin.get("/office/invitations"))
    accepted(admin.delete(f"/office/invitations/{standing['id']}"))
    for spent in (token, withdrawn):
        assert not is_good(club, spent)
        assert refusal(sign_up(club, "Dee", spent)[1]) == (403, "bad_invitation")
    many_admins = admin.post("/office/invitations", json={"role": "admin", "uses": 2})
    assert refusal(many_admins) == (422, "one_use_only")
