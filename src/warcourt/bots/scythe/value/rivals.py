"""What a seat can see of another: its standing, its pace and its reach."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from warcourt.bots.scythe.automa import (
    automa_reach,
    chance_to_end,
    chance_to_strike,
    turns_to_last_star,
)
from warcourt.bots.scythe.odds import automa_strength, likely_strength
from warcourt.bots.scythe.reach import distance, one_move_from
from warcourt.bots.scythe.value.progress import OUT_OF_REACH, UNKNOWN_GAP, Progress
from warcourt.core.bits import bit, pop_lowest, size
from warcourt.core.state import Seat
from warcourt.games.scythe.components.board import FACTORY, Hexes
from warcourt.games.scythe.components.factions import MECH_COUNT
from warcourt.games.scythe.components.goods import Tally, total_of
from warcourt.games.scythe.components.mats import BOTTOM_COUNT, CUBE_COUNT, STRUCTURE_COUNT
from warcourt.games.scythe.components.triumphs import OBJECTIVE_STAR
from warcourt.games.scythe.model.player import CHARACTER, Player
from warcourt.games.scythe.model.world import World, controlled, resources_on
from warcourt.games.scythe.rules.scoring import Score
from warcourt.games.scythe.rules.stars import has_slot

# The network expects a rival to strike whenever it pays, so a rarer threat is left out.
_LIKELY_STRIKE: Final = 0.3
# The rough turns of `Progress` to a real one.
_ROUGH_TURNS: Final = 1.4
# The development that a player would have made, for each space of the Automa's tracker.
_DEVELOPMENT_A_SPACE: Final = 0.6
MOST_DEVELOPMENT: Final[i64] = CUBE_COUNT + MECH_COUNT + STRUCTURE_COUNT + BOTTOM_COUNT


def development(me: Player) -> i64:
    return size(me.upgrades) + size(me.mechs) + size(me.structure_hexes) + size(me.recruits)


@final
@mypyc_attr(acyclic=True)
class Rival:
    """Within one turn of another seat, a rival is surveyed again only if it is hit."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.score: i64 = 0
        self.development: i64 = 0
        self.progress = Progress()
        self.stock: Tally = 0
        self.to_factory: i64 = 0
        # Where one of its fighters could end its next move, and where two could.
        self.reach: Hexes = 0
        self.double_reach: Hexes = 0
        # Where its character could.
        self.explored: Hexes = 0
        self.strength: i64 = 0
        self.double_strength: i64 = 0
        # How many of the judged seat's territories it could win in its next turn.
        self.victories: i64 = 0
        # The chance that it is the Automa, and that its next card ends the game.
        self.ending = 0.0
        self._fighters: Hexes = -1
        self._ground: Hexes = -1
        self._tracks: i64 = -1

    def forget(self) -> None:
        self._fighters = -1

    def follow(self, world: World, intruders: Hexes) -> None:
        player = world.seats[self.seat]
        ground = player.worker_hexes ^ (player.structure_hexes & intruders)
        tracks = player.coins << 32 | total_of(player.hand) << 16 | player.stars << 12
        tracks |= player.power << 6 | player.popularity
        if player.fighter_hexes != self._fighters:
            self._fighters = player.fighter_hexes
            if not world.rules.solo:
                self._survey_reach(world, player)
        elif ground == self._ground and tracks == self._tracks:
            return
        self._ground, self._tracks = ground, tracks
        self.score = Score(world, player).total
        if world.rules.solo:
            self._survey_automa(world)
            return
        self.development = development(player)
        self.to_factory = distance(player, player.pieces[CHARACTER], bit(FACTORY))
        self.strength = likely_strength(player, 1)
        self.double_strength = likely_strength(player, 2)
        held = controlled(world, player)
        may_reveal = has_slot(world, player, OBJECTIVE_STAR)
        self.progress.objective_gap = UNKNOWN_GAP if may_reveal else OUT_OF_REACH
        self.stock = resources_on(world, held)
        self.progress.survey(world, player, held, self.stock)

    def _survey_automa(self, world: World) -> None:
        """Describe it as the player who would be as far along, and as dangerous."""
        self.reach = automa_reach(world) if chance_to_strike(world) >= _LIKELY_STRIKE else i64(0)
        self.strength = self.double_strength = automa_strength(world)
        self.progress.last_star = i64(_ROUGH_TURNS * turns_to_last_star(world))
        self.development = i64(_DEVELOPMENT_A_SPACE * float(world.automa.marker))
        self.ending = chance_to_end(world)

    def _survey_reach(self, world: World, player: Player) -> None:
        self.reach = self.double_reach = 0
        fighters = player.mechs | 1 << CHARACTER
        while fighters:
            unit, fighters = pop_lowest(fighters)
            reach = one_move_from(world, player, player.pieces[unit])
            self.double_reach |= self.reach & reach
            self.reach |= reach
            if unit == CHARACTER:
                self.explored = reach
