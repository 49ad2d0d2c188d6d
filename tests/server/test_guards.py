"""Origins, hosts, sizes and rates, malformed requests, and the page's files."""

from contextlib import ExitStack
from socket import create_connection

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from benchmarks.serving import eventually
from tests.server.clients import (
    Chair,
    Person,
    accepted,
    frame_where,
    online_pair,
    refusal,
)
from tests.server.fixtures import Server

JSON = {"Content-Type": "application/json"}
DEEP = b"[" * 1000 + b"]" * 1000
TABLE = {"game": "voltrine", "seats": ["human", "human"]}

# Long enough to be sent in several parts.
LONG_SCRIPT = "".join(f"// {line}\n" for line in range(30_000))


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    """A server with its limits on, a domain name, and a page of three files."""
    folder = tmp_path_factory.mktemp("guarded")
    (folder / "page" / "assets").mkdir(parents=True)
    (folder / "page" / "index.html").write_text("<h1>Warcourt</h1>")
    (folder / "page" / "assets" / "app-1.js").write_text("// code\n" * 5000)
    (folder / "page" / "assets" / "app-2.js").write_text(LONG_SCRIPT)
    env = {"WARCOURT_STATIC": str(folder / "page")}
    hosts = ("--allow-host", "club.test", "--allow-host", "https://Pasted.test:8443/")
    with Server(f"sqlite:///{folder}/games.db", *hosts, env=env) as server:
        yield server


def visitor(server, number):
    """Someone whom the proxy on loopback reports at an address of their own."""
    person = Person(server)
    person.headers["X-Forwarded-For"] = f"192.0.2.{number}"
    return person


def socket_url(server, table):
    return f"{server.url.replace('http', 'ws')}/api/tables/{table}/live"


def test_the_page_is_served_with_a_strict_policy(guarded):
    for path in ("/", "/table/abc", "/profile/ana.b", "/%2e%2e/games.db"):
        page = httpx.get(guarded.url + path, verify=False)
        assert (page.text, page.headers["cache-control"]) == ("<h1>Warcourt</h1>", "no-cache")
        assert "script-src 'self';" in page.headers["content-security-policy"]
    asset = httpx.get(f"{guarded.url}/assets/app-1.js", verify=False)
    assert asset.headers["content-encoding"] == "gzip"
    assert "immutable" in asset.headers["cache-control"]
    for path in ("/assets/gone.js", "/api/nothing", "/assets/%00"):
        assert refusal(httpx.get(guarded.url + path, verify=False)) == (404, "not_found")


def test_an_asset_from_memory_is_as_it_was_from_the_disk(guarded):
    def get(method="GET", **headers):
        url = f"{guarded.url}/assets/app-2.js"
        answer = httpx.request(method, url, headers=headers, verify=False)
        del answer.headers["date"]
        return answer

    for encoding in ("gzip", "identity"):
        first, *again = (get(**{"accept-encoding": encoding}) for _ in range(3))
        assert first.text == LONG_SCRIPT
        assert first.headers.get("content-encoding", "identity") == encoding
        assert [(one.headers.raw, one.text) for one in again] == [
            (first.headers.raw, first.text)
        ] * 2
    assert get(range="bytes=0-3").text == LONG_SCRIPT[:4]
    assert get(**{"if-none-match": first.headers["etag"]}).status_code == 304
    assert get("POST").status_code == 405
    assert get(host="evil.test").status_code == 403


def test_another_sites_page_cannot_drive_the_server(guarded):
    person = Person(guarded)

    def create(**headers):
        return person.post("/tables", json=TABLE, headers=headers)

    for origin in ("http://evil.test", "null", "http://127.0.0.1:1"):
        assert refusal(create(Origin=origin)) == (403, "bad_origin")
    assert refusal(create(Host="evil.test", Origin="http://evil.test")) == (403, "bad_host")
    embedded = person.get("/me/tables", headers={"Sec-Fetch-Site": "cross-site"})
    assert refusal(embedded) == (403, "bad_origin")
    accepted(create(Host="pasted.test:8443"))
    table = accepted(create(Origin=guarded.url))["id"]
    with pytest.raises(InvalidStatus, match="403"):
        connect(socket_url(guarded, table), origin="http://evil.test", proxy=None)
    behind_tls = {"Host": "club.test", "Origin": "https://club.test", "X-Forwarded-Proto": "https"}
    cookie = Person(guarded).post("/tables", json=TABLE, headers=behind_tls).headers["set-cookie"]
    assert {"HttpOnly", "Secure", "SameSite=lax"} <= set(cookie.split("; "))


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"\xff\xfe",
        b"[" * 30_000,
        b'{"game": "\\ud800", "seats": ["human"]}',
        b'{"game": "voltrine", "seats": ["human"], "seed": NaN}',
        b'{"game": "voltrine", "seats": ["human"], "seed": ' + b"9" * 5000 + b"}",
        b'{"game": "voltrine", "seats": ["human", "easy"], "options": {"heroes": %s}}' % DEEP,
    ],
    ids=range(9),
)
@pytest.mark.parametrize("path", ["/tables", "/tables/any/moves"])
def test_a_malformed_body_is_refused_with_a_reason(one_server, path, body):
    response = Person(one_server).post(path, content=body, headers=JSON)
    assert refusal(response) == (422, "malformed")


