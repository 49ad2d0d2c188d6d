"""Backups are taken while serving, and restore into either kind of database."""

import gzip
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import func, select
from typer.testing import CliRunner

from tests.server.clients import Chair, Person, accepted, past_setup
from tests.server.fixtures import QUICK, Server, new_database_url
from warcourt.cli.main import app
from warcourt.store import schema
from warcourt.store.database import Database
from warcourt.store.tables import Step, TableRow, Write, load, store

HEADER = b'{"format":"warcourt-backup","version":1}\n'


def command(name, file, url):
    return CliRunner().invoke(app, [name, str(file), "--database", url])


def test_a_backup_moves_games_and_accounts_to_the_other_kind_of_database(server, tmp_path):
    host, guest = past_setup(server)
    name = host.person.sign_up().name
    host.move("deploy:hand1:backstage1")
    guest.post("/chat", {"text": "até já"})
    file = tmp_path / "club.backup"
    assert command("backup", file, server.database).exit_code == 0
    assert "already exists" in command("backup", file, server.database).stderr
    assert "already holds" in command("restore", file, server.database).stderr
    other_kind = "postgresql" if server.database.startswith("sqlite") else "sqlite"
    with Server(new_database_url(other_kind, tmp_path), *QUICK) as moved:
        assert command("restore", file, moved.database).exit_code == 0
        person = Person(moved)
        accepted(person.sign_in(name))
        chair = Chair(person, host.id, host.token)
        assert chair.look(since=0) == host.look(since=0)
        assert accepted(chair.call("GET", "/chat")) == accepted(host.call("GET", "/chat"))
        assert accepted(chair.post("/undo")) == accepted(host.post("/undo"))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: gzip.compress(gzip.decompress(data).rpartition(b'{"rows"')[0]), "cut short"),
        (lambda data: gzip.compress(HEADER + b'["users",[]]\n'), "damaged"),
        (lambda data: b"SQLite format 3", "not a Warcourt backup"),
        (lambda data: gzip.compress(b'{"format":"warcourt-backup","version":9}\n'), "newer"),
    ],
)
def test_a_bad_backup_restores_nothing(one_server, tmp_path, spoil, cause):
    Person(one_server).open()
    file, target = tmp_path / "club.backup", new_database_url("sqlite", tmp_path)
    command("backup", file, one_server.database)
    file.write_bytes(spoil(file.read_bytes()))
    assert cause in command("restore", file, target).stderr
    with closing(Database(target)) as database:
        count = select(func.count()).select_from(schema.users)
        assert database.transact(lambda link: link.scalar(count)) == 0


def test_a_row_as_large_as_an_import_can_make_is_restored(tmp_path):
    source, target = (f"sqlite:///{tmp_path}/{name}.db" for name in ("source", "target"))
    step = Step(0, None, None, None, 0, None, False, bytes(20 << 20), b"position")
    write = Write(TableRow("large", 0, 0, None, None, None, 0, b"document"), [step])
    with closing(Database(source)) as database:
        database.transact(lambda link: store(link, [write]))
    command("backup", tmp_path / "file", source)
    assert command("restore", tmp_path / "file", target).exit_code == 0
    with closing(Database(target)) as database:
        assert database.transact(lambda link: load(link, "large", -1)) == (b"document", b"position")


def test_a_backup_leaves_an_older_database_as_it_is(tmp_path):
    release, old = Path(__file__).parents[1] / "released" / "a671e87", tmp_path / "old.db"
    old.write_bytes(lzma.decompress((release / "club.sqlite.xz").read_bytes()))
    assert command("backup", tmp_path / "file", f"sqlite:///{old}").exit_code == 0
    with closing(sqlite3.connect(old)) as link:
        assert link.execute("SELECT * FROM alembic_version").fetchall() == [("1",)]
    assert gzip.decompress((tmp_path / "file").read_bytes()).startswith(HEADER)
    assert command("restore", tmp_path / "file", f"sqlite:///{tmp_path}/new.db").exit_code == 0
