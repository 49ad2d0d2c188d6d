"""Importing this registers every game with OpenSpiel, as `warcourt_` and its name.

Beware of `pyspiel.MCTSBot` and `pyspiel.ISMCTSBot`: these C++ bots crash the interpreter on games
written in Python, OpenSpiel's own too. Use their twins in `open_spiel.python.algorithms`.
"""

from warcourt.games.registry import game_names
from warcourt.lab.extras import require

require("pyspiel", extra="openspiel")
from warcourt.lab.openspiel.adapter import register  # noqa: E402

for _name in game_names():
    register(_name)
