"""A database that is up, but will not store: all get 503, no clock runs, and the log says why."""

import asyncio
import json
import sqlite3
import sys
import time
from contextlib import closing

import httpx
import pytest
from starlette.responses import Response
from typer.testing import CliRunner

from benchmarks import faults
from benchmarks.serving import eventually
from tests.server.clients import Chair, Person, accepted, online_pair, refusal
from tests.server.fixtures import QUICK, Server, cluster, new_database_url
from warcourt.cli.main import app
from warcourt.server.app import create_app
from warcourt.server.deadline import Deadline
from warcourt.server.settings import Settings
from warcourt.store import service
from warcourt.store.database import Database, UnavailableError

IMPATIENT = (*QUICK, "--database-timeout", "1")
CLOCK = {"kind": "budget", "seconds": 600}
HELD_SECONDS = 1.0


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sick")
    with (
        Server(new_database_url("sqlite", folder), *IMPATIENT) as on_sqlite,
        Server(new_database_url("postgresql", folder), *IMPATIENT) as on_postgres,
    ):
        yield {"sqlite": on_sqlite, "postgresql": on_postgres}


def is_healthy(server):
    return Person(server).get("/health").is_success


def complaints(log):
    lines = [json.loads(line) for line in log.splitlines() if line.startswith("{")]
    assert [line for line in lines if line["level"] == "error"] == []
    return [line["event"] for line in lines if "cannot be used" in line["event"]]


def on_its_database(fault):
    return lambda server: fault(server.database)


SICKNESSES = {
    "sqlite held": (on_its_database(faults.locked), ("is locked", "no answer")),
    "postgresql held": (on_its_database(faults.locked), ("lock timeout", "no answer")),
    "postgresql full": (on_its_database(faults.no_room_for_steps), ("No space left",)),
    "postgresql read-only": (
        on_its_database(faults.read_only),
        ("read-only", "terminat", "closed"),
    ),
    "postgresql frozen": (lambda _: faults.frozen(cluster().pids()), ("no answer", "timeout")),
}
if sys.platform == "linux":
    SICKNESSES["sqlite full"] = (faults.no_room_for_files, ("disk",))


@pytest.mark.parametrize("sickness", SICKNESSES)
def test_a_sick_database_costs_no_move_and_no_time(impatient, sickness):
    fault, causes = SICKNESSES[sickness]
    server = impatient[sickness.split()[0]]
    eventually(lambda: is_healthy(server))
    host, _ = online_pair(server, clock=CLOCK)
    started, logged = time.monotonic(), len(server.log())
    left = host.look()["clock"]["remaining"][0]
    with fault(server):
        assert refusal(host.try_move("pick:hand1", 0)) == (503, "unavailable")
        time.sleep(HELD_SECONDS)
        assert not is_healthy(server)
    eventually(lambda: is_healthy(server))
    charged = left - host.look()["clock"]["remaining"][0]
    assert charged <= time.monotonic() - started - HELD_SECONDS
    assert accepted(host.try_move("pick:hand1", 0))["seq"] == 1
    (said,) = complaints(server.log()[logged:])
    assert any(cause in said for cause in causes), said


def test_one_process_that_cannot_store_stops_the_clocks_of_all(impatient):
    server = impatient["postgresql"]
    eventually(lambda: is_healthy(server))
    host, _ = online_pair(server, clock=CLOCK)
    with Server(server.database, *IMPATIENT) as other:
        watcher = Chair(Person(other), host.id)
        with faults.no_room_for_steps(server.database):
            assert host.try_move("pick:hand1", 0).status_code == 503
            eventually(lambda: not is_healthy(other))
            left = watcher.look()["clock"]["remaining"]
            time.sleep(HELD_SECONDS)
            assert watcher.look()["clock"]["remaining"] == pytest.approx(left, abs=0.01)
        eventually(lambda: is_healthy(other))
        eventually(lambda: watcher.look()["clock"]["remaining"][0] < left[0] - 0.1)
        with faults.frozen(cluster().pids()):
            assert not is_healthy(other)
            other.stop()


def test_a_process_that_freezes_in_mid_beat_loses_its_lock(impatient):
    server = impatient["postgresql"]
    eventually(lambda: is_healthy(server))

    def beat_and_freeze(connection):
        service.beat(connection, "frozen", time.time, 2, 5, False)
        # The server's own beat needs the row that this transaction has locked.
        eventually(lambda: is_healthy(server), 20)
        Person(server).open()

    with (
        closing(Database(server.database, timeout=1)) as database,
        pytest.raises(UnavailableError),
    ):
        database.transact(beat_and_freeze, retry=False)


def test_a_request_that_waits_behind_others_is_answered_too(tmp_path):
    api = create_app(Settings(f"sqlite:///{tmp_path}/games.db", database_timeout=0.5))

    async def story():
        transport = httpx.ASGITransport(api)
        async with (
            api.router.lifespan_context(api),
            httpx.AsyncClient(transport=transport, base_url="http://localhost/api") as person,
        ):
            duel = {"game": "voltrine", "seats": ["human", "human"]}
            table = accepted(await person.post("/tables", json=duel))["id"]
            async with api.state.services.hall.ledger._turns.through(table):
                late = await person.post(f"/tables/{table}/resign?seat=0")
            assert refusal(late) == (503, "unavailable")
            assert accepted(await person.get(f"/tables/{table}"))["result"] is None

    asyncio.run(asyncio.wait_for(story(), 60))


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/study/best", 200),
        ("/openings/scythe/nordic/industrial/practice", 200),
        ("/puzzles/voltrine/0a1b2c3d/play", 200),
        ("/studies", 503),
    ],
)
def test_a_wait_for_the_study_rooms_workers_is_not_blamed_on_the_database(path, status):
    async def slow(scope, receive, send):
        await asyncio.sleep(0.01)
        await Response()(scope, receive, send)

    async def ask():
        transport = httpx.ASGITransport(Deadline(slow, 0))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost/api") as one:
            return await one.post(path)

    assert asyncio.run(ask()).status_code == status


def test_a_damaged_file_gives_503_and_one_line(tmp_path):
    file = tmp_path / "games.db"
    url = f"sqlite:///{file}"
    Database(url).close()
    with closing(sqlite3.connect(file)) as link:
        (size,) = link.execute("PRAGMA page_size").fetchone()
        pages = link.execute("SELECT rootpage FROM sqlite_master WHERE tbl_name = 'users'")
        pages = pages.fetchall()
    with file.open("r+b") as opened:
        for (page,) in pages:
            opened.seek((page - 1) * size)
            opened.write(b"\xff" * size)
    for words in (["backup", str(tmp_path / "copy")], ["admin", "ban", "Ana"]):
        done = CliRunner().invoke(app, [*words, "--database", url])
        assert done.exit_code == 1
        assert "malformed" in done.stderr.splitlines()[-1]
    with Server(url, *IMPATIENT) as server:
        for _ in range(3):
            made = Person(server).post("/tables", json={"game": "voltrine", "seats": ["human"] * 2})
            assert refusal(made) == (503, "unavailable")
        assert not is_healthy(server)
    assert len(complaints(server.log())) == 1


def test_a_read_only_database_can_be_backed_up(tmp_path):
    url = cluster().new_database()
    Database(url).close()
    with faults.read_only(url):
        done = CliRunner().invoke(app, ["backup", str(tmp_path / "copy"), "--database", url])
    assert done.exit_code == 0, done.stderr
