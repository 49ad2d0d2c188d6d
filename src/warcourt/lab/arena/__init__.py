"""Matches between any bots, with seats rotated over the same deals."""

from warcourt.lab.arena.match import Match, run_match
from warcourt.lab.arena.sprt import Sprt

__all__ = ["Match", "Sprt", "run_match"]
