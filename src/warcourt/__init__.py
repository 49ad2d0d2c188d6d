"""Scythe and Voltrine, for people who write bots.

>>> import warcourt
>>> state = warcourt.new_game("scythe", players=3, seed=7, max_rounds=5)
>>> result = warcourt.play(state, [warcourt.make_bot("random", seed=seat) for seat in range(3)])
>>> result.reason, state.round
('round_limit', 5)
"""

from warcourt.bots.base import Bot
from warcourt.bots.catalogue import make_bot
from warcourt.bots.play import play
from warcourt.core.errors import (
    IllegalActionError,
    OptionError,
    PositionError,
    RecordError,
    WarcourtError,
)
from warcourt.core.events import Event
from warcourt.core.game import Game
from warcourt.core.result import Result
from warcourt.core.state import State
from warcourt.games.registry import from_position, from_view, game, game_names, new_game

__version__ = "0.2.0"

__all__ = [
    "Bot",
    "Event",
    "Game",
    "IllegalActionError",
    "OptionError",
    "PositionError",
    "RecordError",
    "Result",
    "State",
    "WarcourtError",
    "from_position",
    "from_view",
    "game",
    "game_names",
    "make_bot",
    "new_game",
    "play",
]
