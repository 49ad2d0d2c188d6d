"""The moves of one unit that a search tries, and how each is played."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from warcourt.bots.scythe.search.line import Line
from warcourt.bots.scythe.value.results import COIN
from warcourt.core.actions import NO_ACTION, Action
from warcourt.core.bits import bit, has, lowest, pop_lowest, size
from warcourt.games.scythe.components.board import LAKES, NOWHERE, TERRITORIES, Hex, Hexes
from warcourt.games.scythe.components.factions import MAIFUKU, MAX_WORKERS
from warcourt.games.scythe.model import actions, kinds, tasks
from warcourt.games.scythe.model.actions import A_WORKER, action_of, kind_of
from warcourt.games.scythe.model.menu import first_offered
from warcourt.games.scythe.model.player import (
    CHARACTER,
    FIRST_WORKER,
    MECH_UNITS,
    WORKER_UNITS,
    Player,
    Unit,
)
from warcourt.games.scythe.model.world import World, enemy_units
from warcourt.games.scythe.rules.movement import steps_allowed, units_meant
from warcourt.games.scythe.rules.routes import fighter_steps, worker_steps

_EVERYONE: Final[i64] = MAX_WORKERS
# Keeps units from shuffling about for differences that the network cannot really tell.
_TROUBLE: Final = 0.1 * COIN


@final
@mypyc_attr(acyclic=True)
class Trip:
    """A unit's way, by up to two hexes `via` and `then`, and what it takes along."""

    def __init__(self, pick: Action, via: Hex, then: Hex, to: Hex, riders: i64) -> None:
        # NO_ACTION if the unit is already on its way.
        self.pick = pick
        self.via = via
        self.then = then
        self.to = to
        # The workers aboard for the first step, and for the others.
        self.riders = riders
        self.later_riders = riders
        # Resources go along anyway if they would be lost.
        self.hauls = False

    def varied(self, via: Hex, riders: i64, later_riders: i64) -> "Trip":
        trip = Trip(self.pick, via, self.then, self.to, riders)
        trip.later_riders = later_riders
        return trip


def _unit_of(world: World, me: Player, pick: Action) -> Unit:
    return world.task.detail if pick == NO_ACTION else lowest(units_meant(me, pick) & ~world.moved)


def _steps(world: World, me: Player, unit: Unit, at: Hex, enemies: Hexes) -> Hexes:
    if unit >= FIRST_WORKER:
        return worker_steps(me, at, enemies)
    return fighter_steps(world, me, at, me.abilities)


def _stops(world: World, me: Player, unit: Unit, enemies: Hexes) -> Hexes:
    stops = enemies | (i64(0) if me.can(MAIFUKU) else world.armed_traps)
    return stops | (world.encounter_tokens if unit == CHARACTER else i64(0))


def _add_trips(world: World, me: Player, pick: Action, trips: list[Trip]) -> None:
    """One trip to each hex in a unit's reach; for a mech, others with one worker and with all."""
    unit = _unit_of(world, me, pick)
    steps = world.task.amount
    if pick != NO_ACTION:
        steps = steps_allowed(me, unit, world.task.detail)
    origin = me.pieces[unit]
    enemies = enemy_units(world, me)
    stops = _stops(world, me, unit, enemies)
    start = len(trips)
    seen = _steps(world, me, unit, origin, enemies)
    _add_each(trips, pick, NOWHERE, NOWHERE, seen)
    seen |= bit(origin)
    index = start
    while index < len(trips):
        trip = trips[index]
        index += 1
        taken: i64 = 1 if trip.via == NOWHERE else 2 if trip.then == NOWHERE else 3
        if taken < steps and not has(stops, trip.to):
            further = _steps(world, me, unit, trip.to, enemies) & ~seen
            seen |= further
            if taken == 1:
                _add_each(trips, pick, trip.to, NOWHERE, further)
            else:
                _add_each(trips, pick, trip.via, trip.to, further)
    if has(MECH_UNITS, unit):
        for trip in trips[start:]:
            on_the_way = trip.via != NOWHERE and has(me.worker_hexes, trip.via)
            if (has(me.worker_hexes, origin) or on_the_way) and has(TERRITORIES & ~LAKES, trip.to):
                trips.append(trip.varied(trip.via, _EVERYONE, _EVERYONE))
                if size(me.units_at(origin) & WORKER_UNITS) > 1:
                    trips.append(trip.varied(trip.via, 1, 1))


