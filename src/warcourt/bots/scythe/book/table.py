"""The table at which the book's lines are shown: one deal, and a rival who only passes."""

from typing import Final

from warcourt.core.events import Json
from warcourt.core.state import Seat
from warcourt.games.scythe.components.board import hexes_apart
from warcourt.games.scythe.components.factions import FACTION_NAMES, FACTIONS
from warcourt.games.scythe.components.mats import MAT_NAMES, MATS
from warcourt.games.scythe.model import kinds
from warcourt.games.scythe.model.actions import END_TURN
from warcourt.games.scythe.model.menu import first_offered
from warcourt.games.scythe.model.options import resolve
from warcourt.games.scythe.model.tasks import FLOOR
from warcourt.games.scythe.rules.flow import advance
from warcourt.games.scythe.rules.turn import begin_turn
from warcourt.games.scythe.state import ScytheState, new_state

ROUNDS: Final = 8
SEAT: Final = 0
RIVAL: Final = 1


def table_options(faction: str, mat: str) -> Json:
    """The rival sits as far away as it can, with the last mat that is free."""
    mine = FACTIONS[FACTION_NAMES.index(faction)]
    rivals = [other for other in FACTIONS if not other.is_invader]
    distances = [int(hexes_apart(mine.home, other.home)) for other in rivals]
    free = [other.name for other in MATS if not other.is_invader and other.name != mat]
    return {
        "factions": [faction, rivals[distances.index(max(distances))].name],
        "mats": [mat, free[-1]],
        "invaders": mine.is_invader or MATS[MAT_NAMES.index(mat)].is_invader,
    }


def book_table(faction: str, mat: str) -> ScytheState:
    """The deal of a pair, at its first turn."""
    world = new_state(0, resolve(table_options(faction, mat)))
    let_rival_pass(world)
    return world


def let_rival_pass(world: ScytheState) -> list[int]:
    """If it is the rival's turn, it picks a section and does nothing. Returns what it played."""
    if world.is_over or world.player != RIVAL:
        return []
    section = first_offered(world, kinds.SECTION)
    world.play_unchecked(section, None)
    world.play_unchecked(END_TURN, None)
    return [section, END_TURN]


def skip_to_next_turn(world: ScytheState, seat: Seat) -> None:
    """Begin the seat's turn of the next round, as if nobody else played."""
    world.task = FLOOR
    if seat != world.first:
        world.round += 1
    begin_turn(world, seat)
    advance(world)
