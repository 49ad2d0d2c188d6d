"""The design of each game's balance study."""
