"""The review of a finished game: what each turn lost, and what luck brought."""
