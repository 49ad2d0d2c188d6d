"""Whatever is exported can be imported, and nothing is imported that a game could not have made."""

import asyncio
import json

import orjson
import pytest
from typer.testing import CliRunner

import warcourt
from tests.hall.halls import played
from warcourt.cli.main import app
from warcourt.core.events import Event
from warcourt.core.record import MAX_STEPS, BadRecordError, write_record
from warcourt.games import registry
from warcourt.hall.play import records
from warcourt.hall.play.event_shapes import MAX_EVENT_BYTES_A_GAME, check_events
from warcourt.hall.runtime.heartbeat import Moment
from warcourt.hall.tables import views
from warcourt.hall.wire.errors import TooLargeError

GAMES = warcourt.game_names()


def file_of(draft):
    return write_record(records._record(draft.table, list(map(records._record_step, draft.steps))))


def imported(file):
    return records._draft_of(file, Moment(0, 0, ""))


@pytest.mark.parametrize("game", GAMES)
def test_every_event_of_every_variant_may_be_imported(game):
    for seed, variant in enumerate(registry.game(game).variants):
        state, bot = warcourt.new_game(game, seed=seed, **variant), warcourt.make_bot("random")
        sizes = []
        for _ in range(1000):
            events = []
            state.apply(bot.choose(state), events)
            check_events(game, events, state.players)
            sizes.append(len(orjson.dumps([event.to_json() for event in events])))
            if state.is_over:
                break
        longest = len(sizes) if state.is_over else MAX_STEPS
        assert sum(sizes) / len(sizes) * longest < MAX_EVENT_BYTES_A_GAME


@pytest.mark.parametrize("game", GAMES)
def test_the_halls_own_events_are_imported(game):
    draft = played(game, steps=5)
    draft.note([Event("seat_changed", {"seat": 1, "name": None, "to": "easy"})])
    draft.forfeit(0, "timeout")
    assert imported(file_of(draft)).table.result == draft.table.result


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda step, event: event["fields"].update(note="x" * 3000), "more than 2048 bytes"),
        (lambda step, event: event["fields"].update(note=["x" * 101]), "than 100 characters"),
        (lambda step, event: event["fields"].update(note="x"), "wrong fields"),
        (lambda step, event: event["fields"].update(seat="1"), "wrong fields"),
        (lambda step, event: event["fields"].update(seat=2), "wrong fields"),
        (lambda step, event: event["fields"].pop("seat"), "wrong fields"),
        (lambda step, event: event.update(secret={"seat": []}, witnesses=[0]), "wrong fields"),
        (lambda step, event: event.update(kind="undo"), "not one of this game's"),
        (lambda step, event: step.update(events=[event] * 501), "at most 500 events"),
        (lambda step, event: step.update(action="fly:away"), "fly:away"),
    ],
)
def test_a_step_that_the_game_could_not_have_made_is_refused(game, edit, cause):
    record = json.loads(file_of(played(game, steps=5)))
    edit(
        *next(
            (step, event)
            for step in record["steps"]
            for event in step["events"]
            if "seat" in event["fields"]
        )
    )
    with pytest.raises(BadRecordError, match=f"damaged at step .*{cause}"):
        imported(json.dumps(record).encode())


@pytest.mark.parametrize(
    ("limit", "value"), [("MAX_STEPS", 5), ("MAX_BYTES", 2000), ("MAX_EVENT_BYTES_A_GAME", 200)]
)
def test_no_file_is_exported_that_would_be_refused(in_hall, monkeypatch, limit, value):
    draft = played("voltrine", steps=10)
    monkeypatch.setattr(records, limit, value)

    async def story(hall, _guest):
        await hall.ledger.commit(draft)
        with pytest.raises(TooLargeError, match="too long for a record"):
            await records.export(hall.ledger, draft.table.id)

    in_hall(story)


@pytest.mark.parametrize("trick", ["\x1b[2J", "\x9b2J", "\u202e", "\u2028", "\r"])
def test_a_records_text_cannot_drive_a_terminal(tmp_path, trick):
    file = file_of(played("voltrine", steps=5))
    for edit in (
        lambda record: record["players"][0].update(name=f"Ana{trick}"),
        lambda record: record["players"][1].update(bot=f"easy{trick}"),
        lambda record: record.update(game=f"chess{trick}"),
        lambda record: record["steps"][1].update(action=f"pass{trick}"),
        lambda record: record["steps"][1]["events"][0].update(kind=f"turn{trick}"),
    ):
        edit(record := json.loads(file))
        (tmp_path / "game.json").write_text(json.dumps(record))
        done = CliRunner().invoke(app, ["replay", str(tmp_path / "game.json")], color=True)
        assert done.output
        assert trick.encode() not in done.output_bytes


def test_a_record_with_too_many_events_in_all_is_refused(monkeypatch):
    monkeypatch.setattr(records, "MAX_EVENT_BYTES_A_GAME", 200)
    with pytest.raises(BadRecordError, match="4 MB of events"):
        imported(file_of(played("voltrine", steps=10)))


def test_a_long_history_waits_for_its_clients_other_readings(in_hall):
    async def story(hall, guest):
        game = await hall.ledger.commit(played("scythe", steps=70))
        async with hall.quotas.reading(guest.client):
            whole = asyncio.create_task(views.answer(hall.ledger, game, guest, views.Detail(-1)))
            await views.answer(hall.ledger, game, guest, views.Detail(game.table.seq - 20))
            await asyncio.sleep(0)
            assert hall.quotas._readings.callers(guest.client) == 2
        assert (await whole)["events"]

    in_hall(story)
