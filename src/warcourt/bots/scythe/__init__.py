"""Scythe's bots. docs/scythe-bots.md says how they think and how strong they are."""

from warcourt.bots.kit import Adviser, BotKit
from warcourt.bots.scythe.advice import advise
from warcourt.bots.scythe.book.kit import ScytheBook
from warcourt.bots.scythe.easy.bot import EasyBot
from warcourt.bots.scythe.forecast import chances
from warcourt.bots.scythe.levels import expert, hard, medium
from warcourt.bots.scythe.rating import best_turns, compare

__all__ = ["KIT", "advise", "chances"]

KIT = BotKit(
    {"easy": EasyBot, "medium": medium, "hard": hard, "expert": expert},
    Adviser(advise, chances, best_turns, compare),
    ScytheBook(),
)
