"""Scythe's bots."""

from warcourt.bots.scythe.easy.bot import EasyBot

BOTS = {"easy": EasyBot}
