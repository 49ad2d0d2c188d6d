"""A game as JSON or as a vector, and the way back from JSON."""
