"""An event goes on whatever happens to its dates, its members and its tables."""

from contextlib import closing

import pytest
from sqlalchemy import update

from tests.events.in_process import Cup
from tests.server.fixtures import new_database_url
from warcourt.hall.events import organising, rounds, views
from warcourt.hall.play import records
from warcourt.hall.play.opening import DAY
from warcourt.hall.wire.events import NewEvent
from warcourt.store import backup, schema
from warcourt.store.database import Database, RaceLostError

FOUR = ["Ana", "Bea", "Cal", "Dee"]


def test_a_start_that_passed_for_want_of_players_waits_and_moves_the_later_rounds(in_hall):
    async def story(hall, _guest):
        start = hall.heartbeat.wall() + 60
        plan = {"kind": "league", "venue": "real", "starts_at": start, "round_days": 7}
        cup = await Cup.of(hall, ["Ana"], paired=False, **plan)
        hall.heartbeat.wall = lambda: start + 20 * DAY
        assert (await cup.look())["status"] == "open"
        for name in ("Olga", "Ada", "Sub"):
            await cup.organise(organising.enter, await hall.accounts.named(name))
        await cup.organise(organising.change, NewEvent(**cup.plan | {"name": "Late cup"}))
        assert (await cup.look())["status"] == "open"
        await cup.pair(1)
        event = await cup.look()
        assert [(one["date"] - start) / DAY for one in event["rounds"]] == [20, 27, 34]
        assert event["round"] == 1

    in_hall(story)


@pytest.mark.parametrize("is_ended", [False, True])
def test_a_knockout_that_a_void_game_cut_short_goes_on_once_that_is_decided(in_hall, is_ended):
    async def story(hall, _guest):
        cup = await Cup.of(hall, FOUR, kind="knockout", venue="real", round_days=0)
        await (await cup.referee(1)).decide([1, 2])
        await (cup.organise(organising.end) if is_ended else (await cup.referee(2)).decide(None))
        assert (await cup.look())["status"] == "finished"
        await (await cup.referee(2)).decide([1, 2])
        event = await cup.look()
        assert (event["status"], event["round"]) == (
            ("finished", 1) if is_ended else ("running", 2)
        )

    in_hall(story)


def test_a_ban_spoils_a_round_in_the_making_and_a_deleted_finalist_ends_the_event(in_each_hall):
    async def story(hall, _guest):
        cup = await Cup.of(hall, FOUR, paired=False, kind="knockout", venue="real")
        stale = await cup.stored()
        await hall.office.powers.ban(cup.people["Dee"].user.id)
        with pytest.raises(RaceLostError):
            await rounds._pair(hall.ledger, stale, None)
        await cup.pair(1)
        await (await cup.referee()).decide([1, 2])
        assert (await cup.look())["can_pair"]
        await hall.office.names.delete(cup.people["Ana"].user.id)
        event = await cup.look()
        assert (event["status"], event["standings"][0]["name"]) == ("finished", "Bea")

    in_each_hall(story)


def test_a_table_that_cannot_be_read_can_still_be_decided(in_hall):
    async def story(hall, _guest):
        cup = await Cup.of(hall, ["Ana", "Bea"], rounds=2)
        await hall.database.write(
            lambda link: link.execute(update(schema.tables).values(document=b"{}"))
        )
        await (await cup.referee()).decide([1, 2])
        assert (await cup.look())["can_pair"]

    in_hall(story)


def test_a_substitute_does_not_inherit_a_holiday(in_hall):
    async def story(hall, _guest):
        cup = await Cup.of(hall, ["Ana", "Bea"], clock={"kind": "days", "days": 1})
        await hall.pauses.begin(cup.people["Ana"], 10)
        await (await cup.referee()).substitute(0, await hall.accounts.named("Sub"))
        left = (await cup.table()).table.clock.deadline - hall.heartbeat.now().service
        assert left == pytest.approx(DAY, rel=0.01)

    in_hall(story)


def test_an_event_moves_to_another_database_and_its_called_off_table_as_a_record(in_hall, tmp_path):
    async def story(hall, _guest):
        cup = await Cup.of(hall, FOUR[:3], rounds=2)
        await cup.enter_result("Olga", *(await cup.pairing())["players"])
        _, record = await records.export(hall.ledger, (await cup.pairing())["table"])
        imported = records._draft_of(record, hall.heartbeat.now()).table
        assert (imported.status, imported.result["reason"]) == ("aborted", "reported")
        await cup.pair(2)
        before = await cup.look()
        backup.back_up(hall.database, tmp_path / "backup")
        with closing(Database(new_database_url("postgresql", tmp_path))) as other:
            backup.restore(other, tmp_path / "backup")
            assert await other.read(views.event_detail, cup.id, cup.people["Olga"]) == before

    in_hall(story)
