"""What a bot in play adds to the worth that the network was trained on, from its other heads.

On that worth alone, a bot that is far ahead goes on widening its lead instead of ending the game,
and evenly matched bots race to a poor finish.
"""

from typing import Final

from warcourt.bots.scythe.value.results import COIN

_WIN: Final = 0.2
_OWN_COIN: Final = 1.8 * COIN
# A bot that is sure to win gets this for each round that the game ends before the latest.
_HASTE: Final = 0.22
_LATEST_ROUND: Final = 32.0
# Brings a coin back to about COIN, the unit of the search's other constants.
_SCALE: Final = 0.6


def tempered(worth: float, chance: float, score: float, rounds: float) -> float:
    """The other arguments are the expected win, own score and length of the game."""
    sureness = chance * chance * chance * chance
    hurry = _HASTE * sureness * max(_LATEST_ROUND - rounds, 0.0)
    return _SCALE * (worth + _WIN * chance + _OWN_COIN * score + hurry)
