"""The shapes of all that the hall tells a client. The OpenAPI document is made from them.

Moments are seconds since 1970 and spans are seconds.
"""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from warcourt.store.users import Role

Status = Literal["waiting", "playing", "paused", "finished", "aborted"]
OfferKind = Literal["pause", "abort", "draw", "rematch", "challenge"]
Pace = Literal["live", "daily"]


class Problem(TypedDict):
    """Why a request was refused: a stable `code` for a page to word, and English."""

    code: str
    detail: str


class FormatInfo(TypedDict):
    """Options of ranked games, where they differ from the defaults, at each pace."""

    name: str
    options: dict[Pace, dict[str, Any]]


class GameSummary(TypedDict):
    name: str
    title: str
    options: dict[str, Any]
    bots: list[str]
    allows_agreed_draw: bool
    ranked_players: list[int]
    formats: list[FormatInfo]


class GameDetail(GameSummary):
    components: dict[str, Any]


class GameResult(TypedDict):
    winners: list[int]
    scores: list[int]
    ranks: list[int]
    reason: str


class SeatInfo(TypedDict):
    """`bot` names the bot that plays the seat, also for a person who has forfeited.

    An `acting_host` may hand seats over, as the host is gone. An open seat is `invited` while
    some invitation opens it.
    `back_at` is when its member's pause ends, before which its clock does not run.
    """

    kind: Literal["human", "bot", "open"]
    name: str | None
    bot: str | None
    account: str | None
    rating: int | None
    rating_change: int | None
    forfeited: bool
    connected: bool
    replaceable: bool
    acting_host: bool
    invited: bool
    back_at: float | None


class TimeControl(TypedDict):
    """`seconds` is the whole budget, or under `days` what each turn may take."""

    kind: Literal["budget", "days"]
    seconds: float
    increment: float


class ClockInfo(TimeControl):
    """`remaining` is as of this answer; count the `running` seat down from there."""

    remaining: list[float]
    running: int | None


class OfferInfo(TypedDict):
    kind: OfferKind
    agreed: list[int]


class ChatMessage(TypedDict):
    number: int
    seat: int
    name: str | None
    text: str
    at: float


class Frame(TypedDict):
    seq: int
    player: int | None
    view: dict[str, Any]


class TableEvent(TypedDict):
    """The table's place in an event. `paused` is by the organiser, whom nobody can overrule."""

    id: str
    name: str
    round: int
    number: int
    paused: bool


class TableInfo(TypedDict):
    """What anyone may know of a table. `mine` lists the seats that the caller holds.

    `replaced_at` is the seat that was theirs until it was handed over.
    """

    id: str
    game: str
    options: dict[str, Any]
    status: Status
    seq: int
    round: int
    player: int | None
    seats: list[SeatInfo]
    mine: list[int]
    is_host: bool
    replaced_at: int | None
    offer: OfferInfo | None
    rematch: str | None
    result: GameResult | None
    clock: ClockInfo | None
    online: bool
    public: bool
    ranked: bool
    hints: bool
    imported: bool
    event: TableEvent | None


class TableSummary(TableInfo):
    your_turn: bool
    created_at: float
    updated_at: float


class TableAnswer(TableInfo):
    """A table as one `seat` sees it, or as a spectator does if that is null.

    `removed` has the numbers of the chat messages that have been taken away.
    """

    seat: int | None
    view: dict[str, Any]
    actions: list[str]
    can_undo: bool
    spectators: int
    muted: list[int]
    removed: list[int]
    explanations: NotRequired[dict[str, dict[str, Any]]]
    events: NotRequired[list[dict[str, Any]]]
    frames: NotRequired[list[Frame]]
    chat: NotRequired[list[ChatMessage]]


class TableCreated(TypedDict):
    """One entry a seat: a token for each `human` seat, an invitation for each `open` one."""

    id: str
    tokens: list[str | None]
    invitations: list[str | None]


class SeatGranted(TypedDict):
    seat: int
    token: str


class InvitedSeat(TypedDict):
    """Null if the invitation has been used or withdrawn, or the table has closed."""

    seat: int | None


class SeatHandedOver(TypedDict):
    invitation: str | None


class Lobby(TypedDict):
    """Public tables: those with a free seat, and those to watch."""

    open: list[TableSummary]
    playing: list[TableSummary]


class Hint(TypedDict):
    seq: int
    actions: list[str]
    reason: dict[str, Any]


class ReplayStep(TypedDict):
    """Step 0 is the deal. `seat` took `action`; the rest describes the position it led to."""

    index: int
    seat: int | None
    action: str | None
    round: int
    player: int | None
    starts_turn: bool


class ReplayFrame(ReplayStep):
    view: dict[str, Any]
    events: list[dict[str, Any]]


class SeatChange(TypedDict):
    """At step `index`, `name` left the seat to `open` or a bot, or took it (`human`)."""

    index: int
    seat: int
    name: str | None
    to: str


class Replay(TypedDict):
    """`steps` outlines the whole game without its undone moves; `frames` is the part asked for."""

    steps: list[ReplayStep]
    frames: list[ReplayFrame]
    seat_changes: list[SeatChange]


class Me(TypedDict):
    """`account` is null for a guest. A plain member has no `role`."""

    account: str | None
    role: NotRequired[Role]
    members_only: NotRequired[Literal[True]]


class SignedIn(Me):
    """The session is set as a cookie too; programs send `token` as a bearer token."""

    token: str


class SessionInfo(TypedDict):
    id: str
    created_at: float
    agent: str
    current: bool


class QueueStatus(TypedDict):
    """`table` is set once `matched`. `paces` gives the clocks of ranked games."""

    state: Literal["idle", "waiting", "matched"]
    game: str | None
    players: int | None
    pace: Pace | None
    format: str | None
    waited: float
    table: str | None
    paces: dict[Pace, TimeControl]


class Season(TypedDict):
    number: int
    name: str
    started_at: float


class Standing(TypedDict):
    account: str
    game: str
    rating: int
    provisional: bool
    games: int
    wins: int


class Leaderboard(TypedDict):
    season: Season
    standings: list[Standing]


class Network(TypedDict):
    """`urls` are the base URLs that others can use, best first. `compiled` is of the engines."""

    open: bool
    can_switch: bool
    urls: list[str]
    compiled: bool
