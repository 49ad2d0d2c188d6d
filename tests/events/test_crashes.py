"""A round and its tables, and a game and its result, are stored together or not at all."""

import asyncio
import itertools
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import httpx
from sqlalchemy import event as hooks
from sqlalchemy import select

from benchmarks.serving import eventually
from tests.events.clubs import Club
from tests.hall.halls import runner
from tests.server.fixtures import QUICK, Server, cluster
from warcourt.hall.events import organising, rounds
from warcourt.hall.events import plan as stored
from warcourt.hall.play import playing
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.table import read_table
from warcourt.hall.wire.events import NewEvent
from warcourt.store import users
from warcourt.store.database import Database
from warcourt.store.schema import tables
from warcourt.store.users import Account, Session, User


class KilledError(Exception):
    pass


def check_whole(connection, event_id):
    """Every table belongs to one pairing, and has ended just if that has its result."""
    event = stored.read(connection, event_id)
    dealt = {row.id: read_table(row.document) for row in connection.execute(select(tables))}
    assert sorted(dealt) == sorted(one.table_id for one in event.pairings if one.table_id)
    for round in range(1, event.row.round + 1):
        seated = [player for one in event.in_round(round) for player in one.players]
        assert sorted(seated) == sorted(event.active)
    assert max((one.round for one in event.pairings), default=0) == event.row.round
    for pairing in event.pairings:
        if table := dealt.get(pairing.table_id):
            ranks = table.result["ranks"] if table.result else []
            places = dict(zip(pairing.players, pairing.places, strict=False))
            assert places == dict(zip([seat.user for seat in table.seats], ranks, strict=False))
    return event


def test_an_event_is_whole_whichever_statement_is_the_last(database_url):
    async def story(hall, _guest):
        database, ledger = hall.database, hall.ledger
        organiser = Caller(user=User("Ana", "Ana", "organiser"))
        for name in ("Ana", "Bea", "Cal"):
            await database.write(users.register, Session(name, name, name, "", 0), name, name, "")
        plan = NewEvent(name="Cup", game="voltrine", kind="swiss", rounds=2, round_days=0)
        event_id = await organising.create(ledger, organiser, plan)
        for name in ("Ana", "Bea", "Cal"):
            member = Account(name, name, "", False, 0, None)
            await database.write(organising.enter, event_id, organiser, 0, member)

        async def with_every_kill(work):
            """Fail at the first statement that writes, then at the second, until it all lands."""
            for last in itertools.count():
                written = itertools.count()

                def kill(_link, _cursor, statement, *_, last=last, written=written):
                    reads = statement.startswith(("SELECT", "BEGIN")) or "service" in statement
                    if not reads and "processes" not in statement and next(written) == last:
                        raise KilledError

                hooks.listen(database.engine, "after_cursor_execute", kill)
                try:
                    await work()
                    assert last > 1
                    break
                except KilledError:
                    pass
                finally:
                    hooks.remove(database.engine, "after_cursor_execute", kill)
                await database.read(check_whole, event_id)
            return await database.read(check_whole, event_id)

        async def resign(event):
            table_id = event.in_round(event.row.round)[0].table_id
            user = (await ledger.fresh(table_id)).table.seats[0].user
            await playing.resign(ledger, table_id, Caller(user=User(user, user), seat=0))

        event = await with_every_kill(lambda: rounds.pair(ledger, event_id, organiser, 1))
        await with_every_kill(lambda: resign(event))
        await asyncio.gather(*(rounds.advance(ledger, event_id) for _ in range(3)))
        await resign(await database.read(check_whole, event_id))
        return await with_every_kill(lambda: rounds.advance(ledger, event_id))

    event = runner(database_url)(story)
    assert (event.row.status, event.row.round) == ("finished", 2)


def test_two_processes_run_one_event_while_one_is_killed():
    url = cluster().new_database()
    with ExitStack() as stack, ThreadPoolExecutor(2) as pool:
        doomed, other = (stack.enter_context(Server(url, *QUICK)) for _ in range(2))
        club = Club(other, 6)
        event = club.event(6, paired=False, kind="league", rounds=3, round_days=0)

        def post(person, server, path, body=None):
            with suppress(httpx.TransportError):
                return person.post(f"{server.url}/api{path}", json=body).status_code

        def pair(server):
            return post(club.organiser, server, f"{event.path}/rounds", {"round": 1})

        assert list(pool.map(pair, (doomed, other))) == [200, 200]
        for round in (1, 2, 3):
            eventually(lambda round=round: event.look()["round"] == round)
            for number in (1, 2, 3):
                chair = event.chairs(number, round)[0]
                path = f"/tables/{chair.id}/resign?seat={chair.seat}"
                sending = pool.submit(post, chair.person, doomed, path)
                if (round, number) == (2, 3):
                    doomed.kill()
                if sending.result() is None:
                    assert post(chair.person, other, path) in (200, 409)
        eventually(lambda: event.look()["status"] == "finished")
        assert sum(event.points().values()) == 9
    with closing(Database(url)) as database:
        database.transact(lambda link: check_whole(link, event.id))
