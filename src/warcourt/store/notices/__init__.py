"""What waits to be told, to whom, and how they want it."""
