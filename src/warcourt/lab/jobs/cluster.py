"""Runs tasks on a Ray cluster, every node of which has Warcourt and the bots installed."""

import logging
import os
import socket
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any
from urllib.parse import urlsplit

import ray
from ray import exceptions

from warcourt.lab.jobs.pool import MAX_ATTEMPTS, Outcome, Task, WorkerError, fatal_task

_KNOCK_SECONDS = 10
_LOST = (exceptions.WorkerCrashedError, exceptions.NodeDiedError, exceptions.ObjectLostError)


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
        # Ray itself runs a task again when its worker or node dies, under the same reference.
        remote: Any = ray.remote(max_retries=MAX_ATTEMPTS - 1)(_call)
        waiting = iter(tasks)
        running: dict[Any, Task] = {}
        try:
            while True:
                for task in islice(waiting, max(0, self._room() - len(running))):
                    running[remote.remote(work, task)] = task
                if not running:
                    return
                for reference in ray.wait(list(running))[0]:
                    task = running.pop(reference)
                    try:
                        outcome = ray.get(reference)
                    except exceptions.RayTaskError as error:
                        raise error.cause from error
                    except _LOST as error:
                        raise fatal_task(task) from error
                    yield task, outcome
        finally:
            if ray.is_initialized():
                for reference in running:
                    ray.cancel(reference)

    def close(self) -> None:
        if self._owns_connection:
            ray.shutdown()

    def _room(self) -> int:
        return self._limit or 2 * max(1, int(ray.cluster_resources().get("CPU", 1)))
