"""Freezes a club as a SQLite file, a PostgreSQL dump and a backup, with its server's answers."""

import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from benchmarks.serving import Postgres, Server
from scripts.freezing.club import Club
from scripts.freezing.files import Json, write_bytes, write_json
from scripts.freezing.visitor import Visitor

FLAGS = ("--no-rate-limits", "--bot-effort", "0.002", "--bot-workers", "1")
# These follow the time of asking, or the version that answers.
_UNSETTLED = ("remaining", "replaceable", "waited", "format")


def freeze(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        file, backup = Path(scratch, "club.db"), Path(scratch, "club.backup")
        url = f"sqlite:///{file}"
        with Server(url, *FLAGS) as server:
            club = Club(server.url, lambda *words: _run("admin", *words, "--database", url))
            write_json(folder / "answers.json.xz", list(_answers(club)))
            for table in club.tables:
                if "label" in table:
                    record = club.anyone.send("GET", f"/api/tables/{table['id']}/record").content
                    name = f"record-{table['label']}.json.xz"
                    write_bytes(folder / table["game"] / name, record)
            clocks = {t["id"]: club.anyone.get(f"/tables/{t['id']}")["clock"] for t in club.tables}
        _run("backup", str(backup), "--database", url)
        with closing(sqlite3.connect(file)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        write_json(folder / "club.json", {"frozen_at": time.time(), **club.notes, "clocks": clocks})
        write_bytes(folder / "club.sqlite.xz", file.read_bytes())
        write_bytes(folder / "club.backup", backup.read_bytes())
        write_bytes(folder / "club.postgresql.sql.xz", _postgres_dump(backup))


def _run(*words: str) -> None:
    subprocess.run([sys.executable, "-m", "warcourt.cli", *words], check=True)


def _postgres_dump(backup: Path) -> bytes:
    """Plain SQL, without the settings and psql commands that vary with PostgreSQL's version."""
    with Postgres() as cluster:
        url = cluster.new_database()
        _run("restore", str(backup), "--database", url)
        flags = ["--inserts", "--no-owner", "--no-privileges", "--encoding=UTF8"]
        dump = subprocess.check_output(["pg_dump", *flags, url])
    dropped = (b"--", b"\\", b"SET ", b"SELECT pg_catalog.set_config")
    return b"\n".join(line for line in dump.splitlines() if line and not line.startswith(dropped))


def _answers(club: Club) -> Iterator[Json]:
    for token, method, path in _questions(club):
        answer = settled(Visitor(club.anyone.url, token).ask(method, path))
        yield {"token": token, "method": method, "path": path, "answer": answer}


def _questions(club: Club) -> Iterator[tuple[str | None, str, str]]:
    yield from ((None, "GET", path) for path in ("/lobby", "/seasons"))
    for name, token in club.sessions.items():
        for path in ("/me", "/me/tables", "/sessions", "/queue", f"/profiles/{name}"):
            yield token, "GET", path
    for game in sorted({table["game"] for table in club.tables}):
        for season in (1, 2):
            yield None, "GET", f"/leaderboards/{game}?season={season}"
    for table in club.tables:
        path = f"/tables/{table['id']}"
        yield from ((None, "GET", path + part) for part in ("?since=0", "/chat"))
        for seat, holder in enumerate(table["tokens"]):
            if holder and holder != club.ugo.token:
                yield holder, "GET", f"{path}?seat={seat}&since=0&frames=true&explain=true"
                yield holder, "GET", f"{path}/chat?seat={seat}"
        if club.anyone.get(path)["result"]:
            yield from (
                (None, "GET", f"{path}/replay?{whose}") for whose in ("open=true", "seat=1")
            )
        if table.get("label") == "short":
            yield None, "POST", f"{path}/review"


def settled(answer: Any) -> Any:
    if isinstance(answer, dict):
        return {key: settled(part) for key, part in answer.items() if key not in _UNSETTLED}
    return [settled(part) for part in answer] if isinstance(answer, list) else answer
