"""Chooses where tasks run."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, Self

from warcourt.core.errors import OptionError, quoted
from warcourt.lab.extras import require
from warcourt.lab.jobs.local import LocalPool
from warcourt.lab.jobs.pool import Outcome, Pool, Task

MAX_JOBS = 1024


class Workers:
    """`jobs` processes (by default one a core; 1 stays in this process), or a Ray cluster.

    `work` is a top-level function of one picklable task, which carries its own seed: then the
    results do not depend on where they were computed. The task of a killed worker is run again.

    >>> with Workers(jobs=1) as workers:
    ...     workers.map(abs, [-2, 1, -3])
    [2, 1, 3]
    """

    def __init__(self, jobs: int | None = None, ray: str | None = None) -> None:
        if jobs is not None and not 1 <= jobs <= MAX_JOBS:
            raise OptionError(f"jobs is a number from 1 to {MAX_JOBS}, not {quoted(jobs)}")
        self._pool: Pool | None = None
        if ray is not None:
            require("ray", extra="ray")
            from warcourt.lab.jobs.cluster import RayPool

            self._pool = RayPool(ray, jobs)
        elif (count := jobs or _cores()) > 1:
            self._pool = LocalPool(count)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool is not None:
            self._pool.close()

    def run(
        self, work: Callable[[Task], Outcome], tasks: Iterable[Task]
    ) -> Iterator[tuple[Task, Outcome]]:
        """Yield each task with its result, exactly once, in the order in which they finish."""
        if self._pool is None:
            return ((task, work(task)) for task in tasks)
        return self._pool.run(work, tasks)

    def map(self, work: Callable[[Task], Outcome], tasks: Iterable[Task]) -> list[Outcome]:
        """Every result, in the order of the tasks."""
        done = {index: result for (index, _), result in self.run(_Numbered(work), enumerate(tasks))}
        return [done[index] for index in range(len(done))]


@dataclass(frozen=True)
class _Numbered(Generic[Task, Outcome]):
    work: Callable[[Task], Outcome]

    def __call__(self, numbered: tuple[int, Task]) -> Outcome:
        return self.work(numbered[1])


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
