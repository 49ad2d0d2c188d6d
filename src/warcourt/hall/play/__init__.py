"""What is done at a table: opening it, sitting down, playing, agreeing and looking back."""
