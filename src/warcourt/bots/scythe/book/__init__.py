"""The opening book: a few lines for the first rounds of each faction and mat."""
