"""Kills servers with SIGKILL while people play, then audits the database.

    python -m benchmarks.crashes [--rounds 50] [--database sqlite postgresql] [--full-disk]

On PostgreSQL two processes serve: one is killed, then the other, then both, then PostgreSQL.
Before every second kill comes a slower fault, from `benchmarks.faults`.
"""

import argparse
import random
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, nullcontext
from itertools import cycle

import httpx
from sqlalchemy import select

import warcourt
from benchmarks import faults
from benchmarks.serving import Postgres, Server, eventually
from warcourt.hall.tables.steps import pack, unpack
from warcourt.hall.tables.table import read_table
from warcourt.store import packs, schema, tables
from warcourt.store.database import Database
from warcourt.store.engines import allow_long_work

FLAGS = ("--no-rate-limits", "--quiet", "--bot-effort", "0.02", "--bot-workers", "1")
DATABASE_TIMEOUT, FAULT_SECONDS = 1, 1.5
MOVES_BEFORE_RESIGNING = 12


class Player:
    """Plays game after game through any server, repeating each request until it is answered."""

    def __init__(self, servers, game, ranked, stop):
        self.servers, self.game, self.ranked, self.stop = servers, game, ranked, stop
        self.random = random.Random(f"{game} {ranked}")
        self.client = httpx.Client(verify=False, timeout=60)
        self.resignations, self.slowest = 0, 0.0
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
            self.slowest = max(self.slowest, response.elapsed.total_seconds())
            return response.status_code != 503 and response

        response = eventually(attempt, 120)
        assert response.is_success or response.status_code == 409, response.text
        return response

    def sign_up(self, name):
        body = {"name": name, "password": "a long password"}
        made = self.ask("POST", "/accounts", body=body)
        if not made.is_success:  # A 503 had hidden that the account was made.
            made = self.ask("POST", "/sessions", body=body)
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
        if packed := packs.load(connection, table.id):
            steps = list(packs.unpacked(packed))[1:]
            found["packed games"] += 1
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


def slow_faults(url, servers, postgres, disk):
    found = {"held": lambda: faults.locked(url)}
    if disk:
        found["full disk"] = lambda: faults.full(disk)
    if postgres:
        found["frozen server"] = lambda: faults.frozen([servers[0].process.pid])
        found["frozen database"] = lambda: faults.frozen(postgres.pids())
        found["read-only"] = lambda: faults.read_only(url)
    found["killed bot workers"] = lambda: nullcontext([*map(faults.kill_bot_workers, servers)])
    return found


def crash_rounds(url, rounds, postgres=None, disk=None):
    stop, pause = threading.Event(), random.Random(0)
    with ExitStack() as stack:
        flags = (*FLAGS, "--database-timeout", str(DATABASE_TIMEOUT))
        servers = [stack.enter_context(Server(url, *flags)) for _ in range(2 if postgres else 1)]
        sicknesses, met = cycle(slow_faults(url, servers, postgres, disk).items()), Counter()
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
                    if number % 2:
                        name, sickness = next(sicknesses)
                        with sickness():
                            time.sleep(FAULT_SECONDS)
                        met[f"fault: {name}"] += 1
                        # They must recover by themselves, and not by the restart that follows.
                        eventually(lambda enough=moves() + 10: moves() >= enough)  # noqa: B008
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
        found = database.transact(lambda link: allow_long_work(link) or audit(link, players))
    slowest = round(max(player.slowest for player in players), 1)
    return found | met | Counter({"errors": errors, "seconds of the slowest answer": slowest})


def on_postgres(rounds, disk):
    with Postgres() as postgres:
        place = f"TABLESPACE {postgres.new_tablespace(disk / 'tables')}" if disk else ""
        return crash_rounds(postgres.new_database(place), rounds, postgres, disk)


def on_sqlite(rounds, disk):
    with tempfile.TemporaryDirectory(dir=disk) as folder:
        return crash_rounds(f"sqlite:///{folder}/games.db", rounds, None, disk)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=50)
    kinds = ["sqlite", "postgresql"]
    parser.add_argument("--database", nargs="+", choices=kinds, default=kinds)
    parser.add_argument("--full-disk", action="store_true", help="mounts a tmpfs, so needs root")
    arguments = parser.parse_args()
    wrong = 0
    for kind in arguments.database:
        with faults.small_disk(128) if arguments.full_disk else nullcontext() as disk:
            found = (on_sqlite if kind == "sqlite" else on_postgres)(arguments.rounds, disk)
        print(f"{kind}, {arguments.rounds} rounds")
        for name in dict.fromkeys([*found, *FAULTS, "errors"]):
            print(f"  {name}: {found[name]:,}", flush=True)
        wrong += sum(found[name] for name in (*FAULTS, "errors"))
    raise SystemExit(wrong > 0)


if __name__ == "__main__":
    main()
