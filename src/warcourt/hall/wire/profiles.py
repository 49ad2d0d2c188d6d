"""The shape of a member's profile. An account's name is null once it has been deleted."""

from typing import Literal

from typing_extensions import TypedDict

from warcourt.hall.wire.answers import Season, Standing

Source = Literal["rated", "event", "real"]


class RatedGame(TypedDict):
    table: str
    game: str
    season: int
    at: float
    rank: int
    players: list[str | None]
    rating: int
    change: int


class SeasonStanding(Standing):
    season: Season
    current: bool


class CountedGame(TypedDict):
    """`table` is null for a game that was played on a real one. `players` are by their places."""

    id: str
    table: str | None
    game: str
    source: Source
    at: float
    rank: int
    won: bool
    score: int | None
    picks: dict[str, str]
    players: list[str | None]


class PickRecord(TypedDict):
    """The games played with one `value` of a per-seat `option`, such as a faction."""

    option: str
    value: str
    games: int
    wins: int


class OpponentRecord(TypedDict):
    """In how many shared games the profile's owner placed `ahead` of them, and `behind`."""

    account: str | None
    games: int
    ahead: int
    behind: int


class GameRecord(TypedDict):
    game: str
    games: int
    wins: int
    picks: list[PickRecord]
    opponents: list[OpponentRecord]


class Profile(TypedDict):
    """`standings` are this season's. `history` holds ranked games: it is also the rating chart.

    `results` and `records` add the games of events and real tables. Lists start with the newest.
    """

    account: str
    created_at: float
    standings: list[Standing]
    history: list[RatedGame]
    seasons: list[SeasonStanding]
    results: list[CountedGame]
    records: list[GameRecord]
