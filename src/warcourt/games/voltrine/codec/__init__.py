"""A duel as JSON and as a vector, and back."""
