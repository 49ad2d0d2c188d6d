"""Ratings by OpenSkill, seasons and leaderboards."""

import math
from collections.abc import Sequence
from functools import partial
from statistics import fmean
from typing import Any

import orjson
from openskill.models import PlackettLuce
from sqlalchemy import Connection, Row

from warcourt.hall.tables.draft import Draft
from warcourt.hall.wire.answers import Leaderboard, Season, Standing
from warcourt.hall.wire.errors import MissingError
from warcourt.store import ratings
from warcourt.store.database import Database
from warcourt.store.ratings import RatedGameRow, Rating

_MODEL = PlackettLuce()
# A rating rests on too little, and is marked provisional, until this many games of the season.
ESTABLISHED = 5
_LEADERS = 100


def shown(mu: float) -> int:
    """OpenSkill's mean on the familiar scale, where everyone starts at 1500."""
    return round(1500 + 40 * (mu - _MODEL.mu))


def current(connection: Connection, users: Sequence[str], game: str) -> list[Rating]:
    """Ratings for this season. A new season keeps a player's mean and forgets its certainty."""
    season = ratings.all_seasons(connection)[0].number
    found = []
    for user in users:
        last = ratings.latest(connection, user, game)
        if last is None or last.season != season:
            last = Rating(user, game, season, last.mu if last else _MODEL.mu, _MODEL.sigma, 0, 0)
        found.append(last)
    return found


def skills_after(
    skills: Sequence[tuple[float, float]], ranks: Sequence[int]
) -> list[tuple[float, float]]:
    """Each player's mean and deviation after a game.

    Those who tie take each of their places in turn, and get the average. The model's own way with
    ties can give a worse place more.
    """
    seats = sorted(range(len(ranks)), key=lambda seat: skills[seat])
    ties = [[seat for seat in seats if ranks[seat] == rank] for rank in sorted(set(ranks))]
    outcomes = []
    for turn in range(math.lcm(*map(len, ties))):
        order = [tie[(place + turn) % len(tie)] for tie in ties for place in range(len(tie))]
        rated = _MODEL.rate([[_MODEL.rating(*skills[seat])] for seat in order])
        outcomes.append({seat: new for seat, (new,) in zip(order, rated, strict=True)})
    return [
        (fmean(one[seat].mu for one in outcomes), fmean(one[seat].sigma for one in outcomes))
        for seat in range(len(ranks))
    ]


async def rate(database: Database, draft: Draft) -> None:
    """Add the new ratings to the draft that ends a ranked game, so both land or neither does."""
    table = draft.table
    assert table.result is not None
    ranks, winners = table.result["ranks"], table.result["winners"]
    before = await database.read_for_move(
        current, [seat.user or "" for seat in table.seats], table.game
    )
    rated = skills_after([(old.mu, old.sigma) for old in before], ranks)
    players = orjson.dumps([seat.account for seat in table.seats])
    after, history = [], []
    for seat, (old, (mu, sigma)) in enumerate(zip(before, rated, strict=True)):
        wins = old.wins + (seat in winners)
        after.append(old._replace(mu=mu, sigma=sigma, games=old.games + 1, wins=wins))
        rating, change = shown(mu), shown(mu) - shown(old.mu)
        outcome = (ranks[seat], players, rating, change, draft.moment.wall)
        history.append(RatedGameRow(table.id, old.user_id, table.game, old.season, *outcome))
        draft.change_seat(seat, rating=shown(old.mu), rating_change=change)
    draft.also.append(partial(ratings.count_game, after=after, history=history))


def seasons(connection: Connection) -> list[Season]:
    return [
        {"number": row.number, "name": row.name, "started_at": row.started_at}
        for row in ratings.all_seasons(connection)
    ]


def leaderboard(connection: Connection, game: str, number: int | None) -> Leaderboard:
    season = next((one for one in seasons(connection) if number in (None, one["number"])), None)
    if season is None:
        raise MissingError("no_season", f"there is no season {number}")
    rows = ratings.leaders(connection, game, season["number"], ESTABLISHED, _LEADERS)
    return {"season": season, "standings": [standing(row) for row in rows]}


def standing(row: Row[Any]) -> Standing:
    return {
        "account": row.name,
        "game": row.game,
        "rating": shown(row.mu),
        "provisional": row.games < ESTABLISHED,
        "games": row.games,
        "wins": row.wins,
    }
