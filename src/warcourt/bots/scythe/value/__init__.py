"""What a position is worth to a seat: its features, and the network that weighs them."""
