"""The Move action: picking units, loading cargo and stepping (S28-S39, S52)."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from warcourt.core.bits import bit, has, lowest, size, without_lowest
from warcourt.games.scythe.components.board import HEX_COUNT, HEX_NAMES, LAKES, Hex, Hexes
from warcourt.games.scythe.components.factions import SPEED
from warcourt.games.scythe.components.goods import (
    POPULARITY,
    count_of,
    named_resources,
    tally,
    total_of,
)
from warcourt.games.scythe.model.actions import (
    DONE,
    LOAD,
    LOAD_ALL,
    LOAD_MOVED_WORKER,
    LOAD_WORKER,
    PICK_UNIT,
    STEP_TO,
)
from warcourt.games.scythe.model.player import (
    CHARACTER,
    FIGHTER_UNITS,
    FIRST_WORKER,
    MECH_UNITS,
    UNIT_NAMES,
    WORKER_UNITS,
    Player,
    unit_names,
)
from warcourt.games.scythe.model.tasks import (
    AFTER_MOVE,
    ARRIVE,
    FACTORY_MOVE,
    FIGHT,
    MOVE,
    STEP,
    Task,
)
from warcourt.games.scythe.model.world import (
    Advance,
    World,
    add_resources,
    enemy_fighters,
    enemy_units,
    offer,
    offer_each,
    push,
    remove_resources,
    tell,
)
from warcourt.games.scythe.rules.economy import lose
from warcourt.games.scythe.rules.flags_and_traps import spring_trap
from warcourt.games.scythe.rules.retreat import withdraw
from warcourt.games.scythe.rules.routes import needs_toka, steps_of, way_taken, worker_steps

_UNITS_BY_KIND: Final = vec[i64]([bit(CHARACTER), MECH_UNITS, WORKER_UNITS])


def begin_move(world: World, me: Player, units: i64, source: i64) -> None:
    push(world, AFTER_MOVE, me.seat)
    push(world, FIGHT, me.seat)
    push(world, MOVE, me.seat, units, source)


def offer_units(world: World, me: Player) -> None:
    # Every hex has a neighbour on foot, so only workers can be stuck.
    if not has(world.moved, CHARACTER):
        offer(world, PICK_UNIT + me.pieces[CHARACTER])
    offer_each(world, PICK_UNIT + HEX_COUNT, me.hexes_of(me.mechs & ~world.moved))
    enemies = enemy_units(world, me)
    hexes = me.hexes_of(me.workers_in_play() & ~world.moved)
    while hexes:
        if worker_steps(me, lowest(hexes), enemies):
            offer(world, PICK_UNIT + 2 * HEX_COUNT + lowest(hexes))
        hexes = without_lowest(hexes)
    if len(world.menu) > 0:
        offer(world, DONE)


def units_meant(me: Player, action: i64) -> i64:
    """The units of the kind and on the hex that a PICK_UNIT action names."""
    kind = (action - PICK_UNIT) // HEX_COUNT
    of_kind = _UNITS_BY_KIND[kind]
    return me.units_at((action - PICK_UNIT) % HEX_COUNT) & of_kind


def pick_unit(world: World, me: Player, task: Task, action: i64) -> None:
    unit = lowest(units_meant(me, action) & ~world.moved)
    steps: i64 = 2 if task.detail == FACTORY_MOVE else 1
    if unit < FIRST_WORKER and me.can(SPEED):
        steps += 1
    if task.amount > 1:
        push(world, MOVE, me.seat, task.amount - 1, task.detail)
    if unit < FIRST_WORKER:
        push(world, ARRIVE, me.seat, 0, unit)
    _begin_step(world, me, unit, steps, bit(me.pieces[unit]))


def _begin_step(world: World, me: Player, unit: i64, steps: i64, origin: Hexes) -> None:
    """Ask for a step, with whatever it would strand on a lake already loaded (S38)."""
    push(world, STEP, me.seat, steps, unit, origin)
    at = me.pieces[unit]
    if has(LAKES, at):
        staying = me.units_at(at) & ~bit(unit)
        if has(MECH_UNITS, unit) and not staying & MECH_UNITS:
            world.cargo_workers = staying & WORKER_UNITS
        if not staying & FIGHTER_UNITS:
            world.cargo = world.stock[at]


def _passengers(world: World, me: Player, unit: i64) -> i64:
    """The workers that this unit could still take aboard."""
    if not has(MECH_UNITS, unit):
        return 0
    return me.units_at(me.pieces[unit]) & WORKER_UNITS & ~world.cargo_workers


def offer_steps(world: World, me: Player, task: Task) -> None:
    unit = task.detail
    offer_each(world, STEP_TO, steps_of(world, me, unit))
    if len(world.menu) == 0:
        return
    loose = world.stock[me.pieces[unit]] - world.cargo
    if loose:
        for resource in range(i64(4)):
            if count_of(loose, resource):
                offer(world, LOAD + resource)
        if total_of(loose) > 1:
            offer(world, LOAD_ALL)
    passengers = _passengers(world, me, unit)
    if passengers & ~world.moved:
        offer(world, LOAD_WORKER)
    if passengers & world.moved:
        offer(world, LOAD_MOVED_WORKER)
    if has(world.moved, unit):
        offer(world, DONE)


def load(world: World, me: Player, task: Task, action: i64) -> None:
    """Cargo only grows until the step is taken, so loading cannot go on for ever."""
    world.task = task
    if action < LOAD_ALL:
        world.cargo += tally(action - LOAD, 1)
    elif action == LOAD_ALL:
        world.cargo = world.stock[me.pieces[task.detail]]
    else:
        wanted = ~world.moved if action == LOAD_WORKER else world.moved
        world.cargo_workers |= bit(lowest(_passengers(world, me, task.detail) & wanted))


def unload(world: World) -> None:
    world.cargo = 0
    world.cargo_workers = 0


def step(world: World, me: Player, task: Task, to: Hex) -> None:
    unit = task.detail
    at = me.pieces[unit]
    if world.log is not None:
        _tell_step(world, me, unit, to)
    if unit < FIRST_WORKER and needs_toka(world, me, at, to):
        world.toka_used = True
    world.moved |= bit(unit)
    me.locate(bit(unit) | world.cargo_workers, to)
    remove_resources(world, at, world.cargo)
    add_resources(world, to, world.cargo)

    stops = spring_trap(world, me, to) or (unit == CHARACTER and has(world.encounter_tokens, to))
    if has(enemy_units(world, me), to):
        stops = True
        if has(enemy_fighters(world, me), to):
            advance = Advance(unit, lowest(task.hexes), world.cargo_workers, world.cargo)
            world.advances = append(world.advances[:], advance)
        else:
            _drive_off_workers(world, me, to)
    unload(world)
    if task.amount > 1 and not stops:
        _begin_step(world, me, unit, task.amount - 1, task.hexes)


def _drive_off_workers(world: World, me: Player, at: Hex) -> None:
    for other in world.seats:
        if other is not me and has(other.worker_hexes, at):
            workers = other.units_at(at)
            withdraw(world, other, workers, other.faction.home, "driven_off")
            world.driven_off += size(workers)
            lose(world, me, POPULARITY, size(workers))


def _tell_step(world: World, me: Player, unit: i64, to: Hex) -> None:
    fields = {
        "seat": me.seat,
        "unit": UNIT_NAMES[unit],
        "origin": HEX_NAMES[me.pieces[unit]],
        "hex": HEX_NAMES[to],
        "workers": unit_names(world.cargo_workers),
        "resources": named_resources(world.cargo),
        "via": way_taken(world, me, unit, to),
    }
    tell(world, "step", fields)
