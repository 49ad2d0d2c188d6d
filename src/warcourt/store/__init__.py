"""The database, which is the only truth, and its migrations."""
