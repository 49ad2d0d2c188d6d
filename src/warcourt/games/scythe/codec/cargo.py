"""What the unit about to step carries and could carry, by the names of the `load` actions."""

from warcourt.core.bits import bit, has, size
from warcourt.core.events import Json
from warcourt.games.scythe.components.goods import Tally, named_resources
from warcourt.games.scythe.model import tasks
from warcourt.games.scythe.model.player import Units
from warcourt.games.scythe.model.world import World
from warcourt.games.scythe.rules.movement import passengers_of
from warcourt.games.scythe.rules.promos import units_sent


def cargo_hold(world: World) -> Json | None:
    task = world.task
    if task.kind not in (tasks.STEP, tasks.TRANSFERRING):
        return None
    me = world.seats[task.seat]
    at = me.pieces[task.detail]
    leaving = bit(task.detail) if task.kind == tasks.STEP else units_sent(world, me)
    loose = world.stock[at] - world.cargo
    passengers = passengers_of(world, me, task.detail)
    staying = me.units_at(at) & ~leaving & ~world.cargo_workers
    at_stake = {} if has(me.structure_hexes, at) else named_resources(loose)
    hold: Json = {
        "aboard": _named(world, world.cargo_workers, world.cargo),
        "loadable": _named(world, passengers, loose),
        "lost_if_left": at_stake if me.units_at(at) == leaving else {},
    }
    if at_stake and staying == passengers and passengers | world.cargo_workers:
        hold["lost_with_workers"] = at_stake
    return hold


def _named(world: World, workers: Units, resources: Tally) -> dict[str, int]:
    counts = {"worker": workers & ~world.moved, "moved_worker": workers & world.moved}
    riders = {name: int(size(units)) for name, units in counts.items() if units}
    return {**riders, **named_resources(resources)}
