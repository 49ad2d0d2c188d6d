"""People at a server, as the tests see them. Every answer is checked against its declared shape."""

import json
import random
import secrets
from contextlib import closing, contextmanager

import httpx
from pydantic import TypeAdapter
from sqlalchemy import select, update
from websockets.sync.client import connect

from benchmarks.serving import eventually
from warcourt.hall.wire.answers import TableAnswer
from warcourt.store.database import Database
from warcourt.store.schema import service, users

PASSWORD = "correct horse"
PATIENCE = 60
check_answer = TypeAdapter(TableAnswer).validate_python


def accepted(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def refusal(response):
    return response.status_code, response.json()["code"]


class Person(httpx.Client):
    """A browser: it keeps its cookies."""

    def __init__(self, server):
        super().__init__(base_url=f"{server.url}/api", timeout=PATIENCE, verify=False)
        self.server = server

    def open(self, game="voltrine", seats=("human", "human"), **fields):
        """Make a table; returns its answer and a `Chair` for each token."""
        body = {"game": game, "seats": list(seats), **fields}
        created = accepted(self.post("/tables", json=body))
        return created, [token and Chair(self, created["id"], token) for token in created["tokens"]]

    def join(self, created, seat=1, name="Bea"):
        body = {"invitation": created["invitations"][seat], "name": name}
        granted = accepted(self.post(f"/tables/{created['id']}/seats", json=body))
        return Chair(self, created["id"], granted["token"])

    def sign_up(self):
        self.name = f"Ana{secrets.token_hex(4)}"
        accepted(self.post("/accounts", json={"name": self.name, "password": PASSWORD}))
        return self

    def appoint(self, role):
        """Give this account a role, as the host would from a shell."""
        given = update(users).where(users.c.name == self.name).values(role=role)
        with closing(Database(self.server.database)) as database:
            database.transact(lambda link: link.execute(given))
        return self

    def sign_in(self, name, password=PASSWORD):
        return self.post("/sessions", json={"name": name, "password": password})


class Chair:
    """A place at a table: held by a token, or by a session and a number, or a spectator's."""

    def __init__(self, person, table, token=None, seat=None):
        self.person, self.id, self.token, self.seat = person, table, token, seat

    def call(self, method, path="", body=None, **query):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        query |= {} if self.seat is None else {"seat": self.seat}
        url = f"/tables/{self.id}{path}"
        return self.person.request(method, url, json=body, params=query, headers=headers)

    def post(self, path, body=None, **query):
        return self.call("POST", path, body, **query)

    def look(self, **query):
        answer = accepted(self.call("GET", **query))
        check_answer(answer, extra="forbid")
        return answer

    def try_move(self, action, seq=None, **query):
        seq = self.look()["seq"] if seq is None else seq
        return self.post("/moves", {"seq": seq, "action": action}, **query)

    def move(self, action=None):
        table = self.look()
        return accepted(self.try_move(action or table["actions"][0], table["seq"]))

    def offer(self, kind):
        return accepted(self.post("/offer", {"kind": kind}))

    def wait_for(self, check):
        return eventually(lambda: check(table := self.look()) and table)

    @contextmanager
    def socket(self, server=None, **hello):
        url = (server or self.person.server).url.replace("http", "ws")
        cookie = "; ".join(f"{name}={value}" for name, value in self.person.cookies.items())
        address = f"{url}/api/tables/{self.id}/live"
        with connect(address, additional_headers={"Cookie": cookie}, proxy=None) as socket:
            socket.send(json.dumps({"token": self.token, "seat": self.seat, **hello}))
            yield socket


def frame_where(socket, check=lambda _: True):
    while not check(frame := json.loads(socket.recv(PATIENCE))):
        pass
    return frame


def online_pair(server, game="voltrine", **fields):
    """Two strangers at a table that has just started."""
    created, (host, _) = Person(server).open(game, ["human", "open"], names=["Ana"], **fields)
    return host, Person(server).join(created)


def past_setup(server, **fields):
    """A duel at its first turn. The chair whose turn that is comes first."""
    chairs = online_pair(server, **fields)
    chairs[0].move()
    first = chairs[1].move()["player"]
    return chairs[first], chairs[1 - first]


def play_on(chairs, until=lambda table: False, seed=0):
    """Play at random, waiting for any bots, to the end or until the condition holds."""
    choose = random.Random(seed).choice
    chair = next(filter(None, chairs))
    table = chair.look()
    while table["result"] is None and not until(table):
        chair = chairs[table["player"]] or chair
        if table["actions"]:
            table = accepted(chair.try_move(choose(table["actions"]), table["seq"]))
        else:
            table = chair.wait_for(lambda now: now["result"] or chairs[now["player"]])
    return table


def skip_time(server, seconds):
    """Make that much service time pass at once, by taking it off the recorded downtime."""
    with closing(Database(server.database)) as database:

        def last_beat():
            return database.transact(lambda link: link.scalar(select(service.c.beat_at)))

        skip = update(service).values(downtime=service.c.downtime - seconds)
        database.transact(lambda link: link.execute(skip))
        before = last_beat()
        eventually(lambda: last_beat() > before)
