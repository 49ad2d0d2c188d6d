"""Finished games: replay, play from here, and record files."""

import asyncio
from typing import cast

from warcourt.core.errors import WarcourtError
from warcourt.core.record import (
    BadRecordError,
    Player,
    Record,
    RecordStep,
    read_record,
    unpack_position,
    write_record,
)
from warcourt.core.result import Result
from warcourt.core.state import State
from warcourt.games import registry
from warcourt.hall.play import opening
from warcourt.hall.runtime.bot_pool import BotPool
from warcourt.hall.runtime.heartbeat import Moment
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.draft import Draft
from warcourt.hall.tables.ledger import Ledger, rules_at
from warcourt.hall.tables.steps import events_of, make_step, turn_of, unpack, without_undone
from warcourt.hall.tables.table import Seat, Table
from warcourt.hall.wire.answers import GameResult, Replay, ReplayFrame, ReplayStep, TableCreated
from warcourt.hall.wire.errors import ConflictError, InvalidError
from warcourt.hall.wire.requests import MAX_NAME, Fork, plain_text
from warcourt.store.tables import Step

MOST_FRAMES = 200


async def finished_game(ledger: Ledger, table_id: str) -> tuple[Table, list[Step]]:
    """Every secret of a game passes through here, so only a game that has ended does."""
    snapshot = await ledger.fresh(table_id)
    if not snapshot.table.is_closed:
        raise ConflictError("not_finished", "this opens when the game is over")
    steps = await ledger.steps(snapshot, 0, snapshot.table.seq)
    return snapshot.table, without_undone(steps)


def _outline(index: int, step: Step) -> ReplayStep:
    return {
        "index": index,
        "seat": step.seat,
        "action": step.action,
        "round": step.round,
        "player": step.player,
        "starts_turn": step.starts_turn,
    }


async def replay(
    ledger: Ledger, table_id: str, seat: int | None, shown: bool, start: int, count: int
) -> Replay:
    """Frames from a seat's view, a spectator's, or with everything `shown`."""
    table, line = await finished_game(ledger, table_id)
    if seat is not None and seat >= len(table.seats):
        raise InvalidError("no_such_seat", f"this table has no seat {seat}")

    def frame(index: int) -> ReplayFrame:
        state, events = unpack(line[index].position), events_of(line[index])
        return {
            **_outline(index, line[index]),
            "view": state.open_view() if shown else state.view(seat),
            "events": [event.in_full() if shown else event.heard_by(seat) for event in events],
        }

    def frames() -> list[ReplayFrame]:
        with rules_at(table):
            return [frame(index) for index in range(start, min(start + count, len(line)))]

    outline = [_outline(index, step) for index, step in enumerate(line)]
    return {"steps": outline, "frames": await asyncio.to_thread(frames)}


async def fork(ledger: Ledger, table_id: str, caller: Caller, request: Fork) -> TableCreated:
    """A new, unranked game against bots, from one step of a finished one."""
    ledger.quotas.spend_on_table(caller.client)
    table, line = await finished_game(ledger, table_id)
    if request.index >= len(line):
        raise InvalidError("no_such_step", f"this game's steps run from 0 to {len(line) - 1}")
    state = unpack(line[request.index].position)
    if request.seat >= state.players or request.seat in state.forfeited_seats():
        raise InvalidError("no_such_seat", f"seat {request.seat} is not playing at that step")
    opening.bot_seat(table.game, request.bot)
    kinds = ["human" if seat == request.seat else request.bot for seat in range(state.players)]
    seats, created = opening.make_seats(table.game, kinds, [], caller)
    host = caller.signed_in().id
    await ledger.quotas.check_unfinished_tables(host)
    moment = ledger.heartbeat.now()
    draft = opening.arrange(state, seats, moment, None, host=host, client=caller.client, hints=True)
    await ledger.commit(draft)
    return {**created, "id": draft.table.id}


async def export(ledger: Ledger, table_id: str, client: str = "") -> tuple[str, bytes]:
    """A name for the file, and the file."""
    ledger.quotas.rates.spend("reviews and records", client)
    table, line = await finished_game(ledger, table_id)
    assert table.result is not None
    result = Result(**table.result)

    def write() -> bytes:
        players = [
            Player(seat.name, seat.bot if seat.kind == "bot" else None) for seat in table.seats
        ]
        steps = [RecordStep(one.seat, one.action, events_of(one), one.position) for one in line]
        rules = (table.game, table.rules_version, table.options, table.seed)
        return write_record(Record(*rules, players, result, steps))

    return f"{table.game}-{table.id}.json", await asyncio.to_thread(write)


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
    """A record's steps, each position checked by its game, and the last state."""
    if record.game not in registry.game_names():
        known = ", ".join(registry.game_names())
        raise BadRecordError(
            f"this record is of {record.game!r}, but the games here are {known}", "record_foreign"
        )
    steps: list[Step] = []
    turn = None
    for index, step in enumerate(record.steps):
        state = _state_of(record, index)
        starts = not state.is_over and turn_of(state) != turn
        turn = turn_of(state)
        steps.append(
            make_step(
                index, state, step.events, seat=step.seat, action=step.action, starts_turn=starts
            )
        )
    if not state.is_over and record.result.reason not in ("aborted", "agreed_draw"):
        raise BadRecordError(
            "this record is cut short: its steps stop before the end of the game",
            "record_truncated",
        )
    return steps, state


def _draft_of(data: bytes, moment: Moment) -> Draft:
    record = read_record(data)
    steps, state = checked_steps(record)
    seats = [
        Seat(
            "bot" if player.bot else "human",
            _shortened(player.name),
            _shortened(player.bot),
            forfeited=seat in state.forfeited_seats(),
        )
        for seat, player in enumerate(record.players)
    ]
    options = state.to_position()["options"]
    draft = opening.first_draft(state, options, seats, moment, imported=True, arranged=True)
    table = draft.table
    table.seq, table.round = steps[-1].seq, state.round
    table.seed, table.rules_version = record.seed, record.rules_version
    draft.steps = steps
    result = cast(GameResult, record.result.to_json())
    draft.close("aborted" if result["reason"] == "aborted" else "finished", result)
    return draft


def _state_of(record: Record, index: int) -> State:
    try:
        state = opening.state_at(record.game, unpack_position(record.steps[index].position))
    except WarcourtError as error:
        if record.rules_version > registry.game(record.game).rules_version:
            message = "this record was played under newer rules: upgrade Warcourt"
            raise BadRecordError(message, "record_newer") from None
        raise BadRecordError(f"this record is damaged at step {index}: {error}") from None
    if state.players != len(record.players):
        raise BadRecordError(f"this record is damaged: step {index} has {state.players} players")
    return state


def _shortened(name: str | None) -> str | None:
    try:
        return None if name is None else plain_text(name[:MAX_NAME])
    except ValueError:
        return None
