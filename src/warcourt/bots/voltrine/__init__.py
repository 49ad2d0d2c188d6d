"""Voltrine's bots. docs/voltrine-bots.md says how they think and how strong they are."""

from warcourt.bots.kit import Adviser, BotKit
from warcourt.bots.voltrine.advice import advise, chances
from warcourt.bots.voltrine.players import (
    EasyBot,
    SearchBot,
    expert_with,
    hard_style,
    medium_style,
    search_with,
)
from warcourt.bots.voltrine.rating import best_turns, compare

__all__ = ["KIT", "advise", "chances"]

KIT = BotKit(
    {
        "easy": lambda seed, _effort: EasyBot(seed),
        "medium": lambda seed, effort: SearchBot(search_with(seed, medium_style(effort)).best_line),
        "hard": lambda seed, effort: SearchBot(search_with(seed, hard_style(effort)).best_line),
        "expert": lambda seed, effort: SearchBot(expert_with(seed, effort).best_line),
    },
    Adviser(advise, chances, best_turns, compare, worlds=200),
)
