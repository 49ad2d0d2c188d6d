"""A module for each game that has a network to train. Each defines `COURSE`."""
