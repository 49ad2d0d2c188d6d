"""The Move action: picking units, loading cargo and stepping (S28-S39, S52)."""

from mypy_extensions import i64

from warcourt.core.actions import Action
from warcourt.core.bits import bit, has, lowest, pop_lowest, size
from warcourt.games.scythe.components.board import HEX_NAMES, LAKES, Hex
from warcourt.games.scythe.components.cards import FACTORY_MOVE_STEPS
from warcourt.games.scythe.components.factions import SPEED, SPEED_STEPS
from warcourt.games.scythe.components.goods import (
    POPULARITY,
    TALLY_KINDS,
    Tally,
    count_of,
    named_resources,
    total_of,
)
from warcourt.games.scythe.model import kinds
from warcourt.games.scythe.model.actions import (
    A_CHARACTER,
    A_MECH,
    A_WORKER,
    MOVED_WORKER,
    UNMOVED_WORKER,
    hex_of,
    which_of,
)
from warcourt.games.scythe.model.menu import offer, offer_each
from warcourt.games.scythe.model.player import (
    CHARACTER,
    FIGHTER_UNITS,
    FIRST_WORKER,
    MECH_UNITS,
    UNIT_NAMES,
    UNITS_BY_KIND,
    WORKER_UNITS,
    Player,
    Unit,
    Units,
    unit_names,
)
from warcourt.games.scythe.model.stack import (
    push_after_move,
    push_arrival,
    push_fights,
    push_move,
    push_step,
)
from warcourt.games.scythe.model.tasks import FACTORY_MOVE, STEP, Task
from warcourt.games.scythe.model.world import (
    Advance,
    World,
    add_resources,
    enemy_fighters,
    enemy_units,
    note_advance,
    note_driven_off,
    remove_resources,
    tell,
)
from warcourt.games.scythe.rules.automa.spoils import take_spoils
from warcourt.games.scythe.rules.economy import lose
from warcourt.games.scythe.rules.flags_and_traps import spring_trap
from warcourt.games.scythe.rules.routes import needs_toka, steps_of, way_taken, worker_steps
from warcourt.games.scythe.rules.war.retreat import withdraw


def begin_move(world: World, me: Player, count: i64, source: i64) -> None:
    push_after_move(world, me.seat)
    push_fights(world, me.seat)
    push_move(world, me.seat, count, source)


def offer_units(world: World, me: Player) -> None:
    # Every hex has a neighbour on foot, so only workers can be stuck.
    if not has(world.moved, CHARACTER):
        offer(world, kinds.PICK_UNIT, me.pieces[CHARACTER], which=A_CHARACTER)
    offer_each(world, kinds.PICK_UNIT, me.hexes_of(me.mechs & ~world.moved), which=A_MECH)
    enemies = enemy_units(world, me)
    hexes = me.hexes_of(me.workers_in_play() & ~world.moved)
    while hexes:
        at, hexes = pop_lowest(hexes)
        if worker_steps(me, at, enemies):
            offer(world, kinds.PICK_UNIT, at, which=A_WORKER)
    if len(world.menu) > 0:
        offer(world, kinds.DONE)


def units_meant(me: Player, action: Action) -> Units:
    """The units of the kind and on the hex that a PICK_UNIT action names."""
    return me.units_at(hex_of(action)) & UNITS_BY_KIND[which_of(action)]


def steps_allowed(me: Player, unit: Unit, source: i64) -> i64:
    steps = FACTORY_MOVE_STEPS if source == FACTORY_MOVE else i64(1)
    return steps + SPEED_STEPS if unit < FIRST_WORKER and me.can(SPEED) else steps


def pick_unit(world: World, me: Player, task: Task, action: i64) -> None:
    unit = lowest(units_meant(me, action) & ~world.moved)
    if task.amount > 1:
        push_move(world, me.seat, task.amount - 1, task.detail)
    if unit < FIRST_WORKER:
        push_arrival(world, me.seat, unit)
    _begin_step(world, me, unit, steps_allowed(me, unit, task.detail), me.pieces[unit])


def may_strand(at: Hex) -> bool:
    """Whether cargo may be unable to stay on a hex when its carrier leaves (S38)."""
    return has(LAKES, at)


def _begin_step(world: World, me: Player, unit: Unit, steps: i64, origin: Hex) -> None:
    """Ask for a step, with whatever it would strand on a lake already loaded (S38)."""
    push_step(world, me.seat, unit, steps, origin)
    at = me.pieces[unit]
    if may_strand(at):
        staying = me.units_at(at) & ~bit(unit)
        if has(MECH_UNITS, unit) and not staying & MECH_UNITS:
            world.cargo_workers = staying & WORKER_UNITS
        if not staying & FIGHTER_UNITS:
            world.cargo = world.stock[at]


def passengers_of(world: World, me: Player, unit: Unit) -> Units:
    """The workers that this unit could still take aboard."""
    if not has(MECH_UNITS, unit):
        return 0
    return me.units_at(me.pieces[unit]) & WORKER_UNITS & ~world.cargo_workers


def offer_loads(world: World, at: Hex) -> None:
    loose = world.stock[at] - world.cargo
    if loose:
        for resource in range(i64(TALLY_KINDS)):
            if count_of(loose, resource):
                offer(world, kinds.LOAD, resource)
        if total_of(loose) > 1:
            offer(world, kinds.LOAD_ALL)


def offer_steps(world: World, me: Player, task: Task) -> None:
    unit = task.detail
    offer_each(world, kinds.STEP, steps_of(world, me, unit))
    if len(world.menu) == 0:
        return
    offer_loads(world, me.pieces[unit])
    passengers = passengers_of(world, me, unit)
    if passengers & ~world.moved:
        offer(world, kinds.LOAD_WORKER, UNMOVED_WORKER)
    if passengers & world.moved:
        offer(world, kinds.LOAD_WORKER, MOVED_WORKER)
    if has(world.moved, unit):
        offer(world, kinds.DONE)


def load(world: World, task: Task, resources: Tally) -> None:
    """Cargo only grows until the step is taken, so loading cannot go on for ever."""
    world.task = task
    world.cargo += resources


def load_all(world: World, me: Player, task: Task) -> None:
    load(world, task, world.stock[me.pieces[task.detail]] - world.cargo)


def load_worker(world: World, me: Player, task: Task, wanted: i64) -> None:
    """For a step or a retreat. A retreat does not ask whether its workers have moved."""
    world.task = task
    workers = passengers_of(world, me, task.detail)
    if task.kind == STEP:
        workers &= world.moved if wanted == MOVED_WORKER else ~world.moved
    world.cargo_workers |= bit(lowest(workers))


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
            note_advance(world, advance)
        else:
            _drive_off_workers(world, me, to)
    unload(world)
    if task.amount > 1 and not stops:
        _begin_step(world, me, unit, task.amount - 1, lowest(task.hexes))


def _drive_off_workers(world: World, me: Player, at: Hex) -> None:
    for other in world.seats:
        if other is not me and has(other.worker_hexes, at):
            workers = other.units_at(at)
            withdraw(world, other, workers, other.faction.home, "driven_off")
            note_driven_off(world, size(workers))
            lose(world, me, POPULARITY, size(workers))
            if other.is_automa():
                take_spoils(world, me, at)


def _tell_step(world: World, me: Player, unit: Unit, to: Hex) -> None:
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
