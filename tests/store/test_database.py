import asyncio
import sqlite3
import sys
import threading
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tests.server.fixtures import cluster
from warcourt.store import ratings, schema, signals, tables
from warcourt.store.committer import Committer
from warcourt.store.database import Database, RaceLostError, UnavailableError
from warcourt.store.tables import Step, TableRow, Write


def write(table, revision, document):
    row = TableRow(table, revision, revision, None, None, None, 0, document)
    return Write(row, [Step(revision, 0, "pass", None, 1, 0, False, b"[]", document)])


def test_the_migrations_build_exactly_the_schema(database):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), schema.metadata)

    assert database.transact(differences) == []


def test_a_database_from_a_newer_version_is_refused(database, database_url):
    database.transact(
        lambda link: link.exec_driver_sql("UPDATE alembic_version SET version_num='x'")
    )
    with pytest.raises(UnavailableError, match="newer Warcourt"):
        Database(database_url)


def test_a_write_that_lost_its_race_fails_alone(database):
    async def race():
        committer = Committer(database)
        await asyncio.gather(*(committer.commit(write(table, 0, b"old")) for table in "abc"))
        batch = [write("a", 1, b"new"), write("b", 1, b"won"), write("b", 1, b"lost")]
        batch.append(write("c", 2, b"skipped"))
        return await asyncio.gather(*map(committer.commit, batch), return_exceptions=True)

    assert [isinstance(one, RaceLostError) for one in asyncio.run(race())] == [0, 0, 1, 1]
    stored = database.transact(lambda link: [tables.load(link, table, -1) for table in "abc"])
    assert stored == [(b"new", b"new"), (b"won", b"won"), (b"old", b"old")]


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("games.db", "cannot be read"),
        ("mysql://host/games", "not supported"),
        ("sqlite://", "in a file"),
        ("sqlite://folder/games.db", "three slashes"),
        ("sqlite://C:/games.db", "sqlite:///"),
        ("C:\\games.db", "cannot be read"),
        ("sqlite:///{folder}/missing/games.db", "unable to open"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
    ],
)
def test_a_bad_url_is_refused_with_its_cause(url, cause, tmp_path):
    (tmp_path / "notes.txt").write_text("These are not the games you are looking for.\n" * 9)
    with pytest.raises(UnavailableError, match=cause):
        Database(url.format(folder=tmp_path))


def test_sqlite_flushes_the_drives_cache_at_each_commit(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path}/games.db")) as database:
        settings = [
            database.transact(lambda link, name=name: link.exec_driver_sql(name).scalar())
            for name in ("PRAGMA fullfsync", "PRAGMA synchronous")
        ]
    assert settings == [1, 2]


def test_a_sqlite_file_is_closed_to_other_users(tmp_path):
    def modes():
        with closing(Database(f"sqlite:///{tmp_path}/games.db")) as database:
            database.transact(lambda link: ratings.start_season(link, None, 0))
            return [file.stat().st_mode & 0o777 for file in tmp_path.iterdir()]

    assert modes() == [0o600] * 3
    (tmp_path / "games.db").chmod(0o644)
    assert modes() == [0o640] * 3


def test_a_write_that_timed_out_never_lands_later(database_url):
    def slowly(connection):
        ratings.start_season(connection, "late", 0)
        refused.wait(60)

    refused = threading.Event()
    with closing(Database(database_url, timeout=0.5)) as database:
        with pytest.raises(UnavailableError, match="no answer"):
            asyncio.run(database.write(slowly))
        refused.set()
    with closing(Database(database_url)) as database:
        assert len(database.transact(ratings.all_seasons)) == 1


def test_an_old_sqlite_is_refused_before_anything_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(UnavailableError, match=r"needs SQLite 3\.35 .* has 3\.34\.1"):
        Database(f"sqlite:///{tmp_path}/games.db")
    assert list(tmp_path.iterdir()) == []


def test_only_postgresql_needs_psycopg(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    Database(f"sqlite:///{tmp_path}/games.db").close()
    with pytest.raises(UnavailableError, match="PostgreSQL needs psycopg"):
        Database(f"postgresql://club@/games?host={tmp_path}")


@pytest.mark.parametrize("query", ["", "?options=-c%20statement_timeout%3D30000"])
def test_changes_are_heard_on_a_loop_that_cannot_watch_sockets_as_on_windows(query):
    class Proactor(asyncio.SelectorEventLoop):
        def add_reader(self, *_):
            raise NotImplementedError

        add_writer = add_reader

    async def story(database):
        heard, connected = asyncio.Queue(), asyncio.Event()
        listen = signals.listen(database, lambda *change: heard.put_nowait(change), connected.set)
        listening = asyncio.create_task(listen)
        await connected.wait()
        await database.write(tables.store, [write("a", 0, b""), write("b", 0, b"")])
        assert [await heard.get(), await heard.get()] == [("a", 0), ("b", 0)]
        listening.cancel()

    with (
        closing(Database(cluster().new_database() + query)) as database,
        asyncio.Runner(loop_factory=Proactor) as runner,
    ):
        runner.run(asyncio.wait_for(story(database), 30))


def test_a_postgresql_database_holds_any_text_or_is_refused():
    def encoded_in(encoding):
        return cluster().new_database(f"ENCODING {encoding} LOCALE 'C' TEMPLATE template0")

    with closing(Database(encoded_in("SQL_ASCII"))) as database:
        database.transact(lambda link: ratings.start_season(link, "Verão 👩‍🚀", 0))
        assert database.transact(ratings.all_seasons)[0].name == "Verão 👩‍🚀"
    with pytest.raises(UnavailableError, match=r"LATIN1.*UTF8"):
        Database(encoded_in("LATIN1"))
