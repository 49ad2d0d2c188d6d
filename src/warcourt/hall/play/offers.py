"""What the people at a table can agree on: to start, pause, abort, draw or play again."""

from collections.abc import Collection

from warcourt.core.events import Event
from warcourt.games import registry
from warcourt.hall.play import rematch
from warcourt.hall.tables.absence import connected_seats
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.draft import Draft, Snapshot, check_playing, check_unfinished
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.tables.table import Offer, Table
from warcourt.hall.wire.answers import GameResult, OfferKind
from warcourt.hall.wire.errors import ConflictError, ForbiddenError, InvalidError


async def propose(
    ledger: Ledger, table_id: str, caller: Caller, kind: OfferKind, without_absent: bool = False
) -> Snapshot:
    """A rematch is a new table, and meets the same quotas."""
    if kind == "rematch":
        ledger.quotas.spend_on_table(caller.client)
        table = (await ledger.fresh(table_id)).table
        await ledger.quotas.check_unfinished_tables(table.seats[caller.seated_at(table)].user or "")
    elif without_absent:
        raise InvalidError("malformed", "`without_absent` is only for a rematch")

    def edit(draft: Draft) -> None:
        if kind == "challenge":
            _accept_challenge(draft, caller)
        elif kind == "rematch":
            here = connected_seats(draft.table, ledger.heartbeat)
            _offer_rematch(draft, caller, here, without_absent)
        else:
            offer(draft, caller, kind)

    return (await ledger.change(table_id, edit))[0]


def offer(draft: Draft, caller: Caller, kind: OfferKind) -> None:
    """Propose something, or accept it. It takes effect once every person has agreed."""
    table = draft.table
    if kind == "abort" and _may_abort_alone(draft, caller):
        check_unfinished(table)
        draft.abandon()
        return
    if not set(_voters(table, kind)) <= _agree(table, caller, kind):
        return
    table.offer = None
    if kind == "pause":
        table.status = "paused"
    elif kind == "abort":
        draft.abandon()
    else:
        _draw(draft)


def _agree(table: Table, caller: Caller, kind: OfferKind) -> set[int]:
    """Returns the seats that have now agreed."""
    mine = _voting_seats(table, caller, kind)
    _check_possible(table, kind)
    earlier = table.offer.agreed if table.offer and table.offer.kind == kind else ()
    table.offer = Offer(kind, tuple(sorted({*earlier, *mine})))
    return set(table.offer.agreed)


def _offer_rematch(
    draft: Draft, caller: Caller, connected: Collection[int], without_absent: bool
) -> None:
    table = draft.table
    agreed = _agree(table, caller, "rematch")
    awaited = set(_voters(table, "rematch")) - agreed - set(rematch.walked_out(table, connected))
    if not (awaited & set(connected) if without_absent else awaited):
        table.offer = None
        rematch.make(draft, agreed, caller.seated_at(table))


def _accept_challenge(draft: Draft, caller: Caller) -> None:
    """The table starts by itself once it can. Accepting again after that does no harm."""
    table = draft.table
    caller.seated_at(table)
    if table.challenge:
        _agree(table, caller, "challenge")
    elif table.is_closed or not table.ranked:
        raise ConflictError("no_challenge", "no challenge waits at this table")


def decline(draft: Draft, caller: Caller) -> None:
    """Turn down the offer on the table, or withdraw it."""
    standing = draft.table.offer
    _voting_seats(draft.table, caller, standing.kind if standing else "rematch")
    if standing and draft.table.challenge:
        agreed = caller.seated_at(draft.table) in standing.agreed
        draft.abandon("withdrawn" if agreed else "declined")
    draft.table.offer = None


def resume(draft: Draft, caller: Caller) -> None:
    """A pause lasts only while everyone wants it."""
    _voting_seats(draft.table, caller, "pause")
    if draft.table.status != "paused":
        raise ConflictError("not_paused", "the game is not paused")
    if draft.table.event is not None and draft.table.event.paused:
        raise ForbiddenError("event_table", "only the organiser can end the organiser's pause")
    draft.table.status = "playing"


def _may_abort_alone(draft: Draft, caller: Caller) -> bool:
    table = draft.table
    if not draft.is_readable:
        return caller.is_host_of(table) or bool(caller.seats_at(table))
    return caller.is_host_of(table) and (table.status == "waiting" or not table.online)


def _voters(table: Table, kind: OfferKind) -> list[int]:
    return [
        index
        for index, seat in enumerate(table.seats)
        if seat.kind == "human" and (kind == "rematch" or not seat.forfeited)
    ]


def _voting_seats(table: Table, caller: Caller, kind: OfferKind) -> list[int]:
    seat = caller.seated_at(table)
    if seat not in _voters(table, kind):
        raise ForbiddenError("forfeited", "you have left this game")
    return table.seats_of(table.seats[seat].user)


def _check_possible(table: Table, kind: OfferKind) -> None:
    if kind == "challenge":
        return
    if kind == "rematch":
        if not table.is_closed:
            raise ConflictError("not_finished", "a rematch comes after the game")
        if table.rematch is not None:
            raise ConflictError("rematch_exists", "the rematch has already been made")
        if table.status == "aborted" and any(seat.kind == "open" for seat in table.seats):
            raise ConflictError("seat_empty", "a rematch needs someone in every seat")
        return
    if kind == "pause" or table.status != "paused":
        check_playing(table)
    if kind == "abort" and table.event is not None:
        raise ForbiddenError("event_table", "only the organiser can void an event's game")
    if kind == "abort" and table.ranked and any(seat.forfeited for seat in table.seats):
        raise ConflictError("ranked", "someone has already lost this ranked game, so it counts")
    if kind == "draw" and not registry.game(table.game).allows_agreed_draw:
        raise InvalidError("no_draws", "this game cannot be drawn by agreement")
    if kind == "draw" and any(seat.kind != "human" for seat in table.seats):
        raise InvalidError("no_draws", "a bot does not agree to a draw")


def _draw(draft: Draft) -> None:
    result: GameResult = {
        "winners": [],
        "scores": draft.state.scores(),
        "ranks": [1] * len(draft.table.seats),
        "reason": "agreed_draw",
    }
    draft.note([Event("agreed", {"outcome": "draw"})])
    draft.close("finished", result)
