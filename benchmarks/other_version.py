"""Seats a built-in bot of another version of Warcourt in the arena, under that version's own code.

pip install --target released "git+file://$PWD@a671e87"
warcourt arena scythe hard "exec:python benchmarks/other_version.py released hard"
"""

import argparse
import json
import sys
from importlib import import_module
from pathlib import Path
from time import process_time
from types import ModuleType


def load(folder: Path) -> ModuleType:
    if not (folder / "warcourt" / "__init__.py").is_file():
        sys.exit(f"{folder} holds no Warcourt: install one there with `pip install --target`")
    sys.path.insert(0, str(folder))
    return import_module("warcourt")


def view_for(warcourt: ModuleType, decision: dict) -> dict:
    """The view without the options that are newer than that version, all of which must be off."""
    known = warcourt.game(decision["game"]).options["properties"]
    if lacking := decision["options"].keys() - known.keys():
        sys.exit(f"that version of Warcourt has no option {', '.join(sorted(lacking))}")
    view = decision["view"]
    return view | {"options": {name: x for name, x in view["options"].items() if name in known}}


def play(warcourt: ModuleType, level: str) -> None:
    bot = None
    for number, line in enumerate(sys.stdin):
        decision = json.loads(line)
        world = warcourt.from_view(view_for(warcourt, decision), decision["seed"] + number + 1)
        if bot is None:
            # Loading its code and weights, which a first choice does, is no part of its thinking.
            warcourt.make_bot(level, effort=1e-6).choose(world.clone())
            bot = warcourt.make_bot(level, decision["seed"], effort=decision["effort"])
        # Only `choose` is timed, as it is for a bot in the arena's own process.
        started = process_time()
        action = bot.choose(world)
        seconds = process_time() - started
        print(json.dumps({"action": world.action_name(action), "seconds": seconds}), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="where that version is installed")
    parser.add_argument("level", nargs="?", default="hard", help="which of its bots")
    arguments = parser.parse_args()
    play(load(arguments.folder.resolve()), arguments.level)


if __name__ == "__main__":
    main()
