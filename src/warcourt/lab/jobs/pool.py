"""What the local pool and the Ray pool have in common."""

from collections.abc import Callable, Iterable, Iterator
from typing import Protocol, TypeVar

from warcourt.core.errors import WarcourtError

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")

# A task that has taken this many workers down with it is the cause, not a victim.
MAX_ATTEMPTS = 4


class WorkerError(WarcourtError):
    """Workers could not be reached, or one task killed every worker that took it."""


class Pool(Protocol):
    def run(
        self, work: Callable[[Task], Outcome], tasks: Iterable[Task]
    ) -> Iterator[tuple[Task, Outcome]]: ...

    def close(self) -> None: ...


def fatal_task(task: object, fate: str = "died") -> WorkerError:
    return WorkerError(f"{MAX_ATTEMPTS} workers in a row {fate} on this task: {task!r:.300}")
