"""Makes built-in bots by name, for whichever game they turn out to be asked about."""

from dataclasses import replace
from functools import cache
from typing import SupportsFloat

from warcourt.bots.base import Bot, RandomBot
from warcourt.bots.kit import BotKit
from warcourt.bots.mcts import MctsBot
from warcourt.core.errors import OptionError, WarcourtError, quoted
from warcourt.core.plugins import Plugins
from warcourt.core.state import State

BOT_NAMES = ("random", "easy", "medium", "hard", "expert", "mcts")

_KITS = Plugins(
    "warcourt.bots",
    {"scythe": "warcourt.bots.scythe:KIT", "voltrine": "warcourt.bots.voltrine:KIT"},
)
_GENERIC_KIT = BotKit(
    {
        "easy": lambda seed, effort: MctsBot(seed, effort / 100),
        "medium": lambda seed, effort: MctsBot(seed, effort / 10),
        "hard": MctsBot,
        "expert": lambda seed, effort: MctsBot(seed, effort * 2),
    }
)


@cache
def bot_kit(game: str) -> BotKit:
    """The kit that a game has registered, or else the generic search; `random` is put first."""
    kit = _KITS.load(game) if game in _KITS else _GENERIC_KIT
    if not isinstance(kit, BotKit):
        raise WarcourtError(f"the bots registered for {quoted(game)} are not a BotKit")
    return replace(kit, levels={"random": lambda seed, _effort: RandomBot(seed), **kit.levels})


def _bot_names() -> list[str]:
    """Those of every game, which takes loading every kit."""
    levels = [name for game in _KITS.names() for name in bot_kit(game).levels]
    return list(dict.fromkeys([*BOT_NAMES, *levels]))


class _AnyGameBot:
    """Becomes the named bot of the first game that it sees."""

    def __init__(self, name: str, seed: int, effort: float) -> None:
        self._name = name
        self._seed = seed
        self._effort = effort
        self._bot: Bot | None = None

    def choose(self, world: State) -> int:
        world.check_unfinished()
        if self._bot is None:
            factories = bot_kit(world.game_name).levels
            if self._name not in factories:
                names = ", ".join(factories)
                raise OptionError(f"{world.game_name} has no bot {self._name!r}: it has {names}")
            self._bot = factories[self._name](self._seed, self._effort)
        return self._bot.choose(world)


def make_bot(name: str, seed: int = 0, *, effort: float = 1.0) -> Bot:
    """A built-in bot. `effort` scales the node budget of those that search."""
    if name not in BOT_NAMES and name not in _bot_names():
        raise OptionError(f"no bot is named {quoted(name)}: there are {', '.join(_bot_names())}")
    if not (isinstance(effort, SupportsFloat) and 0 < effort <= 1000):
        raise OptionError(f"effort is above 0 and at most 1000, not {quoted(effort)}")
    return MctsBot(seed, effort) if name == "mcts" else _AnyGameBot(name, seed, effort)
