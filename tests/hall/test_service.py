"""The hall under strain: slow followers, dying bots and greedy clients."""

import asyncio

import pytest
from limits import parse

from warcourt.hall.play import opening, playing, records
from warcourt.hall.runtime import ids, quotas, rates
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.views import Detail
from warcourt.hall.wire.errors import TooManyError
from warcourt.hall.wire.requests import NewTable

DUEL = NewTable(game="voltrine", seats=["human", "human"], seed=1)


def test_a_follower_that_is_stuck_holds_up_nobody_and_misses_no_event(in_hall):
    async def story(hall, guest):
        created = await opening.create(hall.ledger, DUEL, guest)
        table, unstuck = created["id"], asyncio.Event()
        seats = [Caller(seat_token=ids.hashed(token)) for token in created["tokens"]]
        slow, prompt = asyncio.Queue(), asyncio.Queue()

        async def tell_slowly(answer):
            await slow.put(answer)
            await unstuck.wait()

        following = [
            asyncio.create_task(hall.followers.follow(table, Caller(), Detail(0), tell))
            for tell in (tell_slowly, prompt.put)
        ]
        await slow.get()
        heard = []
        for seq in range(40):
            state = (await hall.ledger.fresh(table)).state
            name = state.action_name(state.legal_actions()[-1])
            await playing.move(hall.ledger, table, seats[state.player], seq, [name])
            while (answer := await prompt.get())["seq"] <= seq:
                pass
            heard += answer["events"]
        assert slow.empty()
        unstuck.set()
        caught_up = await slow.get()
        assert (caught_up["seq"], caught_up["events"]) == (40, heard)
        for task in following:
            task.cancel()
        await asyncio.wait(following)

    in_hall(story)


def test_a_user_has_only_so_many_unfinished_tables(in_hall):
    async def story(hall, guest):
        for _ in range(quotas.MAX_UNFINISHED_TABLES):
            created = await opening.create(hall.ledger, DUEL, guest)
        with pytest.raises(TooManyError, match="200 unfinished games"):
            await opening.create(hall.ledger, DUEL, guest)
        seat = Caller(seat_token=ids.hashed(created["tokens"][0]))
        await playing.resign(hall.ledger, created["id"], seat)
        await opening.create(hall.ledger, DUEL, guest)

    in_hall(story)


def test_the_hall_keeps_the_rate_of_tables_and_makes_no_guest_past_it(in_hall, monkeypatch):
    monkeypatch.setitem(rates.RATES, "tables", parse("1 per hour"))

    async def story(hall, guest):
        hall.quotas.rates.enabled = True
        await opening.create(hall.ledger, DUEL, guest)
        with pytest.raises(TooManyError, match="too many tables"):
            await opening.create(hall.ledger, DUEL, guest)
        with pytest.raises(TooManyError, match="too many tables"):
            await hall.accounts.welcome(Caller(), "")
        await hall.accounts.welcome(Caller("another"), "")

    in_hall(story)


def test_a_record_is_not_parsed_in_the_servers_process(in_hall, monkeypatch):
    async def story(hall, guest):
        created = await opening.create(hall.ledger, DUEL, guest)
        seat = Caller(seat_token=ids.hashed(created["tokens"][0]))
        await playing.resign(hall.ledger, created["id"], seat)
        _, file = await records.export(hall.ledger, created["id"])
        monkeypatch.delattr(records, "read_record")
        imported = await records.import_record(hall.ledger, hall.bot_pool, file, guest)
        assert (await records.export(hall.ledger, imported["id"]))[1] == file

    in_hall(story)
