"""The one filter on all that is told of a table: it lists what a caller may know."""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar, cast

import orjson

from warcourt.core.events import Json
from warcourt.core.state import State
from warcourt.hall.runtime.heartbeat import Heartbeat
from warcourt.hall.tables import absence
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.draft import Snapshot
from warcourt.hall.tables.ledger import Ledger, rules_at
from warcourt.hall.tables.steps import events_of, unpack
from warcourt.hall.tables.table import Seat, Table
from warcourt.hall.wire.answers import (
    ChatMessage,
    Frame,
    SeatInfo,
    TableAnswer,
    TableEvent,
    TableInfo,
    TableSummary,
)
from warcourt.hall.wire.requests import MAX_SEQ
from warcourt.store import tables
from warcourt.store.tables import Message, Step

Item = TypeVar("Item")

MOST_FRAMES = 60
MOST_MESSAGES = 200
# More steps than this are told in slices.
_FEW_STEPS = 8
_SAME_MOMENT_SECONDS = 0.05
_MOST_RECENT = 256


class Detail(NamedTuple):
    """The optional parts of an answer."""

    since: int | None = None
    explain: bool = False
    frames: bool = False


class _Told(NamedTuple):
    table: Table
    alive: frozenset[str]
    at: float
    info: TableInfo


_RECENT: dict[str, _Told] = {}


def _back_at(table: Table, index: int, heartbeat: Heartbeat) -> float | None:
    if table.clock is None or not table.clock.away or table.is_closed:
        return None
    moment, until = heartbeat.now(), table.clock.away_until(index)
    return moment.wall_at(until) if until > moment.service else None


def seats_info(table: Table, heartbeat: Heartbeat) -> list[SeatInfo]:
    connected = absence.connected_seats(table, heartbeat)
    acting_hosts = absence.acting_hosts(table, heartbeat)
    return [
        {
            "kind": seat.kind,
            "name": seat.name,
            "bot": seat.bot,
            "account": seat.account,
            "rating": seat.rating,
            "rating_change": seat.rating_change,
            "forfeited": seat.forfeited,
            "connected": seat.kind == "human" and index in connected,
            "replaceable": absence.is_replaceable(table, index, heartbeat),
            "acting_host": index in acting_hosts,
            "invited": seat.invitation is not None,
            "back_at": _back_at(table, index, heartbeat),
        }
        for index, seat in enumerate(table.seats)
    ]


def _common_info(table: Table, heartbeat: Heartbeat) -> TableInfo:
    """As a stranger is told it."""
    offer = table.offer
    return {
        "id": table.id,
        "game": table.game,
        "options": table.options,
        "status": table.status,
        "seq": table.seq,
        "round": table.round,
        "player": table.player,
        "seats": seats_info(table, heartbeat),
        "mine": [],
        "is_host": False,
        "replaced_at": None,
        "offer": None if offer is None else {"kind": offer.kind, "agreed": list(offer.agreed)},
        "rematch": table.rematch,
        "result": table.result,
        "clock": None if table.clock is None else table.clock.shown(heartbeat.now().service),
        "online": table.online,
        "public": table.public,
        "ranked": table.ranked,
        "hints": table.hints,
        "imported": table.imported,
        "event": None if table.event is None else cast(TableEvent, asdict(table.event)),
    }


def _info(table: Table, caller: Caller, common: TableInfo) -> TableInfo:
    info = common.copy()
    info["mine"], info["is_host"] = caller.seats_at(table), caller.is_host_of(table)
    if caller.user is not None:
        info["replaced_at"] = table.seat_taken_from(caller.user.id)
    return info


def _recent_info(table: Table, heartbeat: Heartbeat) -> TableInfo:
    """A move is told in its answer and on each socket, all at once: they share this part."""
    now, known = heartbeat.wall(), _RECENT.get(table.id)
    if (
        known
        and known.table is table
        and known.alive is heartbeat.alive
        and 0 <= now - known.at < _SAME_MOMENT_SECONDS
    ):
        return known.info
    info = _common_info(table, heartbeat)
    _RECENT.pop(table.id, None)
    if len(_RECENT) >= _MOST_RECENT:
        del _RECENT[next(iter(_RECENT))]
    _RECENT[table.id] = _Told(table, heartbeat.alive, now, info)
    return info


def summary(table: Table, caller: Caller, heartbeat: Heartbeat) -> TableSummary:
    # A list is a user's: a token that came with the request is for one table at most.
    info = _info(table, replace(caller, seat_token=None), _common_info(table, heartbeat))
    return {
        **info,
        "your_turn": table.person_to_move in info["mine"],
        "created_at": table.created_at,
        "updated_at": table.updated_at,
    }


