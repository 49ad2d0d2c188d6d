"""The run that makes the book: a task for each faction and mat."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from warcourt.bots.scythe.book.lines import BookLine, built
from warcourt.core.errors import OptionError, quoted
from warcourt.core.events import Json
from warcourt.games.scythe.components.factions import FACTION_NAMES
from warcourt.games.scythe.components.mats import MAT_NAMES
from warcourt.games.scythe.model.actions import ACTIONS
from warcourt.lab.arena.entrants import code_behind
from warcourt.lab.books.scythe.search import OpeningSearch
from warcourt.lab.books.scythe.trials import fared
from warcourt.lab.seeds import derive

PAIRS = list(product(FACTION_NAMES, MAT_NAMES))
_FORMAT = 1


@dataclass(frozen=True)
class BookSearch:
    nodes: int
    trials: int
    seed: int

    game = "scythe"
    games = len(PAIRS)

    def __post_init__(self) -> None:
        for name, count in (("nodes", self.nodes), ("games", self.trials)):
            if count < 1:
                raise OptionError(f"{name} is at least 1, not {quoted(count)}")

    def code(self) -> Iterable[Path]:
        return [*code_behind(self.game, []), *Path(__file__).parent.glob("*.py")]

    def play(self, index: int) -> Json:
        faction, mat = PAIRS[index]
        seeds = [derive(self.seed, "trial", index, game) for game in range(self.trials)]
        lines = []
        for plan in OpeningSearch(faction, mat).best_lines(self.nodes):
            turns = [" ".join(map(ACTIONS.name, turn)) for turn in plan.turns]
            line = BookLine(faction, mat, turns)
            figures = {
                "built": built(line.positions[-1]),
                "fared": fared(faction, mat, line, seeds),
            }
            lines.append({"turns": turns, **figures})
        return {"index": index, "unaided": fared(faction, mat, None, seeds), "lines": lines}

    def text(self, outcomes: Iterable[Json]) -> str:
        pairs: Json = {faction: {} for faction in FACTION_NAMES}
        for outcome in sorted(outcomes, key=lambda outcome: outcome["index"]):
            faction, mat = PAIRS[outcome["index"]]
            pairs[faction][mat] = {"unaided": outcome["unaided"], "lines": outcome["lines"]}
        flags = f"--nodes {self.nodes} --games {self.trials} --seed {self.seed}"
        book = {"format": _FORMAT, "command": f"warcourt book scythe {flags}", "pairs": pairs}
        # A turn takes one line, and so does each set of figures.
        indented = json.dumps(book, indent=1)
        return (
            re.sub(r"\{[^{}\[\]]+\}", lambda flat: json.dumps(json.loads(flat[0])), indented) + "\n"
        )
