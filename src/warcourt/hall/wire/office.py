"""The shapes of what is asked and told at the door, in the office and of one's own account."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from warcourt.hall.wire.answers import ChatMessage, TableSummary
from warcourt.hall.wire.requests import Password, Request, Word, plain_text
from warcourt.store.users import Role

MAX_INVITATION_DAYS = 365
MAX_INVITATION_USES = 1000

Line = Annotated[str, Field(min_length=1, max_length=100), AfterValidator(plain_text)]


class NewInvitation(Request):
    role: Role = "member"
    uses: int = Field(default=1, ge=1, le=MAX_INVITATION_USES)
    """How many accounts it makes. One for an organiser or an admin makes only one."""
    days: int = Field(default=14, ge=1, le=MAX_INVITATION_DAYS)
    note: Line | None = None
    """For admins alone, to tell invitations apart."""


class Appoint(Request):
    role: Role


class Rename(Request):
    name: Word


class NewSeason(Request):
    name: Line | None = None
    after: int | None = Field(default=None, ge=1)
    """If given, it is refused unless this is still the current season."""


class TakeBackup(Request):
    password: str = Field(max_length=200)
    """Your own."""


class AskForReset(Request):
    account: str = Field(min_length=1, max_length=254)
    """The account's name, or its confirmed address."""


class FinishReset(Request):
    token: Word
    password: Password


class CheckLink(Request):
    token: Word


class LinkState(TypedDict):
    good: bool


class ResetOptions(TypedDict):
    by_mail: bool


class Link(TypedDict):
    """`path` is a page of this server, with the `token` in it. Neither is ever shown again."""

    token: str
    path: str
    expires_at: float


class InvitationInfo(TypedDict):
    id: str
    role: Role
    note: str | None
    uses_left: int
    created_at: float
    expires_at: float


class PersonInfo(TypedDict):
    """A guest has no `role`, and their `name` is one that they have played under."""

    id: str
    name: str | None
    role: Role | None
    banned: bool
    created_at: float
    seen_at: float | None


class Report(TypedDict):
    """A reported message. A reporter who is a guest is null."""

    table: str
    message: ChatMessage
    author: PersonInfo | None
    reporters: list[str | None]


class ActParty(TypedDict):
    """`host` is whoever has a shell on the server. Only a `member` has a name."""

    kind: Literal["member", "guest", "deleted", "host"]
    name: str | None


class ActInfo(TypedDict):
    id: str
    at: float
    kind: str
    actor: ActParty
    subject: ActParty | None
    table: str | None
    detail: str | None


class OwnTable(TableSummary):
    """`said` holds your own messages there."""

    said: list[ChatMessage]


class OwnData(TypedDict):
    """`rows` has all else that is stored of you, by the database's tables, less any secret."""

    format: Literal["warcourt-account"]
    account: str | None
    exported_at: float
    tables: list[OwnTable]
    rows: dict[str, list[dict[str, Any]]]