@lru_cache(maxsize=256)
def _view(state: State, viewer: int | None) -> Json:
    """A committed state never changes, and a move's answer and its frame show the same view.

    It is kept as the text that is sent: hundreds of small objects cost more to keep and to free.
    """
    text = orjson.dumps(state.view(viewer), option=orjson.OPT_NON_STR_KEYS)
    return cast(Json, orjson.Fragment(text))


async def answer(ledger: Ledger, snapshot: Snapshot, caller: Caller, detail: Detail) -> TableAnswer:
    """A game that cannot be read has an empty view, so that ending it can be answered."""
    table = snapshot.table
    # Even a few steps of an imported game may hold thousands of events.
    if detail.since is not None and (table.seq - detail.since > MOST_FRAMES or table.imported):
        async with ledger.quotas.reading(caller.client):
            return await _answer(ledger, snapshot, caller, detail)
    return await _answer(ledger, snapshot, caller, detail)


async def _answer(
    ledger: Ledger, snapshot: Snapshot, caller: Caller, detail: Detail
) -> TableAnswer:
    table, state, heartbeat = snapshot.table, snapshot.readable, ledger.heartbeat
    # Whoever saw the deal of a challenge could accept only good ones.
    if state is None or table.challenge:
        state, detail = None, Detail()
    seat = caller.seat_at(table)
    # Nobody sees a hand before the game is on, or they could stay only for good ones.
    viewer = None if table.status == "waiting" else seat
    # A practice table lets a person hold a seat that the rules play, but not know its secrets.
    if table.practice and not table.is_closed and seat in table.automatic_seats:
        viewer = None
    decides = seat is not None and table.person_to_move == seat
    steps = []
    if detail.since is not None:
        steps = await ledger.steps(snapshot, detail.since + 1, table.seq)
    with rules_at(table):
        legal = state.legal_actions() if state and decides else []
        names = [state.action_name(action) for action in legal] if state else []
        told: TableAnswer = {
            **_info(table, caller, _recent_info(table, heartbeat)),  # type: ignore[typeddict-item]
            "seat": seat,
            "view": _view(state, viewer) if state else {},
            "actions": names,
            "can_undo": decides and bool(table.undo_to),
            "spectators": sum(
                here.spectators
                for process, here in table.present.items()
                if process in heartbeat.alive
            ),
            "removed": list(table.removed),
            "muted": [] if seat is None else list(table.seats[seat].muted),
        }
        if state and detail.explain:
            told["explanations"] = dict(zip(names, map(state.explain, legal), strict=True))
        if detail.since is not None:
            heard = await _each(ledger, partial(_heard, viewer), steps)
            told["events"] = [event for some in heard for event in some]
            if detail.frames:
                frame = partial(_frame, snapshot, viewer)
                told["frames"] = await _each(ledger, frame, steps[-MOST_FRAMES:])
    return told


def _heard(viewer: int | None, step: Step) -> list[Json]:
    return [{**event.heard_by(viewer), "seq": step.seq} for event in events_of(step)]


def _frame(snapshot: Snapshot, viewer: int | None, step: Step) -> Frame:
    is_last = step.seq == snapshot.table.seq
    view = _view(snapshot.state, viewer) if is_last else unpack(step.position).view(viewer)
    return {"seq": step.seq, "player": step.player, "view": view}


async def _each(ledger: Ledger, tell: Callable[[Step], Item], steps: list[Step]) -> list[Item]:
    lazy = map(tell, steps)
    return list(lazy) if len(steps) <= _FEW_STEPS else await ledger.pacer.gather(lazy)


async def chat(
    ledger: Ledger, table: Table, caller: Caller, after: int, before: int = MAX_SEQ
) -> list[ChatMessage]:
    """The latest messages between those numbers, but for those whom the caller has muted."""
    seat = caller.seat_at(table)
    if not (numbers := range(after + 1, min(before, table.messages + 1))):
        return []
    listener = Seat("open") if seat is None else table.seats[seat]
    found = await ledger.database.read(
        tables.latest_messages,
        table.id,
        numbers,
        listener.muted,
        MOST_MESSAGES,
        listener.muted_users,
    )
    return list(map(chat_message, found))


def chat_message(one: Message) -> ChatMessage:
    return {
        "number": one.number,
        "seat": one.seat,
        "name": one.name,
        "text": one.text,
        "at": one.at,
    }
