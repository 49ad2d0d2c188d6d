"""Voltrine's bots. docs/voltrine-bots.md says how they think and how strong they are."""

from warcourt.bots.kit import Adviser, BotKit
from warcourt.bots.voltrine.advice import advise, chances
from warcourt.bots.voltrine.players import EasyBot, SearchBot, hard_style, medium_style
from warcourt.bots.voltrine.rating import best_turns, compare

__all__ = ["KIT", "advise", "chances"]

KIT = BotKit(
    {
        "easy": lambda seed, _effort: EasyBot(seed),
        "medium": lambda seed, effort: SearchBot(seed, medium_style(effort)),
        "hard": lambda seed, effort: SearchBot(seed, hard_style(effort)),
        "expert": lambda seed, effort: SearchBot(seed, hard_style(2.5 * effort)),
    },
    Adviser(advise, chances, best_turns, compare, worlds=200),
)
