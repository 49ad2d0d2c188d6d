"""Plays many online tables at once, beside a bare route that commits one row (Linux only).

    python -m benchmarks.load [--tables 1000] [--database sqlite postgresql] [--part ...]

Every table has two people, each with a socket; half play each game, at random. The two servers
take turns, so that both meet the same conditions. Then the store is filled with finished games.
The part `shares` measures what one client's replays and bots cost the others.
"""

import argparse
import asyncio
import os
import random
import re
import resource
import tempfile
import time
from collections import deque
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median, quantiles

import orjson
import uvloop
from websockets.asyncio.client import connect

import warcourt
from benchmarks.serving import Postgres, Server
from benchmarks.shares import measure_shares
from warcourt.core import rng
from warcourt.hall.play.opening import deal
from warcourt.hall.runtime.heartbeat import Moment
from warcourt.hall.runtime.ids import new_id
from warcourt.hall.tables.table import Seat
from warcourt.store import packs, tables
from warcourt.store.database import Database

CONNECTIONS = 64
CALM_MOVES_A_SECOND = 100
# Picking fields out of an answer, and not parsing its view, keeps this client out of the way.
SEQ = re.compile(rb'"seq":(\d+)')
PLAYER = re.compile(rb'"player":(\d+|null)')
ACTIONS = re.compile(rb'"actions":(\[[^]]*\]),"can_undo"')


class Line:
    """One kept-alive HTTP connection."""

    async def open(self, server):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", server.port)
        return self

    async def ask(self, method, path, body=None, token=None):
        content = b"" if body is None else orjson.dumps(body)
        head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        head += f"Authorization: Bearer {token}\r\n" if token else ""
        self.writer.write(f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content)
        headers = await self.reader.readuntil(b"\r\n\r\n")
        length = int(re.search(rb"content-length: (\d+)", headers)[1])
        answer = await self.reader.readexactly(length)
        assert headers[9:11] == b"20", answer
        return answer


class LiveTable:
    """Knows each seat's latest frame, and how long each move takes to reach the opponent."""

    def __init__(self, server, game, delays):
        self.server, self.game, self.delays = server, game, delays

    async def open(self, line):
        body = {"game": self.game, "seats": ["human", "open"]}
        body["clock"] = {"kind": "budget", "seconds": 86_400}
        created = orjson.loads(await line.ask("POST", "/api/tables", body))
        self.path = f"/api/tables/{created['id']}"
        body = {"invitation": created["invitations"][1], "name": "Guest"}
        granted = orjson.loads(await line.ask("POST", f"{self.path}/seats", body))
        self.tokens = [created["tokens"][0], granted["token"]]
        self.frames, self.seqs, self.arrived = [b"", b""], [-1, -1], asyncio.Event()
        self.followers = [asyncio.create_task(self.follow(seat)) for seat in (0, 1)]
        await self.seen_by_both(0)

    async def follow(self, seat):
        url = f"ws://127.0.0.1:{self.server.port}{self.path}/live"
        async with connect(url, proxy=None, ping_interval=None, open_timeout=120) as socket:
            await socket.send(orjson.dumps({"token": self.tokens[seat], "since": 0}))
            while True:
                self.frames[seat] = frame = await socket.recv(decode=False)
                self.seqs[seat] = int(SEQ.search(frame)[1])
                self.arrived.set()

    async def seen_by(self, seat, seq):
        while self.seqs[seat] < seq:
            self.arrived.clear()
            await self.arrived.wait()

    async def seen_by_both(self, seq):
        for seat in (0, 1):
            await self.seen_by(seat, seq)

    async def move(self, line):
        while (player := PLAYER.search(self.frames[0])[1]) == b"null":
            self.close()
            await self.open(line)
        seat, seq = int(player), self.seqs[0]
        action = random.choice(orjson.loads(ACTIONS.search(self.frames[seat])[1]))
        started = time.perf_counter()
        await line.ask(
            "POST", f"{self.path}/moves", {"seq": seq, "action": action}, self.tokens[seat]
        )
        await self.seen_by(1 - seat, seq + 1)
        self.delays.append(time.perf_counter() - started)
        await self.seen_by(seat, seq + 1)

    def close(self):
        for follower in self.followers:
            follower.cancel()


def processor_seconds(server):
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) // 1024


async def drive(server, seconds, act, connections=CONNECTIONS, pause=0.0):
    """Repeat `act` on each connection. Returns acts a second, and the server's CPU ms for each."""
    lines = [await Line().open(server) for _ in range(connections)]
    started, spent, done = time.perf_counter(), processor_seconds(server), 0

    async def repeat(line):
        nonlocal done
        while time.perf_counter() - started < seconds:
            if pause:
                await asyncio.sleep(random.expovariate(1 / pause))
            await act(line)
            done += 1
        line.writer.close()

    await asyncio.gather(*map(repeat, lines))
    return done / (time.perf_counter() - started), (processor_seconds(server) - spent) / done * 1000


