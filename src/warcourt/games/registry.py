"""Finds games by name, and makes states of them."""

import secrets
from operator import index
from typing import cast

from warcourt.core.errors import OptionError, quoted
from warcourt.core.events import Json
from warcourt.core.game import Game
from warcourt.core.plugins import Plugins
from warcourt.core.reader import Reader
from warcourt.core.state import State

BUILT_IN = {
    "scythe": "warcourt.games.scythe.game:GAME",
    "voltrine": "warcourt.games.voltrine.game:GAME",
}
_GAMES = Plugins("warcourt.games", BUILT_IN)


def game_names() -> list[str]:
    """The built-in games, then those that other packages add."""
    return _GAMES.names()


def game(name: str) -> Game:
    """Describe a game: its options, number of actions and limits."""
    if name not in _GAMES:
        raise OptionError(f"no game is named {quoted(name)}: there are {', '.join(game_names())}")
    return cast(Game, _GAMES.load(name))


def new_game(name: str, /, *, seed: int | None = None, **options: object) -> State:
    """Deal a new game. The same seed and options give the same deal; no seed gives a fresh one."""
    described = game(name)
    try:
        chosen = secrets.randbits(128) if seed is None else index(seed)
    except TypeError:
        raise OptionError(f"a seed is a whole number, not {quoted(seed)}") from None
    return described.start(chosen, described.resolve(options))


def from_position(position: Json) -> State:
    """The state that `to_position` wrote, checked for shape and components."""
    return _game_of(position, "position").from_position(position)


def from_view(view: Json, seed: int) -> State:
    """A whole state that fits a view; what the view does not show is dealt from `seed`."""
    return _game_of(view, "view").from_view(view, seed)


def _game_of(document: Json, what: str) -> Game:
    names = game_names()
    return game(names[Reader(document, what)["game"].one_of(names)])
