"""The budgets of the levels that search."""

from typing import Final

from warcourt.bots.scythe.search.beam import Budget
from warcourt.bots.scythe.search.bot import SearchBot
from warcourt.bots.scythe.value.judge import shipped_weights

# A node is a position judged. A depth counts the bot's own turns.
MEDIUM_NODES: Final = 900
MEDIUM_DEPTH: Final = 2
HARD_NODES: Final = 40_000
HARD_DEPTH: Final = 6


def medium(seed: int, effort: float = 1.0) -> SearchBot:
    return SearchBot(seed, Budget(int(MEDIUM_NODES * effort), MEDIUM_DEPTH), shipped_weights())


def hard(seed: int, effort: float = 1.0) -> SearchBot:
    return SearchBot(seed, Budget(int(HARD_NODES * effort), HARD_DEPTH), shipped_weights())
