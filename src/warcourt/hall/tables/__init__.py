"""A table, how a change to it is drafted and committed, and what each seat sees of it."""
