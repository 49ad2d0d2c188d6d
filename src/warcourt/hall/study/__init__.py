"""The study room: positions that belong to no table."""
