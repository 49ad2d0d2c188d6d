"""The budgets of the levels that search."""

from typing import Final

from warcourt.bots.scythe.search.beam import Budget
from warcourt.bots.scythe.search.bot import SearchBot
from warcourt.bots.scythe.value.judge import COIN, shipped_weights

# A node is a position judged. The depth is the most of its own turns that a bot looks at.
MEDIUM_NODES: Final = 300
HARD_NODES: Final = 5_000
DEPTH: Final = 5
# `medium` may take a section that is this much worse, which sets it between the other two.
MEDIUM_WHIM: Final = 6 * COIN


def medium(seed: int, effort: float = 1.0) -> SearchBot:
    budget = Budget(int(MEDIUM_NODES * effort), DEPTH)
    return SearchBot(seed, budget, shipped_weights(), MEDIUM_WHIM)


def glancing(seed: int) -> SearchBot:
    """The best play that looks only one turn ahead, for measurements that need many games."""
    return SearchBot(seed, Budget(MEDIUM_NODES, 1), shipped_weights())


def hard(seed: int, effort: float = 1.0) -> SearchBot:
    return SearchBot(seed, Budget(int(HARD_NODES * effort), DEPTH), shipped_weights())
