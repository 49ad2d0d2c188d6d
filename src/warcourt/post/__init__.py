"""Words a notice, and carries it by Web Push, mail or webhook. Knows nothing of tables."""
