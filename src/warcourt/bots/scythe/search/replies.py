"""What the other seats do between two turns of a plan."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from warcourt.bots.scythe.search.automa_replies import after_the_automa
from warcourt.bots.scythe.search.finishing import Finisher
from warcourt.bots.scythe.search.line import Line, predicament_key
from warcourt.bots.scythe.search.turns import TurnMaker
from warcourt.bots.scythe.value.judge import Judge
from warcourt.games.scythe.model.tasks import FLOOR
from warcourt.games.scythe.rules.flow import advance
from warcourt.games.scythe.rules.turn import begin_turn
from warcourt.games.scythe.state import ScytheState

# A line supposes that its combats are won, so a rival's long shots are left out.
_LIKELY: Final = 0.5
# About what it costs, in nodes, to look a turn up and play it again.
_REPEAT_COST: Final = 2


@final
@mypyc_attr(acyclic=True)
class Replier:
    """One rival. Nine plans in ten leave it as some other did, so it remembers its answers."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._maker = TurnMaker(judge)
        self._finisher = Finisher(judge)
        self._answers: dict[int, list[int]] = {}

    def turn(self, world: ScytheState) -> Line:
        features = self._judge.features
        features.forget_rivals()
        features.describe(world)
        contest = features.contest
        # Whether to end the game turns on the exact scores.
        if contest.may_end:
            return self._search(world)
        key = predicament_key(world, world.active, contest.prey, contest.exposed)
        known = self._answers.get(key)
        if known is not None:
            self._judge.mind.nodes += _REPEAT_COST
            line = Line(world.clone())
            if self._finisher.repeat(line, known) and line.chance >= _LIKELY:
                return line
        line = self._search(world)
        self._answers[key] = line.actions()
        return line

    def _search(self, world: ScytheState) -> Line:
        lines = self._maker.turns(Line(world), 1, 1)
        best = lines[0]
        for line in lines:
            if line.chance >= _LIKELY and (best.chance < _LIKELY or line.worth > best.worth):
                best = line
        return best


@final
@mypyc_attr(acyclic=True)
class Replies:
    """Each rival plays the turn that looks best to it one turn ahead."""

    def __init__(self, judge: Judge, world: ScytheState) -> None:
        self._judge = judge
        self._repliers = {
            int(player.seat): Replier(Judge(judge.mind, world, player.seat))
            for player in world.seats
            if player.seat != judge.seat and not world.rules.solo
        }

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
            world = self._repliers[int(world.active)].turn(world).world
        return Line(world)
