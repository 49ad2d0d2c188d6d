"""Opens SQLite or PostgreSQL, and runs transactions on it off the event loop."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from sqlalchemy import Connection, event
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError

from warcourt.store import engines, users
from warcourt.store.attempts import Attempt, Vitals
from warcourt.store.errors import DamagedError, DamagedTableError, RaceLostError, UnavailableError

__all__ = ["Database", "RaceLostError", "UnavailableError", "known_revisions", "migration_config"]

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

COMMAND_TIMEOUT = 20.0
_READERS = 4
_POSTGRES_WRITERS = 4
_MIGRATION_LOCK = 0x77617263
# PostgreSQL files these under the program's mistakes: a lost privilege, and a lost table.
_NOT_OUR_MISTAKES = ("42501", "42P01")
_DEADLOCK = "40P01"
_CORRUPT = ("XX001", "XX002", "SQLITE_CORRUPT", "SQLITE_CORRUPT_INDEX")
# Short of a commit, SQLite meets a full disk only with more than its cache holds.
_NEEDS_ROOM = "CREATE TABLE rehearsal AS SELECT zeroblob(3000000)"


class Database:
    """A query is a function of a connection. `read` and `write` run one in a thread.

    They answer within `timeout` seconds, with `UnavailableError` if need be.
    """

    def __init__(
        self,
        url: str | None,
        *,
        create: bool = True,
        migrate: bool = True,
        timeout: float = COMMAND_TIMEOUT,
    ) -> None:
        self.url = engines.parse_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        if self.is_sqlite and not create and not Path(self.url.database or "").exists():
            raise UnavailableError(f"there is no database at {self.url.database}")
        self.timeout = timeout
        self.vitals = Vitals(timeout)
        make_engine = engines.sqlite_engine if self.is_sqlite else engines.postgres_engine
        self.engine = make_engine(self.url, _READERS + _POSTGRES_WRITERS, timeout)
        self._readers = ThreadPoolExecutor(_READERS, "read")
        self._writers = ThreadPoolExecutor(1 if self.is_sqlite else _POSTGRES_WRITERS, "write")
        self._in_flight: set[Attempt] = set()
        self._this_thread = threading.local()
        event.listen(self.engine, "connect", self._connected, insert=True)
        try:
            if migrate and not self.transact(self._is_up_to_date, writes=False):
                self.transact(self._migrate)
        except BaseException:
            # Windows cannot move or delete a file that is left open.
            self.close()
            raise
        if self.is_sqlite:
            engines.hide_from_others(self.url)

    async def read(
        self,
        query: Callable[Concatenate[Connection, Arguments], Answer],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Answer:
        attempt = Attempt(lambda link: query(link, *args, **kwargs), writes=False)
        return cast(Answer, await self.watched(attempt))

    async def read_for_move(
        self,
        query: Callable[Concatenate[Connection, Arguments], Answer],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Answer:
        """A read that moves cannot do without. If it fails, clocks stop as they do for a write."""
        attempt = Attempt(
            lambda link: query(link, *args, **kwargs), writes=False, vital=True, kind=query
        )
        return cast(Answer, await self.watched(attempt))

    async def write(
        self,
        query: Callable[Concatenate[Connection, Arguments], Answer],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Answer:
        attempt = Attempt(
            lambda link: query(link, *args, **kwargs), writes=True, vital=True, kind=query
        )
        return cast(Answer, await self.watched(attempt))

    async def write_when_possible(self, work: Callable[[Connection], Answer]) -> Answer:
        """A write that can wait. However long it takes or fails, it stops no clock."""
        return cast(Answer, await self.watched(Attempt(work, writes=True)))

    async def watched(self, attempt: Attempt) -> Any:
        """Run it, and tell `vitals` if it fails. Damage that spares its control is not vital."""
        try:
            return await self._in_time(attempt)
        except UnavailableError as error:
            is_damage = isinstance(error, DamagedError)
            if is_damage and attempt.control and await self._would_work(attempt.control):
                self.vitals.met_damage(error)
                raise DamagedTableError(str(error)) from None
            if is_damage and not attempt.is_vital:
                self.vitals.met_damage(error)
            else:
                self.vitals.failed(attempt, error)
            raise

    def transact(
        self, work: Callable[[Connection], Answer], *, writes: bool = True, retry: bool = True
    ) -> Answer:
        """Run `work` as one transaction, in this thread, for as long as it takes."""
        return cast(Answer, self._run(Attempt(work, writes=writes), retry))

    def longest_write(self) -> float:
        """For how many seconds the oldest vital transaction in flight has been waiting."""
        now = time.monotonic()
        return max((now - one.started_at for one in self._in_flight if one.is_vital), default=0.0)

    async def check_recovery(self) -> None:
        """Rehearse what failed, keeping nothing of it, to learn whether it would fail again."""
        for suspect in self.vitals.suspects:
            if not self.is_sqlite:
                # A connection keeps the state that it was made in, such as read-only.
                self.engine.dispose()
            try:
                await self._rehearse(suspect.work, suspect.writes)
            except DamagedError:
                if not (suspect.control and await self._would_work(suspect.control)):
                    continue
            except UnavailableError:
                continue
            except Exception:
                # The database answered, but the work is out of date and may have stopped early.
                if suspect.control and not await self._would_work(suspect.control):
                    continue
            self.vitals.cleared(suspect)

    def close(self) -> None:
        for attempt in self._in_flight:
            attempt.give_up()
        self._writers.shutdown(cancel_futures=True)
        self._readers.shutdown(cancel_futures=True)
        self.engine.dispose()

    async def _rehearse(self, work: Callable[[Connection], Any], writes: bool) -> None:
        def rehearsal(connection: Connection) -> None:
            work(connection)
            if self.is_sqlite and writes:
                connection.exec_driver_sql(_NEEDS_ROOM)
            connection.rollback()

        await self._in_time(Attempt(rehearsal, writes=writes))

    async def _would_work(self, control: Callable[[Connection], None]) -> bool:
        try:
            await self._rehearse(control, writes=True)
        except UnavailableError:
            return False
        return True

    async def _in_time(self, attempt: Attempt) -> Any:
        threads = self._writers if attempt.writes else self._readers
        self._in_flight.add(attempt)
        try:
            async with asyncio.timeout(self.timeout):
                return await asyncio.wrap_future(threads.submit(self._run, attempt))
        except TimeoutError:
            attempt.give_up()
            raise self._unavailable(f"no answer in {self.timeout:g} s") from None
        except asyncio.CancelledError:
            attempt.give_up()
            raise
        finally:
            self._in_flight.discard(attempt)

    def _connected(self, link: Any, _record: object) -> None:
        """Setting up a new connection takes queries, which may hang like any other."""
        if attempt := getattr(self._this_thread, "attempt", None):
            attempt.runs_on(link)

    def _run(self, attempt: Attempt, retry: bool = True) -> Any:
        committing, self._this_thread.attempt = False, attempt
        try:
            with self.engine.connect() as connection:
                attempt.runs_on(connection.connection.driver_connection)
                try:
                    self._check_wanted(attempt)
                    if attempt.writes and self.is_sqlite:
                        connection.exec_driver_sql("BEGIN IMMEDIATE")
                    answer = attempt.work(connection)
                    self._check_wanted(attempt)
                    committing = True
                    connection.commit()
                    return answer
                except BaseException:
                    # Here, while the attempt can still be given up.
                    with suppress(DBAPIError):
                        connection.rollback()
                    raise
                finally:
                    attempt.runs_on(None)
                    if attempt.given_up:
                        connection.invalidate()
        except IntegrityError as error:
            raise RaceLostError from error
        except DBAPIError as error:
            state = getattr(error.orig, "sqlstate", None)
            if state == _DEADLOCK:
                raise RaceLostError from error
            is_mistake = isinstance(error, DataError | ProgrammingError)
            if is_mistake and state not in _NOT_OUR_MISTAKES:
                raise
            # A pooled connection outlived a restart of the database: a fresh one may work.
            if retry and error.connection_invalidated and not (committing or attempt.given_up):
                return self._run(attempt, retry=False)
            failure = self._unavailable(str(error.orig).strip().partition("\n")[0])
            is_damage = getattr(error.orig, "sqlite_errorname", state) in _CORRUPT
            raise (DamagedError(str(failure)) if is_damage else failure) from None
        finally:
            self._this_thread.attempt = None

    def _check_wanted(self, attempt: Attempt) -> None:
        if attempt.given_up:
            raise self._unavailable("the transaction was given up")

    def _unavailable(self, cause: str) -> UnavailableError:
        place = self.url.set(query={}).render_as_string(hide_password=True)
        return UnavailableError(f"the database at {place} cannot be used: {cause}")

    def _is_up_to_date(self, connection: Connection) -> bool:
        """Only reads, so that a database which takes no writes can still be backed up."""
        head = ScriptDirectory.from_config(migration_config(connection)).get_current_head()
        return MigrationContext.configure(connection).get_current_revision() == head

    def _migrate(self, connection: Connection) -> None:
        engines.allow_long_work(connection)
        if not self.is_sqlite:
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
            # SQL_ASCII, which a machine with no locale defaults to, keeps any bytes as they are.
            if encoding not in ("UTF8", "SQL_ASCII"):
                message = f"a database in {encoding} cannot hold every name: make one in UTF8"
                raise UnavailableError(message)
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        try:
            command.upgrade(migration_config(connection), "head")
        except CommandError as error:
            message = f"this database was written by a newer Warcourt: upgrade it ({error})"
            raise UnavailableError(message) from None
        users.reserve_all_looks(connection)


def known_revisions() -> list[str]:
    scripts = ScriptDirectory.from_config(migration_config(None))
    return [script.revision for script in scripts.walk_revisions()]


def migration_config(connection: Connection | None) -> Config:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config
