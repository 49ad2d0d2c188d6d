"""What the other seats do between two turns of a plan."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from warcourt.bots.scythe.search.line import Line
from warcourt.bots.scythe.search.turns import TurnMaker
from warcourt.bots.scythe.value.judge import Judge, Mind
from warcourt.core.state import Seat
from warcourt.games.scythe.model.tasks import FLOOR
from warcourt.games.scythe.rules.flow import advance
from warcourt.games.scythe.rules.turn import begin_turn
from warcourt.games.scythe.state import ScytheState

# A line supposes that its combats are won, so a rival's long shots are left out.
_LIKELY: Final = 0.5


@final
@mypyc_attr(acyclic=True)
class Replies:
    """Each rival plays the turn that looks best to it one turn ahead."""

    def __init__(self, mind: Mind, world: ScytheState, seat: Seat) -> None:
        self._seat = seat
        self._makers = [TurnMaker(Judge(mind, world, other)) for other in range(world.players)]

    def after(self, line: Line) -> Line:
        """The start of the seat's next turn, or the end of the game."""
        world = line.world.clone()
        while not world.is_over:
            world.task = FLOOR
            begin_turn(world, world.seats[world.active].left)
            advance(world)
            while not world.is_over and world.seats[world.active].is_automa():
                world.play_unchecked(world.menu[len(world.menu) - 1], None)
            if world.is_over or world.active == self._seat:
                break
            world = self._best_turn(world)
        return Line(world)

    def _best_turn(self, world: ScytheState) -> ScytheState:
        lines = self._makers[world.active].turns(Line(world), 1, 1)
        best = lines[0]
        for line in lines:
            if line.chance >= _LIKELY and (best.chance < _LIKELY or line.worth > best.worth):
                best = line
        return best.world
