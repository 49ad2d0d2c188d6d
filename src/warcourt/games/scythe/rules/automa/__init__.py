"""The Automa, a card-driven opponent for one player (AU1-AU41)."""
