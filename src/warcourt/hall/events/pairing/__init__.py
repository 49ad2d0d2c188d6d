"""Who meets whom in the next round. Pure functions of the rounds so far."""
