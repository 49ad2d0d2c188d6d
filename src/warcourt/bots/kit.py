"""What a game registers in order to have bots of its own, hints and reviews."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from warcourt.bots.base import Bot
from warcourt.core.events import Json
from warcourt.core.state import State

# Takes a seed and an effort: the share of its usual node budget that a searching bot may spend.
BotFactory = Callable[[int, float], Bot]


@dataclass(frozen=True)
class Adviser:
    """What hints and reviews are made from."""

    # From a sample, a seed and an effort: the actions to play next, and a reason with a `code`.
    advise: Callable[[State, int, float], tuple[Sequence[int], Json]]
    # Each seat's chance to win a whole state.
    chances: Callable[[State], Sequence[float]]


@dataclass(frozen=True)
class BotKit:
    """A package names its kit, under the game's name, in the entry points `warcourt.bots`."""

    # Weakest first. `random` comes before them in every game.
    levels: Mapping[str, BotFactory]
    adviser: Adviser | None = None
