"""Making, changing and ending an event, and who plays in it."""

from typing import cast

import orjson
from sqlalchemy import Connection

from warcourt.core.errors import quoted
from warcourt.games import registry
from warcourt.hall.events import plan as stored
from warcourt.hall.events import schedule
from warcourt.hall.events.plan import Event
from warcourt.hall.play.opening import time_control
from warcourt.hall.runtime import ids
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.wire.errors import ConflictError, ForbiddenError, InvalidError
from warcourt.hall.wire.events import NewEvent, Plan
from warcourt.store.door import acts
from warcourt.store.door.acts import Act
from warcourt.store.events import events
from warcourt.store.events.events import EventRow
from warcourt.store.users import Account

_FIXED_BY_THE_START = ("game", "kind", "options", "table_size", "legs", "venue", "rated")


async def create(ledger: Ledger, caller: Caller, request: NewEvent) -> str:
    organiser = caller.acting_as("organiser").id
    ledger.quotas.rates.spend("tables", caller.client)
    plan, now = _checked_plan(request), ledger.heartbeat.wall()
    row = EventRow(ids.new_id(), 0, organiser, "open", 0, None, now, orjson.dumps(plan))

    def add(connection: Connection) -> None:
        _check_start_is_ahead(plan, now)
        events.add(connection, row._replace(due_at=plan["starts_at"]))
        acts.record(connection, Act(now, organiser, "event_made", detail=plan["name"]))

    await ledger.database.write(add)
    return row.id


def change(
    connection: Connection, event_id: str, caller: Caller, now: float, request: NewEvent
) -> None:
    event = stored.hold(connection, event_id)
    organiser = event.check_run_by(caller)
    event.check_not_over()
    plan, due_at = _checked_plan(request), event.row.due_at
    if event.row.round:
        due_at = 0
        _check_fits_the_rounds_played(event, plan)
        plan["starts_at"] = plan["starts_at"] or event.plan["starts_at"]
        if not schedule.is_all_play_all(event):
            plan["rounds"] = plan["rounds"] or event.plan["rounds"]
    elif plan["starts_at"] != event.plan["starts_at"]:
        _check_start_is_ahead(plan, now)
        due_at = plan["starts_at"]
    if plan["capacity"] < len(event.active):
        raise ConflictError("too_few_places", f"{len(event.active)} members have signed up already")
    events.change(connection, event_id, plan=orjson.dumps(plan), due_at=due_at)
    acts.record(connection, Act(now, organiser, "event_changed", detail=plan["name"]))


def end(connection: Connection, event_id: str, caller: Caller, now: float) -> None:
    """No more rounds are paired. Games under way still count when they end."""
    event = stored.hold(connection, event_id)
    organiser = event.check_run_by(caller)
    if not event.is_over:
        status = "finished" if event.row.round else "cancelled"
        events.change(connection, event_id, status=status, due_at=None)
        acts.record(connection, Act(now, organiser, "event_ended", detail=event.plan["name"]))


def enter(
    connection: Connection, event_id: str, caller: Caller, now: float, member: Account
) -> None:
    event = stored.hold(connection, event_id)
    _check_speaks_for(event, caller, member)
    if member.id in event.active:
        return
    check_may_play(member)
    if refusal := why_not_enter(event, caller):
        raise refusal
    events.enter(connection, event_id, member.id)
    _log_if_for_another(
        connection, event, Act(now, caller.signed_in().id, "event_entered", member.id)
    )


def withdraw(
    connection: Connection, event_id: str, caller: Caller, now: float, member: Account
) -> None:
    """They are not paired again. Their results stand, and a game under way goes on."""
    event = stored.hold(connection, event_id)
    _check_speaks_for(event, caller, member)
    event.check_not_over()
    if member.id not in event.active:
        return
    if any(member.id in pairing.players for pairing in event.pairings):
        events.change_entrant(connection, event_id, member.id, withdrawn=True)
    else:
        events.strike_off(connection, event_id, member.id)
    events.wake(connection, event_id)
    act = Act(now, caller.signed_in().id, "event_withdrawn", member.id)
    _log_if_for_another(connection, event, act)


def why_not_enter(event: Event, caller: Caller) -> ConflictError | None:
    if event.is_over:
        return ConflictError("event_over", "this event is over")
    if event.row.round and event.plan["kind"] == "knockout":
        return ConflictError("entries_closed", "nobody can join a knockout after its start")
    if event.row.round and not (event.plan["late_entries"] or event.is_run_by(caller)):
        return ConflictError("entries_closed", "this event has started: ask its organiser")
    if len(event.active) >= event.plan["capacity"]:
        return ConflictError("event_full", f"all {event.plan['capacity']} places are taken")
    return None


def check_may_play(member: Account) -> None:
    if member.banned:
        raise ForbiddenError("member_banned", f"{quoted(member.name)} is banned")


def _check_speaks_for(event: Event, caller: Caller, member: Account) -> None:
    if caller.account()[0] != member.id:
        event.check_run_by(caller)


def _log_if_for_another(connection: Connection, event: Event, act: Act) -> None:
    if act.actor != act.subject:
        acts.record(connection, act._replace(detail=event.plan["name"]))


def _checked_plan(request: NewEvent) -> Plan:
    game = registry.game(request.game)
    if "players" in request.options:
        raise InvalidError("bad_plan", "an event has no option `players`: give its `table_size`")
    if request.kind == "knockout" and request.rounds is not None:
        raise InvalidError("bad_plan", "a knockout has as many rounds as its field needs")
    if request.kind != "league" and request.legs != 1:
        raise InvalidError("bad_plan", "only a league has more than one leg")
    if request.venue == "real" and (request.rated or request.clock):
        raise InvalidError("bad_plan", "games on real tables have no rating and no clock here")
    # Any table may turn out smaller, when the field does not divide evenly.
    for players in range(request.table_size, 1, -1):
        options = game.resolve({**request.options, "players": players})
        if game.automatic_seats(options):
            raise InvalidError("automatic_seat", "every seat of an event is a member's")
        game.start(0, options)
    del options["players"]
    checked = {"game": game.name, "options": options, "clock": time_control(request.clock)}
    return cast(Plan, request.model_dump() | checked)


def _check_start_is_ahead(plan: Plan, now: float) -> None:
    if plan["starts_at"] is not None and plan["starts_at"] < now:
        raise InvalidError("start_in_past", "that start has passed: choose a later one, or none")


def _check_fits_the_rounds_played(event: Event, plan: Plan) -> None:
    old, new = dict(event.plan), dict(plan)
    for name in _FIXED_BY_THE_START:
        if old[name] != new[name]:
            raise ConflictError(
                "event_started", f"`{name}` cannot change once an event has started"
            )
    if plan["rounds"] is not None and plan["rounds"] < event.row.round:
        raise ConflictError("too_few_rounds", f"{event.row.round} rounds have been paired already")
