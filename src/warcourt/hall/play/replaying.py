"""Finished games: replay, and play from here."""

from itertools import chain, starmap

from warcourt.hall.play import opening
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.ledger import Ledger, rules_at
from warcourt.hall.tables.steps import events_of, unpack, without_undone
from warcourt.hall.tables.table import Table
from warcourt.hall.wire.answers import Replay, ReplayFrame, ReplayStep, SeatChange, TableCreated
from warcourt.hall.wire.errors import ConflictError, InvalidError
from warcourt.hall.wire.requests import Fork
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


def _seat_changes(index: int, step: Step) -> list[SeatChange]:
    events = events_of(step) if step.action is None else []
    return [
        {"index": index, "seat": told["seat"], "name": told["name"], "to": told["to"]}
        for told in (event.heard_by(None) for event in events)
        if told["kind"] == "seat_changed"
    ]


async def replay(
    ledger: Ledger, table_id: str, caller: Caller, seat: int | None, shown: bool, wanted: range
) -> Replay:
    """Frames from a seat's view, a spectator's, or with everything `shown`."""
    async with ledger.quotas.reading(caller.client):
        return await _replay(ledger, table_id, seat, shown, wanted)


async def _replay(
    ledger: Ledger, table_id: str, seat: int | None, shown: bool, wanted: range
) -> Replay:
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

    outline = await ledger.pacer.gather(starmap(_outline, enumerate(line)))
    with rules_at(table):
        frames = await ledger.pacer.gather(
            map(frame, range(wanted.start, min(wanted.stop, len(line))))
        )
    changes = await ledger.pacer.gather(starmap(_seat_changes, enumerate(line)))
    return {"steps": outline, "frames": frames, "seat_changes": list(chain(*changes))}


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
