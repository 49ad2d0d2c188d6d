"""Clocks and service time, with the time passed in."""

import asyncio
import random

import pytest

import warcourt
from warcourt.hall.hall import Hall
from warcourt.hall.play.opening import deal
from warcourt.hall.runtime.heartbeat import Heartbeat, Moment
from warcourt.hall.tables.draft import Draft
from warcourt.hall.tables.table import Seat

BUDGET = {"kind": "budget", "seconds": 1000, "increment": 30}
DAYS = {"kind": "days", "seconds": 1000, "increment": 0}


class Timed:
    """A table on which each step takes ten seconds."""

    def __init__(self, control, game="voltrine"):
        self.now, self.steps = 0, []
        self.seal(deal(game, {}, [Seat("human")] * 2, Moment(0, 0, ""), control, seed=1))

    def seal(self, draft):
        draft.settle()
        self.steps += draft.steps
        self.snapshot = draft.sealed()[1]
        self.table, self.state = self.snapshot.table, self.snapshot.state

    def step(self, edit):
        self.now += 10
        draft = Draft(self.snapshot, Moment(self.now, self.now, ""))
        edit(draft, self.table.player)
        self.seal(draft)
        return self.table.clock.left(self.now)

    def play(self, name):
        return self.step(lambda draft, seat: draft.play(seat, [name]))

    def undo(self):
        return self.step(lambda draft, seat: draft.undo(seat, self.steps[self.table.undo_to[-1]]))


def test_an_increment_comes_with_a_turn_and_undo_refunds_nothing():
    game = Timed(BUDGET)
    assert game.play("pick:hand3") == (1020, 1000)
    assert game.play("pick:hand1") == (1020, 1020)
    assert game.play("deploy:hand2:backstage1") == (1010, 1020)
    assert game.undo() == (1000, 1020)
    assert game.play("end_turn") == (1020, 1020)


def test_days_are_for_a_whole_turn():
    game = Timed(DAYS)
    game.play("pick:hand3")
    game.play("pick:hand1")
    assert game.play("deploy:hand2:backstage1") == (990, 1000)
    assert game.play("done") == (980, 1000)
    assert game.play("end_turn") == (1000, 1000)


def test_an_off_turn_prompt_runs_and_earns_for_the_one_asked_alone():
    game, choose = Timed({**BUDGET, "seconds": 10**6}), random.Random(0).choice

    def any_action():
        return game.play(game.state.action_name(choose(game.state.legal_actions())))

    while game.state.player == game.state.active_seat():
        before = any_action()
    active, asked, start = game.state.active_seat(), game.state.player, game.now
    assert game.table.clock.running == asked
    while game.state.player == asked:
        after = any_action()
    assert game.state.active_seat() == active
    assert after[active] == before[active]
    assert after[asked] == before[asked] - (game.now - start) + 30


@pytest.mark.parametrize("name", warcourt.game_names())
def test_a_seat_is_flagged_only_once_its_time_is_gone(name):
    game = Timed(BUDGET, name)
    assert not Draft(game.snapshot, Moment(0, 999.9, "")).flag_if_due()
    late = Draft(game.snapshot, Moment(0, 1000, ""))
    assert late.flag_if_due()
    assert late.table.result["winners"] == [1 - game.table.player]


def test_service_time_stands_still_through_an_outage(database):
    wall = [2e9]

    async def passes(heartbeat, seconds):
        before = heartbeat.now().service
        wall[0] += seconds
        assert heartbeat.now().service - before <= 2
        await heartbeat.beat()
        return heartbeat.now().service - before

    async def story():
        heartbeat = Heartbeat(database, lambda: wall[0])
        await heartbeat.beat()
        assert await passes(heartbeat, 1) == pytest.approx(1)
        assert await passes(heartbeat, 3600) == pytest.approx(0, abs=1e-3)
        before = heartbeat.now().service
        wall[0] += 1.5
        restarted = Heartbeat(database, lambda: wall[0])
        await restarted.beat()
        assert restarted.now().service == pytest.approx(before, abs=1e-3)
        assert heartbeat.process in restarted.alive
        await passes(restarted, 10)
        assert restarted.alive == {restarted.process}

    asyncio.run(story())


@pytest.mark.parametrize(
    ("another_serves", "left"), [(True, (1000 - 60 + 30, 1000)), (False, (1000 + 30, 1000))]
)
def test_the_first_move_after_a_silence_is_timed_exactly(database, another_serves, left):
    """A process was cut off from the database for a minute, and has not had a beat since."""
    wall = [2e9]
    cut_off, other = (Hall(database, wall=lambda: wall[0]) for _ in range(2))

    async def story():
        for hall in (cut_off, other):
            await hall.heartbeat.beat()
        draft = deal("voltrine", {}, [Seat("human")] * 2, cut_off.heartbeat.now(), BUDGET, seed=1)
        await cut_off.ledger.commit(draft)
        for _ in range(60):
            wall[0] += 1
            if another_serves:
                await other.heartbeat.beat()
        table = draft.table.id
        moved, _ = await cut_off.ledger.change(table, lambda draft: draft.play(0, ["pick:hand1"]))
        await other.heartbeat.beat()
        return moved.table.clock.left(other.heartbeat.now().service)

    assert asyncio.run(story()) == pytest.approx(left)
