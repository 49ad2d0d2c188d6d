"""The loops over many states that a vector environment runs at each step, so that they compile."""

from librt.vecs import append, vec
from mypy_extensions import i64

from warcourt.core.state import State
from warcourt.core.vector import Vector


def first_illegal(states: list[State], actions: list[int], width: int) -> int:
    """The index of the first state that refuses its action, or -1. Ids lie below `width`."""
    for index in range(len(states)):
        action = actions[index]
        if not (0 <= action < width and states[index].is_legal(action)):
            return index
    return -1


def play_each(states: list[State], actions: list[int]) -> list[int]:
    """Play legal actions. Returns the indexes of the games that have ended."""
    ended: list[int] = []
    for index in range(len(states)):
        state = states[index]
        state.play_unchecked(actions[index], None)
        if state.is_over:
            ended.append(index)
    return ended


def deciding_seats(states: list[State]) -> vec[i64]:
    return vec[i64]([state.player for state in states])


def observe_each(states: list[State], vector: Vector) -> None:
    """Write what each deciding seat observes, end to end."""
    for state in states:
        state.write_observation(state.player, vector)


def legal_places(states: list[State], width: i64) -> vec[i64]:
    """Where the legal actions stand, in masks of this width laid end to end."""
    places = vec[i64]()
    start: i64 = 0
    for state in states:
        for action in state.legal_actions():
            places = append(places, start + action)
        start += width
    return places
