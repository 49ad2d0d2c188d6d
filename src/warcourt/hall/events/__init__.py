"""Leagues, Swiss tournaments and knockouts, and results from real tables."""
