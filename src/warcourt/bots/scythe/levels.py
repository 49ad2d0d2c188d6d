"""The budgets of the levels that search."""

from typing import Final

from warcourt.bots.scythe.search.beam import Budget
from warcourt.bots.scythe.search.bot import SearchBot
from warcourt.bots.scythe.value.judge import shipped_weights

# A node is a position judged. The depth is the most of its own turns that a bot looks at.
MEDIUM_NODES: Final = 300
HARD_NODES: Final = 5_000
DEPTH: Final = 5


def medium(seed: int, effort: float = 1.0) -> SearchBot:
    return SearchBot(seed, Budget(int(MEDIUM_NODES * effort), DEPTH), shipped_weights())


def hard(seed: int, effort: float = 1.0) -> SearchBot:
    return SearchBot(seed, Budget(int(HARD_NODES * effort), DEPTH), shipped_weights())
