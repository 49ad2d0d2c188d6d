"""Plays on from a position that the client holds. Nothing is kept between requests."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple, cast

from warcourt.core.errors import WarcourtError
from warcourt.core.events import Event, Json
from warcourt.core.state import State
from warcourt.games import registry
from warcourt.hall.play.replaying import finished_game
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.tables.steps import turn_of, unpack
from warcourt.hall.wire.answers import GameResult
from warcourt.hall.wire.errors import InvalidError
from warcourt.hall.wire.study import (
    StudyDeal,
    StudyExplain,
    StudyPlay,
    StudyPosition,
    StudyStep,
    WholePosition,
)
from warcourt.store.tables import Step

log = logging.getLogger(__name__)


class Played(NamedTuple):
    action: str
    seat: int
    starts_turn: bool
    events: list[Event]


@contextmanager
def blaming_the_position() -> Iterator[None]:
    """A client may have written the position, so it is at fault if the rules trip over it."""
    try:
        yield
    except WarcourtError:
        raise
    except Exception as error:
        log.info("the rules failed on a studied position", exc_info=True)
        raise InvalidError("impossible_position", "the rules cannot hold that position") from error


def read(position: Json) -> State:
    with blaming_the_position():
        state = registry.from_position(position)
        if not state.is_over and not state.legal_actions():
            raise InvalidError("impossible_position", "that position has no legal action")
    return state


def advance(state: State, action: str) -> Played:
    seat, turn = state.player, turn_of(state)
    events: list[Event] = []
    state.apply(state.action_id(action), events)
    return Played(action, seat, not state.is_over and turn_of(state) != turn, events)


def deal(request: StudyDeal) -> WholePosition:
    game = registry.game(request.game)
    state = registry.new_game(game.name, seed=request.seed, **game.resolve(request.options))
    return {"position": state.to_position()}


def step_of(line: list[Step], index: int) -> Step:
    if index >= len(line):
        raise InvalidError("no_such_step", f"this game's steps run from 0 to {len(line) - 1}")
    return line[index]


async def at_step(ledger: Ledger, table_id: str, index: int, client: str) -> WholePosition:
    async with ledger.quotas.reading(client):
        _, line = await finished_game(ledger, table_id)
    return {"position": unpack(step_of(line, index).position).to_position()}


async def play(ledger: Ledger, request: StudyPlay, client: str) -> StudyPosition:
    async with ledger.quotas.reading(client):
        state = read(request.position)
        if isinstance(request.viewer, int) and request.viewer >= state.players:
            raise InvalidError("no_such_seat", f"this position has no seat {request.viewer}")
        with blaming_the_position():
            played = await ledger.pacer.gather(map(partial(advance, state), request.actions))
            seat = _mover(state, played) if request.viewer == "mover" else request.viewer
            legal = state.legal_actions() if seat == state.player else []
            explained = await ledger.pacer.gather(map(state.explain, legal))
            names = list(map(state.action_name, legal))
            return {
                "game": state.game_name,
                "position": state.to_position(),
                "players": state.players,
                "round": state.round,
                "player": None if state.is_over else state.player,
                "seat": seat,
                "view": _open_view(state, seat) if request.open else state.view(seat),
                "actions": names,
                "explanations": dict(zip(names, explained, strict=True)),
                "result": cast(GameResult, state.result().to_json()) if state.is_over else None,
                "steps": [_step(one, seat, request.open) for one in played],
            }


def explain(request: StudyExplain) -> Json:
    state = read(request.position)
    with blaming_the_position():
        return state.explain(state.action_id(request.action))


def _mover(state: State, played: list[Played]) -> int | None:
    """At the end the board stays with whoever moved last."""
    if not state.is_over:
        return state.player
    return played[-1].seat if played else None


def _open_view(state: State, seat: int | None) -> Json:
    """An open view is nobody's, so what it leaves blank is taken from the seat's own."""
    own = state.view(seat)
    shown = state.open_view()
    return {field: own.get(field) if value is None else value for field, value in shown.items()}


def _step(played: Played, seat: int | None, shown: bool) -> StudyStep:
    return {
        "action": played.action,
        "seat": played.seat,
        "starts_turn": played.starts_turn,
        "events": [one.in_full() if shown else one.heard_by(seat) for one in played.events],
    }