def test_a_malformed_move_names_its_field(one_server):
    host, _ = online_pair(one_server)
    for field, response in (
        ("seq", host.try_move("pick:hand1", "0")),
        ("action", host.try_move([])),
        ("since", host.try_move("pick:hand1", since=2**31)),
        ("explain", host.try_move("pick:hand1", explain="perhaps")),
    ):
        assert refusal(response) == (422, "malformed")
        assert response.json()["detail"].startswith(field)
    assert host.look()["seq"] == 0


@pytest.mark.parametrize("path", ["/api/tables", "/api/records"])
def test_a_client_that_hangs_up_in_mid_body_is_no_server_error(one_server, path):
    before = len(one_server.log())
    with create_connection(("127.0.0.1", one_server.port)) as link:
        link.sendall(
            f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{{".encode()
        )
    eventually(lambda: f'"route":"{path}","status":400' in one_server.log()[before:])


def test_odd_text_in_a_path_or_header_is_only_refused(server):
    person = Person(server)
    for path in ("/tables/%00", "/profiles/%00", "/leaderboards/%00", "/games/%ff"):
        assert person.get(path).status_code == 404
    for header in ("Bearer", "Token x", b"Bearer session_\xe9"):
        assert person.get("/me", headers={"Authorization": header}).status_code == 401


def test_an_oversized_body_is_refused_declared_or_not(one_server):
    for content in (b" " * 70_000, iter([b" " * 10_000] * 7)):
        response = Person(one_server).post("/tables", content=content, headers=JSON)
        assert refusal(response) == (413, "too_large")
        assert "64 KB" in response.json()["detail"]


@pytest.mark.parametrize(
    ("hello", "closed_with"),
    [("{", 4422), ('{"since": "x"}', 4422), ('{"token": "x"}', 4401), (" " * 5000, 1009)],
    ids=range(4),
)
def test_a_bad_first_frame_closes_the_socket_with_a_reason(one_server, hello, closed_with):
    created, _ = Person(one_server).open()
    with connect(socket_url(one_server, created["id"]), proxy=None) as socket:
        socket.send(hello)
        with pytest.raises(ConnectionClosed) as closed:
            frame_where(socket, lambda frame: "code" not in frame)
    assert closed.value.rcvd.code == closed_with


def first_refusal(request, most):
    response = next(answer for _ in range(most) if (answer := request()).status_code == 429)
    assert int(response.headers["retry-after"]) >= 1
    return response.json()["detail"]


def test_each_rate_has_a_limit_that_spares_other_clients(guarded):
    host, guest = online_pair(guarded)
    assert "messages" in first_refusal(lambda: host.post("/chat", {"text": "hi"}), 25)
    accepted(guest.post("/chat", {"text": "hello"}))
    guesser = visitor(guarded, 1)
    assert "one account" in first_refusal(lambda: guesser.sign_in("Ana", "guess"), 25)
    watcher = Chair(visitor(guarded, 2), host.id)
    assert "hints" in first_refusal(lambda: watcher.post("/hint"), 125)
    assert "records" in first_refusal(lambda: watcher.post("/review"), 65)
    maker = visitor(guarded, 3)
    bad = {**TABLE, "game": "chess"}
    assert "tables" in first_refusal(lambda: maker.post("/tables", json=bad), 301)
    accepted(visitor(guarded, 4).post("/tables", json=TABLE))


def test_a_client_holds_only_so_many_sockets(guarded):
    url = socket_url(guarded, Person(guarded).open()[0]["id"])
    options = {"proxy": None, "additional_headers": {"X-Forwarded-For": "192.0.2.5"}}
    with ExitStack() as stack:
        sockets = [stack.enter_context(connect(url, **options)) for _ in range(201)]
        assert frame_where(sockets[-1])["code"] == "too_many_sockets"


def test_metrics_count_routes_by_their_pattern(one_server):
    host, _ = online_pair(one_server)
    host.move()
    metrics = httpx.get(f"{one_server.url}/metrics", verify=False).text
    assert 'route="/api/tables/{table_id}/moves",status="200"' in metrics
    assert 'warcourt_steps_total{game="voltrine"}' in metrics
    assert host.id not in metrics
