"""Games that have ended are packed small, and read back the same."""

import asyncio

import pytest
from sqlalchemy import func, select, update

import warcourt
from tests.hall.halls import played
from warcourt.hall.play import opening, playing, records, replaying
from warcourt.hall.runtime import ids, pacing
from warcourt.hall.tables import archive, ledger
from warcourt.hall.tables.callers import Caller
from warcourt.hall.wire.requests import NewTable
from warcourt.store import packs, schema
from warcourt.store.database import UnavailableError


def loose_steps(connection):
    return connection.scalar(select(func.count()).select_from(schema.steps))


def stored_bytes(connection):
    blobs = (schema.steps.c.events, schema.steps.c.position, schema.packs.c.steps)
    columns = (*blobs, schema.tables.c.document)
    return sum(connection.scalar(select(func.sum(func.length(one)))) or 0 for one in columns)


def test_a_four_player_game_takes_under_60_kb_and_reads_the_same(in_each_hall):
    draft = played("scythe", {"players": 4}, 10_000, warcourt.make_bot("easy", seed=1))
    table = draft.table.id

    async def everything(hall, _guest):
        replay = await replaying.replay(hall.ledger, table, Caller(), 1, False, range(300, 310))
        return replay, await records.export(hall.ledger, table)

    async def story(hall, guest):
        await hall.ledger.commit(draft)
        before = await everything(hall, guest)
        assert await hall.database.read(stored_bytes) > 400_000
        await hall.ledger.archive.sweep()
        assert await hall.database.read(stored_bytes) < 60_000
        return before

    assert draft.table.status == "finished"
    assert in_each_hall(story) == in_each_hall(everything)


def test_packing_that_is_cut_short_loses_nothing_and_is_taken_up_again(in_each_hall, monkeypatch):
    draft, keep = played("voltrine"), packs.keep

    def dying(connection, **arguments):
        keep(connection, **arguments)
        raise UnavailableError

    async def story(hall, guest):
        await hall.ledger.commit(draft)
        await opening.create(hall.ledger, NewTable(game="voltrine", seats=["human"] * 2), guest)
        with monkeypatch.context() as patch:
            patch.setattr(packs, "keep", dying)
            with pytest.raises(UnavailableError):
                await hall.ledger.archive.sweep()
        assert await hall.database.read(loose_steps) == len(draft.steps) + 1
        await hall.check_health()
        await asyncio.gather(hall.ledger.archive.sweep(), hall.ledger.archive.sweep())
        assert await hall.database.read(loose_steps) == 2
        assert await hall.database.read(lambda link: len(packs.candidates(link, "", 9))) == 1
        assert await hall.ledger.archive.steps(draft.table.id, 3, 9) == draft.steps[3:10]

    in_each_hall(story)


def test_a_damaged_game_stays_as_it_is_and_the_others_are_packed(in_hall):
    damaged, whole = played("voltrine"), played("voltrine")
    one_step = (schema.steps.c.table_id == damaged.table.id) & (schema.steps.c.seq == 3)

    async def story(hall, _guest):
        for draft in (damaged, whole):
            await hall.ledger.commit(draft)
        spoil = update(schema.steps).where(one_step).values(position=b"?")
        await hall.database.write(lambda link: link.execute(spoil))
        await hall.ledger.archive.sweep()
        assert await hall.database.read(loose_steps) == len(damaged.steps) + 1

    in_hall(story)


def test_a_game_is_packed_as_it_ends(in_hall):
    async def story(hall, guest):
        await hall.open()
        duel = NewTable(game="voltrine", seats=["human"] * 2)
        created = await opening.create(hall.ledger, duel, guest)
        seat = Caller(seat_token=ids.hashed(created["tokens"][0]))
        await playing.resign(hall.ledger, created["id"], seat)
        while await hall.database.read(packs.load, created["id"]) is None:
            await asyncio.sleep(0.02)
        assert await hall.database.read(loose_steps) == 1

    in_hall(story)


def test_the_caches_are_bounded_by_bytes(in_hall, monkeypatch):
    for module in (archive, ledger):
        monkeypatch.setattr(module, "CACHE_BYTES", 100_000)
    drafts = [played("scythe") for _ in range(5)]

    async def story(hall, _guest):
        for draft in drafts:
            await hall.ledger.commit(draft)
        await hall.ledger.archive.sweep()
        for draft in drafts:
            assert await hall.ledger.archive.steps(draft.table.id, 0, 40) == draft.steps
        assert 0 < len(hall.ledger._cache) < len(drafts)
        assert 0 < len(hall.ledger.archive._opened) < len(drafts)

    in_hall(story)


def test_many_replays_at_once_leave_the_loop_free_between_any_two_slices(in_hall, monkeypatch):
    monkeypatch.setattr(pacing, "SLICE_SECONDS", 0)
    draft, opened, unpack = played("voltrine", steps=10), [], replaying.unpack
    monkeypatch.setattr(replaying, "unpack", lambda data: opened.append(1) or unpack(data))

    async def story(hall, _guest):
        await hall.ledger.commit(draft)
        pages = asyncio.gather(
            *(
                replaying.replay(hall.ledger, draft.table.id, Caller(f"{n}"), 0, False, range(10))
                for n in range(5)
            )
        )
        while not pages.done():
            before = len(opened)
            await asyncio.sleep(0)
            assert len(opened) - before <= 1
        assert len(opened) == 50

    in_hall(story)
