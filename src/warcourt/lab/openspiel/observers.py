"""What OpenSpiel may ask to observe: the public part of a game, a seat's own part, or both."""

import json
from typing import Any, Protocol

import numpy as np
import pyspiel

from warcourt.core.events import Json
from warcourt.core.state import State
from warcourt.lab.arrays import observation


class _Wrapped(Protocol):
    game_state: State | None


def observer_for(kind: Any, size: int) -> "Observer | PartObserver":
    """`kind` is an `IIGObservationType`, or `None` for the usual one."""
    if kind and kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
        raise ValueError("an observer shows the secrets of one seat or of none, never of all")
    if kind and not (kind.public_info and _shows_secrets(kind)):
        return PartObserver(kind.public_info, _shows_secrets(kind))
    return Observer(size)


def _shows_secrets(kind: Any) -> bool:
    return bool(kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER)


class Observer:
    """The seat's view, which holds what it may remember, serves as its information state too."""

    def __init__(self, size: int) -> None:
        self.tensor = np.zeros(size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: _Wrapped, player: int) -> None:
        dealt = state.game_state
        self.tensor[:] = 0 if dealt is None else observation(dealt, player, len(self.tensor))

    def string_from(self, state: _Wrapped, player: int) -> str:
        return "dealing" if state.game_state is None else json.dumps(state.game_state.view(player))


class PartObserver:
    """One part alone, as a string. It has no tensor, since a game's own mixes the two."""

    def __init__(self, public: bool, private: bool) -> None:
        self._public, self._private = public, private
        self.tensor = None
        self.dict: Json = {}

    def set_from(self, state: _Wrapped, player: int) -> None:
        """There is no tensor to set."""

    def string_from(self, state: _Wrapped, player: int) -> str:
        dealt = state.game_state
        if self._public:
            return "dealing" if dealt is None else json.dumps(dealt.view(None))
        if self._private and dealt is not None:
            return json.dumps(_beyond(dealt.view(player), dealt.view(None)))
        return ""


def _beyond(known: object, public: object) -> object:
    """What a view holds that the spectator's does not. Of a list, it keeps entries by index.

    >>> _beyond({"round": 2, "hands": [None, [3, 5]]}, {"round": 2, "hands": [None, None]})
    {'hands': {1: [3, 5]}}
    """
    if isinstance(known, list) and isinstance(public, list) and len(known) == len(public):
        known, public = dict(enumerate(known)), dict(enumerate(public))
    if isinstance(known, dict) and isinstance(public, dict):
        shared = {key for key in known.keys() & public.keys() if known[key] == public[key]}
        return {key: _beyond(known[key], public.get(key)) for key in known if key not in shared}
    return known
