"""What a change gives people to be told. It is written with the change, and worded later."""

from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

import orjson
from sqlalchemy import Connection

from warcourt.hall.runtime.heartbeat import Moment
from warcourt.hall.runtime.ids import new_id
from warcourt.hall.tables.table import PLAYED_ELSEWHERE, Table
from warcourt.store.notices import outbox
from warcourt.store.notices.outbox import DEADLINE, Waiting

_LONGEST_WARNING = 86_400


class Notice(NamedTuple):
    """News that has no table. With no `user`, it is for the club's webhook.

    `names` are the challenger, the opponents, the winners, or who entered a result.
    """

    kind: Literal["challenge", "pairing", "bye", "result", "void", "claim", "trial"]
    user: str | None
    path: str
    game: str | None = None
    names: Sequence[str] = ()
    occasion: str | None = None
    # Which game it is about: the reader's opponents, and in an event its round and real table.
    players: Sequence[str] = ()
    round: int | None = None
    table: int | None = None


def queue(connection: Connection, moment: Moment, notices: Sequence[Notice]) -> None:
    """Write notices in the caller's transaction, so that they stand or fall with it."""
    rows = [_row(one.kind, one.user, None, moment.service, one._asdict()) for one in notices]
    outbox.add(connection, rows)


def _row(kind: str, user: str | None, table: str | None, at: float, facts: object) -> Waiting:
    return Waiting(new_id(), user, kind, table, orjson.dumps(facts), at)


def is_slow(table: Table) -> bool:
    return table.clock is not None and table.clock.kind == "days"


def of_change(before: Table, table: Table, moment: Moment) -> list[Waiting]:
    """A move in a live game gives nothing while the next player is at the table."""
    if table.practice or not (table.online or is_slow(table)):
        return []
    # Whoever has been at the table since then needs no telling. A new table has seen nobody.
    since = {"since": moment.service if before.revision >= 0 else None}
    rows = [
        _row(kind, user, table.id, moment.service, since)
        for kind, users in _happenings(before, table)
        for user in users
    ]
    asked = asked_users(table)
    if asked and asked[0] not in asked_users(before):
        told: list[str | None] = [*asked, None] if is_slow(table) and table.online else [*asked]
        if is_slow(table) or not is_looking(table, asked[0], table.present):
            facts = {"asked_at": table.asked_at}
            rows += [_row("turn", user, table.id, moment.service, facts) for user in told]
    if is_slow(table) and (asked != asked_users(before) or _deadline(table) != _deadline(before)):
        rows += warnings(table, moment.service)
    return rows


def _deadline(table: Table) -> float | None:
    return None if table.clock is None else table.clock.deadline


def warnings(table: Table, now: float) -> list[Waiting]:
    """Of the deadline of a turn that is played by the day. They are due `now` at the earliest."""
    deadline = _deadline(table)
    if table.practice or not is_slow(table) or table.clock is None or deadline is None:
        return []
    warn_at = max(now, deadline - min(table.clock.seconds / 4, _LONGEST_WARNING))
    facts = {"deadline": deadline}
    return [_row(DEADLINE, user, table.id, warn_at, facts) for user in asked_users(table)]


def _happenings(before: Table, table: Table) -> Iterator[tuple[str, Sequence[str | None]]]:
    """Each kind of news, with who is to have it. None is the club's channel."""
    if table.status != before.status:
        users = _holders(table, range(len(table.seats)))
        is_shared = len({seat.user for seat in table.seats} - {None}) > 1
        if before.status != "waiting":
            # The result from a real table is told by itself.
            if table.result is not None and table.result["reason"] != PLAYED_ELSEWHERE:
                yield "result", [*users, None] if is_shared else users
        elif table.is_closed and before.challenge is not None:
            yield "unanswered", _holders(table, before.challenge.agreed)
        elif is_shared:
            yield ("result", users) if table.is_closed else ("pairing", [*users, None])
    if table.seats is not before.seats and table.status != "waiting":
        for old, new in zip(before.seats, table.seats, strict=True):
            if old.user and old.user != new.user and old.user in new.former_users:
                yield "replaced", [old.user]
    if table.offer is not None and table.offer != before.offer:
        if before.offer is None or before.offer.kind != table.offer.kind:
            yield "offer", awaited_by_offer(table)
        elif not awaited_by_offer(table):
            # A live challenge starts only once everyone is there.
            yield "accepted", _holders(table, table.offer.agreed)


def _holders(table: Table, seats: Iterable[int]) -> list[str]:
    """A seat's own user comes before those of the devices to which it has been carried."""
    users = (user for seat in seats for user in table.seats[seat].holders if user)
    return list(dict.fromkeys(users))


def asked_users(table: Table) -> list[str]:
    seat = table.person_to_move
    return [] if seat is None else _holders(table, [seat])


def awaited_by_offer(table: Table) -> list[str]:
    if (offer := table.offer) is None:
        return []
    voters = (
        index
        for index, seat in enumerate(table.seats)
        if index not in offer.agreed and (seat.is_playing_person or offer.kind == "rematch")
    )
    return _holders(table, voters)


def is_looking(table: Table, user: str, processes: Container[str]) -> bool:
    """Whether the user has the table in front of them, through one of those processes."""
    return any(
        user in table.seats[seat].holders and seat not in presence.idle
        for process, presence in table.present.items()
        if process in processes
        for seat in presence.seats
    )
