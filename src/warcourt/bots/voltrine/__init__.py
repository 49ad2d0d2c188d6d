"""Voltrine's bots. docs/voltrine-bots.md says how they think and how strong they are."""

from warcourt.bots.catalogue import BotFactory
from warcourt.bots.voltrine.advice import advise, chances
from warcourt.bots.voltrine.players import EasyBot, SearchBot, hard_style, medium_style

__all__ = ["BOTS", "advise", "chances"]

BOTS: dict[str, BotFactory] = {
    "easy": lambda seed, _effort: EasyBot(seed),
    "medium": lambda seed, effort: SearchBot(seed, medium_style(effort)),
    "hard": lambda seed, effort: SearchBot(seed, hard_style(effort)),
}
