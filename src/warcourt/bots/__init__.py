"""Bots: what serves any game, and a folder for what is known of each game."""