def percentiles(delays):
    cuts = quantiles(delays, n=100)
    delays.clear()
    return f"p50 {cuts[49] * 1000:.1f} ms, p99 {cuts[98] * 1000:.1f} ms"


def store_finished_games(url, count):
    """Copies of one game of 20 moves. Returns their ids."""
    draft = deal("scythe", {}, [Seat("human")] * 2, Moment(0, 0, ""), None)
    for _ in range(20):
        state = draft.state
        draft.apply(state.player, state.action_name(random.choice(state.legal_actions())))
    draft.forfeit(0, "resigned")
    pack, last = packs.packed(draft.steps), draft.table.seq
    ids, draft.steps = [new_id() for _ in range(count)], draft.steps[-1:]
    with closing(Database(url)) as database:
        for first in range(0, count, 100):
            writes = []
            for draft.table.id in ids[first : first + 100]:
                draft.table.revision = -1
                draft.also = [partial(packs.keep, table=draft.table.id, pack=pack, last=last)]
                writes.append(draft.sealed()[0])
            database.transact(lambda link, writes=writes: tables.store(link, writes))
    return ids


async def measure(server, bare, count, seconds):
    delays, games = [], warcourt.game_names()
    idle = deque(LiveTable(server, games[n % len(games)], delays) for n in range(count))

    async def open_some(first):
        line = await Line().open(server)
        for table in list(idle)[first::CONNECTIONS]:
            await table.open(line)
        line.writer.close()

    async def move(line):
        table = idle.popleft()
        await table.move(line)
        idle.append(table)

    async def commit_row(line):
        await line.ask("POST", "/moves", {"seq": 1, "action": "end_turn"})

    await asyncio.gather(*map(open_some, range(CONNECTIONS)))
    await drive(server, seconds, move)
    delays.clear()
    rounds = [
        (*await drive(bare, seconds, commit_row), *await drive(server, seconds, move))
        for _ in range(5)
    ]
    rows, row_cost, moves, move_cost = map(median, zip(*rounds, strict=True))
    ratios = sorted(one[2] / one[0] for one in rounds)
    print(f"  bare route: {rows:,.0f} a second, {row_cost:.2f} ms of CPU each")
    print(f"  moves: {moves:,.0f} a second, {move_cost:.2f} ms of CPU each")
    print(f"  ratio: {median(ratios):.2f} (rounds from {ratios[0]:.2f} to {ratios[-1]:.2f})")
    print(f"  move to opponent's frame, flat out: {percentiles(delays)}")
    await drive(server, 3 * seconds, move, pause=CONNECTIONS / CALM_MOVES_A_SECOND)
    print(f"  the same at {CALM_MOVES_A_SECOND} moves a second: {percentiles(delays)}")
    print(f"  peak memory: {peak_megabytes(server)} MB", flush=True)

    for added, total in ((count, count), (9 * count, 10 * count)):
        unopened = await asyncio.to_thread(store_finished_games, server.database, added)
        _, move_cost = await drive(server, seconds, move)
        line, spent = await Line().open(server), processor_seconds(server)
        for table in random.sample(unopened, count):
            await line.ask("GET", f"/api/tables/{table}")
        line.writer.close()
        open_cost = (processor_seconds(server) - spent) / count * 1000
        costs = f"a move takes {move_cost:.2f} ms of CPU, and opening a game {open_cost:.2f} ms"
        print(f"  with {total:,} finished games stored: {costs}", flush=True)
    for table in idle:
        table.close()


def run(new_database, arguments):
    if "moves" in arguments.part:
        with (
            Server(new_database(), "--no-rate-limits") as server,
            Server(new_database(), command=("-m", "benchmarks.bare_server")) as bare,
        ):
            uvloop.run(measure(server, bare, arguments.tables, arguments.seconds))
    if "shares" in arguments.part:
        measure_shares(new_database())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000, help=f"at least {CONNECTIONS}")
    parser.add_argument("--seconds", type=float, default=4, help="the length of one round")
    kinds = ["sqlite", "postgresql"]
    parser.add_argument("--database", nargs="+", choices=kinds, default=kinds)
    parts = ["moves", "shares"]
    parser.add_argument("--part", nargs="+", choices=parts, default=parts)
    arguments = parser.parse_args()
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 65_536), hard))
    build = "uncompiled" if rng.__file__.endswith(".py") else "compiled"
    for kind in arguments.database:
        print(f"{kind}, {build}: {arguments.tables:,} tables, {2 * arguments.tables:,} sockets")
        if kind == "sqlite":
            with tempfile.TemporaryDirectory() as folder:
                run(lambda: f"sqlite:///{folder}/{new_id()}.db", arguments)
        else:
            with Postgres() as postgres:
                run(postgres.new_database, arguments)


if __name__ == "__main__":
    main()
