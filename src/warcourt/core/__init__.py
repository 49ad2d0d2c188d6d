"""The contract that every game keeps: state, game, options, events and the random generator."""
