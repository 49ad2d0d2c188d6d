"""Replays a solution with the library alone, so that it owes nothing to the prover."""

import random

import warcourt

# How rivals answer. The last action is a Scythe defender's highest dial, or its most cards.
ANSWERS = (random.Random.choice, lambda _, legal: legal[-1], lambda _, legal: legal[0])


def wins_in_world(start, seat, solution, number):
    """Whether these actions win the same turn, in one sampled world with one way of answering."""
    state, rng = start.sample(seat, number), random.Random(number)
    answer = ANSWERS[number % len(ANSWERS)]
    for action in map(start.action_id, solution):
        if state.is_over:
            break
        if state.active_seat() != seat or action not in state.legal_actions():
            return False
        state.apply(action)
        while not state.is_over and state.player != seat and state.active_seat() == seat:
            state.apply(answer(rng, state.legal_actions()))
    return state.is_over and state.result().winners == [seat]


def always_wins(position, seat, solution, worlds):
    start = warcourt.from_position(position)
    return all(wins_in_world(start, seat, solution, number) for number in range(worlds))
