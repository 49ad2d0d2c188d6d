"""Builds a Move a unit at a time, keeping the best few beginnings after each."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from warcourt.bots.scythe.search.finishing import Finisher
from warcourt.bots.scythe.search.line import Line, position_key
from warcourt.bots.scythe.search.trips import Trip, all_trips, onward_trips, play_trip, variations
from warcourt.core.actions import NO_ACTION
from warcourt.core.bits import has
from warcourt.games.scythe.components.mats import FACTORY_SECTION
from warcourt.games.scythe.model import actions, kinds, tasks
from warcourt.games.scythe.model.menu import is_offered
from warcourt.games.scythe.model.world import contested, enemy_fighters

# In a shortlist, the most trips of one unit.
_TRIPS_A_UNIT: Final = 3


@final
@mypyc_attr(acyclic=True)
class Attempt:
    """A trip from the line `start`, and the turn's worth if no other unit moves after it."""

    def __init__(self, start: Line, trip: Trip, worth: float) -> None:
        self.start = start
        self.trip = trip
        self.worth = worth


def _rank(ranked: list[Attempt], attempt: Attempt) -> None:
    place = len(ranked)
    while place > 0 and ranked[place - 1].worth < attempt.worth:
        place -= 1
    ranked.insert(place, attempt)


def _varied(ranked: list[Attempt], each: i64, most: i64) -> list[Attempt]:
    """The best attempts, with at most `each` of any one unit from any one start."""
    chosen: list[Attempt] = []
    for attempt in ranked:
        if len(chosen) == most:
            break
        trip = attempt.trip
        alike: i64 = 0
        for other in chosen:
            if other.start is attempt.start and other.trip.pick == trip.pick:
                is_twin = other.trip.to == trip.to and other.trip.riders == trip.riders
                alike += each if is_twin else 1
        if alike < each:
            chosen.append(attempt)
    return chosen


def _is_moving(line: Line) -> bool:
    return not line.ended and line.world.task.kind == tasks.MOVE


@final
@mypyc_attr(acyclic=True)
class Mover:
    """Serves one Move. The greater its `breadth`, the more it tries at every stage."""

    def __init__(self, finisher: Finisher, breadth: i64) -> None:
        self._finisher = finisher
        self._seat = finisher.judge.seat
        self._breadth = breadth
        # Every trip that the first unit could make, the best first.
        self._openers: list[Attempt] = []
        # The same trips in another order mostly reach a position that has been judged.
        self._seen: set[int] = set()

    def moves(self, start: Line) -> list[Line]:
        """The best few ways to complete the Move. What follows it is still to be played."""
        world, breadth = start.world, self._breadth
        self._openers = self._try(start, all_trips(world, world.seats[self._seat]), 6 + 2 * breadth)
        moves: list[Line] = []
        if is_offered(world, kinds.DONE) and (world.moved or not self._openers):
            moves.append(start.fork())
            moves[0].play(actions.DONE)
        ranked = self._openers[:breadth]
        beam = self._varied(self._openers, breadth)
        self._add_joint_attack(start, beam)
        while beam:
            longer = self._lengthen(beam)
            for attempt in longer[:breadth]:
                _rank(ranked, attempt)
            beam = self._varied(longer, (2 * breadth + 2) // 3)
        for attempt in ranked[: (breadth + 1) // 2]:
            for line in self._made(attempt):
                if _is_moving(line):
                    line.play(actions.DONE)
                moves.append(line)
        return moves

    def _varied(self, ranked: list[Attempt], most: i64) -> list[Attempt]:
        return _varied(ranked, 2 + self._breadth // 4, most)

    def _try(self, start: Line, trips: list[Trip], reloaded: i64) -> list[Attempt]:
        """Rank the trips, and the best `reloaded` of them with other loads too."""
        ranked: list[Attempt] = []
        self._weigh(start, trips, ranked)
        me = start.world.seats[self._seat]
        for attempt in _varied(ranked, _TRIPS_A_UNIT + self._breadth // 3, reloaded):
            self._weigh(start, variations(start.world, me, attempt.trip), ranked)
        return ranked

    def _weigh(self, start: Line, trips: list[Trip], ranked: list[Attempt]) -> None:
        for trip in trips:
            line = start.fork()
            if play_trip(line, trip):
                key = int(position_key(line.world, self._seat))
                if key not in self._seen:
                    self._seen.add(key)
                    _rank(ranked, Attempt(start, trip, self._finisher.finish(line)))

    def _made(self, attempt: Attempt) -> list[Line]:
        """The line after a trip. Where a Flag or a Trap may be laid, there are two."""
        line = attempt.start.fork()
        play_trip(line, attempt.trip)
        self._finisher.settle(line)
        if line.ended or line.world.task.kind != tasks.TOKEN:
            return [line]
        laid = line.fork()
        laid.play(line.world.menu[0])
        line.play(actions.DONE)
        self._finisher.settle(laid)
        self._finisher.settle(line)
        return [laid, line]

    def _add_joint_attack(self, start: Line, beam: list[Attempt]) -> None:
        """An attack that needs two fighters looks bad after the first, so one is tried anyway."""
        me = start.world.seats[self._seat]
        if me.section == FACTORY_SECTION:
            return
        targets = enemy_fighters(start.world, me)
        attacks = [attempt for attempt in self._openers if has(targets, attempt.trip.to)]
        for attack in attacks:
            for other in attacks:
                if other.trip.to == attack.trip.to and other.trip.pick != attack.trip.pick:
                    if attack not in beam:
                        beam.append(attack)
                    return

    def _lengthen(self, beam: list[Attempt]) -> list[Attempt]:
        """The further trips that gain something. The best lines try all, and guide the others."""
        self._seen.clear()
        longer: list[Attempt] = []
        guide: list[Attempt] = []
        thorough = (self._breadth + 2) // 3
        for attempt in beam:
            for line in self._made(attempt):
                if not _is_moving(line):
                    continue
                if thorough > 0 or attempt.trip.pick == NO_ACTION:
                    trips = all_trips(line.world, line.world.seats[self._seat])
                else:
                    trips = self._shortlist(line, attempt.trip, guide)
                thorough -= 1
                ranked = self._try(line, trips, 4 + self._breadth // 2)
                guide = guide or ranked
                for further in ranked:
                    if further.worth > attempt.worth:
                        _rank(longer, further)
        return longer

    def _shortlist(self, line: Line, last: Trip, guide: list[Attempt]) -> list[Trip]:
        """Trips that were good elsewhere, join the last or a combat, or walk on from it."""
        world = line.world
        openers = [attempt for attempt in self._openers if attempt.trip.pick in world.menu]
        guides = [attempt for attempt in guide if attempt.trip.pick in world.menu]
        length = 7 + self._breadth
        good = _varied(openers, _TRIPS_A_UNIT, length) + _varied(guides, _TRIPS_A_UNIT, length)
        battles = contested(world)
        for attempt in openers:
            if attempt.trip.to == last.to or has(battles, attempt.trip.to):
                good.append(attempt)
        trips = [attempt.trip for attempt in good]
        return trips + onward_trips(world, world.seats[self._seat], last)
