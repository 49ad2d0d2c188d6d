"""The shapes of the opening books."""

from typing import Any

from pydantic import Field
from typing_extensions import TypedDict

from warcourt.hall.wire.requests import Request, Word
from warcourt.hall.wire.told import ToldTurn

MAX_PRACTICE_ACTIONS = 1000


class Fared(TypedDict):
    """Games between bots. The line was `followed` to its end in some, and its seat `ended` some.

    `last_round` is the median of those that it ended. `score` and `margin` are means.
    """

    games: int
    followed: int
    wins: float
    score: float
    margin: float
    ended: int
    last_round: float | None


class LineFigures(TypedDict):
    built: dict[str, int]
    fared: Fared


class OpeningFigures(TypedDict):
    """The first line is the par. `unaided` is how the same bot fared with no book."""

    row: str
    column: str
    banned: bool
    unaided: Fared
    lines: list[LineFigures]


class BookContents(TypedDict):
    """Rows and columns are values of two options. `headline` has the chief keys of `built`."""

    game: str
    rounds: int
    row_option: str
    column_option: str
    headline: list[str]
    openings: list[OpeningFigures]


class BookTurn(TypedDict):
    """`actions` lead to the seat's next turn, so they end with those of the other seats."""

    actions: list[str]
    told: ToldTurn


class OpeningLines(TypedDict):
    """Each line is played from `position`, by seat 0."""

    position: dict[str, Any]
    lines: list[list[BookTurn]]


class PracticeRequest(Request):
    actions: list[Word] = Field(default_factory=list, max_length=MAX_PRACTICE_ACTIONS)
    """All that seat 0 has played since the start."""
    line: int = Field(default=0, ge=0, le=100)
    """The line to be compared with."""


class BookHint(TypedDict):
    line: int
    told: ToldTurn


class OpeningOutcome(TypedDict):
    """After the last whole turn. `chance` is null until the book's last round is over."""

    built: dict[str, int]
    chance: float | None


class Practice(TypedDict):
    """`actions` has the other seats' too. `hint` is for the present turn, while in the book."""

    actions: list[str]
    turns: int
    hint: BookHint | None
    own: OpeningOutcome
    par: OpeningOutcome
