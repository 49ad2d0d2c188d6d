"""The parts of `scripts.freeze_release`. `tests/released` asks today's code the same questions."""
