"""The rules of each game, and the registry that finds them."""
