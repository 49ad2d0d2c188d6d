"""A hall in the test's own process, and games played straight into it."""

import asyncio
import random

import pytest

from tests.server.fixtures import migrated_database_url
from warcourt.hall.hall import run_errand
from warcourt.hall.play.opening import deal
from warcourt.hall.runtime.heartbeat import Moment
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.table import Seat


def runner(url):
    """Runs `story(hall, guest)`, each time as after a restart."""

    def run(story):
        async def visit(hall):
            guest, _ = await hall.accounts.welcome(Caller(), "")
            return await asyncio.wait_for(story(hall, guest), 120)

        return run_errand(url, visit, create=True)

    return run


@pytest.fixture
def in_hall(tmp_path):
    return runner(migrated_database_url("sqlite", tmp_path))


@pytest.fixture
def in_each_hall(database_url):
    return runner(database_url)


def played(game, options=None, steps=40, bot=None):
    """The draft of a game that has ended: by its rules within that many steps, or else aborted."""
    options = {"players": 2} | (options or {})
    draft = deal(game, options, [Seat("human")] * options["players"], Moment(0, 0, ""), None, 1)
    choose = random.Random(0).choice
    while not (state := draft.state).is_over and len(draft.steps) < steps:
        action = bot.choose(state) if bot else choose(state.legal_actions())
        draft.apply(state.player, state.action_name(action))
    if not draft.state.is_over:
        draft.abandon()
    return draft
