"""The rules, a file a chapter. `flow` hands each task to its chapter."""
