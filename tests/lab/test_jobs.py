import multiprocessing
import os
import signal
import sys
from contextlib import closing

import pytest

from tests.lab import bots
from warcourt import OptionError
from warcourt.lab.jobs import WorkerError, Workers
from warcourt.lab.jobs.local import LocalPool


def test_a_killed_worker_costs_no_task_and_counts_none_twice(tmp_path):
    marker = tmp_path / "killed"
    with Workers(2) as workers:
        done = list(workers.run(bots.square_but_die_once, [(n, marker) for n in range(20)]))
    assert marker.exists()
    assert sorted((task[0], square) for task, square in done) == [(n, n * n) for n in range(20)]


if sys.platform != "win32":

    def test_ctrl_c_spares_a_worker_that_is_still_loading():
        before, interrupted = set(multiprocessing.active_children()), []

        def tasks():
            yield -1
            interrupted.extend(set(multiprocessing.active_children()) - before)
            os.kill(interrupted[0].pid, signal.SIGINT)
            yield -2

        usual = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            with closing(LocalPool(2)) as pool:
                assert sorted(pool.run(abs, tasks())) == [(-2, 2), (-1, 1)]
                assert interrupted[0].is_alive()
        finally:
            signal.signal(signal.SIGINT, usual)


def test_a_task_that_kills_every_worker_is_named():
    with Workers(2) as workers, pytest.raises(WorkerError, match="died on this task: 'poison'"):
        list(workers.run(bots.always_die, ["poison"]))


def test_an_error_reaches_the_caller_and_the_pool_goes_on_cleanly():
    before = set(multiprocessing.active_children())
    with Workers(2) as workers:
        with pytest.raises(ValueError, match="invalid literal") as caught:
            workers.map(int, ["1", "two", *["3"] * 20])
        assert "In a worker" in caught.value.__notes__[0]
        assert workers.map(int, ["7", "8", "9"]) == [7, 8, 9]
    assert set(multiprocessing.active_children()) <= before


def test_zero_jobs_are_refused():
    with pytest.raises(OptionError, match="jobs is a number from 1 to 1024, not 0"):
        Workers(0)
