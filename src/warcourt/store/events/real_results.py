"""Reads and writes the results of games that were played on a real table."""

from collections import defaultdict
from typing import Any, NamedTuple

import orjson
from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from warcourt.store.events.schema import real_players, real_results
from warcourt.store.schema import users


class Finisher(NamedTuple):
    """A guest has no `user_id`. `picks` holds what the seat played, such as a faction."""

    user_id: str | None
    name: str | None
    place: int
    score: int | None
    picks: dict[str, str]


class RealResult(NamedTuple):
    id: str
    game: str
    played_at: float
    reporter: str
    confirmer: str | None
    event_id: str | None
    round: int | None
    number: int | None
    players: tuple[Finisher, ...]

    @property
    def places(self) -> dict[str, int]:
        """Of the members."""
        return {one.user_id: one.place for one in self.players if one.user_id}


def add(connection: Connection, result: RealResult) -> None:
    head = result._asdict()
    del head["players"]
    connection.execute(insert(real_results), head)
    rows = [
        {
            "result_id": result.id,
            "position": position,
            "user_id": one.user_id,
            "place": one.place,
            "score": one.score,
            "picks": orjson.dumps(one.picks),
        }
        for position, one in enumerate(result.players)
    ]
    connection.execute(insert(real_players), rows)


def confirm(connection: Connection, result: str, confirmer: str) -> None:
    connection.execute(
        update(real_results).where(real_results.c.id == result).values(confirmer=confirmer)
    )


def remove(connection: Connection, result: str) -> None:
    connection.execute(delete(real_players).where(real_players.c.result_id == result))
    connection.execute(delete(real_results).where(real_results.c.id == result))


def load(connection: Connection, result: str) -> RealResult | None:
    return next(iter(_newest(connection, real_results.c.id == result, 1)), None)


def hold(connection: Connection, result: str) -> RealResult | None:
    """Load it, and keep others from changing it until this transaction ends."""
    connection.execute(
        select(real_results.c.id).where(real_results.c.id == result).with_for_update()
    )
    return load(connection, result)


def of_pairing(connection: Connection, event: str, round: int, number: int) -> RealResult | None:
    here = (
        (real_results.c.event_id == event)
        & (real_results.c.round == round)
        & (real_results.c.number == number)
    )
    return next(iter(_newest(connection, here, 1)), None)


def of_event(connection: Connection, event: str) -> list[RealResult]:
    return _newest(connection, real_results.c.event_id == event, None)


def latest(
    connection: Connection, user: str | None, most: int | None, *, confirmed: bool
) -> list[RealResult]:
    """Those in which the user played, or with None everyone's."""
    confirmer = real_results.c.confirmer
    wanted: ColumnElement[bool] = confirmer.is_not(None) if confirmed else confirmer.is_(None)
    if user is not None:
        played = select(real_players.c.result_id).where(real_players.c.user_id == user)
        wanted &= real_results.c.id.in_(played)
    return _newest(connection, wanted, most)


def count_unconfirmed(connection: Connection, reporter: str) -> int:
    mine = (real_results.c.reporter == reporter) & real_results.c.confirmer.is_(None)
    return connection.scalar(select(func.count()).where(mine)) or 0


def _newest(
    connection: Connection, wanted: ColumnElement[bool], most: int | None
) -> list[RealResult]:
    """One statement, so that a result and its players are of one moment."""
    heads = (
        select(real_results)
        .where(wanted)
        .order_by(real_results.c.played_at.desc())
        .limit(most)
        .subquery()
    )
    seat = real_players.c
    query = (
        select(heads, seat.user_id, users.c.name, seat.place, seat.score, seat.picks)
        .join_from(heads, real_players, seat.result_id == heads.c.id)
        .outerjoin(users, users.c.id == seat.user_id)
        .order_by(heads.c.played_at.desc(), heads.c.id, seat.position)
    )
    found: dict[tuple[Any, ...], list[Finisher]] = defaultdict(list)
    for *head, user, name, place, score, picks in connection.execute(query):
        found[tuple(head)].append(Finisher(user, name, place, score, orjson.loads(picks)))
    return [RealResult._make((*head, tuple(players))) for head, players in found.items()]
