"""Accounts, the ranked queue, and those who follow a table."""
