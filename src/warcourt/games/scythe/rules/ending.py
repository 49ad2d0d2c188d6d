"""The end of the game (S74, S78, S85)."""

from mypy_extensions import i64

from warcourt.core.state import NOBODY
from warcourt.games.scythe.components.cards import NO_CARD
from warcourt.games.scythe.model.menu import start_menu
from warcourt.games.scythe.model.tasks import FLOOR, RETREAT
from warcourt.games.scythe.model.world import ENDINGS, NO_ADVANCES, World, tell
from warcourt.games.scythe.rules.movement import unload
from warcourt.games.scythe.rules.war.combat import end_combat
from warcourt.games.scythe.rules.war.retreat import call_off_attacks, withdraw


def end_game(world: World, ending: i64) -> None:
    if world.task.kind == RETREAT:
        # A forfeit cut a retreat short; the rest of the loser's units go home.
        loser = world.seats[world.task.seat]
        left_behind = loser.units_at(loser.pieces[world.task.detail])
        withdraw(world, loser, left_behind, loser.faction.home, "defeat")
    call_off_attacks(world)
    end_combat(world)
    unload(world)
    world.advances = NO_ADVANCES
    world.encounter_card = NO_CARD
    world.task = FLOOR
    start_menu(world)
    world.player = NOBODY
    world.is_over = True
    world.ending = ending
    if world.rules.sealed:
        # The values are shown now (BD3).
        world.irreversible = True
    tell(world, "game_over", {"reason": ENDINGS[ending]})
