"""A whole turn, as the page needs it to say one sentence and draw arrows."""

from typing import Any

from typing_extensions import TypedDict


class ToldStep(TypedDict):
    """One decision of `seat`. `action` is null for a hearer who may not know it.

    `unsure` has the kinds of the events that will come, but whose details are luck or a secret.
    """

    seat: int
    action: str | None
    events: list[dict[str, Any]]
    unsure: list[str]


class ToldTurn(TypedDict):
    """A turn of `seat` that was `played`, or else one that is proposed.

    In a proposal the steps of other seats are only supposed. It is `whole` if told to its end.
    """

    seat: int
    played: bool
    whole: bool
    steps: list[ToldStep]
