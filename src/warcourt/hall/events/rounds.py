"""Moves an event on: pairs a round and deals its tables, or closes the event.

A round is worked out from one revision of its event, and stored with all its tables in one
transaction that requires that revision still. So it is there whole or not at all, and only once.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import orjson
from sqlalchemy import Connection

from warcourt.hall.events import plan as stored
from warcourt.hall.events import schedule, tidings
from warcourt.hall.events.plan import Event
from warcourt.hall.play.opening import deal
from warcourt.hall.runtime.background import report
from warcourt.hall.runtime.heartbeat import Moment
from warcourt.hall.tables import ratings
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.draft import Draft
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.tables.table import EventTie, Seat
from warcourt.hall.wire.errors import ConflictError
from warcourt.store import tables
from warcourt.store.database import RaceLostError, UnavailableError
from warcourt.store.door import acts
from warcourt.store.door.acts import Act
from warcourt.store.events import events, pairings
from warcourt.store.events.pairings import Pairing

_ATTEMPTS = 10
_SECONDS_AFTER_A_FAILURE = 60


def why_not_pair(event: Event) -> ConflictError | None:
    if event.is_over:
        return ConflictError("event_over", "this event is over")
    if schedule.waits_for_results(event):
        return ConflictError("round_unfinished", "a game of this round has no result yet")
    if len(event.active) < 2:
        return ConflictError("too_few_players", "a round takes at least two players")
    if not schedule.has_round_left(event):
        return ConflictError("no_round_left", "every round has been paired")
    return None


async def pair(ledger: Ledger, event_id: str, caller: Caller, round: int) -> None:
    """The organiser has a round paired now. Asking for one that has been does nothing."""
    for _ in range(_ATTEMPTS):
        event = await ledger.database.read(stored.read, event_id)
        organiser = event.check_run_by(caller)
        if round <= event.row.round:
            return None
        if round > event.row.round + 1:
            raise ConflictError("not_next_round", f"round {event.row.round + 1} comes first")
        if refusal := why_not_pair(event):
            raise refusal
        with suppress(RaceLostError):
            return await _pair(ledger, event, organiser)
    raise ConflictError("busy", "this event is changing too fast: try again")


async def advance_all(ledger: Ledger) -> None:
    """Do what has fallen due. An event that cannot go on holds up no other."""
    now = ledger.heartbeat.wall()
    for event_id in await ledger.database.read(events.due, now):
        try:
            await advance(ledger, event_id)
        except UnavailableError:
            raise
        except Exception as error:
            report(error)
            later = now + _SECONDS_AFTER_A_FAILURE
            await ledger.database.write(events.change, event_id, due_at=later)


async def advance(ledger: Ledger, event_id: str) -> None:
    """If another change gets in first, the event stays due, and the next look sees both."""
    event = await ledger.database.read(stored.read, event_id)
    moment = ledger.heartbeat.now()
    if event.row.due_at is None or event.row.due_at > moment.wall:
        return
    due_at = schedule.next_round_due(event)
    with suppress(RaceLostError):
        if due_at is not None and due_at <= moment.wall:
            await _pair(ledger, event, None)
        else:
            await ledger.database.write(_rest_or_close, event, moment)


def _rest_or_close(connection: Connection, event: Event, moment: Moment) -> None:
    _claim(connection, event)
    if event.row.status == "open":
        # A start that has passed for want of players waits for the organiser.
        starts_at = event.plan["starts_at"]
        ahead = starts_at if starts_at and starts_at > moment.wall else None
        events.change(connection, event.id, due_at=ahead)
    elif event.row.status == "running" and event.is_settled and not schedule.has_round_left(event):
        events.change(connection, event.id, status="finished", due_at=None)
        tidings.of_the_end(connection, moment, event)
    else:
        events.change(connection, event.id, due_at=schedule.next_round_due(event))


def _claim(connection: Connection, event: Event) -> None:
    held = events.hold(connection, event.id)
    if held is None or held.revision != event.row.revision + 1:
        raise RaceLostError


async def _pair(ledger: Ledger, event: Event, organiser: str | None) -> None:
    game = event.plan["game"]
    skills = await ledger.database.read(ratings.current, event.active, game)
    rated = {one.user_id: ratings.shown(one.mu) for one in skills}
    is_first = event.row.round == 0
    if is_first:
        event = _at_the_start(event, rated, ledger.heartbeat.wall())
    # In a thread, since a large field may take seconds.
    new = await asyncio.to_thread(schedule.next_round, event)
    moment = await ledger.heartbeat.certain_now()
    writes = []
    for index, pairing in enumerate(new):
        if event.plan["venue"] == "online" and pairing.outcome is None:
            draft = _dealt(event, pairing, rated, moment)
            writes.append(draft.sealed()[0])
            new[index] = pairing._replace(table_id=draft.table.id)
            await asyncio.sleep(0)

    def store(connection: Connection) -> None:
        _claim(connection, event)
        if is_first:
            for seed, entrant in enumerate(event.entrants, 1):
                events.change_entrant(connection, event.id, entrant.user_id, seed=seed)
        tables.store(connection, writes)
        pairings.add(connection, event.id, new)
        begun: dict[str, Any] = {"status": "running", "round": new[0].round, "due_at": 0}
        events.change(connection, event.id, plan=orjson.dumps(event.plan), **begun)
        tidings.of_a_round(connection, moment, event, new)
        if organiser is not None:
            detail = f"{event.plan['name']} ({new[0].round})"
            acts.record(connection, Act(moment.wall, organiser, "event_paired", detail=detail))

    await ledger.database.write(store)


def _at_the_start(event: Event, rated: dict[str, int], now: float) -> Event:
    """Seed the field by rating, and fix what later entries and withdrawals must not move."""
    plan = event.plan.copy()
    if plan["starts_at"] is None or event.row.due_at is None:
        # It had no date, or that passed for want of players. Later rounds count from today.
        plan["starts_at"] = now
    if plan["kind"] != "knockout" and not schedule.is_all_play_all(event):
        plan["rounds"] = schedule.planned_rounds(event)
    seeded = sorted(event.entrants, key=lambda one: -rated.get(one.user_id, 0))
    return replace(event, plan=plan, entrants=seeded)


def _dealt(event: Event, pairing: Pairing, rated: dict[str, int], moment: Moment) -> Draft:
    plan = event.plan
    seats = [
        Seat("human", name, user=user, account=name, rating=rated[user] if plan["rated"] else None)
        for user, name in zip(pairing.players, map(event.names.get, pairing.players), strict=True)
    ]
    traits: dict[str, Any] = {
        "online": True,
        "public": True,
        "ranked": plan["rated"],
        "event": EventTie(event.id, plan["name"], pairing.round, pairing.number),
    }
    draft = deal(plan["game"], plan["options"], seats, moment, plan["clock"], None, **traits)
    unseen = [replace(seat, seen_at=0.0) for seat in draft.table.seats]
    draft.table.seats = _turned(unseen, draft.state.active_seat())
    draft.settle()
    return draft


def _turned(seats: Sequence[Seat], first: int) -> tuple[Seat, ...]:
    """The deal says which seat begins, and the pairing who sits there."""
    return tuple(seats[(index - first) % len(seats)] for index in range(len(seats)))
