"""Trains a masked policy with JAX and Optax, on the CPU, until it beats `random` at Voltrine.

It needs the `pettingzoo` extra and `pip install jax optax`. The method is REINFORCE. A win lies
hundreds of decisions away, so the policy is rewarded for each protagonist that falls.
"""

import re
import sys

import jax
import numpy as np
import optax

import warcourt
from warcourt.lab.intervals import win_rate
from warcourt.lab.pettingzoo import env

GAMES_AN_UPDATE = 8
DECISIONS_AN_UPDATE = 4096
DISCOUNT = 0.9
MOST_UPDATES = 400
TRIAL_GAMES = 100
# A trial passes when the low end of its 95% interval is above this. A draw counts half.
GOAL = 0.6

table = env("voltrine")
random = np.random.default_rng(0)
optimiser = optax.multi_transform(
    {"bias": optax.adam(0.15), "state": optax.adam(0.0005)}, {"bias": "bias", "state": "state"}
)

# Actions that differ only in their numbers share weights: `attack:backstage:court` is one family.
names = [re.sub(r"[-+\d]", "", name) for name in warcourt.game("voltrine").actions.names]
FAMILIES, FAMILY_OF = np.unique(names, return_inverse=True)


def logits(weights, observations, masks):
    """Runs on NumPy arrays while playing, and on JAX's while learning."""
    by_family = observations @ weights["state"] + weights["bias"]
    return by_family[..., FAMILY_OF] - 1e9 * (1 - masks)


def lead(seat):
    """How many more protagonists the enemy has lost, which everyone can see."""
    sides = table.game_state.view(None)["sides"]
    return sides[1 - seat]["losses"] - sides[seat]["losses"]


def play(weights, seat):
    """One game against a random player. Returns the learner's decisions and share of the win."""
    learner = table.possible_agents[seat]
    table.reset()
    decisions, leads = [], []
    while not table.terminations[learner]:
        legal = table.game_state.legal_actions()
        # The best of the logits plus Gumbel noise is a draw from their softmax.
        scores = random.gumbel(size=len(legal))
        if table.agent_selection == learner:
            seen = table.observe(learner)
            scores += logits(weights, seen["observation"], seen["action_mask"])[legal]
            decisions.append((seen["observation"], seen["action_mask"], legal[scores.argmax()]))
            leads.append(lead(seat))
        table.step(legal[scores.argmax()])
    rows, future = [], 0.0
    for decision, reward in zip(decisions[::-1], np.diff([*leads, lead(seat)])[::-1], strict=True):
        future = reward + DISCOUNT * future
        rows.append((*decision, future))
    return rows, (table.rewards[learner] + 1) / 2


def games(weights, count):
    weights = jax.tree.map(np.asarray, weights)
    return (play(weights, number % 2) for number in range(count))


@jax.jit
def update(weights, moments, observations, masks, actions, returns):
    def loss(weights):
        predicted = logits(weights, observations, masks)
        surprise = optax.softmax_cross_entropy_with_integer_labels(predicted, actions)
        return ((returns - returns.mean()) * surprise).mean()

    change, moments = optimiser.update(jax.grad(loss)(weights), moments)
    return optax.apply_updates(weights, change), moments


def batch(played):
    """Always as many decisions, so that JAX compiles `update` once."""
    rows = [row for game in played for row in game]
    drawn = [
        rows[number] for number in np.resize(random.permutation(len(rows)), DECISIONS_AN_UPDATE)
    ]
    return [np.array(column) for column in zip(*drawn, strict=True)]


def main():
    table.reset(seed=0)
    (inputs,) = table.observation_space("player_0")["observation"].shape
    weights = {
        "state": np.zeros((inputs, len(FAMILIES)), np.float32),
        "bias": np.zeros(len(FAMILIES), np.float32),
    }
    moments, recent = optimiser.init(weights), []
    for number in range(1, MOST_UPDATES + 1):
        played, wins = zip(*games(weights, GAMES_AN_UPDATE), strict=True)
        weights, moments = update(weights, moments, *batch(played))
        recent = [*recent, *wins][-40:]
        if number % 5:
            continue
        print(f"After {number * GAMES_AN_UPDATE} games it wins about {np.mean(recent):.0%}.")
        if np.mean(recent) > GOAL + 0.15:
            wins = sum(share for _, share in games(weights, TRIAL_GAMES))
            rate = win_rate(wins, TRIAL_GAMES)
            print(f"Trial: {rate['win_rate']:.0%} ({rate['low']:.0%} to {rate['high']:.0%}).")
            if rate["low"] > GOAL:
                return
    sys.exit("It did not learn to beat random.")


if __name__ == "__main__":
    main()
