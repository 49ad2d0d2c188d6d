"""What only promotional cards ask for and give (PR2-PR5)."""

from mypy_extensions import i64

from warcourt.core.bits import below, bit, has, lowest
from warcourt.core.state import Seat
from warcourt.games.scythe.components.board import ADJACENT, HEX_NAMES, LAND, Hex, Hexes
from warcourt.games.scythe.components.cards import FACTORY_CARDS, Cost
from warcourt.games.scythe.components.factions import MAX_WORKERS
from warcourt.games.scythe.components.goods import (
    TALLY_KINDS,
    WORKERS,
    Tally,
    card_values,
    count_of,
    named_resources,
    tally,
    total_of,
)
from warcourt.games.scythe.model import kinds
from warcourt.games.scythe.model.menu import offer, offer_each
from warcourt.games.scythe.model.player import CHARACTER, UNITS_BY_KIND, Player, Units, unit_names
from warcourt.games.scythe.model.stack import push_spending
from warcourt.games.scythe.model.tasks import NOTHING_SPENT, SPENT_CARD, SPENT_FOOD, Task
from warcourt.games.scythe.model.world import (
    Peek,
    World,
    add_resources,
    all_structures,
    confide,
    controlled,
    enemy_units,
    holding,
    remove_resources,
    resources_on,
    tell,
    tell_ability,
)
from warcourt.games.scythe.rules.economy import (
    can_coerce,
    gain,
    offer_discards,
    pay_card,
    tell_transfer,
)
from warcourt.games.scythe.rules.flags_and_traps import spring_trap
from warcourt.games.scythe.rules.movement import offer_loads, unload


def _usable(resources: Tally, cost: Cost) -> i64:
    """How many of these can go toward a cost."""
    if not cost.different:
        return total_of(resources)
    present: i64 = 0
    for kind in range(i64(TALLY_KINDS)):
        present += min(count_of(resources, kind), i64(1))
    return present


def can_spend(world: World, me: Player, cost: Cost) -> bool:
    usable = _usable(resources_on(world, controlled(world, me)), cost)
    return usable + (1 if can_coerce(me) else 0) >= cost.resources


def offer_spending(world: World, me: Player, task: Task) -> None:
    """Only what leaves the rest payable. Crimea's card comes first or not at all."""
    cost = FACTORY_CARDS[me.factory_card][0].cost
    held = controlled(world, me)
    resources = resources_on(world, held)
    if cost.different and task.detail >= SPENT_FOOD:
        spent = task.detail - SPENT_FOOD
        resources -= tally(spent, count_of(resources, spent))
    usable = _usable(resources, cost)
    for kind in range(i64(TALLY_KINDS)):
        if count_of(resources, kind) and usable >= task.amount:
            offer_each(world, kinds.SPEND, holding(world, held, kind), which=kind)
    if task.detail == NOTHING_SPENT and can_coerce(me) and usable + 1 >= task.amount:
        offer_discards(world, me)


def spend(world: World, me: Player, task: Task, resource: i64, at: Hex) -> None:
    remove_resources(world, at, tally(resource, 1))
    tell_transfer(world, "pay", me, resource, 1, at)
    push_spending(world, me.seat, task.amount - 1, SPENT_FOOD + resource)


def spend_card(world: World, me: Player, task: Task, card: i64) -> None:
    tell_ability(world, me, "coercion")
    pay_card(world, me, card)
    push_spending(world, me.seat, task.amount - 1, SPENT_CARD)


def offer_worker_sites(world: World, me: Player, task: Task) -> None:
    if task.hexes and me.worker_count < MAX_WORKERS:
        offer_each(world, kinds.PLACE_WORKER, task.hexes)
        offer(world, kinds.DONE)


def place_worker(world: World, me: Player, at: Hex) -> None:
    gain(world, me, WORKERS, 1, at)


def offer_peeks(world: World, me: Player) -> None:
    offer_each(world, kinds.PEEK, below(world.players) & ~bit(me.seat))
    offer(world, kinds.DONE)


def peek(world: World, me: Player, target: Seat) -> None:
    hand = world.seats[target].hand
    world.peek = Peek(me.seat, target, hand)
    world.irreversible = True
    fields = {"seat": me.seat, "target": target}
    confide(world, "peek", fields, {"cards": card_values(hand)}, (me.seat, target))


def transfer_targets(world: World, me: Player) -> Hexes:
    taken = me.unit_hexes() | enemy_units(world, me) | all_structures(world)
    return ADJACENT[me.pieces[CHARACTER]] & LAND & ~taken


def units_sent(world: World, me: Player) -> Units:
    """The Move is over, so `moved` is free to hold those that are picked for a transfer."""
    return world.moved & me.units_at(me.pieces[CHARACTER])


def _units_left(world: World, me: Player) -> Units:
    return me.units_at(me.pieces[CHARACTER]) & ~world.moved


def offer_transfer(world: World, me: Player) -> None:
    """First some units, then any resources, then where they go."""
    targets = transfer_targets(world, me)
    if not targets:
        return
    for which in range(len(UNITS_BY_KIND)):
        if _units_left(world, me) & UNITS_BY_KIND[which]:
            offer(world, kinds.SEND, which)
    if units_sent(world, me):
        offer_loads(world, me.pieces[CHARACTER])
        offer_each(world, kinds.TRANSFER, targets)
    else:
        offer(world, kinds.DONE)


def send(world: World, me: Player, task: Task, which: i64) -> None:
    world.task = task
    world.moved |= bit(lowest(_units_left(world, me) & UNITS_BY_KIND[which]))


def transfer(world: World, me: Player, to: Hex) -> None:
    at, units = me.pieces[CHARACTER], units_sent(world, me)
    fields = {
        "seat": me.seat,
        "units": unit_names(units),
        "origin": HEX_NAMES[at],
        "hex": HEX_NAMES[to],
        "resources": named_resources(world.cargo),
    }
    tell(world, "transfer", fields)
    me.locate(units, to)
    remove_resources(world, at, world.cargo)
    add_resources(world, to, world.cargo)
    unload(world)
    world.moved = 0
    if has(units, CHARACTER):
        world.token_due = False
    spring_trap(world, me, to)
