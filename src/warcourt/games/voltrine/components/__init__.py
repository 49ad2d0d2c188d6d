"""What is in the box: the cards, the pieces and the places where they lie."""
