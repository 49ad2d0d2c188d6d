"""The commands of the `warcourt` program: each parses, calls and prints."""
