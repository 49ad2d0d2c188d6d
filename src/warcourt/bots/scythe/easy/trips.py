"""Where `easy` sends its units."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from warcourt.bots.scythe.easy.needs import Needs
from warcourt.bots.scythe.odds import best_cards, chance_to_match, wants_combat
from warcourt.bots.scythe.reach import FAR, distance
from warcourt.core.bits import bit, has, lowest, pop_lowest, size
from warcourt.games.scythe.components.board import FACTORY, LAKES, NOWHERE, TERRITORIES, Hex, Hexes
from warcourt.games.scythe.components.cards import NO_CARD
from warcourt.games.scythe.components.goods import strength_of, total_of
from warcourt.games.scythe.model.player import (
    CHARACTER,
    FIGHTER_UNITS,
    FIRST_WORKER,
    WORKER_UNITS,
    Player,
    Unit,
)
from warcourt.games.scythe.model.world import World, enemy_fighters, enemy_units
from warcourt.games.scythe.rules.movement import steps_allowed
from warcourt.games.scythe.rules.routes import fighter_steps, worker_steps
from warcourt.games.scythe.rules.war.combat import dial_limit

_EFFORT_OF_A_STEP: Final = 0.1
_SAFE_ODDS: Final = 0.6
_NEVER: Final = -99.0


@final
@mypyc_attr(acyclic=True)
class Trip:
    """The best move found for a unit. Its first step is NOWHERE if it has none."""

    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.gain = _NEVER
        self.first_step: Hex = NOWHERE
        self.passengers: i64 = 0


@final
@mypyc_attr(acyclic=True)
class Scout:
    """Weighs the moves of one player in one position."""

    def __init__(self, world: World, me: Player, needs: Needs) -> None:
        self.world = world
        self.me = me
        self.needs = needs
        self.enemies = enemy_units(world, me)
        self.enemy_fighters = enemy_fighters(world, me)
        self.sights = world.encounter_tokens & ~self.enemies
        if me.factory_card == NO_CARD:
            self.sights |= bit(FACTORY) & ~self.enemies
        self.wants_combat = wants_combat(world, me)
        self.prey: Hexes = 0
        targets: Hexes = self.enemy_fighters & TERRITORIES if self.wants_combat else 0
        while targets:
            at, targets = pop_lowest(targets)
            if self._attack(at) > 0.0:
                self.prey |= bit(at)
        most_stars: i64 = 0
        for player in world.seats:
            most_stars = max(most_stars, player.stars)
        self.land_price = 0.1 + 0.04 * float(most_stars * most_stars)

    def best_trips(self, count: i64, source: i64) -> list[Trip]:
        """Up to `count` trips worth making, by units that have not moved, the best first."""
        me = self.me
        trips: list[Trip] = []
        units = (bit(CHARACTER) | me.mechs | me.workers_in_play()) & ~self.world.moved
        while units:
            unit = lowest(units)
            alike = me.units_at(me.pieces[unit]) & units
            alike &= WORKER_UNITS if unit >= FIRST_WORKER else me.mechs if unit else bit(unit)
            units &= ~alike
            trip = self.trip(unit, steps_allowed(me, unit, source))
            if trip.gain > 0.0:
                place = 0
                while place < len(trips) and trips[place].gain >= trip.gain:
                    place += 1
                trips.insert(place, trip)
        return trips[:count]

    def trip(self, unit: Unit, steps: i64) -> Trip:
        trip = Trip(unit)
        origin = self.me.pieces[unit]
        firsts = self._steps(unit, origin)
        stops = self.enemies | self.world.armed_traps
        if unit == CHARACTER:
            stops |= self.world.encounter_tokens
        seen = firsts | bit(origin)
        while firsts:
            first, firsts = pop_lowest(firsts)
            self._consider(trip, first, first)
            seconds: Hexes = 0
            if steps > 1 and not has(stops, first):
                seconds = self._steps(unit, first) & ~seen
            seen |= seconds
            while seconds:
                second, seconds = pop_lowest(seconds)
                self._consider(trip, first, second)
        return trip

    def _steps(self, unit: Unit, at: Hex) -> Hexes:
        if unit >= FIRST_WORKER:
            return worker_steps(self.me, at, self.enemies)
        return fighter_steps(self.world, self.me, at, self.me.abilities)

    def _consider(self, trip: Trip, first: Hex, to: Hex) -> None:
        me, unit = self.me, trip.unit
        origin = me.pieces[unit]
        gain = -_EFFORT_OF_A_STEP * (1.0 if first == to else 1.5)
        if not has(me.unit_hexes(), to):
            gain += self._land(to)
        if me.units_at(origin) == bit(unit):
            gain -= self._land(origin)
        passengers: i64 = 0
        if unit >= FIRST_WORKER:
            gain += self._relocation(1, origin, to)
        else:
            gain += self._post(unit, to) - self._post(unit, origin)
            if has(self.enemies, to):
                gain += self._attack(to)
            elif unit != CHARACTER and not has(LAKES, to):
                riding = 0.0
                for workers in range(i64(1), size(me.units_at(origin) & WORKER_UNITS) + 1):
                    if self._relocation(workers, origin, to) > riding + _EFFORT_OF_A_STEP:
                        passengers, riding = workers, self._relocation(workers, origin, to)
                gain += riding
        if gain > trip.gain:
            trip.gain, trip.first_step, trip.passengers = gain, first, passengers

    def _relocation(self, workers: i64, origin: Hex, to: Hex) -> float:
        leaving_home = 0.0 if has(TERRITORIES, origin) else 0.5
        return 1.4 * self.needs.of_sending(workers, origin, to) + leaving_home

    def _land(self, at: Hex) -> float:
        if not has(TERRITORIES, at):
            return -0.5
        return self.land_price * (3.0 if at == FACTORY else 1.0)

    def staging(self, unit: Unit, at: Hex) -> float:
        """The worth of being put on a hex without a Move, which finds nothing there."""
        if has(self.sights, at):
            return self._land(at)
        return self._land(at) + self._post(unit, at)

    def _post(self, unit: Unit, at: Hex) -> float:
        """The worth of a fighter's standing on a hex, for what it can reach from there."""
        if unit == CHARACTER and self.sights:
            steps = distance(self.me, at, self.sights)
            if steps < FAR:
                return 8.0 if steps == 0 else 6.5 - 1.3 * float(steps)
        if self.prey:
            return 0.7 * float(FAR - max(distance(self.me, at, self.prey), i64(1)))
        return 0.0

    def _attack(self, at: Hex) -> float:
        """The worth of sending one more fighter against the enemy units on a hex."""
        me = self.me
        loot = 0.4 * float(total_of(self.world.stock[at]))
        for enemy in self.world.seats:
            units = enemy.units_at(at)
            if enemy is me or not units:
                continue
            worth = loot - 1.2 * float(size(units & WORKER_UNITS))
            if not units & FIGHTER_UNITS:
                return worth - 0.5
            mine = size(me.units_at(at) & FIGHTER_UNITS) + 1
            total = dial_limit(me) + strength_of(best_cards(me.hand, mine))
            if (
                chance_to_match(self.world, me, total, enemy, size(units & FIGHTER_UNITS))
                >= _SAFE_ODDS
            ):
                return worth + (5.0 if self.wants_combat else -2.0)
        return _NEVER / 2.0
