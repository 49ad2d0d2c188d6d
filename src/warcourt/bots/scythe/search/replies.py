"""What the other seats do between two turns of a plan."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from warcourt.bots.scythe.reach import one_move_from
from warcourt.bots.scythe.search.automa_replies import after_the_automa
from warcourt.bots.scythe.search.line import Line, holdings_key, mixed
from warcourt.bots.scythe.search.turns import TurnMaker
from warcourt.bots.scythe.value.judge import Judge
from warcourt.core.bits import bit, pop_lowest
from warcourt.games.scythe.components.board import Hexes
from warcourt.games.scythe.model.player import CHARACTER
from warcourt.games.scythe.model.tasks import FLOOR, TURN
from warcourt.games.scythe.model.world import enemy_fighters, enemy_units
from warcourt.games.scythe.rules.flow import advance
from warcourt.games.scythe.rules.turn import begin_turn
from warcourt.games.scythe.state import ScytheState

# A line supposes that its combats are won, so a rival's long shots are left out.
_LIKELY: Final = 0.5
# A rival this near its last star may end the game, and whether it does hangs on every coin.
_CLOSING_STARS: Final = 2


def _outlook_key(world: ScytheState) -> i64:
    """A hash of what the seat to play has, and of what lies within its reach."""
    me = world.seats[world.active]
    reach: Hexes = 0
    fighters = me.mechs | bit(CHARACTER)
    while fighters:
        unit, fighters = pop_lowest(fighters)
        reach |= one_move_from(world, me, me.pieces[unit])
    key = mixed(holdings_key(me), world.round << 3 | me.seat)
    key = mixed(mixed(key, reach & enemy_units(world, me)), reach & enemy_fighters(world, me))
    return mixed(key, reach & world.encounter_tokens)


def _replayed(world: ScytheState, actions: list[int]) -> ScytheState | None:
    """`None` unless they are still a whole turn."""
    line = Line(world.clone())
    for action in actions:
        if not line.try_play(action):
            return None
    return line.world if line.world.task.kind == TURN else None


@final
@mypyc_attr(acyclic=True)
class Replies:
    """Each rival plays the turn that looks best to it one turn ahead.

    Most plans differ only out of a rival's reach, so it repeats the turn that it found before.
    """

    def __init__(self, judge: Judge, world: ScytheState) -> None:
        self._judge = judge
        self._makers = [TurnMaker(Judge(judge.mind, world, seat)) for seat in range(world.players)]
        self._found: dict[int, list[int]] = {}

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
            world = self._reply(world)
        return Line(world)

    def _reply(self, world: ScytheState) -> ScytheState:
        rules = world.rules
        closing = rules.ends_at(world.seats[world.active].stars + _CLOSING_STARS)
        if closing or rules.track.at_turn_end:
            return self._best_turn(world).world
        key = _outlook_key(world)
        after = _replayed(world, self._found[key]) if key in self._found else None
        if after is not None:
            return after
        best = self._best_turn(world)
        self._found[key] = best.actions()
        return best.world

    def _best_turn(self, world: ScytheState) -> Line:
        lines = self._makers[world.active].turns(Line(world), 1, 1)
        best = lines[0]
        for line in lines:
            if line.chance >= _LIKELY and (best.chance < _LIKELY or line.worth > best.worth):
                best = line
        return best
