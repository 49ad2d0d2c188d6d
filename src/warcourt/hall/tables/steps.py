"""Turns states and events into stored steps, and back."""

import zlib
from collections.abc import Iterable, Sequence

import orjson

from warcourt.core.events import Event, event_from_json
from warcourt.core.state import State
from warcourt.games import registry
from warcourt.hall.wire.errors import UnreadableError
from warcourt.store.packs import compress_position
from warcourt.store.tables import Step

# Whose turn it is, and in which round: a change of either is a new turn.
Turn = tuple[int, int]

_STEP_BYTES = 300


def turn_of(state: State) -> Turn:
    return state.active_seat(), state.round


def pack(state: State) -> bytes:
    return compress_position(orjson.dumps(state.to_position()))


def unpack(position: bytes) -> State:
    try:
        return registry.from_position(orjson.loads(zlib.decompress(position)))
    except Exception as error:
        # The cause may name a secret of the game, so it is not passed on.
        raise UnreadableError from error


def size_of(steps: Iterable[Step]) -> int:
    """Roughly the bytes that they take in memory."""
    return sum(len(step.events) + len(step.position) + _STEP_BYTES for step in steps)


def make_step(
    seq: int,
    state: State,
    events: Iterable[Event],
    *,
    seat: int | None = None,
    action: str | None = None,
    back_to: int | None = None,
    starts_turn: bool = False,
) -> Step:
    player = None if state.is_over else state.player
    stored = orjson.dumps([event.to_json() for event in events])
    return Step(seq, seat, action, back_to, state.round, player, starts_turn, stored, pack(state))


def events_of(step: Step) -> list[Event]:
    try:
        return [event_from_json(stored) for stored in orjson.loads(step.events)]
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise UnreadableError from error


def without_undone(steps: Sequence[Step]) -> list[Step]:
    """The game as it was finally played."""
    line: list[Step] = []
    for step in steps:
        if step.back_to is None:
            line.append(step)
            continue
        while line[-1].seq > step.back_to:
            line.pop()
    return line
