"""Why an action is illegal, and what a legal one would do."""
