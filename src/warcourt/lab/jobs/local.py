"""A pool of processes that knows which task each one holds.

The standard pools do not: when one of their workers is killed they fail every task, or hang.
"""

import multiprocessing
import pickle
import signal
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection, wait

from warcourt.lab.jobs.interrupts import ctrl_c_held_back
from warcourt.lab.jobs.pool import MAX_ATTEMPTS, Outcome, Task, fatal_task


def _serve(pipe: Connection) -> None:
    # Ctrl-C reaches the whole process group; the parent alone decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):
        while True:
            message = pipe.recv_bytes()
            try:
                work, task = pickle.loads(message)
                answer = pickle.dumps((None, work(task)))
            except Exception as error:
                error.add_note(f"In a worker:\n{traceback.format_exc()}")
                answer = pickle.dumps((error, None))
            pipe.send_bytes(answer)


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        # Not a daemon, since a bot may want processes of its own.
        self._process = context.Process(target=_serve, args=(far_end,))
        with ctrl_c_held_back():
            self._process.start()
        far_end.close()

    def give(self, work: object, task: object) -> None:
        # A worker that has died shows as the end of its pipe, once its answer is awaited.
        with suppress(ConnectionError):
            self.pipe.send((work, task))

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


class LocalPool:
    def __init__(self, size: int) -> None:
        self._size = size
        self._workers: list[_Worker] = []

    def run(
        self, work: Callable[[Task], Outcome], tasks: Iterable[Task]
    ) -> Iterator[tuple[Task, Outcome]]:
        fresh = ((task, 1) for task in tasks)
        again: deque[tuple[Task, int]] = deque()
        busy: dict[_Worker, tuple[Task, int]] = {}
        try:
            while True:
                while len(busy) < self._size and (
                    attempt := again.popleft() if again else next(fresh, None)
                ):
                    worker = self._idle_worker(busy)
                    busy[worker] = attempt
                    worker.give(work, attempt[0])
                if not busy:
                    return
                ready = wait([worker.pipe for worker in busy])
                for worker in [worker for worker in busy if worker.pipe in ready]:
                    task, attempts = busy.pop(worker)
                    try:
                        error, outcome = worker.pipe.recv()
                    except (EOFError, OSError):
                        self._dismiss(worker)
                        if attempts == MAX_ATTEMPTS:
                            raise fatal_task(task) from None
                        again.append((task, attempts + 1))
                        continue
                    if error is not None:
                        raise error
                    yield task, outcome
        finally:
            # Their late answers must not be taken for those of a later run.
            for worker in busy:
                self._dismiss(worker)

    def close(self) -> None:
        for worker in list(self._workers):
            self._dismiss(worker)

    def _idle_worker(self, busy: Iterable[_Worker]) -> _Worker:
        if idle := set(self._workers).difference(busy):
            return idle.pop()
        self._workers.append(_Worker())
        return self._workers[-1]

    def _dismiss(self, worker: _Worker) -> None:
        if worker in self._workers:
            self._workers.remove(worker)
            worker.stop()
