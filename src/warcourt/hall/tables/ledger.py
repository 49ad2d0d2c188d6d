"""The one way to read and change tables: a cache in front of the database, which always wins."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TypeVar

from cachetools import LRUCache
from pydantic import ValidationError

from warcourt.core.errors import WarcourtError, quoted
from warcourt.hall.runtime.background import Gates, Tasks
from warcourt.hall.runtime.heartbeat import Heartbeat
from warcourt.hall.runtime.ids import is_id
from warcourt.hall.runtime.pacing import Pacer
from warcourt.hall.runtime.quotas import Quotas
from warcourt.hall.tables import ratings, results
from warcourt.hall.tables.archive import Archive
from warcourt.hall.tables.draft import Draft, Snapshot
from warcourt.hall.tables.steps import size_of, unpack
from warcourt.hall.tables.table import Table, read_table
from warcourt.hall.wire.errors import ConflictError, InvalidError, MissingError, UnreadableError
from warcourt.store import tables
from warcourt.store.committer import Committer
from warcourt.store.database import Database, RaceLostError, UnavailableError
from warcourt.store.errors import DamagedTableError
from warcourt.store.tables import Step

Outcome = TypeVar("Outcome")

CACHE_BYTES = 128 << 20
# About what a table and its state take in memory.
_TABLE_BYTES = 16 << 10
_ATTEMPTS = 20
_SET_ASIDE = "this table is damaged, and has been set aside"

log = logging.getLogger(__name__)


@contextmanager
def rules_at(table: Table) -> Iterator[None]:
    """Blames the client if the rules trip over a position that the client arranged."""
    try:
        yield
    except WarcourtError:
        raise
    except Exception as error:
        if not table.arranged:
            raise
        log.info("the rules failed on an arranged position", exc_info=True)
        message = "this game was set up in a position from which the rules cannot go on"
        raise InvalidError("impossible_position", message) from error


def _size_of(snapshot: Snapshot) -> int:
    return min(CACHE_BYTES, _TABLE_BYTES + size_of(snapshot.recent))


class Ledger:
    def __init__(
        self, database: Database, heartbeat: Heartbeat, quotas: Quotas, tasks: Tasks
    ) -> None:
        self.database = database
        self.heartbeat = heartbeat
        self.quotas = quotas
        self.pacer = Pacer()
        self.archive = Archive(database, self.pacer)
        # Each is called with the draft of every change that this process commits.
        self.observers: list[Callable[[Draft], None]] = []
        self._tasks = tasks
        self._committer = Committer(database)
        self._cache: LRUCache[str, Snapshot] = LRUCache(CACHE_BYTES, _size_of)
        self._committing: dict[str, int] = {}
        self._set_aside: set[str] = set()
        self._watchers: dict[str, set[asyncio.Event]] = {}
        self._turns = Gates(1)

    async def fresh(self, table_id: str) -> Snapshot:
        """The table as the database has it now."""
        cached = self._cache.get(table_id)
        known = -1 if cached is None else cached.table.revision
        found = await self._load(table_id, known) if is_id(table_id) else None
        if found is None:
            self.forget(table_id)
            raise MissingError("no_table", f"there is no table {quoted(table_id)}")
        if cached is not None and found is tables.UNCHANGED:
            return self._remember(cached)
        return self._remember(await self._read(table_id, *found))

    def forget(self, table_id: str) -> None:
        """The table has been deleted. Its followers wake, and find that out."""
        self._cache.pop(table_id, None)
        for changed in self._watchers.get(table_id, ()):
            changed.set()

    async def known(self, table_id: str) -> Snapshot:
        """The table as this process last saw it, which is current while it is watched."""
        return self._cache.get(table_id) or await self.fresh(table_id)

    async def steps(self, snapshot: Snapshot, first: int, last: int) -> list[Step]:
        recent = snapshot.recent
        if first > last or (recent and recent[0].seq <= first):
            return [step for step in recent if first <= step.seq <= last]
        return await self.archive.steps(snapshot.table.id, first, last, snapshot.table.rewrites)

    async def readable(self, documents: dict[str, bytes]) -> list[Table]:
        """The tables of a list. One whose document is damaged is left out, and set aside."""
        found = []
        for table_id, document in documents.items():
            try:
                found.append(read_table(document))
            except ValidationError:
                with suppress(UnavailableError):
                    await self._put_aside(table_id)
        return found

    async def change(
        self, table_id: str, edit: Callable[[Draft], Outcome]
    ) -> tuple[Snapshot, Outcome]:
        """Commit what `edit` does to a draft. It runs again if another process gets in first."""
        async with self._turns.through(table_id):
            snapshot = await self.known(table_id)
            for _ in range(_ATTEMPTS):
                draft = Draft(snapshot, await self.heartbeat.certain_now())
                try:
                    if draft.flag_if_due():
                        snapshot = await self.commit(draft)
                        continue
                    try:
                        with rules_at(draft.table):
                            outcome = edit(draft)
                    except WarcourtError:
                        if (snapshot := await self.fresh(table_id)) is draft.base:
                            raise
                        continue
                    if not draft.is_empty:
                        return await self.commit(draft), outcome
                    if (snapshot := await self.fresh(table_id)) is draft.base:
                        return snapshot, outcome
                except RaceLostError:
                    snapshot = await self.fresh(table_id)
        raise ConflictError("busy", "this table is changing too fast: try again")

    async def commit(self, draft: Draft) -> Snapshot:
        """Store a draft, of a new table or not, or raise `RaceLostError`."""
        draft.settle()
        if draft.table.ranked and draft.table.status == "finished" != draft.base.table.status:
            await ratings.rate(self.database, draft)
        results.record(draft)
        write, snapshot = draft.sealed()
        self._committing[write.row.id] = write.row.revision
        try:
            await self._committer.commit(write)
        finally:
            self._committing.pop(write.row.id, None)
        self._remember(snapshot)
        for observer in self.observers:
            observer(draft)
        return snapshot

    @contextmanager
    def watching(self, table_id: str, changed: asyncio.Event) -> Iterator[None]:
        """Sets `changed` whenever the table may have changed."""
        watchers = self._watchers.setdefault(table_id, set())
        watchers.add(changed)
        try:
            yield
        finally:
            watchers.discard(changed)
            if not watchers:
                del self._watchers[table_id]

    def heard_of(self, table_id: str, revision: int) -> None:
        """Some process, perhaps this one, has committed that revision."""
        # If that is a rival's and not our own, losing the race will fetch it.
        if self._committing.get(table_id) == revision:
            return
        if table_id in self._watchers and self._is_behind(table_id, revision):
            self._tasks.start(self._fetch(table_id, revision))

    async def catch_up(self) -> None:
        """Look for changes to watched tables that no notification announced."""
        if self._watchers:
            found = await self.database.read(tables.revisions, list(self._watchers))
            for table_id, revision in found.items():
                self.heard_of(table_id, revision)

    def wake_all(self) -> None:
        for watchers in self._watchers.values():
            for changed in watchers:
                changed.set()

    async def idle(self) -> None:
        await self._committer.idle()

    async def _load(self, table_id: str, known: int) -> tuple[bytes, bytes] | None:
        try:
            found: tuple[bytes, bytes] | None = await self.database.watched(
                tables.loading(table_id, known)
            )
        except DamagedTableError:
            with suppress(UnavailableError):
                await self._put_aside(table_id)
            raise UnreadableError(_SET_ASIDE) from None
        return found

    async def _read(self, table_id: str, document: bytes, position: bytes) -> Snapshot:
        if not (found := await self.readable({table_id: document})):
            raise UnreadableError(_SET_ASIDE)
        try:
            return Snapshot(found[0], unpack(position))
        except UnreadableError as error:
            details = {"table": table_id, "error": type(error.__cause__).__name__}
            log.warning("a table's position cannot be read", extra=details)
            return Snapshot(found[0], None)

    async def _put_aside(self, table_id: str) -> None:
        if table_id not in self._set_aside:
            await self.database.write_when_possible(partial(tables.set_aside, table=table_id))
            self._set_aside.add(table_id)
            log.warning("a damaged table has been set aside", extra={"table": table_id})

    def _is_behind(self, table_id: str, revision: int) -> bool:
        cached = self._cache.get(table_id)
        return cached is None or cached.table.revision < revision

    async def _fetch(self, table_id: str, revision: int) -> None:
        # Waiting for our own change to finish spares reading back what we have just written.
        async with self._turns.through(table_id):
            if self._is_behind(table_id, revision):
                await self.fresh(table_id)

    def _remember(self, snapshot: Snapshot) -> Snapshot:
        table = snapshot.table
        cached = self._cache.get(table.id)
        if cached is not None and cached.table.revision >= table.revision:
            return cached
        self._cache[table.id] = snapshot
        for changed in self._watchers.get(table.id, ()):
            changed.set()
        return snapshot
