"""Reads and writes who meets whom in each round of an event, and how that ended."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from warcourt.store.events import events, real_results
from warcourt.store.events.schema import pairings

Outcome = Literal["played", "reported", "decided", "void", "bye"]


class Pairing(NamedTuple):
    """`players` are in their order of play. It has no `outcome` while it is being played."""

    round: int
    number: int
    players: tuple[str, ...]
    table_id: str | None = None
    outcome: Outcome | None = None
    # One for each player, where 1 is first. Empty for a bye and a void game.
    places: tuple[int, ...] = ()


def of_event(connection: Connection, event: str) -> list[Pairing]:
    query = select(pairings).where(pairings.c.event_id == event)
    order = (pairings.c.round, pairings.c.number, pairings.c.position)
    found = []
    for key, group in groupby(
        connection.execute(query.order_by(*order)), lambda row: (row.round, row.number)
    ):
        rows = list(group)
        players = tuple(row.user_id for row in rows)
        places = tuple(row.place for row in rows if row.place is not None)
        found.append(Pairing(*key, players, rows[0].table_id, rows[0].outcome, places))
    return found


def add(connection: Connection, event: str, new: Sequence[Pairing]) -> None:
    rows = [
        {
            "event_id": event,
            "round": one.round,
            "user_id": user,
            "number": one.number,
            "position": position,
            "table_id": one.table_id,
            "outcome": one.outcome,
            "place": one.places[position] if one.places else None,
        }
        for one in new
        for position, user in enumerate(one.players)
    ]
    connection.execute(insert(pairings), rows)


def remove(connection: Connection, event: str, old: Pairing) -> None:
    connection.execute(delete(pairings).where(_rows_of(event, old.round, old.number)))


def rewrite(connection: Connection, event: str, changed: Pairing) -> None:
    remove(connection, event, changed)
    add(connection, event, [changed])
    events.wake(connection, event)


def record_game(
    connection: Connection, event: str, round: int, number: int, places: Mapping[str, int]
) -> None:
    """Count a game that has been played out, unless its pairing was settled in another way."""
    events.hold(connection, event)
    waiting = _rows_of(event, round, number) & pairings.c.outcome.is_(None)
    for user, place in places.items():
        query = update(pairings).where(waiting, pairings.c.user_id == user)
        connection.execute(query.values(outcome="played", place=place))
    entered = real_results.of_pairing(connection, event, round, number)
    if entered is not None and entered.confirmer is None:
        real_results.remove(connection, entered.id)
    events.wake(connection, event)


def _rows_of(event: str, round: int, number: int) -> ColumnElement[bool]:
    in_round = (pairings.c.event_id == event) & (pairings.c.round == round)
    return in_round & (pairings.c.number == number)
