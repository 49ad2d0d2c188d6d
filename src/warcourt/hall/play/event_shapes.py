"""Checks a record's events against the shapes of its game, and of the hall's own events."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Literal

import orjson
from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from warcourt.core.errors import quoted
from warcourt.core.events import Event, Json
from warcourt.core.record import BadRecordError
from warcourt.games import registry

MAX_EVENTS_A_STEP = 500
MAX_EVENT_BYTES = 2048
MAX_EVENT_BYTES_A_GAME = 4 << 20
MAX_TEXT = 100


class _Forfeit(TypedDict):
    kind: Literal["forfeit"]
    seat: int
    reason: str


class _SeatChanged(TypedDict):
    kind: Literal["seat_changed"]
    seat: int
    name: str | None
    to: str


class _Agreed(TypedDict):
    kind: Literal["agreed"]
    outcome: Literal["draw", "abort"]


@cache
def _shapes(game: str) -> TypeAdapter[Any]:
    """A game that declares no events gets only the limits on size."""
    own: Any = registry.game(game).shapes.get("Event", Json)
    return TypeAdapter(own | _Forfeit | _SeatChanged | _Agreed)


def check_events(game: str, events: Sequence[Event], seats: int) -> None:
    if len(events) > MAX_EVENTS_A_STEP:
        raise BadRecordError(f"a step has at most {MAX_EVENTS_A_STEP} events")
    for event in events:
        name = f"its event {quoted(event.kind)}"
        if len(orjson.dumps(event.to_json())) > MAX_EVENT_BYTES:
            raise BadRecordError(f"{name} has more than {MAX_EVENT_BYTES} bytes")
        if _has_long_text([event.fields, event.secret]):
            raise BadRecordError(f"{name} holds a text of more than {MAX_TEXT} characters")
        told = [event.heard_by(None), *([event.in_full()] if event.secret else [])]
        if not all(one["kind"] == event.kind and _fits(game, one, seats) for one in told):
            raise BadRecordError(f"{name} is not one of this game's, or has the wrong fields")


def _has_long_text(value: object) -> bool:
    if isinstance(value, dict):
        return _has_long_text([*value, *value.values()])
    if isinstance(value, list):
        return any(map(_has_long_text, value))
    return isinstance(value, str) and len(value) > MAX_TEXT


def _fits(game: str, told: Json, seats: int) -> bool:
    try:
        # This drops the fields that the shape does not have.
        known = _shapes(game).validate_json(orjson.dumps(told), strict=True)
    except ValidationError:
        return False
    return known.keys() == told.keys() and told.get("seat") in (None, *range(seats))
