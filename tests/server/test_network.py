"""Opening to the local network. Its adapters are faked as 127.x addresses."""

import socket
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.clients import PATIENCE, Chair, Person, accepted, frame_where, refusal
from tests.server.fake_network import WIFI, Computer


def switch(person, to, **headers):
    return person.put("/network", json={"open": to}, headers=headers)


def told(person, **headers):
    network = accepted(person.get("/network", headers=headers))
    return network["open"], network["can_switch"], network["urls"]


def friend_at(url):
    return Person(SimpleNamespace(url=url))


def answers(url):
    try:
        return friend_at(url).get("/health").is_success
    except httpx.ConnectError:
        return False


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Computer(tmp_path_factory.mktemp("computer")) as started:
        yield started
        assert '"level":"error"' not in started.log()


@pytest.fixture
def computer(running):
    running.plug(WIFI)
    accepted(switch(Person(running), False))
    return running


@pytest.fixture
def owner(computer):
    return Person(computer)


def test_a_friend_plays_while_it_is_open_and_the_host_keeps_their_games(computer, owner):
    url = f"http://127.0.5.20:{computer.port}"
    created, (host, _) = owner.open(seats=["human", "open"])
    assert told(owner) == (False, True, [])
    assert not answers(url)
    for _ in range(2):
        assert accepted(switch(owner, True))["urls"] == [url]
    guest = friend_at(url).join(created)
    host.move()
    guest.move()
    assert [table["id"] for table in accepted(owner.get("/me/tables"))] == [host.id]
    assert host.look()["is_host"]
    for _ in range(2):
        assert accepted(switch(owner, False))["open"] is False
    assert not answers(url)
    accepted(switch(owner, True))
    assert guest.look()["seq"] == host.look()["seq"] == 2


def test_closing_ends_the_networks_connections_and_no_other(computer, owner):
    (url,) = accepted(switch(owner, True))["urls"]
    _, (host, _) = owner.open()
    with (
        host.socket() as own,
        Chair(friend_at(url), host.id).socket() as watching,
        socket.create_connection(("127.0.5.20", computer.port), PATIENCE) as idle,
        socket.create_connection(("127.0.5.20", computer.port), PATIENCE) as uploading,
    ):
        uploading.sendall(
            b"POST /api/tables HTTP/1.1\r\nHost: 127.0.5.20\r\nContent-Length: 9\r\n\r\n{"
        )
        frame_where(watching)
        accepted(switch(owner, False))
        with pytest.raises(ConnectionClosed) as closed:
            frame_where(watching, lambda _: False)
        assert closed.value.rcvd.code == 1012
        assert idle.recv(1) == uploading.recv(1) == b""
        host.move()
        frame_where(own, lambda table: table["seq"] == 1)


def test_the_network_gets_neither_the_switch_nor_the_metrics_nor_other_addresses(computer, owner):
    computer.plug({**WIFI, "eth0": "127.0.6.20/24"})
    url, _ = accepted(switch(owner, True))["urls"]
    friend = friend_at(url)
    assert told(friend) == (True, False, [url])
    for headers in ({}, {"Host": f"127.0.0.1:{computer.port}"}, {"X-Forwarded-For": "127.0.0.1"}):
        assert refusal(switch(friend, False, **headers)) == (403, "cannot_switch")
        assert friend.get(f"{url}/metrics", headers=headers).status_code == 404
    assert "warcourt_sockets" in owner.get(f"{computer.url}/metrics").text


@pytest.mark.parametrize(
    ("header", "value", "code"),
    [
        ("X-Forwarded-For", "127.0.0.1", "cannot_switch"),
        ("X-Forwarded-Host", "games.example.org", "cannot_switch"),
        ("Forwarded", "for=192.0.2.7", "cannot_switch"),
        ("X-Real-IP", "192.0.2.7", "cannot_switch"),
        ("Via", "1.1 Caddy", "cannot_switch"),
        ("Host", "192.0.2.7:8765", "cannot_switch"),
        ("Host", "rebound.example.org", "bad_host"),
        ("Origin", "http://127.0.0.1:1", "bad_origin"),
        ("Sec-Fetch-Site", "cross-site", "bad_origin"),
    ],
)
def test_no_proxy_or_other_site_can_switch_it(owner, header, value, code):
    assert refusal(switch(owner, True, **{header: value})) == (403, code)
    assert told(owner, Host="localhost") == (False, True, [])


def test_with_no_network_it_says_so_and_stays_closed(computer, owner):
    computer.plug({"docker0": "127.17.0.1/16", "tun0": "127.8.0.6/24"})
    assert refusal(switch(owner, True)) == (409, "no_network")
    assert told(owner) == (False, True, [])


def test_it_follows_a_new_address_but_not_to_another_network(computer, owner):
    (first,) = accepted(switch(owner, True))["urls"]
    computer.plug({})
    assert told(owner) == (True, True, [])
    computer.plug({"wlan0": "127.0.5.21/24", "eth0": "127.0.6.20/24"})
    renewed = f"http://127.0.5.21:{computer.port}"
    assert told(owner) == (True, True, [renewed])
    assert (answers(first), answers(renewed)) == (False, True)
    computer.plug({"wlan0": "127.0.9.20/24"})
    assert told(owner) == (False, True, [])
    assert not answers(renewed)


def test_it_takes_another_port_if_its_own_is_taken_on_the_network(computer, owner):
    with socket.create_server(("127.0.5.20", computer.port)):
        (url,) = accepted(switch(owner, True))["urls"]
        assert answers(url)


def test_it_is_closed_at_the_next_start(computer, owner):
    (url,) = accepted(switch(owner, True))["urls"]
    computer.stop()
    computer.start()
    assert told(owner) == (False, True, [])
    assert not answers(url)


def test_nobody_can_switch_a_clubs_server(tmp_path):
    with Computer(tmp_path, "--allow-host", "games.example.org", words=["serve"]) as club:
        person = Person(club)
        assert refusal(switch(person, True)) == (403, "cannot_switch")
        assert told(person) == (False, False, [])
        proxied = {"Host": "games.example.org", "X-Forwarded-Proto": "https"}
        assert told(person, **proxied) == (True, False, ["https://games.example.org"])


def test_with_a_host_it_is_open_from_the_start_and_the_player_stays_on_loopback(tmp_path):
    with Computer(tmp_path, "--host", "127.0.5.20") as computer:
        url = f"http://127.0.5.20:{computer.port}"
        assert computer.url == f"http://127.0.0.1:{computer.port}"
        assert computer.process.stdout.readline() == f"Others can use {url}\n"
        assert told(Person(computer)) == (True, False, [url])
        assert answers(url)
