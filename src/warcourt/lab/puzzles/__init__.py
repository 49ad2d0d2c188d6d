"""Win-this-turn puzzles: mining them, proving them, and judging attempts. See docs/study.md."""
