"""What a seat does in its game: move, undo, resign, and ask about an action."""

from collections.abc import Sequence

from warcourt.core.events import Json
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.draft import Draft, Snapshot, check_decides, check_seq, check_unfinished
from warcourt.hall.tables.ledger import Ledger, rules_at
from warcourt.hall.wire.errors import ConflictError, InvalidError


async def move(
    ledger: Ledger, table_id: str, caller: Caller, seq: int, names: Sequence[str]
) -> Snapshot:
    def edit(draft: Draft) -> None:
        seat = caller.seated_at(draft.table)
        check_seq(draft.table, seq)
        check_decides(draft.table, seat)
        draft.play(seat, names)

    return (await ledger.change(table_id, edit))[0]


async def undo(ledger: Ledger, table_id: str, caller: Caller, seq: int | None) -> Snapshot:
    snapshot = await ledger.fresh(table_id)
    seen = snapshot.table
    seat = caller.seated_at(seen)
    check_seq(seen, seen.seq if seq is None else seq)
    check_decides(seen, seat)
    if not seen.undo_to:
        message = "undo stops at a revealed secret and at another seat's decision"
        raise ConflictError("nothing_to_undo", message)
    (target,) = await ledger.steps(snapshot, seen.undo_to[-1], seen.undo_to[-1])

    def edit(draft: Draft) -> None:
        check_seq(draft.table, seen.seq)
        check_decides(draft.table, seat)
        draft.undo(seat, target)

    return (await ledger.change(table_id, edit))[0]


async def resign(ledger: Ledger, table_id: str, caller: Caller) -> Snapshot:
    def edit(draft: Draft) -> None:
        seat = caller.seated_at(draft.table)
        check_unfinished(draft.table)
        if draft.table.status == "waiting":
            raise ConflictError("not_started", "the game has not started: leave or abort it")
        if draft.table.seats[seat].forfeited:
            raise ConflictError("already_forfeited", "you have already left this game")
        if seat in draft.table.automatic_seats:
            raise InvalidError("automatic_seat", f"the rules play seat {seat}: it cannot resign")
        draft.forfeit(seat, "resigned")

    return (await ledger.change(table_id, edit))[0]


async def explain(ledger: Ledger, table_id: str, caller: Caller, name: str) -> Json:
    snapshot = await ledger.fresh(table_id)
    # An explanation draws on what the deciding seat knows, so nobody else may have one.
    check_decides(snapshot.table, caller.seated_at(snapshot.table))
    with rules_at(snapshot.table):
        return snapshot.state.explain(snapshot.state.action_id(name))
