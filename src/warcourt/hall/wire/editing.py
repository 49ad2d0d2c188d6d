"""What the position editor asks, and is answered."""

from typing import Any

from pydantic import Field
from typing_extensions import TypedDict

from warcourt.hall.wire.requests import Request, SeatNumber, Word


class NewDraft(Request):
    game: Word
    options: dict[str, Any] = Field(default_factory=dict)
    keeping: dict[str, Any] | None = None
    """An earlier draft, of which all is kept that the new options allow."""


class DraftOfPosition(Request):
    position: dict[str, Any]
    seat: SeatNumber | None = None
    """Only what this seat knows is kept. Null keeps every card."""


class DraftToCheck(Request):
    game: Word
    draft: dict[str, Any]
    seed: int = Field(default=0, ge=0, lt=2**53)
    """Deals the unknown cards."""


class CheckedDraft(TypedDict):
    """The game's shapes describe `Draft`, `Outline` and each `Finding`."""

    draft: dict[str, Any]
    outline: dict[str, Any]
    # Why no game could have come to this.
    problems: list[dict[str, Any]]
    # What was dealt although the draft's `viewer` sees it, or was entered although it does not.
    notes: list[dict[str, Any]]
    # Null if there are problems.
    position: dict[str, Any] | None
