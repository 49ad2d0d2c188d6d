"""Scythe's bots."""

from warcourt.bots.scythe.advice import advise
from warcourt.bots.scythe.easy.bot import EasyBot
from warcourt.bots.scythe.forecast import chances
from warcourt.bots.scythe.levels import hard, medium

BOTS = {"easy": EasyBot, "medium": medium, "hard": hard}

__all__ = ["BOTS", "advise", "chances"]
