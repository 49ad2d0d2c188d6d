"""Reads and writes how each seat did in the games that count, wherever they were played."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, Row, delete, exists, func, insert, select

from warcourt.store.schema import placings, rated_games, users


class Placing(NamedTuple):
    """`game_id` is a table's id, unless the `source` is `real`."""

    game_id: str
    seat: int
    user_id: str | None
    game: str
    source: str
    rank: int
    won: bool
    score: int | None
    picks: Mapping[str, str]
    at: float


class Opponent(NamedTuple):
    game: str
    name: str | None
    games: int
    ahead: int
    behind: int


def replace(connection: Connection, game_id: str, rows: Sequence[Placing]) -> None:
    """Record a game, correct it, or with no rows withdraw it."""
    connection.execute(delete(placings).where(placings.c.game_id == game_id))
    if rows:
        stored = [{**row._asdict(), "picks": orjson.dumps(row.picks).decode()} for row in rows]
        connection.execute(insert(placings), stored)


def of_user(connection: Connection, user: str) -> list[Placing]:
    """Newest first."""
    query = select(placings).where(placings.c.user_id == user)
    rows = connection.execute(query.order_by(placings.c.at.desc(), placings.c.game_id))
    return list(map(_placing, rows))


def of_game(connection: Connection, game_id: str) -> list[Placing]:
    rows = connection.execute(select(placings).where(placings.c.game_id == game_id))
    return list(map(_placing, rows))


def _placing(row: Row[Any]) -> Placing:
    return Placing(**{**row._asdict(), "picks": orjson.loads(row.picks)})


def players(connection: Connection, game_ids: Sequence[str]) -> dict[str, list[str | None]]:
    """The accounts that played each of these games, by their places."""
    query = select(placings.c.game_id, users.c.name).outerjoin_from(placings, users)
    query = query.where(placings.c.game_id.in_(game_ids))
    found: dict[str, list[str | None]] = {game_id: [] for game_id in game_ids}
    for game_id, name in connection.execute(query.order_by(placings.c.rank, placings.c.seat)):
        found[game_id].append(name)
    return found


def opponents(connection: Connection, user: str) -> list[Opponent]:
    """Those whom the user has met at each game, the most often met first."""
    mine, theirs = placings.alias(), placings.alias()
    games = func.count().label("games")
    query = (
        select(
            mine.c.game,
            users.c.name,
            games,
            func.count().filter(mine.c.rank < theirs.c.rank).label("ahead"),
            func.count().filter(mine.c.rank > theirs.c.rank).label("behind"),
        )
        .join_from(mine, theirs, mine.c.game_id == theirs.c.game_id)
        .join(users, users.c.id == theirs.c.user_id)
        .where(mine.c.user_id == user, theirs.c.user_id != user)
        .group_by(mine.c.game, users.c.name)
    )
    rows = connection.execute(query.order_by(games.desc(), users.c.name.nulls_last()))
    return [Opponent(*row) for row in rows]


def unrecorded(connection: Connection, user: str) -> list[tuple[str, float]]:
    """The user's ranked tables that ended before placings were kept, and when each did."""
    recorded = exists().where(placings.c.game_id == rated_games.c.table_id)
    query = select(rated_games.c.table_id, rated_games.c.at)
    rows = connection.execute(query.where(rated_games.c.user_id == user, ~recorded))
    return [(row.table_id, row.at) for row in rows]
