"""The puzzles that come with Warcourt: `data/GAME.json`, as `warcourt puzzles` wrote it."""

import json
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from importlib.resources import files

from warcourt.core.events import Json
from warcourt.core.state import State
from warcourt.games import registry
from warcourt.lab.puzzles.puzzler import Line

_DATA = files("warcourt.lab.puzzles") / "data"


@dataclass(frozen=True)
class Puzzle:
    id: str
    theme: str
    difficulty: str
    seat: int
    solution: list[str]
    position: Json

    def start(self) -> State:
        """A world made from the solver's view alone, so that it has no secret to betray."""
        return registry.from_position(self.position).sample(self.seat, 0)

    def line(self) -> Line:
        return tuple(map(registry.game(self.position["game"]).actions.id, self.solution))


def games_with_puzzles() -> list[str]:
    return sorted(file.name[:-5] for file in _DATA.iterdir() if file.name.endswith(".json"))


@cache
def shipped(game: str) -> dict[str, Puzzle]:
    """By id, which is a hash of the position: progress outlasts a change of the file."""
    found = {}
    for entry in json.loads((_DATA / f"{game}.json").read_bytes()):
        text = json.dumps(entry["position"], sort_keys=True)
        name = blake2b(text.encode(), digest_size=4).hexdigest()
        fields = (entry[key] for key in ("theme", "difficulty", "seat", "solution", "position"))
        found[name] = Puzzle(name, *fields)
    return found


def of_the_day(game: str, day: int) -> Puzzle:
    """Each comes once before any comes again."""
    puzzles = shipped(game)
    return puzzles[sorted(puzzles)[day % len(puzzles)]]
