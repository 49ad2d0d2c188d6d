"""Record files: whatever is exported can be imported, and whatever is imported can be shown."""

from functools import partial
from typing import cast

import orjson

from warcourt.core.errors import WarcourtError
from warcourt.core.record import (
    MAX_BYTES,
    MAX_STEPS,
    BadRecordError,
    Player,
    Record,
    RecordStep,
    read_record,
    record_parts,
    unpack_position,
)
from warcourt.core.result import Result
from warcourt.core.state import State
from warcourt.games import registry
from warcourt.hall.play import opening
from warcourt.hall.play.event_shapes import MAX_EVENT_BYTES_A_GAME, check_events
from warcourt.hall.play.replaying import finished_game
from warcourt.hall.runtime.bot_pool import BotPool
from warcourt.hall.runtime.heartbeat import Moment
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.draft import Draft
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.tables.steps import events_of, make_step, pack, turn_of, unpack
from warcourt.hall.tables.table import PLAYED_ELSEWHERE, Seat, Table
from warcourt.hall.wire.answers import GameResult, TableCreated
from warcourt.hall.wire.errors import TooLargeError, UnreadableError
from warcourt.hall.wire.requests import MAX_NAME, plain_text
from warcourt.store import packs
from warcourt.store.tables import Step

_TOO_LONG = (
    f"this game is too long for a record, which has {MAX_STEPS:,} steps in {MAX_BYTES >> 20} MB"
    f", with {MAX_EVENT_BYTES_A_GAME >> 20} MB of events"
)
_LAST_ROUND = 2**31 - 1
_NO_RESULT = ("aborted", "declined", "withdrawn", "lapsed", PLAYED_ELSEWHERE)


async def export(ledger: Ledger, table_id: str, client: str = "") -> tuple[str, bytes]:
    """A name for the file, and the file."""
    ledger.quotas.rates.spend("reviews and records", client)
    async with ledger.quotas.reading(client):
        table, line = await finished_game(ledger, table_id)
        steps = await ledger.pacer.gather(map(_exported_step, line))
        parts = await ledger.pacer.gather(record_parts(_record(table, steps)))
    if len(steps) > MAX_STEPS or sum(map(len, parts)) > MAX_BYTES or _is_wordy(line):
        raise TooLargeError("too_long", _TOO_LONG)
    return f"{table.game}-{table.id}.json", b"".join(parts)


def _exported_step(step: Step) -> RecordStep:
    try:
        unpack(step.position)
        return _record_step(step)
    except UnreadableError:
        message = f"this game is damaged at seq {step.seq}, so it cannot be exported"
        raise UnreadableError(message) from None


def _is_wordy(steps: list[Step]) -> bool:
    return sum(len(step.events) for step in steps) > MAX_EVENT_BYTES_A_GAME


def _record_step(step: Step) -> RecordStep:
    return RecordStep(step.seat, step.action, events_of(step), step.position)


def _record(table: Table, steps: list[RecordStep]) -> Record:
    assert table.result is not None
    players = [Player(seat.name, seat.bot if seat.kind == "bot" else None) for seat in table.seats]
    # As a position spells them, which is also what an import keeps.
    options = unpack_position(steps[0].position)["options"]
    rules = (table.game, table.rules_version, options, table.seed)
    return Record(*rules, players, Result(**table.result), steps)


async def import_record(
    ledger: Ledger, bot_pool: BotPool, data: bytes, caller: Caller
) -> TableCreated:
    """A finished table that counts for nothing. It is listed among the caller's games."""
    ledger.quotas.spend_on_table(caller.client)
    # Parsing a large file in a thread would hold the interpreter's lock, and stop every table.
    draft = await bot_pool.run(caller.client, _draft_of, data, ledger.heartbeat.now())
    draft.table.host, draft.table.client = caller.user.id if caller.user else None, caller.client
    await ledger.commit(draft)
    nothing: list[str | None] = [None] * len(draft.table.seats)
    return {"id": draft.table.id, "tokens": nothing, "invitations": nothing}


def checked_steps(record: Record) -> tuple[list[Step], State]:
    """A record's steps, each checked by its game, and the last state."""
    if record.game not in registry.game_names():
        known = ", ".join(registry.game_names())
        raise BadRecordError(
            f"this record is of {record.game!r}, but the games here are {known}", "record_foreign"
        )
    steps: list[Step] = []
    turn = None
    for index, step in enumerate(record.steps):
        state = _checked_state(record, index)
        starts = not state.is_over and turn_of(state) != turn
        turn = turn_of(state)
        steps.append(
            make_step(
                index, state, step.events, seat=step.seat, action=step.action, starts_turn=starts
            )
        )
    if _is_wordy(steps):
        raise BadRecordError(_TOO_LONG, "too_large")
    if not state.is_over and record.result.reason not in (*_NO_RESULT, "agreed_draw", "decided"):
        raise BadRecordError(
            "this record is cut short: its steps stop before the end of the game",
            "record_truncated",
        )
    return steps, state


def _draft_of(data: bytes, moment: Moment) -> Draft:
    record = read_record(data)
    steps, state = checked_steps(record)
    options = state.to_position()["options"]
    automatic = registry.game(record.game).automatic_seats(options)
    seats = [
        Seat(
            "bot" if player.bot or seat in automatic else "human",
            _shortened(player.name),
            automatic.get(seat) or _shortened(player.bot),
            forfeited=seat in state.forfeited_seats(),
        )
        for seat, player in enumerate(record.players)
    ]
    draft = opening.first_draft(state, options, seats, moment, imported=True, arranged=True)
    table = draft.table
    table.seq, table.round = steps[-1].seq, state.round
    table.seed, table.rules_version = record.seed, record.rules_version
    draft.steps = steps[-1:]
    draft.also.append(partial(packs.keep, table=table.id, pack=packs.packed(steps), last=table.seq))
    result = cast(GameResult, record.result.to_json())
    draft.close("aborted" if result["reason"] in _NO_RESULT else "finished", result)
    if sum(map(len, record_parts(_record(table, list(map(_record_step, steps)))))) > MAX_BYTES:
        raise BadRecordError(_TOO_LONG, "too_large")
    return draft


def _checked_state(record: Record, index: int) -> State:
    step = record.steps[index]
    try:
        state = opening.state_at(record.game, unpack_position(step.position))
        _check_can_be_shown(state)
        if step.action is not None:
            state.action_id(step.action)
        check_events(record.game, step.events, len(record.players))
    except WarcourtError as error:
        if record.rules_version > registry.game(record.game).rules_version:
            message = "this record was played under newer rules: upgrade Warcourt"
            raise BadRecordError(message, "record_newer") from None
        raise BadRecordError(f"this record is damaged at step {index}: {error}") from None
    if state.players != len(record.players):
        raise BadRecordError(f"this record is damaged: step {index} has {state.players} players")
    return state


def _check_can_be_shown(state: State) -> None:
    try:
        orjson.dumps(
            [state.open_view(), *map(state.view, (None, *range(state.players))), state.scores()],
            option=orjson.OPT_NON_STR_KEYS,
        )
        unpack(pack(state))
        can_be_shown = 0 <= state.round <= _LAST_ROUND
    except Exception:
        can_be_shown = False
    if not can_be_shown:
        raise BadRecordError("its position cannot be shown")


def _shortened(name: str | None) -> str | None:
    try:
        return None if name is None else plain_text(name[:MAX_NAME])
    except ValueError:
        return None
