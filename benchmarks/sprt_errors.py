"""How often the arena's sequential test errs, by simulation: python benchmarks/sprt_errors.py"""

import argparse
from collections.abc import Callable
from random import Random

from warcourt.lab.arena import Sprt

# From a generator and the true mean, the first bot's result over one deal.
Deal = Callable[[Random, float], float]


def pairs(split: float) -> Deal:
    """Two seatings, of which each bot wins one in `split` of the deals."""
    return lambda dice, mean: dice.choices(
        [0, 0.5, 1], [1 - mean - split / 2, split, mean - split / 2]
    )[0]


def margins(spread: float, alike: float = 0.0) -> Deal:
    """In `alike` of the deals both bots play the same game, and the margin is 0."""
    return lambda dice, mean: 0 if dice.random() < alike else dice.gauss(mean / (1 - alike), spread)


CASES = {
    "wins 50-55%, half of the deals split": (Sprt("wins", 0.5, 0.55), pairs(0.5)),
    "wins 50-55%, 88% split": (Sprt("wins", 0.5, 0.55), pairs(0.88)),
    "wins 60-70%, 40% split": (Sprt("wins", 0.6, 0.7), pairs(0.4)),
    "wins 85-95%, 8% split": (Sprt("wins", 0.85, 0.95), pairs(0.08)),
    "margin 0-2, spread 10": (Sprt("margin", 0, 2), margins(10)),
    "margin 0-2, spread 15, 60% alike": (Sprt("margin", 0, 2), margins(15, 0.6)),
}


def errors(test: Sprt, deal: Deal, runs: int) -> tuple[float, float, float]:
    """The share of passes at the low bound, that of failures at the high, and the mean deals."""
    dice, wrong, deals = Random(0), {"pass": 0, "fail": 0}, 0
    for mean, mistake in [(test.low, "pass"), (test.high, "fail")] * runs:
        evidence = test.evidence(0.5)
        while evidence.verdict is None:
            evidence.add(deal(dice, mean))
        wrong[mistake] += evidence.verdict == mistake
        deals += evidence.count
    return wrong["pass"] / runs, wrong["fail"] / runs, deals / runs / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=1000, help="tests at each bound")
    runs = parser.parse_args().runs
    for name, case in CASES.items():
        passes, failures, deals = errors(*case, runs)
        print(f"{name:38}{passes:6.1%} false passes{failures:7.1%} false fails{deals:6.0f} deals")


if __name__ == "__main__":
    main()
