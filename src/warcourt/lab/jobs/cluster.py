"""Runs tasks on a Ray cluster, every node of which has Warcourt and the bots installed."""

import logging
import os
import socket
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any
from urllib.parse import urlsplit

import ray
from ray import exceptions

from warcourt.lab.jobs.pool import MAX_ATTEMPTS, Outcome, Task, WorkerError, fatal_task

_KNOCK_SECONDS = 10
_LOST = (
    exceptions.WorkerCrashedError,
    exceptions.NodeDiedError,
    exceptions.ObjectLostError,
    exceptions.OutOfMemoryError,
)


def _call(work: Callable[[Any], Any], task: Any) -> Any:
    return work(task)


def _knock(address: str) -> None:
    """Fail at once where nothing listens: Ray itself would go on trying for minutes."""
    parts = urlsplit(address if "://" in address else f"//{address}")
    if parts.port is not None:
        socket.create_connection((parts.hostname, parts.port), _KNOCK_SECONDS).close()


class RayPool:
    """`limit` caps the tasks in flight; without it there are two for each CPU of the cluster."""

    def __init__(self, address: str, limit: int | None) -> None:
        self._limit = limit
        self._owns_connection = not ray.is_initialized()
        if self._owns_connection:
            os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
            try:
                _knock(address)
                ray.init(address=address, logging_level=logging.ERROR)
            except (OSError, ValueError, RuntimeError) as error:
                raise WorkerError(f"no Ray cluster answers at {address!r}: {error}") from error

    def run(
        self, work: Callable[[Task], Outcome], tasks: Iterable[Task]
    ) -> Iterator[tuple[Task, Outcome]]:
        # If Ray may retry a task at all, it retries one that ran out of memory for ever.
        remote: Any = ray.remote(max_retries=0)(_call)
        fresh = ((task, 1) for task in tasks)
        again: deque[tuple[Task, int]] = deque()
        running: dict[Any, tuple[Task, int]] = {}
        try:
            while True:
                for attempt in self._next_attempts(again, fresh, running.values()):
                    running[remote.remote(work, attempt[0])] = attempt
                if not running:
                    return
                for reference in ray.wait(list(running))[0]:
                    task, attempts = running.pop(reference)
                    try:
                        outcome = ray.get(reference)
                    except exceptions.RayTaskError as error:
                        raise error.cause from error
                    except _LOST as error:
                        if attempts < MAX_ATTEMPTS:
                            again.append((task, attempts + 1))
                            continue
                        is_memory = isinstance(error, exceptions.OutOfMemoryError)
                        fate = "ran out of memory" if is_memory else "died"
                        raise fatal_task(task, fate) from error
                    yield task, outcome
        finally:
            if ray.is_initialized():
                for reference in running:
                    ray.cancel(reference)

    def close(self) -> None:
        if self._owns_connection:
            ray.shutdown()

    def _next_attempts(
        self,
        again: deque[tuple[Task, int]],
        fresh: Iterator[tuple[Task, int]],
        running: Collection[tuple[Task, int]],
    ) -> list[tuple[Task, int]]:
        """A last attempt runs alone: short of memory, Ray may kill a task for another's greed."""
        if any(attempts == MAX_ATTEMPTS for _, attempts in running):
            return []
        chosen: list[tuple[Task, int]] = []
        for _ in range(self._room() - len(running)):
            if again and again[0][1] == MAX_ATTEMPTS:
                return chosen if chosen or running else [again.popleft()]
            if not (attempt := again.popleft() if again else next(fresh, None)):
                break
            chosen.append(attempt)
        return chosen

    def _room(self) -> int:
        return self._limit or 2 * max(1, int(ray.cluster_resources().get("CPU", 1)))
