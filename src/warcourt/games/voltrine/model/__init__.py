"""A duel as plain data: its ruleset, state, decisions and actions."""
