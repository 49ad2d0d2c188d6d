"""A table's stored steps, which are packed in the background once its game has ended."""

import asyncio
import logging
import lzma
import time
import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from cachetools import LRUCache
from pydantic import ValidationError

from warcourt.hall.runtime.background import Gates, report
from warcourt.hall.runtime.pacing import Pacer
from warcourt.hall.tables.draft import Draft
from warcourt.hall.tables.steps import size_of
from warcourt.hall.tables.table import read_table
from warcourt.hall.wire.errors import UnreadableError
from warcourt.store import packs, tables
from warcourt.store.database import Database, RaceLostError, UnavailableError
from warcourt.store.errors import DamagedError
from warcourt.store.tables import Step

CACHE_BYTES = 48 << 20
_SWEEP_SECONDS = 600
_TABLES_A_PAGE = 100

log = logging.getLogger(__name__)


class Archive:
    def __init__(self, database: Database, pacer: Pacer) -> None:
        self._database = database
        self._pacer = pacer
        self._opened: LRUCache[tuple[str, int], list[Step]] = LRUCache(CACHE_BYTES, size_of)
        self._opening = Gates(1)
        self._ended: asyncio.Queue[str] = asyncio.Queue()
        self._unpackable: set[str] = set()

    async def steps(self, table_id: str, first: int, last: int, rewrites: int = 0) -> list[Step]:
        if (table_id, rewrites) not in self._opened:
            # In this order, since a game may be packed at any moment, but is never unpacked.
            loose = await self._database.read(tables.steps_between, table_id, first, last)
            if len(loose) == last + 1 - first:
                return loose
        return (await self._open(table_id, rewrites))[first : last + 1]

    def after_change(self, draft: Draft) -> None:
        table = draft.table
        if table.is_closed and not (draft.base.table.is_closed or table.imported):
            self._ended.put_nowait(table.id)

    async def keep_packing(self) -> None:
        """Packs each game as it ends. A sweep finds older ones, and those that a kill left."""
        sweep_at = time.monotonic()
        while True:
            try:
                if time.monotonic() >= sweep_at:
                    sweep_at = time.monotonic() + _SWEEP_SECONDS
                    await self.sweep()
                with suppress(TimeoutError):
                    async with asyncio.timeout(sweep_at - time.monotonic()):
                        ended = await self._ended.get()
                    await self._try_to_pack(ended)
            except Exception as error:
                report(error)

    async def sweep(self) -> None:
        after = ""
        while page := await self._database.read(packs.candidates, after, _TABLES_A_PAGE):
            for after in page:
                await self._try_to_pack(after)

    async def _try_to_pack(self, table_id: str) -> None:
        """Whatever is wrong with one game, those after it are packed."""
        if table_id in self._unpackable:
            return
        try:
            found = await self._database.read(tables.load, table_id, -1)
            if found is not None and (table := read_table(found[0])).is_closed:
                await self._pack(table_id, table.seq)
        except (DamagedError, ValidationError):
            self._leave_unpacked(table_id)
        except UnavailableError:
            raise
        except Exception as error:
            report(error)

    def _leave_unpacked(self, table_id: str) -> None:
        self._unpackable.add(table_id)
        log.warning("a damaged game stays unpacked", extra={"table": table_id})

    async def _pack(self, table_id: str, last: int) -> None:
        started = time.monotonic()
        loose = await self._database.read(tables.steps_between, table_id, 0, last)
        if len(loose) != last + 1:
            return
        if (pack := await asyncio.to_thread(_checked_pack, loose)) is None:
            self._leave_unpacked(table_id)
            return
        with suppress(RaceLostError):
            keep = partial(packs.keep, table=table_id, pack=pack, last=last)
            await self._database.write_when_possible(keep)
        # So that years of older games take at most half of one core.
        await asyncio.sleep(time.monotonic() - started)

    async def _open(self, table_id: str, rewrites: int) -> list[Step]:
        async with self._opening.through(table_id):
            if (game := self._opened.get((table_id, rewrites))) is None:
                pack = await self._database.read(packs.load, table_id)
                try:
                    game = await self._pacer.gather(packs.unpacked(pack or b""))
                except (lzma.LZMAError, EOFError):
                    raise UnreadableError from None
                if size_of(game) <= self._opened.maxsize:
                    self._opened[table_id, rewrites] = game
            return game


def _checked_pack(game: Sequence[Step]) -> bytes | None:
    """The pack, if it gives back every byte of the steps that it is to replace."""

    def plain(step: Step) -> Step:
        return step._replace(position=zlib.decompress(step.position))

    with suppress(zlib.error, ValueError, TypeError):
        pack = packs.packed(game)
        pairs = zip(game, packs.unpacked(pack), strict=True)
        if all(plain(old) == plain(new) for old, new in pairs):
            return pack
    return None
