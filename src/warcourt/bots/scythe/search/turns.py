"""Finds the few whole turns that are worth a further look, out of the thousands that are legal.

Each answer to a decision is judged by finishing the turn by habit. Only the best go on to have
their next decision searched.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.bots.scythe.reflexes import met_objective
from warcourt.bots.scythe.search.choices import is_proper, most_like, scripts
from warcourt.bots.scythe.search.finishing import Finisher
from warcourt.bots.scythe.search.line import Line
from warcourt.bots.scythe.search.trips import (
    Trip,
    add_trips,
    all_trips,
    play_trip,
    variations,
    worker_pick,
)
from warcourt.bots.scythe.value.judge import Judge
from warcourt.core.actions import NO_ACTION, Action
from warcourt.core.bits import has
from warcourt.games.scythe.components.mats import FACTORY_SECTION, MOVE_SECTION
from warcourt.games.scythe.model import actions, kinds, tasks
from warcourt.games.scythe.model.actions import argument_of, kind_of, which_of
from warcourt.games.scythe.model.menu import is_offered
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.world import contested, enemy_fighters
from warcourt.games.scythe.rules.stars import is_one_star_short

_IMPOSSIBLE: Final = -1000.0
# After the first unit, only this many trips of each unit are tried again, and this many in all.
_TRIPS_A_UNIT: Final = 2
_SHORTLIST: Final = 8


def _best_first(trips: list[Trip]) -> list[Trip]:
    ranked: list[Trip] = []
    for trip in trips:
        if trip.worth > _IMPOSSIBLE:
            place = len(ranked)
            while place > 0 and ranked[place - 1].worth < trip.worth:
                place -= 1
            ranked.insert(place, trip)
    return ranked


def _varied(ranked: list[Trip], each: i64, most: i64) -> list[Trip]:
    """The best trips, with at most `each` of any one unit."""
    chosen: list[Trip] = []
    for trip in ranked:
        if len(chosen) == most:
            break
        alike: i64 = 0
        for other in chosen:
            if other.pick == trip.pick:
                alike += each if other.to == trip.to and other.riders == trip.riders else 1
        if alike < each:
            chosen.append(trip)
    return chosen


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
            self._explore_move(line, all_trips(line.world, self._me(line)), breadth, True)
        elif has(tasks.DEVELOPMENTS, kind):
            self._explore_two_parts(line, breadth)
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
        followed: i64 = len(answers) if kind == tasks.ENCOUNTER and breadth > 1 else breadth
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

    def _explore_two_parts(self, line: Line, breadth: i64) -> None:
        """Settle what to take and then where to put it, rather than try every pair."""
        kind = line.world.task.kind
        best = usual = most_like(line.world, self._finisher.habits[kind])
        best_worth = _IMPOSSIBLE
        for action in line.world.menu:
            if is_proper(action) and argument_of(action) == argument_of(usual):
                worth = self._finisher.finish(self._after(line, action))
                if worth > best_worth:
                    best, best_worth = action, worth
        what = which_of(best)
        for action in line.world.menu:
            untried = is_proper(action) and argument_of(action) != argument_of(usual)
            if untried and (breadth > 2 or which_of(action) == what):
                worth = self._finisher.finish(self._after(line, action))
                if worth > best_worth:
                    best, best_worth = action, worth
        self._finisher.habits[kind] = best
        if is_one_star_short(line.world, self._me(line)):
            self._finisher.finish(self._after(line, actions.DONE))
        child = self._after(line, best)
        self._finisher.settle(child)
        if not child.ended:
            self._explore(child, 1)

    def _weigh(self, line: Line, trips: list[Trip]) -> list[Trip]:
        for trip in trips:
            child = line.fork()
            trip.worth = self._finisher.finish(child) if play_trip(child, trip) else _IMPOSSIBLE
        return _best_first(trips)

    def _explore_move(self, line: Line, trips: list[Trip], breadth: i64, is_first: bool) -> None:
        world, me = line.world, self._me(line)
        staying = _IMPOSSIBLE
        if is_offered(world, kinds.DONE) and (world.moved or not trips):
            staying = self._finisher.finish(self._after(line, actions.DONE))
        ranked = self._weigh(line, trips)
        if is_first:
            extras: list[Trip] = []
            for trip in _varied(ranked, _TRIPS_A_UNIT, 2 + breadth):
                extras += variations(world, me, trip)
            ranked = _best_first(ranked + self._weigh(line, extras))
        chosen = [trip for trip in _varied(ranked, 2, breadth) if trip.worth > staying]
        if not chosen and is_offered(world, kinds.DONE):
            self._explore(self._after(line, actions.DONE), 1)
        if is_first and me.section != FACTORY_SECTION:
            self._add_joint_attack(line, ranked, chosen)
        shortlist = _varied(ranked, _TRIPS_A_UNIT, _SHORTLIST + 2 * breadth)
        for trip in chosen:
            child = line.fork()
            play_trip(child, trip)
            self._go_on(child, trip, ranked, shortlist, (breadth + 1) // 2)

    def _add_joint_attack(self, line: Line, ranked: list[Trip], chosen: list[Trip]) -> None:
        """An attack that needs two fighters looks bad after the first, so one is tried anyway."""
        me = self._me(line)
        targets = enemy_fighters(line.world, me)
        for trip in ranked:
            if has(targets, trip.to):
                for other in ranked:
                    if other.to == trip.to and other.pick != trip.pick:
                        if trip not in chosen:
                            chosen.append(trip)
                        return

    def _go_on(
        self, line: Line, last: Trip, ranked: list[Trip], shortlist: list[Trip], breadth: i64
    ) -> None:
        """Search the units still to move, among the trips that looked good or are new."""
        self._finisher.settle(line)
        world = line.world
        if world.task.kind == tasks.TOKEN:
            placed = self._after(line, world.menu[0])
            self._go_on(placed, last, ranked, shortlist, breadth)
            line.play(actions.DONE)
        if line.ended or world.task.kind != tasks.MOVE or last.pick == NO_ACTION:
            self._explore(line, breadth)
            return
        trips = [trip for trip in shortlist if trip.pick in world.menu]
        battles = contested(world)
        if battles:
            trips += [
                trip
                for trip in ranked
                if has(battles, trip.to) and trip.pick in world.menu and trip not in trips
            ]
        if last.later_riders and worker_pick(last.to) in world.menu:
            add_trips(world, self._me(line), worker_pick(last.to), trips)
        self._explore_move(line, trips, breadth, False)
