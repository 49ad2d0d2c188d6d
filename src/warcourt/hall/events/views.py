"""All that is told of events and of results from real tables."""

from sqlalchemy import Connection

from warcourt.hall.events import plan as stored
from warcourt.hall.events import real_tables, schedule
from warcourt.hall.events.organising import why_not_enter
from warcourt.hall.events.plan import Event, read_plan
from warcourt.hall.events.rounds import why_not_pair
from warcourt.hall.events.standings import TIE_BREAKS, standings
from warcourt.hall.tables.callers import Caller
from warcourt.hall.wire.events import (
    EventDetail,
    EventRound,
    EventStanding,
    EventSummary,
    PairingInfo,
    ResultInfo,
)
from warcourt.store.events import events, real_results
from warcourt.store.events.pairings import Pairing
from warcourt.store.events.real_results import RealResult

_MOST_LISTED = 100
_DECIMALS = 3


def event_list(connection: Connection, caller: Caller) -> list[EventSummary]:
    rows = events.newest(connection, ("open", "running"), _MOST_LISTED)
    rows += events.newest(connection, ("finished",), _MOST_LISTED)
    counts = events.head_counts(connection, [row.id for row in rows])
    mine = events.entered_by(connection, caller.user.id) if caller.user else set()
    return [
        {
            "id": row.id,
            "plan": read_plan(row.plan),
            "status": row.status,
            "round": row.round,
            "players": counts.get(row.id, 0),
            "entered": row.id in mine,
        }
        for row in rows
    ]


def event_detail(connection: Connection, event_id: str, caller: Caller) -> EventDetail:
    event = stored.read(connection, event_id)
    entered = caller.user is not None and caller.user.id in event.active
    return {
        "id": event.id,
        "plan": event.plan,
        "status": event.row.status,
        "round": event.row.round,
        "players": len(event.active),
        "entered": entered,
        "organiser": events.name_of(connection, event.row.organiser),
        "is_organiser": event.is_run_by(caller),
        "can_enter": why_not_enter(event, caller) is None,
        "can_pair": why_not_pair(event) is None,
        "tie_breaks": list(TIE_BREAKS[event.plan["kind"]]),
        "standings": _standings(event),
        "rounds": _rounds(connection, event, caller),
    }


def _standings(event: Event) -> list[EventStanding]:
    active = set(event.active)
    return [
        {
            "place": line.place,
            "name": event.names[line.player],
            "points": round(float(line.points), _DECIMALS),
            "games": line.games,
            "wins": line.wins,
            "byes": line.byes,
            "reached": line.reached,
            "tie_breaks": [round(float(value), _DECIMALS) for value in line.tie_breaks],
            "withdrawn": line.player not in active,
        }
        for line in standings(event)
    ]


def _rounds(connection: Connection, event: Event, caller: Caller) -> list[EventRound]:
    entered = {(one.round, one.number): one for one in real_results.of_event(connection, event.id)}

    def told(pairing: Pairing) -> PairingInfo:
        result = entered.get((pairing.round, pairing.number))
        return {
            "number": pairing.number,
            "players": [event.names[player] for player in pairing.players],
            "table": pairing.table_id,
            "outcome": pairing.outcome,
            "places": list(pairing.places),
            "result": None if result is None else _result(connection, result, caller, event),
        }

    return [
        {
            "number": number,
            "date": schedule.date_of(event, number),
            "pairings": [told(pairing) for pairing in event.in_round(number)],
        }
        for number in range(1, max(event.row.round, schedule.planned_rounds(event)) + 1)
    ]


def result_list(connection: Connection, caller: Caller) -> list[ResultInfo]:
    """What waits for a word, then the caller's own results. An organiser gets everyone's."""
    user, _ = caller.account()
    whose = None if caller.has_role("organiser") else user
    found = real_results.latest(connection, whose, _MOST_LISTED, confirmed=False)
    found += real_results.latest(connection, whose, _MOST_LISTED, confirmed=True)
    within = {one: stored.read(connection, one) for one in {r.event_id for r in found} if one}
    return [_result(connection, one, caller, within.get(one.event_id or "")) for one in found]


def result_info(connection: Connection, result_id: str, caller: Caller) -> ResultInfo:
    result = real_tables.found(connection, result_id)
    event = stored.read(connection, result.event_id) if result.event_id else None
    return _result(connection, result, caller, event)


def _result(
    connection: Connection, result: RealResult, caller: Caller, event: Event | None
) -> ResultInfo:
    names = {one.user_id: one.name for one in result.players}
    return {
        "id": result.id,
        "game": result.game,
        "played_at": result.played_at,
        "players": [
            {
                "name": one.name,
                "guest": one.user_id is None,
                "place": one.place,
                "score": one.score,
                "picks": one.picks,
            }
            for one in result.players
        ],
        "entered_by": names.get(result.reporter) or events.name_of(connection, result.reporter),
        "confirmed": result.confirmer is not None,
        "event": result.event_id,
        "can_confirm": real_tables.may_confirm(result, caller, event),
        "can_remove": real_tables.may_remove(result, caller, event),
    }
