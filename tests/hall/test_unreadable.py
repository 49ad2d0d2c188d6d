"""A table that cannot be read harms nothing else, and can be ended."""

import asyncio
import logging

import pytest
from sqlalchemy import update

import warcourt
from warcourt.hall.play import listing, offers, opening, playing, records
from warcourt.hall.runtime import ids
from warcourt.hall.tables import draft, views
from warcourt.hall.tables.callers import Caller
from warcourt.hall.wire.errors import InvalidError, UnreadableError
from warcourt.hall.wire.requests import NewTable
from warcourt.store import schema, tables
from warcourt.store.database import UnavailableError

TIMED = {"game": "voltrine", "clock": {"kind": "budget", "seconds": 1}, "public": True}


async def spoiled(hall, guest, part, seats=("human", "human")):
    """A table whose position or document is damaged, and the caller of its second seat."""
    created = await opening.create(hall.ledger, NewTable(**TIMED, seats=list(seats)), guest)
    key = schema.steps.c.table_id if part == "position" else schema.tables.c.id
    spoil = update(key.table).where(key == created["id"]).values({part: b"{}"})
    await hall.database.write(lambda link: link.execute(spoil))
    hall.ledger._cache.clear()
    return created["id"], Caller(seat_token=ids.hashed(created["tokens"][1]))


@pytest.mark.parametrize("part", ["position", "document"])
def test_lists_clocks_bots_and_accounts_go_on(in_each_hall, caplog, part):
    async def story(hall, guest):
        broken, _ = await spoiled(hall, guest, part)
        await spoiled(hall, guest, part, ["easy", "human"])
        whole = await opening.create(hall.ledger, NewTable(**TIMED, seats=["human"] * 2), guest)
        later = hall.heartbeat.wall() + 1.5
        hall.heartbeat.wall = lambda: later
        await hall.flag_overdue()
        await hall.bots.adopt()
        while hall.bots.busy_tables:
            await asyncio.sleep(0.01)
        assert (await hall.ledger.fresh(whole["id"])).table.status == "finished"
        assert await hall.database.read(tables.overdue, 1e12) == []
        assert await hall.database.read(tables.awaiting_bots) == []
        token = (await hall.accounts.sign_up(guest, "Ana", "a long password", ""))["token"]
        ana = await hall.accounts.identify("", token, None, None)
        mine = await listing.my_tables(hall.ledger, ana, 0)
        assert len(mine) == (3 if part == "position" else 1)
        assert len((await listing.lobby(hall.ledger, ana))["playing"]) == len(mine) - 1
        with pytest.raises(UnreadableError):
            (await hall.ledger.fresh(broken)).checked()
        await hall.office.powers.ban((await hall.accounts.named("Ana")).id)
        assert await hall.database.read(tables.count_unfinished, ana.user.id) == 0

    in_each_hall(story)
    assert [one for one in caplog.records if one.levelno >= logging.ERROR] == []


@pytest.mark.parametrize("way", ["resign", "abort"])
def test_any_player_can_end_it_and_nobody_loses(in_hall, way):
    async def story(hall, guest):
        table, seat = await spoiled(hall, guest, "position")
        await offers.propose(hall.ledger, table, seat, "pause")
        with pytest.raises(UnreadableError, match="resign or abort"):
            (await hall.ledger.fresh(table)).checked()
        if way == "resign":
            ended = await playing.resign(hall.ledger, table, seat)
        else:
            ended = await offers.propose(hall.ledger, table, seat, "abort")
        told = await views.answer(hall.ledger, ended, seat, views.Detail(0, True, True))
        assert (told["status"], told["result"]["winners"], told["view"]) == ("aborted", [], {})
        with pytest.raises(UnreadableError, match="has ended"):
            ended.checked()
        with pytest.raises(UnreadableError, match="seq 0, so it cannot be exported"):
            await records.export(hall.ledger, table)

    in_hall(story)


def test_no_position_is_stored_that_could_not_be_read_back(in_hall, monkeypatch):
    def unreadable(_position):
        raise UnreadableError

    async def story(hall, guest):
        position = warcourt.new_game("voltrine", seed=1).to_position()
        request = NewTable(game="voltrine", seats=["human"] * 2, position=position)
        created = await opening.create(hall.ledger, request, guest)
        seat = Caller(seat_token=ids.hashed(created["tokens"][0]))
        monkeypatch.setattr(draft, "unpack", unreadable)
        with pytest.raises(InvalidError, match="cannot hold"):
            await playing.move(hall.ledger, created["id"], seat, 0, ["pick:hand1"])
        assert (await hall.ledger.fresh(created["id"])).table.seq == 0

    in_hall(story)


def test_a_sign_up_that_has_taken_its_name_succeeds(in_hall):
    async def away(*_):
        raise UnavailableError

    async def story(hall, guest):
        await opening.create(hall.ledger, NewTable(**TIMED, seats=["human"] * 2), guest)
        hall.ledger.change = away
        token = (await hall.accounts.sign_up(guest, "Ana", "a long password", ""))["token"]
        ana = await hall.accounts.identify("", token, None, None)
        assert len(await listing.my_tables(hall.ledger, ana, 0)) == 1

    in_hall(story)


def test_a_sign_up_does_not_wait_for_a_busy_table(in_hall):
    async def story(hall, guest):
        made = await opening.create(hall.ledger, NewTable(**TIMED, seats=["human"] * 2), guest)
        hall.database.timeout = 2
        async with hall.ledger._turns.through(made["id"]):
            await asyncio.wait_for(hall.accounts.sign_up(guest, "Ana", "a long password", ""), 20)
        while (await hall.ledger.fresh(made["id"])).table.seats[0].account != "Ana":
            await asyncio.sleep(0.01)

    in_hall(story)
