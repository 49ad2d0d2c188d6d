"""Lines of play, and studies made of them."""

import random

import warcourt
from warcourt.hall.study.positions import advance

GAMES = ("scythe", "voltrine")


def wander(state, count):
    """Plays at random, and returns the names of the actions."""
    choose, names = random.Random(1).choice, []
    while len(names) < count and not state.is_over:
        names.append(state.action_name(choose(state.legal_actions())))
        state.apply(state.action_id(names[-1]))
    return names


def random_turn(state, seed=0):
    choose, names = random.Random(seed).choice, []
    while True:
        names.append(state.action_name(choose(state.legal_actions())))
        if advance(state, names[-1]).starts_turn:
            return names


def small_study(game="scythe"):
    """Two turns, and a variation of the second."""
    state = warcourt.new_game(game, seed=3)
    position, first = state.to_position(), random_turn(state)
    turns = [
        {"after": None, "actions": first, "note": "Città, então\n<b>why</b>?"},
        {"after": 0, "actions": random_turn(state.clone(), 1)},
        {"after": 0, "actions": random_turn(state, 5)},
    ]
    heading = {"format": "warcourt-study", "version": 1, "title": "Two ways"}
    return heading | {"position": position, "turns": turns}
