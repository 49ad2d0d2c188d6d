"""Where the server listens, and who can therefore reach it."""
