"""Tells a turn, played or proposed, from what one seat knows."""

from collections.abc import Iterable, Sequence

from warcourt.core.events import Event, Json
from warcourt.core.state import State
from warcourt.hall.wire.told import ToldStep, ToldTurn

# A proposal is tried in this many deals of the unknown, and only what they all show is told.
_WORLDS = 16


def tell_turn(
    state: State, actions: Iterable[str | int], knower: int | None, *, played: bool = False
) -> ToldTurn:
    """The turn that `actions` make from `state`, as `knower` hears it. `None` hears everything.

    `actions` holds the other seats' answers too. The telling stops at the turn's end, or before
    an action that may not be legal. Only a turn that was `played` is told with its luck.
    """
    mover, turn = state.player, _turn_of(state)
    worlds = [state.clone()] if played else _possible_worlds(state, knower)
    steps: list[ToldStep] = []
    for action in actions:
        number = state.action_id(action) if isinstance(action, str) else action
        seat = worlds[0].player
        if not all(_may_play(world, turn, seat, number) for world in worlds):
            break
        events, unsure = _agreed([_play(world, number) for world in worlds], knower)
        name = state.action_name(number) if knower in (None, seat) else None
        steps.append({"seat": seat, "action": name, "events": events, "unsure": unsure})
    whole = all(world.is_over or _turn_of(world) != turn for world in worlds)
    return {"seat": mover, "played": played, "whole": whole, "steps": steps}


def _possible_worlds(state: State, knower: int | None) -> list[State]:
    seat = state.player if knower is None and not state.is_over else knower
    return [state.sample(seat, seed) for seed in range(_WORLDS)]


def _turn_of(state: State) -> tuple[int, int]:
    return state.active_seat(), state.round


def _may_play(world: State, turn: tuple[int, int], seat: int, action: int) -> bool:
    return _turn_of(world) == turn and world.player == seat and action in world.legal_actions()


def _play(world: State, action: int) -> list[Event]:
    log: list[Event] = []
    world.apply(action, log)
    return log


def _agreed(logs: Sequence[list[Event]], knower: int | None) -> tuple[list[Json], list[str]]:
    """The events that every world has, and the kinds of those that differ only in detail."""
    events: list[Json] = []
    unsure: list[str] = []
    for versions in zip(*logs, strict=False):
        if any(event.kind != versions[0].kind for event in versions):
            break
        heard = [one.in_full() if knower is None else one.heard_by(knower) for one in versions]
        public = [one.heard_by(None) for one in versions]
        if shared := [told[0] for told in (heard, public) if told.count(told[0]) == len(told)]:
            events.append(shared[0])
        else:
            unsure.append(versions[0].kind)
    return events, unsure
