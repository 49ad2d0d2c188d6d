"""A member's ratings, games and statistics, over all seasons."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import cast

import orjson
from sqlalchemy import Connection

from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.tables.ratings import seasons, standing
from warcourt.hall.tables.results import placings_at
from warcourt.hall.wire.errors import MissingError, UnreadableError
from warcourt.hall.wire.profiles import CountedGame, GameRecord, Profile, RatedGame, Source
from warcourt.store import placings, ratings
from warcourt.store.database import RaceLostError
from warcourt.store.placings import Opponent, Placing
from warcourt.store.ratings import RatedGameRow
from warcourt.store.users import Account

_HISTORY = 500


async def profile(ledger: Ledger, account: Account) -> Profile:
    await _record_older_games(ledger, account.id)
    return await ledger.database.read(_profile, account)


async def _record_older_games(ledger: Ledger, user: str) -> None:
    """A migration cannot do this: only a game's engine can read what its seats played with."""
    for table_id, at in await ledger.database.read(placings.unrecorded, user):
        with suppress(MissingError, UnreadableError, RaceLostError):
            snapshot = await ledger.fresh(table_id)
            # An event's game has no placings only if its organiser has made it void.
            if snapshot.table.event is None:
                rows = placings_at(snapshot.table, snapshot.readable, at)
                await ledger.database.write(placings.replace, table_id, rows)


def _profile(connection: Connection, account: Account) -> Profile:
    known = {season["number"]: season for season in seasons(connection)}
    rated = ratings.every_season_of(connection, account.id)
    played = placings.of_user(connection, account.id)
    latest = played[:_HISTORY]
    players = placings.players(connection, [one.game_id for one in latest])
    opponents = placings.opponents(connection, account.id)
    return {
        "account": account.name,
        "created_at": account.created_at,
        "standings": [standing(row) for row in rated if row.season == max(known)],
        "history": [_rated(entry) for entry in ratings.history(connection, account.id, _HISTORY)],
        "seasons": [
            {**standing(row), "season": known[row.season], "current": row.season == max(known)}
            for row in rated
        ],
        "results": [_counted(one, players[one.game_id]) for one in latest],
        "records": [
            _record(game, [one for one in played if one.game == game], opponents)
            for game in sorted({one.game for one in played})
        ],
    }


def _rated(entry: RatedGameRow) -> RatedGame:
    return {
        "table": entry.table_id,
        "game": entry.game,
        "season": entry.season,
        "at": entry.at,
        "rank": entry.rank,
        "players": orjson.loads(entry.players),
        "rating": entry.rating,
        "change": entry.change,
    }


def _counted(placing: Placing, players: list[str | None]) -> CountedGame:
    return {
        "id": placing.game_id,
        "table": None if placing.source == "real" else placing.game_id,
        "game": placing.game,
        "source": cast(Source, placing.source),
        "at": placing.at,
        "rank": placing.rank,
        "won": placing.won,
        "score": placing.score,
        "picks": dict(placing.picks),
        "players": players,
    }


def _record(game: str, played: Sequence[Placing], opponents: Sequence[Opponent]) -> GameRecord:
    games = Counter(pick for one in played for pick in one.picks.items())
    wins = Counter(pick for one in played if one.won for pick in one.picks.items())
    return {
        "game": game,
        "games": len(played),
        "wins": sum(one.won for one in played),
        "picks": [
            {"option": option, "value": value, "games": count, "wins": wins[option, value]}
            for (option, value), count in games.most_common()
        ],
        "opponents": [
            {"account": row.name, "games": row.games, "ahead": row.ahead, "behind": row.behind}
            for row in opponents
            if row.game == game
        ],
    }
