"""Makes built-in bots by name, for whichever game they turn out to be asked about."""

from collections.abc import Callable, Mapping
from importlib import import_module
from importlib.util import find_spec

from warcourt.bots.base import Bot, RandomBot
from warcourt.bots.mcts import MctsBot
from warcourt.core.errors import OptionError, quoted
from warcourt.core.state import State

BOT_NAMES = ("random", "easy", "medium", "hard", "mcts")

# Takes a seed and an effort: the share of its usual node budget that a searching bot may spend.
BotFactory = Callable[[int, float], Bot]


def bots_for(game: str) -> Mapping[str, BotFactory]:
    """A game's levels, weakest first: the `BOTS` of its folder, or else the generic search."""
    found: dict[str, BotFactory] = {"random": lambda seed, _effort: RandomBot(seed)}
    folder = f"warcourt.bots.{game}"
    if game.isidentifier() and find_spec(folder) is not None:
        found |= getattr(import_module(folder), "BOTS", {})
    else:
        found["easy"] = lambda seed, effort: MctsBot(seed, effort / 100)
        found["medium"] = lambda seed, effort: MctsBot(seed, effort / 10)
        found["hard"] = MctsBot
    return found


class _AnyGameBot:
    """Becomes the named bot of the first game that it sees."""

    def __init__(self, name: str, seed: int, effort: float) -> None:
        self._name = name
        self._seed = seed
        self._effort = effort
        self._bot: Bot | None = None

    def choose(self, world: State) -> int:
        if self._bot is None:
            factories = bots_for(world.game_name)
            if self._name not in factories:
                names = ", ".join(factories)
                raise OptionError(f"{world.game_name} has no bot {self._name!r}: it has {names}")
            self._bot = factories[self._name](self._seed, self._effort)
        return self._bot.choose(world)


def make_bot(name: str, seed: int = 0, *, effort: float = 1.0) -> Bot:
    """A built-in bot. `effort` scales the node budget of those that search."""
    if name not in BOT_NAMES:
        raise OptionError(f"no bot is named {quoted(name)}: there are {', '.join(BOT_NAMES)}")
    if not 0 < effort <= 1000:
        raise OptionError(f"effort is above 0 and at most 1000, not {quoted(effort)}")
    return MctsBot(seed, effort) if name == "mcts" else _AnyGameBot(name, seed, effort)
