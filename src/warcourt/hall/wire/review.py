"""The shapes of a finished game's review. Chances run from 0 to 1, and points from 0 to 100."""

from typing import Any

from pydantic import Field
from typing_extensions import TypedDict

from warcourt.hall.wire.requests import Request, Seq, Word
from warcourt.hall.wire.study import MAX_ACTIONS_AT_ONCE
from warcourt.hall.wire.told import ToldTurn


class ReviewPoint(TypedDict):
    index: int
    round: int
    chances: list[float]
    scores: list[int]


class TurningPoint(TypedDict):
    """The turn from step `index` to step `end` changed the chances of `seat` by `swing`."""

    index: int
    end: int
    round: int
    seat: int
    swing: float
    played: list[str]
    preferred: list[str]
    reason: dict[str, Any]


class BetterTurn(TypedDict):
    """At step `index`, `actions` were better than what was `played`. `told` tells of them."""

    index: int
    played: ToldTurn
    actions: list[str]
    told: ToldTurn
    reason: dict[str, Any] | None


class ReviewedTurn(TypedDict):
    """What `seat` did from step `index` to step `end`, judged by what it knew.

    The best turn had `chance` to win, which is null if the seat decided nothing that is judged.
    This one had `loss` points less. `luck` is the points that then came by chance or from secrets.
    A `mistake` has its `better` turn, and a turn with much luck is `told`.
    """

    index: int
    end: int
    round: int
    seat: int
    chance: float | None
    loss: float
    mistake: bool
    luck: float
    better: BetterTurn | None
    told: ToldTurn | None


class ReviewedPlayer(TypedDict):
    """`accuracy` runs from 0 to 100, and is null if nothing was judged."""

    accuracy: float | None
    mistakes: int
    luck: float


class Review(TypedDict):
    """`turns` has every turn in order, and `answers` the decisions made in another seat's turn."""

    points: list[ReviewPoint]
    turning_points: list[TurningPoint]
    turns: list[ReviewedTurn]
    answers: list[ReviewedTurn]
    players: list[ReviewedPlayer]


class ReviewPiece(TypedDict):
    """`done` of `total` turns are judged. It has those from the one asked for, with their answers.

    `players` covers all that are done.
    """

    done: int
    total: int
    points: list[ReviewPoint]
    turns: list[ReviewedTurn]
    answers: list[ReviewedTurn]
    players: list[ReviewedPlayer]


class Retry(Request):
    index: Seq
    """The step to play from."""
    actions: list[Word] = Field(min_length=1, max_length=MAX_ACTIONS_AT_ONCE)
    """All are the deciding seat's, and of one turn."""


class RetryVerdict(TypedDict):
    """`better` is given unless the turn was as good as the best. Each action counts as a step."""

    loss: float
    mistake: bool
    told: ToldTurn
    better: BetterTurn | None
