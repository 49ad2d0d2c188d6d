"""PettingZoo steps a second beside its connect_four_v3: python benchmarks/environments.py

A step is `last()`, a random pick from the action mask and `step()`. Resets are included.
"""

import argparse
import random
from functools import partial

from pettingzoo import AECEnv
from pettingzoo.classic import connect_four_v3
from rounds import rates, setting

from warcourt.lab.pettingzoo import env

YARDSTICK = "connect_four_v3"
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=3, help="CPU time for each figure")
    environments = {
        YARDSTICK: connect_four_v3.env(),
        "scythe": env("scythe", players=4),
        "voltrine": env("voltrine"),
    }
    for environment in environments.values():
        environment.reset(seed=0)
    works = {name: partial(episode, environment) for name, environment in environments.items()}
    measured = rates(works, parser.parse_args().seconds)
    print(setting())
    for name, rate in measured.items():
        ratio = rate["steps"] / measured[YARDSTICK]["steps"]
        print(f"{name:16}{rate['steps']:10,.0f} steps a second  {ratio:.2f} x {YARDSTICK}")


if __name__ == "__main__":
    main()
