"""The requests and answers of events, and of results from real tables.

A member's name is null once their account has been deleted.
"""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from warcourt.hall.wire.answers import TimeControl
from warcourt.hall.wire.requests import (
    MAX_SEATS,
    BudgetClock,
    DaysClock,
    Request,
    SeatNumber,
    Word,
    plain_text,
)
from warcourt.store.events.events import EventStatus
from warcourt.store.events.pairings import Outcome

MAX_ENTRANTS = 200
MAX_ROUNDS = 100
# The year 2200: whatever is later was sent in milliseconds.
_LAST_MOMENT = 7_258_118_400

EventKind = Literal["league", "swiss", "knockout"]
Venue = Literal["online", "real"]
TieBreak = Literal["buchholz", "sonneborn_berger", "head_to_head", "wins"]

Date = Annotated[float, Field(ge=0, le=_LAST_MOMENT)]
Place = Annotated[int, Field(ge=1, le=MAX_SEATS)]
Number = Annotated[int, Field(ge=1, le=10_000)]


class NewEvent(Request):
    name: Annotated[str, Field(min_length=1, max_length=60), AfterValidator(plain_text)]
    description: Annotated[str, Field(max_length=500), AfterValidator(plain_text)] | None = None
    game: Word
    kind: EventKind
    options: dict[str, Any] = Field(default_factory=dict)
    """The game's options, but for `players`."""
    clock: Annotated[BudgetClock | DaysClock, Field(discriminator="kind")] | None = None
    table_size: int = Field(default=2, ge=2, le=MAX_SEATS)
    """The most players at a table."""
    rounds: int | None = Field(default=None, ge=1, le=MAX_ROUNDS)
    """By default, as many as the field calls for. A knockout takes none."""
    legs: int = Field(default=1, ge=1, le=2)
    """How often the players of a league meet."""
    venue: Venue = "online"
    """At a `real` one no game is dealt, and the players enter their results."""
    rated: bool = False
    capacity: int = Field(default=MAX_ENTRANTS, ge=2, le=MAX_ENTRANTS)
    late_entries: bool = True
    """Whether members can sign themselves up after the start. Never in a knockout."""
    starts_at: Date | None = None
    """When the first round is paired. By default, when the organiser says."""
    round_days: int | None = Field(default=None, ge=0, le=365)
    """Days from round to round; 0 pairs each when the last ends. By default the organiser does."""


class PairRound(Request):
    round: Number
    """The round to pair, so that a request which is sent twice pairs only one."""


class PauseTable(Request):
    paused: bool


class AddTime(Request):
    seconds: float = Field(gt=0, le=30 * 86_400)
    position: SeatNumber | None = None
    """Whose clock, in the order of the pairing's `players`. By default, everyone's."""


class Substitute(Request):
    position: SeatNumber
    """Who leaves, in the order of the pairing's `players`."""
    name: Word


class Decision(Request):
    places: Annotated[list[Place], Field(min_length=2, max_length=MAX_SEATS)] | None
    """In the order of the pairing's `players`. Null voids the game, and nobody scores."""


class EnteredPlayer(Request):
    name: Word | None
    """A member's name, or null for a guest."""
    place: Place
    score: int | None = Field(default=None, ge=-9999, le=9999)
    picks: dict[Word, Word] = Field(default_factory=dict, max_length=8)
    """What they played, by the game's options that have a value for each seat."""


class PairingNamed(Request):
    event: Word
    round: Number
    number: Number


class NewResult(Request):
    game: Word
    players: list[EnteredPlayer] = Field(min_length=2, max_length=MAX_SEATS)
    played_at: Date | None = None
    """By default, now."""
    pairing: PairingNamed | None = None
    """The table of an event whose result this is."""
    key: Word | None = None
    """Any text of yours. Sending the same one again makes no second result."""


class Plan(TypedDict):
    name: str
    description: str | None
    game: str
    kind: EventKind
    options: dict[str, Any]
    clock: TimeControl | None
    table_size: int
    rounds: int | None
    legs: int
    venue: Venue
    rated: bool
    capacity: int
    late_entries: bool
    starts_at: float | None
    round_days: int | None


class EventSummary(TypedDict):
    """`round` is the last that was paired, and `entered` tells whether the caller plays."""

    id: str
    plan: Plan
    status: EventStatus
    round: int
    players: int
    entered: bool


class EventStanding(TypedDict):
    """`tie_breaks` are in the order of the event's. In a knockout, `reached` is a round."""

    place: int
    name: str | None
    points: float
    games: int
    wins: int
    byes: int
    reached: int
    tie_breaks: list[float]
    withdrawn: bool


class ResultPlayer(TypedDict):
    name: str | None
    guest: bool
    place: int
    score: int | None
    picks: dict[str, str]


class ResultInfo(TypedDict):
    """It counts once it is `confirmed`. The two flags tell what the caller may do."""

    id: str
    game: str
    played_at: float
    players: list[ResultPlayer]
    entered_by: str | None
    confirmed: bool
    event: str | None
    can_confirm: bool
    can_remove: bool


class PairingInfo(TypedDict):
    """`players` are in order of play, and `places` in the same. A bye has one player."""

    number: int
    players: list[str | None]
    table: str | None
    outcome: Outcome | None
    places: list[int]
    result: ResultInfo | None


class EventRound(TypedDict):
    """A round that is still to be paired has no `pairings`."""

    number: int
    date: float | None
    pairings: list[PairingInfo]


class EventDetail(EventSummary):
    organiser: str | None
    is_organiser: bool
    can_enter: bool
    can_pair: bool
    tie_breaks: list[TieBreak]
    standings: list[EventStanding]
    rounds: list[EventRound]
