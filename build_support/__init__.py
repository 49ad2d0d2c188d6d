"""What turns a checkout into a Warcourt that runs: see "The build" in docs/development.md."""
