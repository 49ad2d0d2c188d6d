"""Tools for people who write bots and games: the arena, the laws, studies and adapters."""
