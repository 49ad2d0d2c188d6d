"""Finds the few whole turns that are worth a further look, out of the thousands that are legal.

Each answer to a decision is judged by finishing the turn by habit. Only the best go on to have
their next decision searched.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.bots.scythe.reflexes import met_objective
from warcourt.bots.scythe.search.choices import scripts
from warcourt.bots.scythe.search.finishing import Finisher
from warcourt.bots.scythe.search.line import Line
from warcourt.bots.scythe.search.moves import Mover
from warcourt.bots.scythe.value.judge import Judge
from warcourt.core.actions import NO_ACTION, Action
from warcourt.core.bits import has
from warcourt.games.scythe.components.mats import MOVE_SECTION
from warcourt.games.scythe.model import actions, kinds, tasks
from warcourt.games.scythe.model.actions import kind_of
from warcourt.games.scythe.model.menu import is_offered
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.rules.stars import is_one_star_short

_IMPOSSIBLE: Final = -1000.0


@final
@mypyc_attr(acyclic=True)
class TurnMaker:
    def __init__(self, judge: Judge) -> None:
        self._seat = judge.seat
        self._finisher = Finisher(judge)

    def turns(self, start: Line, breadth: i64, keep: i64) -> list[Line]:
        """Up to `keep` turns a section, following the `breadth` best answers to a decision."""
        self._finisher.judge.features.forget_rivals()
        self._finisher.restart(keep)
        self._explore(start, breadth)
        return self._finisher.kept()

    def _me(self, line: Line) -> Player:
        return line.world.seats[self._seat]

    def _explore(self, line: Line, breadth: i64) -> None:
        self._finisher.settle(line)
        kind = line.world.task.kind
        if line.ended:
            self._finisher.finish(line)
        elif kind == tasks.TURN:
            self._explore_turn(line, breadth)
        elif kind in (tasks.MOVE, tasks.STEP):
            for moved in Mover(self._finisher, breadth).moves(line):
                self._explore(moved, (breadth + 1) // 2)
        elif has(tasks.DEVELOPMENTS, kind):
            self._explore_development(line, breadth)
        else:
            self._explore_scripts(line, scripts(line.world, self._me(line)), breadth)

    def _after(self, line: Line, action: Action) -> Line:
        child = line.fork()
        child.play(action)
        return child

    def _explore_turn(self, line: Line, breadth: i64) -> None:
        world, me = line.world, self._me(line)
        has_top = False
        for action in world.menu:
            if kind_of(action) == kinds.SECTION or has(kinds.TOPS, kind_of(action)):
                has_top = True
                self._explore(self._after(line, action), breadth)
        if world.task.detail == tasks.BEFORE_SECTION:
            return
        closing = is_one_star_short(world, me)
        # Moving nothing is never better than taking a coin, and costs nothing.
        if is_offered(world, kinds.BOTTOM) and not (has_top and me.section == MOVE_SECTION):
            self._explore(self._after(line, actions.BOTTOM), 1 if has_top else breadth)
        if not has_top or (closing and met_objective(world) != NO_ACTION):
            line.ended = True
            self._finisher.finish(line)

    def _explore_scripts(self, line: Line, answers: list[vec[i64]], breadth: i64) -> None:
        kind = line.world.task.kind
        if len(answers) == 1:
            self._explore(self._scripted(line, answers[0]), breadth)
            return
        worths = [self._finisher.finish(self._scripted(line, script)) for script in answers]
        # Habit judges an option's further choices badly, so every option is searched.
        followed: i64 = len(answers) if kind == tasks.ENCOUNTER else breadth
        for rank in range(min(followed, i64(len(answers)))):
            best = worths.index(max(worths))
            worths[best] = _IMPOSSIBLE
            if rank == 0:
                self._finisher.habits[kind] = answers[best][0]
            self._explore(self._scripted(line, answers[best]), (breadth + 1) // 2)

    def _scripted(self, line: Line, script: vec[i64]) -> Line:
        child = line.fork()
        kind = child.world.task.kind
        for action in script:
            child.try_play(action)
        if kind == tasks.PRODUCTION and child.world.task.kind == kind:
            child.play(actions.DONE)
        return child

    def _explore_development(self, line: Line, breadth: i64) -> None:
        best = self._finisher.choose_development(line, breadth > 2)
        if is_one_star_short(line.world, self._me(line)):
            self._finisher.finish(self._after(line, actions.DONE))
        child = self._after(line, best)
        self._finisher.settle(child)
        if not child.ended:
            self._explore(child, 1)
