"""Voltrine's bots. docs/voltrine-bots.md says how they think and how strong they are."""

from warcourt.bots.catalogue import BotFactory
from warcourt.bots.voltrine.players import EasyBot

BOTS: dict[str, BotFactory] = {"easy": lambda seed, _effort: EasyBot(seed)}
