"""What an action would do, or why it is refused, from what the deciding seat knows."""
