"""Matches between any bots, with seats rotated over the same deals."""

from warcourt.lab.arena.match import Match, run_match

__all__ = ["Match", "run_match"]
