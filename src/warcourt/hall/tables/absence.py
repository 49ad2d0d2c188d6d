"""Who is at a table, who has left it, and who may give a deserted seat away."""

from warcourt.hall.runtime.heartbeat import Heartbeat
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.table import Table

# How long someone must have kept the table waiting, unseen, before they may be replaced.
GRACE_SECONDS = 120
GRACE_SECONDS_PAUSED = 86_400


def connected_seats(table: Table, heartbeat: Heartbeat) -> set[int]:
    return {
        seat
        for process, here in table.present.items()
        if process in heartbeat.alive
        for seat in here.seats
    }


def is_replaceable(table: Table, index: int, heartbeat: Heartbeat) -> bool:
    """Whether this seat may be handed over: it is awaited in vain, or nobody holds it."""
    seat = table.seats[index]
    if not _takes_substitutes(table) or seat.forfeited:
        return False
    if seat.kind != "human":
        return seat.kind == "open" or bool(seat.former_users)
    if seat.user == table.host if table.status == "waiting" else table.player != index:
        return False
    return _is_deserted(table, index, heartbeat)


def acting_hosts(table: Table, heartbeat: Heartbeat) -> list[int]:
    """While the host is out of a game or away from it, those who play on can fill its seats."""
    if not _takes_substitutes(table) or table.status == "waiting":
        return []
    hosts = table.seats_of(table.host)
    if not all(table.seats[at].forfeited or _is_deserted(table, at, heartbeat) for at in hosts):
        return []
    return [at for at, seat in enumerate(table.seats) if seat.is_playing_person and at not in hosts]


def is_acting_host(table: Table, caller: Caller, heartbeat: Heartbeat) -> bool:
    return not set(caller.seats_at(table)).isdisjoint(acting_hosts(table, heartbeat))


def _takes_substitutes(table: Table) -> bool:
    return table.online and table.host is not None and not table.ranked and not table.is_closed


def _is_deserted(table: Table, index: int, heartbeat: Heartbeat) -> bool:
    seen_at = max(table.seats[index].here_at, table.asked_at)
    if table.clock is not None:
        seen_at = max(seen_at, table.clock.away_until(index))
    for process, presence in table.present.items():
        if index in presence.seats:
            if process in heartbeat.alive:
                return False
            seen_at = max(seen_at, heartbeat.shaken_at)
    return heartbeat.now().service - seen_at >= _grace(table)


def _grace(table: Table) -> float:
    if table.clock is not None and table.clock.kind == "days":
        return table.clock.seconds / 2
    return GRACE_SECONDS_PAUSED if table.status == "paused" else GRACE_SECONDS
