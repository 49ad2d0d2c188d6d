"""Voltrine, the 15-value edition. Rule numbers (V7) are those of docs/voltrine-rules.md."""
