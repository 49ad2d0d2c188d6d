"""What is swept away if the host asks for it, and what never is."""

import asyncio
import time

from sqlalchemy import select, update

from tests.office.club import at, member, table_of
from warcourt.hall.hall import Hall
from warcourt.hall.office.office import HouseRules
from warcourt.hall.play import playing
from warcourt.hall.play.opening import DAY
from warcourt.hall.tables.callers import Caller
from warcourt.hall.wire.requests import DaysClock
from warcourt.store import schema
from warcourt.store.door import people


def test_only_the_idle_are_swept_and_only_when_asked(database):
    days = [0]

    def wall():
        return time.time() + days[0] * DAY

    async def pass_days(hall, count, *, serving):
        days[0] += count
        if serving:
            await database.write(lambda link: link.execute(update(schema.service), beat()))
        await hall.heartbeat.beat()

    def beat():
        return {"beat_at": wall()}

    async def sweep(rules):
        hall = Hall(database, wall=wall, rules=rules)
        await hall.heartbeat.beat()
        await hall.office.sweep_if_due()
        await hall.close()
        there = select(schema.users.c.id).where(schema.users.c.deleted_at.is_(None))
        queries = (select(schema.tables.c.id), there)
        return await database.read(lambda link: {i for q in queries for i in link.scalars(q)})

    async def story():
        hall, asked = Hall(database, wall=wall), HouseRules(sweep_guests=30, sweep_tables=60)
        await hall.heartbeat.beat()
        ana = await member(hall, "Ana")
        idle, rival, awaited, back, older = [
            (await hall.accounts.welcome(Caller(), ""))[0] for _ in range(5)
        ]
        solo = await table_of(hall, idle, seats=["human"] * 2)
        finished = await table_of(hall, ana, rival)
        await playing.resign(hall.ledger, finished, at(ana, 0))
        abandoned = await table_of(hall, ana, awaited)
        lesson = await table_of(hall, ana, seats=["human"] * 2, practice=True)
        timed = await table_of(hall, ana, seats=["human"] * 2, clock=DaysClock(kind="days", days=1))
        unnoted = update(schema.users).filter_by(id=older.user.id).values(seen_at=None)
        await database.write(lambda link: link.execute(unnoted))
        everything = await sweep(HouseRules())

        await pass_days(hall, 31, serving=True)
        await database.write(people.note_visit, back.user.id, wall())
        assert await sweep(HouseRules()) == everything
        left = await sweep(asked)
        assert everything - left == {idle.user.id, solo, rival.user.id}
        assert (await hall.ledger.fresh(finished)).table.seats[1].name == "Guest"

        tables_only = HouseRules(sweep_tables=60)
        await pass_days(hall, 31, serving=False)
        assert await sweep(tables_only) == left
        await pass_days(hall, 31, serving=True)
        assert left - await sweep(tables_only) == {abandoned, lesson}
        assert await sweep(asked) == {ana.user.id, finished, timed}
        await hall.close()

    asyncio.run(story())
