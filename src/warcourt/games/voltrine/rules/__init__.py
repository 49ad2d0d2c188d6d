"""The rules, a file a chapter. flow.py plays an action, and legal.py lists them."""
