"""Reads the book. docs/study.md describes its file."""

import json
from functools import cache
from importlib.resources import files
from typing import Final, final

from warcourt.bots.scythe.book.table import SEAT, book_table, let_rival_pass
from warcourt.bots.scythe.book.turns import free_answer, play_turn
from warcourt.core.bits import size
from warcourt.core.errors import WarcourtError
from warcourt.core.events import Json
from warcourt.games.scythe.components.board import ENCOUNTER_SITES
from warcourt.games.scythe.components.goods import total_of
from warcourt.games.scythe.model.actions import ACTIONS, END_TURN
from warcourt.games.scythe.rules.scoring import Score
from warcourt.games.scythe.state import ScytheState

BOOK_FILE: Final = files("warcourt.bots.scythe") / "data" / "openings.json"


@final
class BookLine:
    def __init__(self, faction: str, mat: str, turns: list[str]) -> None:
        self.turns = [[int(ACTIONS.id(name)) for name in turn.split()] for turn in turns]
        world = book_table(faction, mat)
        # At the book's table: the position before each turn and after the last, and what the
        # seat played in between, down to its payments. Nobody may change them.
        self.positions = [world.clone()]
        self.played: list[list[int]] = []
        for turn in self.turns:
            played = play_turn(world, turn, free_answer)
            if played is None:
                raise WarcourtError(f"a line of {faction} {mat} is illegal in round {world.round}")
            world.play_unchecked(END_TURN, None)
            let_rival_pass(world)
            self.played.append([*played, END_TURN])
            self.positions.append(world.clone())


@cache
def stored_book() -> Json:
    book: Json = json.loads(BOOK_FILE.read_text("utf-8"))
    return book


@cache
def lines_of(faction: str, mat: str) -> list[BookLine]:
    """The best first."""
    stored = stored_book()["pairs"][faction][mat]["lines"]
    return [BookLine(faction, mat, line["turns"]) for line in stored]


def built(world: ScytheState) -> dict[str, int]:
    """What the seat at the book's table has to show for its turns."""
    me = world.seats[SEAT]
    score = Score(world, me)
    return {
        "upgrades": size(me.upgrades),
        "mechs": size(me.mechs),
        "structures": size(me.structure_hexes),
        "recruits": size(me.recruits),
        "workers": me.worker_count,
        "stars": me.stars,
        "encounters": size(ENCOUNTER_SITES & ~world.encounter_tokens),
        "territories": score.territories,
        "resources": score.resources,
        "coins": me.coins,
        "power": me.power,
        "popularity": me.popularity,
        "combat_cards": total_of(me.hand),
    }
