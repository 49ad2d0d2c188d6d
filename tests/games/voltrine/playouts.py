"""Random games in which every kind of action is about as likely as any other."""

import random

import warcourt


def states(seed, max_turns=40):
    """Yield the one state of a game at each of its decisions."""
    chooser = random.Random(seed)
    state = warcourt.new_game("voltrine", seed=seed, heroes=seed % 2 == 1, max_turns=max_turns)
    while not state.is_over:
        yield state
        kinds = {}
        for action in state.legal_actions():
            kinds.setdefault(state.action_name(action).partition(":")[0], []).append(action)
        state.apply(chooser.choice(chooser.choice(list(kinds.values()))))
    yield state


def some_states(games, share):
    chooser = random.Random(games)
    return (s.clone() for seed in range(games) for s in states(seed) if chooser.random() < share)
