"""What the other seats do between two turns of a plan."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from warcourt.bots.scythe.search.automa_replies import after_the_automa
from warcourt.bots.scythe.search.line import Line
from warcourt.bots.scythe.search.turns import TurnMaker
from warcourt.bots.scythe.value.judge import Judge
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

    def __init__(self, judge: Judge, world: ScytheState) -> None:
        self._judge = judge
        self._makers = [TurnMaker(Judge(judge.mind, world, seat)) for seat in range(world.players)]

    def after(self, line: Line) -> Line:
        """The start of the seat's next turn, or the end of the game."""
        if line.world.rules.solo:
            return after_the_automa(line, self._judge)
        world = line.world.clone()
        while not world.is_over:
            world.task = FLOOR
            begin_turn(world, world.seats[world.active].left)
            advance(world)
            if world.is_over or world.active == self._judge.seat:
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
