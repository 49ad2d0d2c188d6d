"""What a game consists of: its ruleset, state, tasks and actions."""
