"""A member who is renamed or deleted leaves no name behind, and others' games whole."""

import lzma
from functools import partial

import orjson
import pytest
from sqlalchemy import select, update

from tests.hall.halls import runner
from tests.hall.members import as_sent
from tests.office.club import at, member, places_of, table_of
from tests.released.promises import RELEASES
from warcourt.hall.hall import Hall
from warcourt.hall.office import moderation, old_names, own_data, roll
from warcourt.hall.people import matchmaking
from warcourt.hall.play import playing, records, seating
from warcourt.hall.tables import views
from warcourt.hall.tables.callers import Caller
from warcourt.hall.wire.errors import ConflictError, MissingError
from warcourt.hall.wire.requests import JoinQueue, TakeSeat
from warcourt.store import schema, users
from warcourt.store.door import belongings

NAME = "Zebedee"


class Past:
    """Zebedee in every place where a name can get to."""

    async def live(self, hall):
        self.hall, ledger = hall, hall.ledger
        self.zeb, self.ana = zeb, ana = await member(hall, NAME), await member(hall, "Ana", "admin")
        self.solo = await table_of(hall, zeb, seats=["human", "human"])
        self.lesson = await table_of(hall, zeb, seats=["human", "human"], practice=True)
        self.unstarted = await table_of(hall, zeb, seats=["human", "open"], public=True)
        self.running = await table_of(hall, ana, zeb)
        await self.say(self.running, at(zeb, 1), "good luck")
        await self.say(self.running, at(ana, 0), "you too, zebedee! Zebedees rule")
        await moderation.report(ledger, self.running, 1, at(ana, 0))
        await moderation.report(ledger, self.running, 2, at(zeb, 1))
        self.left = await table_of(hall, ana, zeb, game="scythe", seats=["human", "open", "open"])
        await self.say(self.left, at(zeb, 1), "as an older version stored it")
        unsigned = update(schema.messages).filter_by(table_id=self.left).values(user_id=None)
        await hall.database.write(lambda link: link.execute(unsigned))
        await ledger.change(self.left, partial(seating.stand_up, caller=at(zeb, 1)))
        self.substituted = await self.as_a_substitute()
        self.packed = await self.as_a_substitute()
        await playing.resign(ledger, self.packed, at(ana, 0))
        await ledger.archive.sweep()
        _, data = await records.export(ledger, self.packed)
        draft = records._draft_of(data, hall.heartbeat.now())
        draft.table.host = ana.user.id
        self.imported = (await ledger.commit(draft)).table.id
        for caller in (zeb, ana):
            await matchmaking.join(ledger, caller, JoinQueue(game="voltrine"))
        self.ranked = (await matchmaking.status(ledger, ana))["table"]
        await hall.office.powers.appoint(zeb.user.id, "organiser", ana.user.id)
        await hall.office.powers.reset_link(zeb.user.id, ana.user.id)
        return self

    async def say(self, table, caller, text):
        await seating.send_message(self.hall.ledger, table, caller, text)

    async def as_a_substitute(self):
        hall, ana = self.hall, self.ana
        absent, _ = await hall.accounts.welcome(Caller(), "")
        table = await table_of(hall, ana, absent)
        snapshot = await hall.ledger.fresh(table)
        first = snapshot.state.action_name(snapshot.state.legal_actions()[0])
        await playing.move(hall.ledger, table, at(ana, 0), 0, [first])

        def give_away(draft):
            draft.table.asked_at = -1e9
            draft.change_seat(1, seen_at=-1e9)
            return seating.hand_over(draft, ana, 1, "open", hall.heartbeat)

        _, invitation = await hall.ledger.change(table, give_away)
        await seating.join(hall.ledger, table, self.zeb, TakeSeat(invitation=invitation))
        return table

    async def seen(self, table, hall=None):
        """All that a spectator is told of a table."""
        ledger = (hall or self.hall).ledger
        snapshot = await ledger.fresh(table)
        told = await as_sent(views.answer(ledger, snapshot, Caller(), views.Detail(since=-1)))
        return told | {"chat": await views.chat(ledger, snapshot.table, Caller(), 0)}


def test_every_column_that_points_at_a_user_has_a_fate():
    pointing = {
        f"{table.name}.{column.name}"
        for table in schema.metadata.sorted_tables
        for column in table.columns
        if column.name == "user_id" or column.references(schema.users.c.id)
    }
    assert pointing == set(belongings.FATES)


