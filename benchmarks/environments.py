"""The environments' steps a second, beside connect_four_v3: python benchmarks/environments.py

A step is an observation, a random pick from the action mask and its playing, in one game.
Resets are included. Pgx's games are measured too, if it is installed.
"""

import argparse
import os
import random
from functools import partial
from importlib.util import find_spec

import numpy as np
from pettingzoo import AECEnv
from pettingzoo.classic import connect_four_v3
from rounds import Work, rates, setting

from warcourt.lab.pettingzoo import env
from warcourt.lab.vector import VectorEnv

YARDSTICK = "connect_four_v3"
PGX_GAMES = ("connect_four", "backgammon", "chess")
pick = random.Random(0).choice


def episode(environment: AECEnv) -> dict[str, int]:
    environment.reset()
    steps = 0
    for _ in environment.agent_iter():
        observation, _, terminated, truncated, _ = environment.last()
        if terminated or truncated:
            environment.step(None)
        else:
            environment.step(pick(observation["action_mask"].nonzero()[0].tolist()))
            steps += 1
    return {"steps": steps}


def pick_each(masks: np.ndarray, dice: np.random.Generator) -> np.ndarray:
    """A random legal action for each row, with no pass over the masks but one to list them."""
    count, width = masks.shape
    legal = np.flatnonzero(masks)
    starts = legal.searchsorted(np.arange(count + 1) * width)
    return legal[dice.integers(starts[:-1], starts[1:])] % width


def vector_steps(game: str, count: int, **options: object) -> Work:
    games, dice = VectorEnv(game, count, **options), np.random.default_rng(0)
    step = games.reset()

    def work() -> dict[str, int]:
        nonlocal step
        step = games.step(pick_each(step.masks, dice))
        return {"steps": count}

    return work


def pgx_steps(game: str, count: int) -> Work:
    """As Pgx is meant to run: the pick, the step and the restart in one compiled function."""
    import jax
    import pgx
    from pgx.experimental import act_randomly, auto_reset

    rules = pgx.make(game)

    @jax.jit
    def advance(states, key):
        key, picking, playing = jax.random.split(key, 3)
        actions = act_randomly(picking, states.legal_action_mask)
        step = jax.vmap(auto_reset(rules.step, rules.init))
        return step(states, actions, jax.random.split(playing, count)), key

    key = jax.random.key(0)
    # A first step settles the arrays' types, so that nothing is compiled while time is counted.
    carried = advance(jax.jit(jax.vmap(rules.init))(jax.random.split(key, count)), key)

    def work() -> dict[str, int]:
        nonlocal carried
        carried = jax.block_until_ready(advance(*carried))
        return {"steps": count}

    return work


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=3, help="CPU time for each figure")
    parser.add_argument("--count", type=int, default=256, help="games in a vector")
    parser.add_argument("--pgx", nargs="*", default=PGX_GAMES, help="which of Pgx's games")
    arguments = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    environments = {
        YARDSTICK: connect_four_v3.env(),
        "PettingZoo scythe": env("scythe", players=4),
        "PettingZoo voltrine": env("voltrine"),
    }
    for environment in environments.values():
        environment.reset(seed=0)
    works = {name: partial(episode, environment) for name, environment in environments.items()}
    works["VectorEnv scythe"] = vector_steps("scythe", arguments.count, players=4)
    works["VectorEnv voltrine"] = vector_steps("voltrine", arguments.count)
    for game in arguments.pgx if find_spec("pgx") else ():
        works[f"Pgx {game}"] = pgx_steps(game, arguments.count)
    measured = rates(works, arguments.seconds)
    print(setting())
    for name, rate in measured.items():
        ratio = rate["steps"] / measured[YARDSTICK]["steps"]
        print(f"{name:20}{rate['steps']:10,.0f} steps a second  {ratio:.2f} x {YARDSTICK}")


if __name__ == "__main__":
    main()
