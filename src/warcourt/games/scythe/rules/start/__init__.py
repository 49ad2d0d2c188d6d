"""Before the first turn: the deal, and bidding for its pairs."""
