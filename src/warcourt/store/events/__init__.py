"""Leagues and tournaments, and the results of games played on a real table."""
