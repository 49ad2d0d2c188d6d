"""Long work on the event loop, cut into slices so that moves are answered between them.

A thread would not do: it holds the interpreter's lock, which the loop and the database both need.
"""

import asyncio
import time
from collections.abc import Iterable
from typing import TypeVar

Item = TypeVar("Item")

SLICE_SECONDS = 0.002
# Lets the database's threads have the interpreter.
_REST_SECONDS = 0.001


class Pacer:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def gather(self, lazy: Iterable[Item]) -> list[Item]:
        """`list(lazy)`. However many callers there are, one slice runs at a time, each in turn."""
        items, rest = [], iter(lazy)
        while True:
            async with self._turn:
                await asyncio.sleep(_REST_SECONDS)
                until = time.perf_counter() + SLICE_SECONDS
                for item in rest:
                    items.append(item)
                    if time.perf_counter() >= until:
                        break
                else:
                    return items