def test_a_deleted_members_name_is_nowhere_and_other_peoples_games_are_whole(in_each_hall):
    async def story(hall, _guest):
        past, other_process = await Past().live(hall), Hall(hall.database)
        await other_process.heartbeat.beat()
        shared = (past.running, past.left, past.substituted, past.packed, past.imported)
        before = await past.seen(past.packed, other_process)
        await past.seen(past.solo, other_process)
        expected = {"tables.document", "steps.events", "packs.steps", "messages.text", "users.name"}
        assert await places_of(hall, NAME) >= expected
        await hall.office.names.delete(past.zeb.user.id)
        await hall.office.names.work_off()

        # Ana's `Zebedees` is another word.
        assert await places_of(hall, NAME) == {"messages.text"}
        chat = (await past.seen(past.running))["chat"]
        assert [one["text"] for one in chat] == ["you too, …! Zebedees rule"]
        await moderation.remove(hall.ledger, past.running, 2, past.ana.user.id)
        assert await places_of(hall, NAME) == set()
        for process in (hall, other_process):
            for table in (*shared, past.ranked):
                assert NAME not in str(await past.seen(table, process))
            for table in (past.solo, past.lesson):
                with pytest.raises(MissingError):
                    await process.ledger.fresh(table)
        after = await past.seen(past.packed)
        assert str(after["events"]) == str(before["events"]).replace(f"'{NAME}'", "None")
        assert (after["view"], after["result"]) == (before["view"], before["result"])
        assert b"Ana" in (await records.export(hall.ledger, past.packed))[1]
        assert (await past.seen(past.running))["result"]["winners"] == [0]
        assert (await past.seen(past.unstarted))["status"] == "aborted"
        (ana,) = [one for one in (await past.seen(past.ranked))["seats"] if one["name"]]
        assert ana["rating_change"] > 0
        assert (await roll.log(hall.ledger, 0))[1]["subject"] == {"kind": "deleted", "name": None}
        gone = {name for name, fate in belongings.FATES.items() if fate != "kept"}
        assert not await places_of(hall, past.zeb.user.id) & gone
        await member(hall, NAME)
        await other_process.close()

    in_each_hall(story)


def test_a_rename_cut_short_by_a_kill_is_finished_by_the_next_process(in_each_hall, monkeypatch):
    async def killed(*_):
        pass

    async def first(hall, _guest):
        past = await Past().live(hall)
        await playing.resign(hall.ledger, past.ranked, at(past.zeb, await seat_of(past)))
        with pytest.raises(ConflictError, match="is taken"):
            await hall.office.names.rename(past.zeb.user.id, "\u0410na")
        with monkeypatch.context() as patch:
            patch.setattr(old_names.OldNames, "work_off", killed)
            await hall.office.names.rename(past.zeb.user.id, "Yolanda")
        return past

    async def seat_of(past):
        return (await past.hall.ledger.fresh(past.ranked)).table.seats_of(past.zeb.user.id)[0]

    past = in_each_hall(first)

    async def second(hall, _guest):
        await hall.office.names.work_off()
        # What Ana wrote, and her copy of a record, are hers.
        assert await places_of(hall, NAME) == {"messages.text", "tables.document", "packs.steps"}
        for table in (past.solo, past.left, past.substituted, past.packed, past.ranked):
            seen = str(await past.seen(table, hall))
            assert ("Yolanda" in seen, NAME in seen) == (True, False)
        assert (await past.seen(past.running, hall))["status"] == "playing"
        assert "rated_games.players" in await places_of(hall, "Yolanda")
        await member(hall, NAME)

    in_each_hall(second)


def test_the_download_has_a_members_rows_and_words_and_no_secret(in_hall):
    async def story(hall, _guest):
        past = await Past().live(hall)
        data = await own_data.gather(hall.ledger, hall.accounts, past.zeb)
        said = {table["id"]: [one["text"] for one in table["said"]] for table in data["tables"]}
        assert said[past.running] == ["good luck"]
        assert said[past.left] == ["as an older version stored it"]
        assert said.keys() >= {past.solo, past.packed, past.ranked}
        assert [row["name"] for row in data["rows"]["users"]] == [NAME]
        assert [len(data["rows"][name]) for name in ("sessions", "reports", "acts")] == [1, 1, 2]
        text = orjson.dumps(data).decode()
        seed = (await hall.ledger.fresh(past.running)).table.seed
        (session,) = await hall.database.read(users.sessions_of, past.zeb.user.id)
        assert [word for word in (session.token_hash, "password", seed) if word in text] == []

    in_hall(story)


def test_the_last_admin_stays_while_there_are_members(in_each_hall):
    async def story(hall, _guest):
        ada = (await member(hall, "Ada", "admin")).user.id
        bea = (await member(hall, "Bea")).user.id
        powers, names = hall.office.powers, hall.office.names
        for act in (powers.appoint(ada, "member", ada), powers.ban(ada, ada), names.delete(ada)):
            with pytest.raises(ConflictError, match="no admin"):
                await act
        await powers.appoint(bea, "admin", ada)
        await names.delete(ada)
        await names.delete(bea)
        assert not await hall.office.has_admin()

    in_each_hall(story)


def test_a_member_of_the_released_club_leaves_no_name_either(tmp_path):
    stored = RELEASES[0] / "club.sqlite.xz"
    (tmp_path / "club.db").write_bytes(lzma.decompress(stored.read_bytes()))

    async def story(hall, _guest):
        assert await places_of(hall, '"Ana"') >= {"tables.document", "rated_games.players"}
        await hall.office.names.delete((await hall.accounts.named("Ana")).id)
        await hall.office.names.work_off()
        assert await places_of(hall, '"Ana"') == set()
        speakers = select(schema.messages.c.name)
        names = await hall.database.read(lambda link: set(link.scalars(speakers)))
        assert names
        assert "Ana" not in names

    runner(f"sqlite:///{tmp_path}/club.db")(story)
