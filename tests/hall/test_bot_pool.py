"""Who goes first among the bots' jobs, how long they think, and what a dying worker costs."""

import asyncio
import os
import signal
from contextlib import closing

import pytest

from warcourt.hall.play import opening
from warcourt.hall.runtime import bot_pool, bot_queue
from warcourt.hall.runtime.bot_pool import MAX_QUEUED_JOBS, BotPool
from warcourt.hall.runtime.bot_queue import BotQueue, Urgency
from warcourt.hall.wire.errors import BotsLostError, TooManyError
from warcourt.hall.wire.requests import NewTable

PERSON, ERRAND, ALONE = Urgency


def order_of(jobs):
    """The order in which one worker takes jobs that arrive in this one."""
    queue, served = BotQueue(1), []

    async def job(index, client, urgency):
        ticket = await queue.enter(client, urgency)
        served.append(index)
        await asyncio.sleep(0)
        queue.leave(ticket)

    async def story():
        held = await queue.enter("first", PERSON)
        waiting = asyncio.gather(*(job(index, *one) for index, one in enumerate(jobs)))
        await asyncio.sleep(0)
        queue.leave(held)
        await waiting

    asyncio.run(story())
    return served


def test_a_person_goes_before_reviews_and_bots_alone():
    assert order_of([("a", ALONE), ("a", ERRAND), ("b", ALONE), ("a", PERSON)]) == [3, 1, 0, 2]


def test_clients_take_turns():
    assert order_of([("greedy", PERSON)] * 3 + [("modest", PERSON)] * 2) == [0, 3, 1, 4, 2]


def test_one_worker_is_kept_for_people_and_a_client_has_only_so_many_jobs():
    async def story():
        pool = BotPool(2, 1.0)
        queue = pool._queue
        crowd = [asyncio.create_task(queue.enter("a", ALONE)) for _ in range(MAX_QUEUED_JOBS)]
        await asyncio.wait_for(queue.enter("b", PERSON), 60)
        await crowd[0]
        assert sum(task.done() for task in crowd) == 1
        with pytest.raises(TooManyError):
            pool.check_room("a")
        pool.check_room("b")

    asyncio.run(story())


def test_bots_think_less_only_while_people_queue(monkeypatch):
    """Time is counted, not waited for: a whole thought takes two seconds."""
    now = [0.0]
    clock = type("Clock", (), {"monotonic": lambda: now[0]})
    for module in (bot_pool, bot_queue):
        monkeypatch.setattr(module, "time", clock)

    async def think(_job, effort):
        await asyncio.sleep(0)
        now[0] += 2 * effort
        return effort

    async def story():
        pool = BotPool(1, 1.0)
        pool._do, pool._idle = think, ["warm"]

        def turns(count, urgency=PERSON):
            jobs = (pool.think(f"{n}", urgency, "", "hard", None) for n in range(count))
            return asyncio.gather(*jobs)

        assert await turns(10, ERRAND) == [1.0] * 10
        started = now[0]
        assert min(await turns(20)) > 0.02
        assert now[0] - started < 5
        assert await turns(1) == [1.0]

    asyncio.run(story())


def test_a_killed_worker_takes_no_other_job_with_it(monkeypatch):
    async def story(pool):
        workers = await asyncio.gather(*(pool._do(os.getpid) for _ in range(2)))
        os.kill(workers[0], signal.SIGKILL)
        later = await asyncio.gather(*(pool._do(os.getpid) for _ in range(2)))
        assert workers[1] in later
        assert workers[0] not in later
        monkeypatch.setattr(bot_pool, "_ATTEMPTS", 2)
        with pytest.raises(BotsLostError):
            await pool.run("", signal.raise_signal, signal.SIGKILL)
        assert await pool.run("", abs, -1) == 1

    with closing(BotPool(2, 1.0)) as pool:
        asyncio.run(story(pool))


def test_a_bot_whose_workers_are_killed_keeps_its_turn(in_hall):
    async def story(hall, guest):
        asked = []

        async def lost(_client, _urgency, _game, bot, *_):
            asked.append(bot)
            raise BotsLostError("bots_unavailable", "")

        hall.bot_pool.think = lost
        request = NewTable(game="voltrine", seats=["hard", "human"])
        await opening.create(hall.ledger, request, guest)
        for _ in range(2):
            await hall.bots.adopt()
            while hall.bots.busy_tables:
                await asyncio.sleep(0.01)
        assert asked == ["hard", "hard"]

    in_hall(story)
