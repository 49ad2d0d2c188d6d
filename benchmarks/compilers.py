"""The engine that zig compiles, beside the system compiler's: python benchmarks/compilers.py

Builds a wheel with each. Their engines then take turns, in processes of their own, at the same
seeded games. Each ratio is the median over the rounds, of CPU time.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from statistics import median
from time import process_time

from uv import find_uv_bin

ROOT = Path(__file__).resolve().parents[1]
COMPILERS = ("system", "zig")
# The options, how many games of random play, and the effort of `hard` in its one game.
GAMES = {"scythe": ({"players": 4}, 300, 0.1), "voltrine": ({}, 5000, 0.1)}


def measure() -> dict[str, float]:
    import warcourt
    from warcourt.core import rng

    assert not rng.__file__.endswith(".py"), "the engine is not compiled"
    seconds = {}
    for name, (options, games, effort) in GAMES.items():
        pick, started = random.Random(0).choice, process_time()
        for seed in range(games):
            state = warcourt.new_game(name, seed=seed, **options)
            while not state.is_over:
                state.apply(pick(state.legal_actions()))
        seconds[f"{name}, random play"] = process_time() - started
        state = warcourt.new_game(name, seed=0, **options)
        bots = [warcourt.make_bot("hard", seat, effort=effort) for seat in range(state.players)]
        started = process_time()
        warcourt.play(state, bots)
        seconds[f"{name}, hard"] = process_time() - started
    return seconds


def build(compiler: str, folder: Path) -> Path:
    settings = {"WARCOURT_BUILD": "compiled", "WARCOURT_COMPILER": compiler}
    cache = {"WARCOURT_BUILD_CACHE": str(ROOT / ".tools" / "build-cache")}
    command = [find_uv_bin(), "build", "--wheel", "--python", sys.executable, "--quiet"]
    files = ["--build-constraints", "constraints.txt", "--out-dir", str(folder)]
    subprocess.run([*command, *files], cwd=ROOT, env=cache | os.environ | settings, check=True)
    [wheel] = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    return folder


def measure_in(folder: Path) -> dict[str, float]:
    environment = os.environ | {"PYTHONPATH": str(folder)}
    command = [sys.executable, __file__, "--measure"]
    seconds: dict[str, float] = json.loads(subprocess.check_output(command, env=environment))
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--measure", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.measure:
        print(json.dumps(measure()))
        return
    with tempfile.TemporaryDirectory() as scratch:
        folders = [build(compiler, Path(scratch, compiler)) for compiler in COMPILERS]
        rounds = [[measure_in(folder) for folder in folders] for _ in range(arguments.rounds)]
    print("zig's speed, where the system compiler's is 1 (lowest to highest round)")
    for work in rounds[0][0]:
        ratios = [system[work] / zig[work] for system, zig in rounds]
        print(f"{work:24}{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")


if __name__ == "__main__":
    main()
