"""The shapes of the analysis board: its lines, the best turns, and studies that are kept."""

from typing import Annotated, Any, Final, Literal

from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from warcourt.hall.wire.requests import Request, SeatNumber, Seq, Word, is_disturbing, plain_text
from warcourt.hall.wire.study import MAX_ACTIONS_AT_ONCE, WholePosition
from warcourt.hall.wire.told import ToldTurn

STUDY_FORMAT: Final = "warcourt-study"
STUDY_VERSION: Final = 1
MAX_STUDY_BYTES = 256 << 10
MAX_TURNS = 1000
MAX_TITLE = 80
MAX_NOTE = 1000
DEEPEST = 3


def _plain_lines(text: str) -> str:
    text = text.replace("\r\n", "\n")
    for character in filter(is_disturbing, text.replace("\n", "").replace("\t", "")):
        raise ValueError(f"the control character U+{ord(character):04X} is not allowed")
    return text


Title = Annotated[str, Field(min_length=1, max_length=MAX_TITLE), AfterValidator(plain_text)]
Note = Annotated[str, Field(max_length=MAX_NOTE), AfterValidator(_plain_lines)]
TurnActions = Annotated[list[Word], Field(min_length=1, max_length=MAX_ACTIONS_AT_ONCE)]


class AskBestTurns(Request):
    position: dict[str, Any]
    open: bool = False
    """Search with all cards up, and not from what the deciding seat knows."""
    depth: int = Field(default=0, ge=0, le=DEEPEST)
    """Each is several times the work of the one before."""


class BestTurn(TypedDict):
    """It stops early at what cannot be foreseen. `chance` is the deciding seat's, to win."""

    actions: list[str]
    chance: float
    reason: dict[str, Any]
    told: ToldTurn


class BestTurns(TypedDict):
    """The best first."""

    seat: int
    depth: int
    deepest: int
    turns: list[BestTurn]


class TellLine(Request):
    position: dict[str, Any]
    turns: list[TurnActions] = Field(max_length=MAX_ACTIONS_AT_ONCE)
    """One after another, with at most 200 actions in all."""


class LineTurn(WholePosition):
    """A turn of `seat` in `round`, and the position that it led to."""

    round: int
    seat: int
    told: ToldTurn


class ToldLine(TypedDict):
    """It stops before a turn that cannot be played."""

    turns: list[LineTurn]


class GameLine(WholePosition):
    """The turns of a finished game that follow from `position`.

    So many of their actions had been `played` at the step that was asked for.
    """

    played: int
    turns: list[list[str]]


class StudyTurn(Request):
    after: int | None = Field(ge=0)
    """The place in the list of the earlier turn that it follows; null if it is played first."""
    actions: TurnActions
    """One turn with the other seats' answers, or the start of one."""
    note: Note = ""


class Study(Request):
    """A position and a tree of turns. Of those that follow one turn, the first is the main line."""

    format: Literal["warcourt-study"]
    version: Literal[1]
    title: Title
    position: dict[str, Any]
    guessed: bool = False
    """Whether the hidden cards were dealt at random, since nobody knew them."""
    viewer: SeatNumber | None = None
    """With `guessed`: the seat whose cards were known."""
    note: Note = ""
    turns: list[StudyTurn] = Field(default_factory=list, max_length=MAX_TURNS)


class NewStudy(Request):
    study: Study
    key: Word | None = None
    """Any random text. Sent again with the same one, it replaces the study that it made."""


class ChangeStudy(Request):
    study: Study
    revision: Seq
    """The one that was changed. If another has been saved since, this is refused."""


class RenameStudy(Request):
    title: Title


class StudySummary(TypedDict):
    id: str
    game: str
    title: str
    revision: int
    updated_at: float


class SavedStudy(StudySummary):
    mine: bool
    study: Study
