"""Tables, seats, undo, clocks, accounts, matchmaking and ratings. Knows no HTTP."""
