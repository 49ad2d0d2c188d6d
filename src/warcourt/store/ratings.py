"""Reads and writes seasons, ratings and the history of ranked games."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, insert, select, update

from warcourt.store.errors import RaceLostError
from warcourt.store.schema import rated_games, ratings, seasons, users


class Rating(NamedTuple):
    user_id: str
    game: str
    season: int
    mu: float
    sigma: float
    games: int
    wins: int


class RatedGameRow(NamedTuple):
    table_id: str
    user_id: str
    game: str
    season: int
    rank: int
    players: bytes
    rating: int
    change: int
    at: float


def all_seasons(connection: Connection) -> Sequence[Row[Any]]:
    """Newest first. There is always one."""
    return connection.execute(select(seasons).order_by(seasons.c.number.desc())).all()


def start_season(connection: Connection, name: str | None, now: float) -> int:
    number: int = all_seasons(connection)[0].number + 1
    row = {"number": number, "name": name or f"Season {number}", "started_at": now}
    connection.execute(insert(seasons), row)
    return number


def latest(connection: Connection, user: str, game: str) -> Rating | None:
    """The user's rating in the last season in which they played the game."""
    query = select(ratings).where(ratings.c.user_id == user, ratings.c.game == game)
    row = connection.execute(query.order_by(ratings.c.season.desc()).limit(1)).first()
    return None if row is None else Rating(*row)


def count_game(
    connection: Connection, after: Sequence[Rating], history: Sequence[RatedGameRow]
) -> None:
    """Store ratings that are each one game on, unless another game got there first."""
    connection.execute(insert(rated_games), [entry._asdict() for entry in history])
    for rating in sorted(after):
        if rating.games == 1:
            connection.execute(insert(ratings), rating._asdict())
            continue
        unchanged = update(ratings).where(
            ratings.c.user_id == rating.user_id,
            ratings.c.game == rating.game,
            ratings.c.season == rating.season,
            ratings.c.games == rating.games - 1,
        )
        if connection.execute(unchanged.values(rating._asdict())).rowcount != 1:
            raise RaceLostError


def _standings(season: int) -> Select[Any]:
    query = select(ratings, users.c.name).join_from(ratings, users)
    return query.where(ratings.c.season == season, ~users.c.banned)


def leaders(
    connection: Connection, game: str, season: int, established: int, most: int
) -> Sequence[Row[Any]]:
    """The best ratings, those with at least `established` games first."""
    order = (ratings.c.games < established, ratings.c.mu.desc(), users.c.name)
    query = _standings(season).where(ratings.c.game == game)
    return connection.execute(query.order_by(*order).limit(most)).all()


def every_season_of(connection: Connection, user: str) -> Sequence[Row[Any]]:
    """Their rating at the end of each season in which they played a game, newest first."""
    query = select(ratings, users.c.name).join_from(ratings, users)
    query = query.where(ratings.c.user_id == user, ~users.c.banned)
    return connection.execute(query.order_by(ratings.c.season.desc(), ratings.c.game)).all()


def history(connection: Connection, user: str, most: int) -> list[RatedGameRow]:
    query = select(rated_games).where(rated_games.c.user_id == user)
    newest = query.order_by(rated_games.c.at.desc()).limit(most)
    return [RatedGameRow(*row) for row in connection.execute(newest)]
