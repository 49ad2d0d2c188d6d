"""Transactions in flight, which can be given up, and what failed ones tell of the database."""

import logging
import socket
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection

log = logging.getLogger(__name__)


class Attempt:
    """One transaction. Once it has been given up, it does not begin to commit.

    If a `vital` one fails, moves are taken to fail too. `kind` is the query that it runs, `size`
    the bytes that it stores, and `control` the same work on a table that is made for the purpose.
    """

    def __init__(
        self,
        work: Callable[[Connection], Any],
        *,
        writes: bool,
        vital: bool = False,
        kind: object = None,
        size: int = 0,
        control: Callable[[Connection], None] | None = None,
    ) -> None:
        self.work = work
        self.writes = writes
        self.is_vital = vital
        self.kind = kind
        self.size = size
        self.control = control
        self.started_at = time.monotonic()
        self.given_up = False
        self._link: Any = None
        self._lock = threading.Lock()

    def runs_on(self, link: Any) -> None:
        """Name the driver's connection, or None before it goes back to the pool."""
        with self._lock:
            self._link = link

    def give_up(self) -> None:
        """Also frees the thread, which would wait for as long as a frozen database does."""
        self.given_up = True
        # The drivers have errors of their own for a connection that has just closed.
        with self._lock, suppress(Exception):
            if isinstance(self._link, sqlite3.Connection):
                self._link.interrupt()
            elif self._link is not None:
                with socket.fromfd(self._link.fileno(), socket.AF_INET, socket.SOCK_STREAM) as twin:
                    twin.shutdown(socket.SHUT_RDWR)


class Vitals:
    """Keeps the largest vital failure of each kind, and one other, until the same work succeeds.

    That other work succeeds shows nothing: on a full disk a row can change, but none can be added.
    """

    def __init__(self, timeout: float) -> None:
        self.failed_writes = 0
        self._timeout = timeout
        self._failed: dict[object, Attempt] = {}
        self._since = 0.0
        self._has_met_damage = False

    @property
    def can_store(self) -> bool:
        return not any(attempt.is_vital for attempt in self._failed.values())

    @property
    def suspects(self) -> list[Attempt]:
        return list(self._failed.values())

    def failed(self, attempt: Attempt, error: Exception) -> None:
        """The log gets the first cause of a spell, and no echo of it."""
        now = time.monotonic()
        got_worse = attempt.is_vital and self.can_store and now - self._since > 2 * self._timeout
        if not self._failed or got_worse:
            log.warning("%s", error)
            self._since = now
        key = _key(attempt)
        if attempt.size >= self._failed.get(key, attempt).size or not attempt.is_vital:
            self._failed[key] = attempt
        self.failed_writes += attempt.is_vital

    def met_damage(self, error: Exception) -> None:
        """Damage that stops no other game is told once. It does not heal, so none waits for it."""
        if not self._has_met_damage and self.can_store:
            self._has_met_damage = True
            log.warning("%s", error)

    def cleared(self, attempt: Attempt) -> None:
        if self._failed.get(_key(attempt)) is attempt:
            del self._failed[_key(attempt)]
            if not self._failed:
                log.warning("the database works again")


def _key(attempt: Attempt) -> object:
    return (attempt.kind,) if attempt.is_vital else None
