"""The budgets of the levels that search."""

from typing import Final

from warcourt.bots.scythe.book.follow import trusted_turn
from warcourt.bots.scythe.search.beam import Budget
from warcourt.bots.scythe.search.bot import SearchBot
from warcourt.bots.scythe.value.judge import shipped_weights
from warcourt.bots.scythe.value.results import COIN

# A node is a position judged.
MEDIUM_NODES: Final = 300
HARD_NODES: Final = 14_000
# Nodes in a turn of many moves cost twice as much as others, and the turn must take under 2 s.
EXPERT_NODES: Final = 80_000
# `medium` may take a section that is this much worse, which sets it between `easy` and `hard`.
MEDIUM_WHIM: Final = 36 * COIN


def medium(seed: int, effort: float = 1.0) -> SearchBot:
    return SearchBot(seed, Budget(int(MEDIUM_NODES * effort)), shipped_weights(), MEDIUM_WHIM)


def glancing(seed: int) -> SearchBot:
    """The best play that looks only one turn ahead, for measurements that need many games."""
    return SearchBot(seed, Budget(1), shipped_weights())


def hard(seed: int, effort: float = 1.0) -> SearchBot:
    return SearchBot(seed, Budget(int(HARD_NODES * effort)), shipped_weights())


def expert_without_book(seed: int, effort: float = 1.0) -> SearchBot:
    return SearchBot(seed, Budget(int(EXPERT_NODES * effort)), shipped_weights())


def expert(seed: int, effort: float = 1.0) -> SearchBot:
    bot = expert_without_book(seed, effort)
    bot.book = trusted_turn
    return bot
