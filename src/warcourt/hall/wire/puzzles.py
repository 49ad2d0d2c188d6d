"""The shapes of the puzzles. No answer holds a hidden card."""

from typing import Any, Literal

from pydantic import Field
from typing_extensions import TypedDict

from warcourt.hall.wire.requests import MAX_MOVES_AT_ONCE, Request, Word
from warcourt.hall.wire.study import StudyPosition
from warcourt.hall.wire.told import ToldTurn

MAX_ATTEMPT_LENGTH = 2 * MAX_MOVES_AT_ONCE

# `helped` is solved after a hint or the solution.
PuzzleStanding = Literal["new", "tried", "helped", "solved"]


class PuzzleAttempt(Request):
    actions: list[Word] = Field(default_factory=list, max_length=MAX_ATTEMPT_LENGTH)
    """All the solver's actions so far, without the rivals' answers."""


class PuzzleExplain(PuzzleAttempt):
    action: Word


class PuzzleHelpWanted(Request):
    extent: Literal["hint", "solution"]


class PuzzleEntry(TypedDict):
    id: str
    theme: str
    difficulty: str
    standing: PuzzleStanding


class PuzzleSet(TypedDict):
    game: str
    daily: str
    puzzles: list[PuzzleEntry]


class PuzzleVerdict(TypedDict):
    """`failure` is `luck` or one of the game's codes. A solved puzzle gives its `start`."""

    solved: bool
    failure: str | None
    start: dict[str, Any] | None


class PuzzleBoard(TypedDict):
    """`board` has no `position`, and no name for a rival's action. It ends with a `verdict`."""

    board: StudyPosition
    verdict: PuzzleVerdict | None


class PuzzleHelp(TypedDict):
    """The first actions of the solution, or all of them with the `turn` that they make."""

    actions: list[str]
    turn: ToldTurn | None
