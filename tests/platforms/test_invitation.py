"""An invitation from one computer to another, over a network that the test makes."""

from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from benchmarks.serving import Server, eventually
from tests.platforms.namespaces import HOST_ADDRESS, isolated, two_computers
from tests.server.clients import Person, accepted, frame_where, play_on, refusal

PLAIN = ("-m", "warcourt.cli", "--no-browser")


class PersonAt(Person):
    """Someone whose requests leave from that computer."""

    def __init__(self, computer, url):
        super().__init__(SimpleNamespace(url=url))
        self.computer = computer

    def send(self, *arguments, **options):
        with self.computer.inside():
            return super().send(*arguments, **options)

    def gets_through(self):
        try:
            return self.get("/health").is_success
        except httpx.ConnectError:
            return False

    def network(self):
        told = accepted(self.get("/network"))
        return told["open"], told["can_switch"], told["urls"]

    def switch(self, to, **headers):
        return self.put("/network", json={"open": to}, headers=headers)


@isolated
def test_a_friend_joins_over_http(tmp_path):
    with (
        two_computers() as (home, next_door),
        home.inside(),
        Server(f"sqlite:///{tmp_path}/games.db", command=PLAIN) as server,
    ):
        url = f"http://{HOST_ADDRESS}:{server.port}"
        owner, friend = PersonAt(home, server.url), PersonAt(next_door, url)
        created, (host, _) = owner.open(seats=["human", "open"])
        assert owner.network() == (False, True, [])
        assert not friend.gets_through()

        assert accepted(owner.switch(True))["urls"] == [url]
        guest = friend.join(created)
        assert play_on([host, guest], until=lambda table: table["seq"] >= 20)["seq"] >= 20
        assert friend.network() == (True, False, [url])
        for headers in ({}, {"Host": "127.0.0.1"}, {"X-Forwarded-For": "127.0.0.1"}):
            assert refusal(friend.switch(False, **headers)) == (403, "cannot_switch")
        assert friend.get(f"{url}/metrics").status_code == 404

        with next_door.inside(), guest.socket() as socket:
            frame_where(socket)
            accepted(owner.switch(False))
            with pytest.raises(ConnectionClosed):
                frame_where(socket, lambda _: False)
        assert not friend.gets_through()

        accepted(owner.switch(True))
        assert accepted(guest.post("/resign"))["result"]["winners"] == [0]
        server.stop()
        server.start()
        assert owner.network() == (False, True, [])
        assert not friend.gets_through()
        assert [table["id"] for table in accepted(owner.get("/me/tables"))] == [host.id]
        assert '"level":"error"' not in server.log()


@isolated
def test_it_follows_a_new_address_unasked_and_stays_off_a_vpn(tmp_path):
    with (
        two_computers() as (home, next_door),
        home.inside(),
        Server(f"sqlite:///{tmp_path}/games.db", command=PLAIN) as server,
    ):
        home.ip(f"link add tun0 type veth peer name tun0 netns {next_door.path}")
        home.ip("address add 10.8.0.6/24 dev tun0", "link set tun0 up")
        next_door.ip("address add 10.8.0.7/24 dev tun0", "link set tun0 up")
        owner = PersonAt(home, server.url)
        home.ip("address flush dev eth0")
        assert refusal(owner.switch(True)) == (409, "no_network")

        home.ip(f"address add {HOST_ADDRESS}/24 dev eth0")
        accepted(owner.switch(True))
        assert not PersonAt(next_door, f"http://10.8.0.6:{server.port}").gets_through()
        home.ip("address flush dev eth0", "address add 192.168.77.11/24 dev eth0")
        eventually(PersonAt(next_door, f"http://192.168.77.11:{server.port}").gets_through)


@isolated
@pytest.mark.parametrize(
    "command", [PLAIN, ("-m", "warcourt.cli", "serve")], ids=["plain", "serve"]
)
def test_every_printed_address_works_on_both_families(tmp_path, command):
    with two_computers() as (home, next_door), home.inside():
        home.ip("address add fd00::10/64 dev eth0 nodad")
        next_door.ip("address add fd00::20/64 dev eth0 nodad")
        with Server(f"sqlite:///{tmp_path}/games.db", "--host", "::", command=command) as server:
            for address in (HOST_ADDRESS, "[fd00::10]"):
                url = f"http://{address}:{server.port}"
                assert server.process.stdout.readline() == f"Others can use {url}\n"
                assert PersonAt(next_door, url).gets_through()
            assert server.url == f"http://127.0.0.1:{server.port}"
            assert refusal(PersonAt(home, server.url).switch(False)) == (403, "cannot_switch")
