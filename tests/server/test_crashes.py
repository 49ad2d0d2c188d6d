"""Nothing acknowledged is lost when a process, or the database, dies."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import update
from websockets.exceptions import ConnectionClosed

import warcourt
from benchmarks.crashes import FAULTS, crash_rounds
from benchmarks.serving import children_of, eventually
from tests.server.clients import (
    Chair,
    Person,
    accepted,
    frame_where,
    online_pair,
    refusal,
)
from tests.server.fixtures import QUICK, Server, cluster
from warcourt.store.database import Database
from warcourt.store.schema import service


def position_before(game, kind):
    """A position of random play in which the next action has that kind."""
    choose = random.Random(0).choice
    for seed in range(1000):
        state = warcourt.new_game(game, seed=seed, players=2)
        while not state.is_over:
            action = choose(state.legal_actions())
            if state.action_name(action).partition(":")[0] == kind:
                return state.to_position()
            state.apply(action)
    raise AssertionError(f"no {kind} occurred")


def is_alive(pid):
    status = Path(f"/proc/{pid}/status")
    return status.exists() and "zombie" not in status.read_text()


def test_a_kill_in_mid_combat_loses_no_move_no_bot_and_no_time(tmp_path):
    with Server(f"sqlite:///{tmp_path}/games.db", *QUICK) as server:
        _, fighters = Person(server).open("scythe", position=position_before("scythe", "dial"))
        fighter = fighters[fighters[0].look()["player"]]
        fighter.move()
        in_combat = [chair.look(since=0) for chair in fighters]
        assert fighter.look()["can_undo"]
        timed, _ = online_pair(server, clock={"kind": "budget", "seconds": 600})
        created, _ = Person(server).open("scythe", ["easy"] * 2, options={"max_rounds": 25})
        bots = Chair(Person(server), created["id"])
        interrupted = bots.wait_for(lambda table: table["seq"] > 0)
        workers, left = children_of(server.process.pid), timed.look()["clock"]["remaining"][0]
        server.kill()
        assert interrupted["result"] is None
        assert workers or not Path("/proc/self/task").exists()
        eventually(lambda: not any(map(is_alive, workers)))
        age_heartbeat(server, 3600)
        server.start()
        assert left - 60 < timed.look()["clock"]["remaining"][0] < left + 3
        assert [chair.look(since=0) for chair in fighters] == in_combat
        accepted(fighter.post("/undo"))
        bots.wait_for(lambda table: table["result"])
        with timed.socket() as socket:
            frame_where(socket)
            server.stop()
            with pytest.raises(ConnectionClosed, match="1012"):
                frame_where(socket, lambda _: False)
        assert "Traceback" not in server.log()
        server.start()


def age_heartbeat(server, seconds):
    """Make it so that the server went down that long ago."""
    with closing(Database(server.database)) as database:
        aged = update(service).values(
            beat_at=service.c.beat_at - seconds, downtime=service.c.downtime - seconds
        )
        database.transact(lambda link: link.execute(aged))


def test_two_processes_share_tables_and_only_one_of_two_racing_moves_wins(server):
    with Server(server.database, *QUICK) as other, ThreadPoolExecutor(2) as pool:
        for _ in range(10):
            host, guest = online_pair(server)
            rivals = [host, Chair(Person(other), host.id, host.token)]
            together = threading.Barrier(2)

            def race(chair, action, together=together):
                chair.look()
                together.wait()
                return chair.try_move(action, 0)

            answers = list(pool.map(race, rivals, ["pick:hand1", "pick:hand2"]))
            winner, loser = sorted(answers, key=lambda answer: answer.status_code)
            assert refusal(loser) == (409, "stale_seq")
            assert [chair.look()["view"] for chair in rivals] == [accepted(winner)["view"]] * 2
        with guest.socket(other) as socket:
            frame_where(socket)
            guest.move()
            assert frame_where(socket, lambda frame: frame["seq"] == 2)["seats"][1]["connected"]


def test_play_goes_on_through_a_restart_of_postgresql(servers):
    server = servers("postgresql")
    host, guest = online_pair(server)
    with guest.socket() as socket:
        before = host.move()
        cluster().kill()
        try:
            assert refusal(guest.try_move("pick:hand1", 1)) == (503, "unavailable")
            assert host.person.get("/health").status_code == 503
        finally:
            cluster().start()
        assert host.look()["view"] == before["view"]
        guest.move()
        frame_where(socket, lambda frame: frame["seq"] == 2)


def test_a_slice_of_the_crash_run(database_url, monkeypatch):
    on_postgres = database_url.startswith("postgresql")
    # Forks share a hash seed, so the other run starts each server afresh.
    if on_postgres:
        monkeypatch.setattr("benchmarks.crashes.Server", Server)
    found = crash_rounds(database_url, 2, cluster() if on_postgres else None)
    assert {name: found[name] for name in (*FAULTS, "errors") if found[name]} == {}
    assert found["acknowledged moves"] >= 80
    assert found["ranked games"] >= 2
