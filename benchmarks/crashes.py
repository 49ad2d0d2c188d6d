"""Kills servers with SIGKILL while people play, then audits the database.

    python -m benchmarks.crashes [--rounds 50] [--database sqlite postgresql]

On PostgreSQL two processes serve: one is killed, then the other, then both, then PostgreSQL.
"""

import argparse
import random
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import httpx
from sqlalchemy import select

import warcourt
from benchmarks.serving import Postgres, Server, eventually
from warcourt.hall.tables.steps import pack, unpack
from warcourt.hall.tables.table import read_table
from warcourt.store import schema, tables
from warcourt.store.database import Database

FLAGS = ("--no-rate-limits", "--quiet", "--bot-effort", "0.02", "--bot-workers", "1")
MOVES_BEFORE_RESIGNING = 12


class Player:
    """Plays game after game through any server, repeating each request until it is answered."""

    def __init__(self, servers, game, ranked, stop):
        self.servers, self.game, self.ranked, self.stop = servers, game, ranked, stop
        self.random = random.Random(f"{game} {ranked}")
        self.client = httpx.Client(verify=False, timeout=60)
        self.resignations = 0
        self.sent, self.acknowledged = set(), set()
        self.sessions = [self.sign_up(f"{game}{ranked:d}{n}") for n in range(1 + ranked)]

    def ask(self, method, path, session=None, body=None):
        headers = {"Authorization": f"Bearer {session}"} if session else {}

        def attempt():
            url = f"{self.random.choice(self.servers).url}/api{path}"
            try:
                response = self.client.request(method, url, json=body, headers=headers)
            except httpx.TransportError:
                return None
            return response.status_code != 503 and response

        response = eventually(attempt, 120)
        assert response.is_success or response.status_code == 409, response.text
        return response

    def sign_up(self, name):
        made = self.ask("POST", "/accounts", body={"name": name, "password": "a long password"})
        self.client.cookies.clear()
        return made.json()["token"]

    def run(self):
        """Once told to stop, finishes what is open: a stuck table would hang here, and fail."""
        while True:
            if stopping := self.stop.is_set():
                # Or the queue would make one more table after its players had gone.
                for session in self.sessions:
                    self.ask("DELETE", "/queue", session)
            listed = self.ask("GET", "/me/tables", self.sessions[0]).json()
            if listed and listed[0]["result"] is None:
                self.play(listed[0])
            elif stopping:
                return
            elif self.ranked:
                for session in self.sessions:
                    self.ask("POST", "/queue", session, {"game": self.game})
            else:
                body = {"game": self.game, "seats": ["human", "easy"]}
                self.ask("POST", "/tables", self.sessions[0], body)

    def play(self, table):
        path, (first,) = f"/tables/{table['id']}", table["mine"]
        holders = dict(zip([first, 1 - first], self.sessions, strict=False))

        def persons_decision():
            now = self.ask("GET", path).json()
            return (now["result"] or now["player"] in holders) and now

        for _ in range(MOVES_BEFORE_RESIGNING):
            if (now := eventually(persons_decision))["result"]:
                return
            seat = now["player"]
            now = self.ask("GET", f"{path}?seat={seat}", holders[seat]).json()
            move = {"seq": now["seq"], "action": self.random.choice(now["actions"])}
            step = (table["id"], move["seq"] + 1, move["action"])
            self.sent.add(step)
            if self.ask("POST", f"{path}/moves?seat={seat}", holders[seat], move).is_success:
                self.acknowledged.add(step)
        # Losing by turns keeps a ranked pair's ratings close enough for the queue to pair them.
        self.resignations += 1
        loser = list(holders)[self.resignations % len(holders)]
        self.ask("POST", f"{path}/resign?seat={loser}", holders[loser])


def audit(connection, players):
    """Counts what is wrong, by replaying every stored game from its seed."""
    found, by_people, ranked = Counter(), set(), Counter()
    for table in map(read_table, connection.scalars(select(schema.tables.c.document)).all()):
        state = warcourt.new_game(table.game, seed=int(table.seed), **table.options)
        steps = tables.steps_between(connection, table.id, 1, 10**9)
        for step in steps:
            if step.action is None:
                state.forfeit(step.seat)
            else:
                state.apply(state.action_id(step.action))
                if table.seats[step.seat].kind == "human":
                    by_people.add((table.id, step.seq, step.action))
            found["wrong positions"] += pack(unpack(step.position)) != pack(state)
        found["gaps"] += [step.seq for step in steps] != list(range(1, table.seq + 1))
        found["stuck tables"] += not table.is_closed
        found["games"] += 1
        found["ranked games"] += table.ranked
        ranked.update(seat.user for seat in table.seats if table.ranked)
    acknowledged = set().union(*(player.acknowledged for player in players))
    found["acknowledged moves"] = len(acknowledged)
    found["lost moves"] = len(acknowledged - by_people)
    found["moves applied twice"] = len(by_people - set().union(*(one.sent for one in players)))
    found["moves stored but not acknowledged"] = len(by_people - acknowledged)
    counted = Counter(
        {row.user_id: row.games for row in connection.execute(select(schema.ratings))}
    )
    history = Counter(connection.scalars(select(schema.rated_games.c.user_id)))
    found["miscounted ratings"] = sum(
        not ranked[user] == counted[user] == history[user] for user in ranked | counted | history
    )
    return found


FAULTS = (
    "lost moves",
    "moves applied twice",
    "wrong positions",
    "gaps",
    "stuck tables",
    "miscounted ratings",
)


def crash_rounds(url, rounds, postgres=None):
    stop, pause = threading.Event(), random.Random(0)
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(url, *FLAGS)) for _ in range(2 if postgres else 1)]
        victims = [servers[:1], servers, [postgres], servers[1:]] if postgres else [servers]
        games = warcourt.game_names()
        players = [Player(servers, game, rated, stop) for game in games for rated in (False, True)]

        def moves():
            return sum(len(player.acknowledged) for player in players)

        with ThreadPoolExecutor(len(players)) as pool:
            running = [pool.submit(player.run) for player in players]
            try:
                for number in range(rounds):
                    eventually(lambda enough=moves() + 40: moves() >= enough)  # noqa: B008
                    time.sleep(pause.uniform(0, 0.3))
                    for victim in victims[number % len(victims)]:
                        victim.kill()
                    for victim in victims[number % len(victims)]:
                        victim.start()
            finally:
                stop.set()
                for player in running:
                    player.result()
        errors = sum(server.log().count('"level":"error"') for server in servers)
    with closing(Database(url)) as database:
        return database.transact(lambda link: audit(link, players)) | Counter(errors=errors)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=50)
    kinds = ["sqlite", "postgresql"]
    parser.add_argument("--database", nargs="+", choices=kinds, default=kinds)
    arguments = parser.parse_args()
    faults = 0
    for kind in arguments.database:
        with Postgres() if kind == "postgresql" else tempfile.TemporaryDirectory() as place:
            if kind == "postgresql":
                found = crash_rounds(place.new_database(), arguments.rounds, place)
            else:
                found = crash_rounds(f"sqlite:///{place}/games.db", arguments.rounds)
        print(f"{kind}, {arguments.rounds} rounds")
        for name in dict.fromkeys([*found, *FAULTS, "errors"]):
            print(f"  {name}: {found[name]:,}", flush=True)
        faults += sum(found[name] for name in (*FAULTS, "errors"))
    raise SystemExit(faults > 0)


if __name__ == "__main__":
    main()
