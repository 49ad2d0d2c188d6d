"""Trains a masked policy with JAX and Optax, on the CPU, until it beats `random` at Voltrine.

It needs the `pettingzoo` extra and `pip install jax optax`. The method is REINFORCE.
"""

import sys

import jax
import numpy as np
import optax

from warcourt.lab.intervals import win_rate
from warcourt.lab.pettingzoo import env

HIDDEN = 32
GAMES_AN_UPDATE = 32
DECISIONS_AN_UPDATE = 1024
UPDATES_A_TRIAL = 10
MOST_TRIALS = 30
TRIAL_GAMES = 200
# A trial passes when the low end of its 95% interval is above this.
GOAL = 0.6

table = env("voltrine")
random = np.random.default_rng(0)
optimiser = optax.adam(0.01)


def logits(weights, observations, masks):
    """Runs on NumPy arrays while playing, and on JAX's while learning."""
    hidden = (observations @ weights["in"]).clip(0)
    return hidden @ weights["out"] + weights["bias"] - 1e9 * (1 - masks)


def play(weights, learner):
    """One game against a random player. Returns the learner's decisions and its reward."""
    table.reset()
    decisions = []
    for agent in table.agent_iter():
        seen, _, over, _, _ = table.last()
        if over:
            return decisions, table.rewards[learner]
        legal = seen["action_mask"].nonzero()[0]
        # The best of the logits plus Gumbel noise is a draw from their softmax.
        scores = random.gumbel(size=len(legal))
        if agent == learner:
            scores += logits(weights, seen["observation"], seen["action_mask"])[legal]
            decisions.append((seen["observation"], seen["action_mask"], legal[scores.argmax()]))
        table.step(legal[scores.argmax()])


def games(weights, count):
    weights = jax.tree.map(np.asarray, weights)
    return [play(weights, table.possible_agents[number % 2]) for number in range(count)]


@jax.jit
def update(weights, moments, observations, masks, actions, advantages):
    def loss(weights):
        surprise = optax.softmax_cross_entropy_with_integer_labels(
            logits(weights, observations, masks), actions
        )
        return (advantages * surprise).mean()

    change, moments = optimiser.update(jax.grad(loss)(weights), moments)
    return optax.apply_updates(weights, change), moments


def batch(played):
    """A fixed number of decisions, so that JAX compiles `update` once."""
    baseline = np.mean([reward for _, reward in played])
    rows = [
        (*decision, (reward - baseline) * 0.95 ** (len(decisions) - 1 - number))
        for decisions, reward in played
        for number, decision in enumerate(decisions)
    ]
    drawn = [rows[number] for number in random.integers(len(rows), size=DECISIONS_AN_UPDATE)]
    return [np.array(column) for column in zip(*drawn, strict=True)]


def main():
    table.reset(seed=0)
    inputs = table.observation_space("player_0")["observation"].shape[0]
    outputs = table.action_space("player_0").n
    weights = {
        "in": random.normal(0, 0.03, (inputs, HIDDEN)).astype(np.float32),
        "out": np.zeros((HIDDEN, outputs), np.float32),
        "bias": np.zeros(outputs, np.float32),
    }
    moments = optimiser.init(weights)
    for trial in range(1, MOST_TRIALS + 1):
        for _ in range(UPDATES_A_TRIAL):
            weights, moments = update(weights, moments, *batch(games(weights, GAMES_AN_UPDATE)))
        wins = sum((reward + 1) / 2 for _, reward in games(weights, TRIAL_GAMES))
        rate = win_rate(wins, TRIAL_GAMES)
        print(
            f"After {trial * UPDATES_A_TRIAL * GAMES_AN_UPDATE} games it wins "
            f"{rate['win_rate']:.0%} ({rate['low']:.0%} to {rate['high']:.0%}) against random."
        )
        if rate["low"] > GOAL:
            return
    sys.exit("It did not learn to beat random.")


if __name__ == "__main__":
    main()
