"""Members and guests of a hall, and time that passes at once."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace

import orjson
import pytest
from sqlalchemy import update

from warcourt.hall.runtime import ids
from warcourt.hall.tables import views
from warcourt.hall.tables.callers import Caller
from warcourt.hall.wire.errors import RefusalError
from warcourt.server.problems import as_json
from warcourt.store import schema, users
from warcourt.store.names import name_key


async def member(hall, name):
    """Without a password, which would take a tenth of a second to hash."""
    session = users.Session(ids.new_id(), ids.new_id(), ids.new_id(), "", 0)
    await hall.database.write(users.register, session, name, name_key(name), "")
    return Caller(user=users.User(session.user_id, name))


async def seated(hall, table_id, caller):
    table = (await hall.ledger.fresh(table_id)).table
    return replace(caller, seat=table.seats_held_by(caller.user.id)[0])


async def refusal(asking):
    with pytest.raises(RefusalError) as refused:
        await asking
    return refused.value.code


async def as_sent(answer):
    """Parts of an answer are kept as text, so it is read as a client would."""
    return orjson.loads(as_json(await answer))


async def look(hall, table_id, caller):
    snapshot = await hall.ledger.fresh(table_id)
    return await as_sent(views.answer(hall.ledger, snapshot, caller, views.Detail(-1, frames=True)))


@asynccontextmanager
async def at_the_table(hall, table_id, caller):
    """With a socket open, as far as the hall can tell."""
    arrived = asyncio.Event()

    async def tell(_answer):
        arrived.set()

    caller = await seated(hall, table_id, caller)
    following = asyncio.create_task(hall.followers.follow(table_id, caller, views.Detail(), tell))
    await arrived.wait()
    try:
        yield
    finally:
        following.cancel()
        await asyncio.gather(following, return_exceptions=True)
        while (await look(hall, table_id, caller))["seats"][caller.seat]["connected"]:
            await asyncio.sleep(0)


async def pass_time(hall, seconds):
    skip = update(schema.service).values(downtime=schema.service.c.downtime - seconds)
    await hall.database.write(lambda link: link.execute(skip))
    await hall.heartbeat.beat()
