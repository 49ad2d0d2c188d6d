"""Combat, its cards, and the retreat that follows it."""
