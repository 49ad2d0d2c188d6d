"""Which failures stop the clocks, and for how long."""

import sqlite3

import pytest
from sqlalchemy import func, select
from sqlalchemy.exc import DatabaseError

from tests.hall.halls import played
from warcourt.hall.play import opening, playing
from warcourt.hall.runtime import ids
from warcourt.hall.study.review import chart, reviewer
from warcourt.hall.tables.callers import Caller
from warcourt.hall.wire.errors import UnreadableError
from warcourt.hall.wire.requests import NewTable
from warcourt.store import schema, tables, users
from warcourt.store.database import UnavailableError

DUEL = NewTable(game="voltrine", seats=["human"] * 2, clock={"kind": "budget", "seconds": 600})


def spoil(patch, module, name, cause="SQLITE_CORRUPT", when=lambda *_, **__: True):
    """Makes a query fail as the driver would, for some of its arguments."""
    query = getattr(module, name)

    def failing(connection, *args, **kwargs):
        if when(*args, **kwargs):
            error = sqlite3.DatabaseError(cause)
            error.sqlite_errorname = cause
            raise DatabaseError(None, None, error)
        return query(connection, *args, **kwargs)

    patch.setattr(module, name, failing)


async def duel(hall, guest):
    made = await opening.create(hall.ledger, DUEL, guest)
    return made["id"], Caller(seat_token=ids.hashed(made["tokens"][0]))


async def clocks_run(hall):
    await hall.database.check_recovery()
    await hall.heartbeat.beat()
    return not hall.heartbeat.is_stalled


@pytest.mark.parametrize("part", ["session", "table"])
def test_a_read_that_moves_need_stops_the_clocks(in_hall, monkeypatch, part):
    async def story(hall, guest):
        table, _ = await duel(hall, guest)
        broken = [True]
        query = (users, "by_session") if part == "session" else (tables, "load")
        spoil(monkeypatch, *query, when=lambda *_, **__: broken)
        identify, load = hall.accounts.identify, hall.ledger.fresh
        with pytest.raises(UnavailableError):
            await (identify("", None, "cookie", 0) if part == "session" else load(table))
        assert not await clocks_run(hall)
        broken.clear()
        assert await clocks_run(hall)

    in_hall(story)


def test_one_corrupt_table_stops_no_other(in_hall, monkeypatch):
    async def story(hall, guest):
        (broken, seat), (whole, other) = await duel(hall, guest), await duel(hall, guest)
        spoil(monkeypatch, tables, "load", when=lambda table, *_, **__: table == broken)
        spoil(monkeypatch, tables, "store", when=lambda writes: writes[0].row.id == broken)
        with pytest.raises(UnavailableError):
            await playing.move(hall.ledger, broken, seat, 0, ["pick:hand1"])
        with pytest.raises(UnreadableError):
            await hall.ledger.fresh(broken)
        await hall.check_health()
        assert (await playing.move(hall.ledger, whole, other, 0, ["pick:hand1"])).table.seq == 1

    in_hall(story)


def test_a_small_write_does_not_stand_in_for_a_failed_move(in_hall, monkeypatch):
    async def story(hall, guest):
        table, seat = await duel(hall, guest)
        room = {"small": False, "step": False}

        def is_full(writes):
            return not room["step" if writes[0].steps else "small"]

        def rename(draft):
            draft.change_seat(0, name="Ana")

        spoil(monkeypatch, tables, "store", "SQLITE_FULL", is_full)
        with pytest.raises(UnavailableError):
            await playing.move(hall.ledger, table, seat, 0, ["pick:hand1"])
        with pytest.raises(UnavailableError):
            await hall.ledger.change(table, rename)
        room["small"] = True
        assert not await clocks_run(hall)
        room["step"] = True
        assert await clocks_run(hall)

    in_hall(story)


def test_a_review_that_cannot_be_kept_stops_no_clock(in_hall, monkeypatch):
    async def no_points(*_):
        return []

    async def story(hall, guest):
        game = await hall.ledger.commit(played("voltrine", steps=5))
        monkeypatch.setattr(chart, "points_of", no_points)
        monkeypatch.setattr(reviewer, "MOST_TURNS", 0)
        spoil(monkeypatch, tables, "keep_review", "SQLITE_FULL")
        await hall.reviewer.whole(game.table.id, guest.client)
        assert hall.database.vitals.suspects
        assert await clocks_run(hall)

    in_hall(story)


@pytest.mark.parametrize("query", ["load", "steps_between"])
def test_games_after_a_corrupt_one_are_packed(in_hall, monkeypatch, query):
    async def story(hall, _guest):
        games = [await hall.ledger.commit(played("voltrine", steps=5)) for _ in range(3)]
        first = min(game.table.id for game in games)
        spoil(monkeypatch, tables, query, when=lambda table, *_: table == first)
        await hall.ledger.archive.sweep()
        count = select(func.count()).select_from(schema.packs)
        assert await hall.database.read(lambda link: link.scalar(count)) == 2

    in_hall(story)
