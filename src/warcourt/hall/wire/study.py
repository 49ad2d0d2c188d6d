"""The shapes of the study room's boards. A position is whole: it holds every secret."""

from typing import Any, Literal

from pydantic import Field
from typing_extensions import TypedDict

from warcourt.hall.wire.answers import GameResult
from warcourt.hall.wire.requests import Request, SeatNumber, Word

MAX_ACTIONS_AT_ONCE = 200


class StudyDeal(Request):
    game: Word
    options: dict[str, Any] = Field(default_factory=dict)
    seed: int | None = Field(default=None, ge=-(2**63), lt=2**64)


class StudyPlay(Request):
    position: dict[str, Any]
    actions: list[Word] = Field(default_factory=list, max_length=MAX_ACTIONS_AT_ONCE)
    """Each is played for whichever seat must decide. All are played, or none."""
    viewer: SeatNumber | Literal["mover"] | None = "mover"
    """Whose view to give: a seat's, that of the seat that must decide, or a spectator's."""
    open: bool = False
    """Show every secret."""


class StudyExplain(Request):
    position: dict[str, Any]
    action: Word


class ScorePad(Request):
    game: Word
    pad: dict[str, Any]
    """What the players of a real table have counted, in the game's own shape."""


class WholePosition(TypedDict):
    position: dict[str, Any]


class StudyStep(TypedDict):
    """`seat` took `action`. With `starts_turn`, that led to the start of another turn."""

    action: str
    seat: int
    starts_turn: bool
    events: list[dict[str, Any]]


class StudyPosition(WholePosition):
    """Where the actions led, as `seat` sees it. It has `actions` only if it is the `player`."""

    game: str
    players: int
    round: int
    player: int | None
    seat: int | None
    view: dict[str, Any]
    actions: list[str]
    explanations: dict[str, dict[str, Any]]
    result: GameResult | None
    steps: list[StudyStep]