def _add_each(trips: list[Trip], pick: Action, via: Hex, then: Hex, hexes: Hexes) -> None:
    while hexes:
        to, hexes = pop_lowest(hexes)
        trips.append(Trip(pick, via, then, to, 0))


def all_trips(world: World, me: Player) -> list[Trip]:
    trips: list[Trip] = []
    if world.task.kind == tasks.STEP:
        _add_trips(world, me, NO_ACTION, trips)
        return trips
    for pick in world.menu:
        if kind_of(pick) == kinds.PICK_UNIT:
            _add_trips(world, me, pick, trips)
    return trips


def onward_trips(world: World, me: Player, ride: Trip) -> list[Trip]:
    """Where the workers that a mech has just set down could walk on to."""
    trips: list[Trip] = []
    stops: Hexes = bit(ride.to) if ride.later_riders else i64(0)
    if ride.riders > ride.later_riders:
        stops |= bit(ride.via)
    while stops:
        at, stops = pop_lowest(stops)
        pick = action_of(kinds.PICK_UNIT, at, which=A_WORKER)
        if pick in world.menu:
            _add_trips(world, me, pick, trips)
    return trips


def variations(world: World, me: Player, trip: Trip) -> list[Trip]:
    """A promising trip with other loads: fewer workers, some left halfway, or the resources."""
    unit = _unit_of(world, me, trip.pick)
    origin = me.pieces[unit]
    found: list[Trip] = []
    passes_stock = trip.via != NOWHERE and world.stock[trip.via] != 0
    if passes_stock or (world.stock[origin] and size(me.units_at(origin)) > 1):
        found.append(trip.varied(trip.via, trip.riders, trip.later_riders))
        found[0].hauls = True
    crew: i64 = size(me.units_at(origin) & WORKER_UNITS) if has(MECH_UNITS, unit) else i64(0)
    for riders in range(i64(1), crew):
        if riders <= 3 or riders == crew - 1:
            found.append(trip.varied(trip.via, riders, riders))
    if crew == 0 or trip.via == NOWHERE or trip.then != NOWHERE:
        return found
    enemies = enemy_units(world, me)
    halfway = _steps(world, me, unit, origin, enemies) & TERRITORIES & ~LAKES
    halfway &= ~_stops(world, me, unit, enemies)
    while halfway:
        via, halfway = pop_lowest(halfway)
        if has(_steps(world, me, unit, via, enemies), trip.to):
            found.append(trip.varied(via, 1, 0))
            if crew > 1:
                found.append(trip.varied(via, crew, 0))
                found.append(trip.varied(via, crew, crew // 2))
            if crew > 2:
                found.append(trip.varied(via, crew - 1, 1))
    return found


def play_trip(line: Line, trip: Trip) -> bool:
    """Play a trip to its end. It may have been found before another unit moved, and so fail."""
    if trip.pick != NO_ACTION and not line.try_play(trip.pick):
        return False
    riders = trip.riders
    if trip.via != NOWHERE:
        if not _step(line, trip.via, riders, trip.hauls):
            return False
        riders = trip.later_riders
    if trip.then != NOWHERE and not _step(line, trip.then, riders, trip.hauls):
        return False
    if not _step(line, trip.to, riders, trip.hauls):
        return False
    if line.world.task.kind == tasks.STEP:
        line.play(actions.DONE)
    line.banked -= _TROUBLE
    return True


def _step(line: Line, to: Hex, riders: i64, hauls: bool) -> bool:
    world = line.world
    if world.task.kind != tasks.STEP:
        return False
    while size(world.cargo_workers) < riders:
        passenger = first_offered(world, kinds.LOAD_WORKER)
        if passenger == NO_ACTION:
            break
        line.play(passenger)
    me = world.seats[world.active]
    at = me.pieces[world.task.detail]
    if world.stock[at] != world.cargo:
        deserted = size(me.units_at(at) & ~world.cargo_workers) == 1
        if (hauls or (deserted and not has(me.structure_hexes, at))) and not line.try_play(
            actions.LOAD_ALL
        ):
            line.play(first_offered(world, kinds.LOAD))
    return line.try_play(action_of(kinds.STEP, to))
