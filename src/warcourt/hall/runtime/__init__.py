"""What a process needs to run: its heartbeat, background work, ids and the bots' pool."""
