"""Bots at the tables, and their hints and reviews."""
