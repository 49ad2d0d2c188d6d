"""The shapes of all that a client may ask of the hall, with their limits."""

import unicodedata
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from warcourt.core.options import STANDARD
from warcourt.hall.wire.answers import OfferKind, Pace
from warcourt.store.names import is_invisible

MAX_SEATS = 16
MAX_NAME = 24
MAX_CHAT = 500
MAX_MOVES_AT_ONCE = 64
MAX_SEQ = 2**31 - 1

# Control characters, and those that flip the direction of the text around them.
_FORBIDDEN = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def is_disturbing(character: str) -> bool:
    return (
        unicodedata.category(character) in _FORBIDDEN
        or unicodedata.bidirectional(character) in _DIRECTION_CONTROLS
    )


def plain_text(text: str) -> str:
    """One line that shows something and cannot disturb what stands around it."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    for character in filter(is_disturbing, text):
        raise ValueError(f"the control character U+{ord(character):04X} is not allowed")
    if all(is_invisible(one) or unicodedata.category(one) in ("Zs", "Mn") for one in text):
        raise ValueError("it cannot be blank")
    return text


Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME), AfterValidator(plain_text)]
Word = Annotated[str, Field(max_length=100)]
Password = Annotated[str, Field(min_length=8, max_length=200)]
Seq = Annotated[int, Field(ge=0, le=MAX_SEQ)]
SeatNumber = Annotated[int, Field(ge=0, lt=MAX_SEATS)]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


class BudgetClock(Request):
    kind: Literal["budget"]
    seconds: float = Field(ge=1, le=86_400)
    increment: float = Field(default=0, ge=0, le=3600)
    """Added after each turn and each off-turn prompt."""


class DaysClock(Request):
    kind: Literal["days"]
    days: int = Field(ge=1, le=30)


class NewTable(Request):
    game: Word
    options: dict[str, Any] = Field(default_factory=dict)
    """The game's options. `players` defaults to the number of seats."""
    seats: list[Word] = Field(min_length=1, max_length=MAX_SEATS)
    """For each seat: `human` (yours), `open` (someone else's) or the name of a bot."""
    names: list[Name | None] = Field(default_factory=list, max_length=MAX_SEATS)
    """Names for the `human` seats, by seat."""
    seed: int | None = Field(default=None, ge=-(2**63), lt=2**64)
    position: dict[str, Any] | None = None
    clock: Annotated[BudgetClock | DaysClock, Field(discriminator="kind")] | None = None
    public: bool = False
    """List the table in the lobby, where anyone may take an open seat."""
    hints: bool | None = None
    """By default, allowed only at a table with no open seat."""
    practice: bool = False
    """Leave the table out of your list of games, as a lesson does."""


class Move(Request):
    seq: Seq
    action: Word | Annotated[list[Word], Field(min_length=1, max_length=MAX_MOVES_AT_ONCE)]


class Undo(Request):
    seq: Seq | None = None
    """If given, the undo is refused unless the table is still at this `seq`."""


class TakeSeat(Request):
    invitation: Word | None = None
    """Not needed at a public table."""
    name: Name | None = None
    """A guest needs one; an account plays under its own."""


class CheckInvitation(Request):
    invitation: Word


class HandOver(Request):
    to: Word
    """`open` for a new invitation, or the name of a bot."""


class Offer(Request):
    kind: OfferKind
    without_absent: bool = False
    """For a rematch: do not wait for those who have no socket open. Their seats will be open."""


class Say(Request):
    text: Annotated[str, Field(min_length=1, max_length=MAX_CHAT), AfterValidator(plain_text)]


class Mute(Request):
    seats: list[SeatNumber] = Field(max_length=MAX_SEATS)


class Fork(Request):
    index: Seq
    """The replay step to start from."""
    seat: SeatNumber
    bot: Word = "medium"


class Hello(Request):
    """The first frame of a socket."""

    token: Word | None = None
    seat: SeatNumber | None = None
    since: int | None = Field(default=None, ge=-1, le=MAX_SEQ)
    explain: bool = False
    frames: bool = False
    looking: bool = True


class Looking(Request):
    """A later frame of a socket: whether the table is in front of its player."""

    looking: bool


class SignUp(Request):
    name: Word
    """2 to 24 letters, digits, dots, hyphens or underscores."""
    password: Password
    invitation: Word | None = None
    """A club for members only needs one."""


class SignIn(Request):
    name: Word
    password: str = Field(max_length=200)


class ChangePassword(Request):
    old: str = Field(max_length=200)
    new: Password


class JoinQueue(Request):
    game: Word
    players: int = Field(default=2, ge=2, le=MAX_SEATS)
    pace: Pace = "live"
    format: Word = STANDARD
    """One of the game's `formats`."""


class Challenge(Request):
    game: Word
    opponents: list[Word] = Field(min_length=1, max_length=MAX_SEATS - 1)
    """Their accounts' names."""
    pace: Pace = "live"
    format: Word = STANDARD


class SwitchNetwork(Request):
    open: bool
