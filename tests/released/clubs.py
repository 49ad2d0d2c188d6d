"""Serves a release's stored club with today's code."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg

from benchmarks.serving import Server
from scripts.freezing.files import read_bytes, read_json
from scripts.freezing.storage import FLAGS, settled
from scripts.freezing.visitor import Visitor
from tests.server.fixtures import new_database_url

HOUR = 3600
BACKDATED = str(Path(__file__).with_name("backdated.py"))


class Club:
    """`source` is `database` or `backup`. The calendar reads `later` seconds after the freeze."""

    def __init__(self, release, source, kind, folder, later=HOUR):
        self.release = release
        self.notes = read_json(release / "club.json")
        self.database = new_database_url(kind, folder)
        self._env = {"SHIFT_SECONDS": str(self.notes["frozen_at"] + later - time.time())}
        if source == "backup":
            self.command("restore", release / "club.backup")
        elif kind == "sqlite":
            file = Path(self.database.removeprefix("sqlite:///"))
            file.write_bytes(read_bytes(release / "club.sqlite.xz"))
        else:
            # No code of today's touches it before the server's own migrations do.
            with psycopg.connect(self.database, client_encoding="utf8") as connection:
                connection.execute(read_bytes(release / "club.postgresql.sql.xz"))

    def command(self, *words):
        command = [sys.executable, BACKDATED, *words, "--database", self.database]
        done = subprocess.run(command, env=os.environ | self._env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr

    @contextmanager
    def served(self):
        with Server(self.database, *FLAGS, command=(BACKDATED, "serve"), env=self._env) as server:
            self.anyone = Visitor(server.url)
            yield self
        assert [line for line in server.log().splitlines() if '"level":"error"' in line] == []

    def tables(self, kind):
        found = [table for table in self.notes["tables"] if table["kind"] == kind]
        assert found, kind
        return found

    def signed_in(self, name):
        """By password, so it needs no stored session."""
        body = {"name": name, "password": self.notes["passwords"][name]}
        return self.anyone.holding(self.anyone.post("/sessions", body)["token"])

    def answers(self):
        """Each question that the release was asked, with its answer then and now."""
        for asked in read_json(self.release / "answers.json.xz"):
            now = self.anyone.holding(asked["token"]).ask(asked["method"], asked["path"])
            yield asked["path"], asked["answer"], settled(now)

    def clocks(self):
        """The seconds that each seat had left at the freeze, and has now."""
        for table, clock in self.notes["clocks"].items():
            if clock:
                yield clock["remaining"], self.anyone.get(f"/tables/{table}")["clock"]["remaining"]
