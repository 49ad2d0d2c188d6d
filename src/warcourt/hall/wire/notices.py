"""The shapes of what a player asks and is told about notices and pauses."""

from typing import Annotated, Literal, get_args

from pydantic import Field
from typing_extensions import TypedDict

from warcourt.hall.wire.requests import Request
from warcourt.post.addresses import MAX_ADDRESS
from warcourt.post.push_guard import MAX_ENDPOINT
from warcourt.post.settings import Language

# The most urgent first.
Topic = Literal["deadline", "pairing", "turn", "offer", "result"]
TOPICS: tuple[Topic, ...] = get_args(Topic)
LinkToken = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,100}$")]
_Base64 = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,100}={0,2}$")]


class ChooseNotices(Request):
    """What is left out stays as it is."""

    language: Language | None = None
    push: dict[Topic, bool] = Field(default_factory=dict)
    mail: dict[Topic, bool] = Field(default_factory=dict)


class PushKeys(Request):
    p256dh: _Base64
    auth: _Base64


class AddDevice(Request):
    """A browser's `PushSubscription`, as JSON."""

    endpoint: str = Field(max_length=MAX_ENDPOINT)
    keys: PushKeys
    expires: float | None = Field(default=None, alias="expirationTime")


class ProposeAddress(Request):
    address: str = Field(max_length=MAX_ADDRESS)
    password: str = Field(max_length=200)
    """Your account's, since whoever reads this address can reset it."""


class MailLink(Request):
    token: LinkToken


class BeginPause(Request):
    days: int = Field(ge=1, le=366)


class DeviceInfo(TypedDict):
    """`current` marks a device of the session that asks."""

    id: str
    service: str
    created_at: float
    current: bool


class PauseInfo(TypedDict):
    """`back_at` is when the pause that is under way ends."""

    days_a_year: int
    days_left: int
    back_at: float | None


class NoticeSettings(TypedDict):
    language: str
    push: list[Topic]
    mail: list[Topic]
    devices: list[DeviceInfo]
    sends_mail: bool
    address: str | None
    unconfirmed_address: str | None
    pause: PauseInfo


class PushKey(TypedDict):
    """The `applicationServerKey` with which a browser subscribes."""

    key: str


class ConfirmedAddress(TypedDict):
    address: str


class FoundTable(TypedDict):
    id: str
