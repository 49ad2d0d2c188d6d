"""What the puzzles need to know of each game, in a folder under its name."""
