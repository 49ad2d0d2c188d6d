"""A rival of ordinary pace to judge an opening against, since the network knows no idle one."""

from typing import Final, final

from warcourt.bots.scythe.book.table import RIVAL, SEAT, skip_to_next_turn
from warcourt.bots.scythe.levels import glancing
from warcourt.core.bits import bit, listed, set_of
from warcourt.games.scythe.components.board import HEX_COUNT, NOWHERE, ON_FOOT, hexes_apart
from warcourt.games.scythe.model.actions import END_TURN
from warcourt.games.scythe.model.player import FIRST_STRUCTURE
from warcourt.games.scythe.model.world import add_resources, remove_resources, resources_on
from warcourt.games.scythe.rules.scoring import Score
from warcourt.games.scythe.state import ScytheState

_REGION_STEPS: Final = 2


@final
class Pacer:
    """The rival of a book's table, with all that it would have built by playing its own opening."""

    def __init__(self, table: ScytheState) -> None:
        home = table.seats[RIVAL].faction.home
        self.region: int = set_of(
            [at for at in range(HEX_COUNT) if hexes_apart(home, at) <= _REGION_STEPS]
        )
        self._bot = glancing(0)
        # By the number of its turns.
        self._stages = [table.clone()]

    def seat_in(self, world: ScytheState) -> None:
        """Put it in the rival's place, during a turn of the other seat.

        Its units stand beside its base, where they neither threaten nor tempt. Coins make up for
        the land that they would hold.
        """
        stage = self._stage(int(world.round) - (1 if world.first == SEAT else 0))
        me, rival = world.seats[SEAT], stage.seats[RIVAL].copy()
        free = ~(me.unit_hexes() | me.structure_hexes)
        sites = listed(ON_FOOT[rival.faction.home] & free)
        for at in sites:
            remove_resources(world, at, world.stock[at])
        if sites:
            add_resources(world, sites[0], resources_on(stage, rival.unit_hexes()))
        for unit in range(FIRST_STRUCTURE):
            if rival.pieces[unit] != NOWHERE:
                rival.locate(bit(unit), sites[unit % len(sites)] if sites else rival.faction.home)
        world.seats[RIVAL] = rival
        rival.coins += max(Score(stage, stage.seats[RIVAL]).total - Score(world, rival).total, 0)

    def _stage(self, turns: int) -> ScytheState:
        while len(self._stages) <= turns:
            world = self._stages[-1].clone()
            skip_to_next_turn(world, RIVAL)
            world.round = len(self._stages)
            self._play_turn(world)
            self._stages.append(world)
        return self._stages[turns]

    def _play_turn(self, world: ScytheState) -> None:
        while not world.is_over:
            action = self._bot.choose(world)
            if action == END_TURN:
                return
            world.play_unchecked(action, None)
