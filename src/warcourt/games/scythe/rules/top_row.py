"""The top actions, and the top action of a Factory card (S13-S17, S25, S26, S51)."""

from mypy_extensions import i64

from warcourt.core.actions import unknown_kind
from warcourt.core.bits import below, bit, has, size
from warcourt.games.scythe.components.board import (
    HEX_NAMES,
    PRODUCTIVE,
    TERRITORIES,
    VILLAGES,
    YIELD,
    Hex,
    Hexes,
)
from warcourt.games.scythe.components.cards import FACTORY_CARDS, Cost
from warcourt.games.scythe.components.factions import MAX_WORKERS
from warcourt.games.scythe.components.goods import (
    ANY_RESOURCES,
    CARDS,
    COINS,
    POPULARITY,
    POWER,
    TALLY_KINDS,
)
from warcourt.games.scythe.components.mats import (
    ARMORY,
    ARMORY_POWER,
    BOLSTER_COST,
    BOLSTER_SECTION,
    CARDS_CUBE,
    COINS_CUBE,
    MILL,
    MILL_WORKERS,
    MONUMENT,
    MONUMENT_POPULARITY,
    MOVE_CUBE,
    MOVE_SECTION,
    NO_COST,
    POPULARITY_CUBE,
    POWER_CUBE,
    PRODUCE_COSTS,
    PRODUCE_CUBE,
    PRODUCE_SECTION,
    STRUCTURES,
    TOP_CARDS,
    TOP_COINS,
    TOP_MOVE,
    TOP_OPTIONS,
    TOP_POPULARITY,
    TOP_POWER,
    TOP_PRODUCE,
    TOP_RESOURCES,
    TRADE_COST,
    TRADE_SECTION,
    TRADED_RESOURCES,
)
from warcourt.games.scythe.model import kinds
from warcourt.games.scythe.model.menu import offer, offer_each
from warcourt.games.scythe.model.player import WORKER_UNITS, Player
from warcourt.games.scythe.model.stack import push_new_resources, push_production, push_turn
from warcourt.games.scythe.model.tasks import BEFORE_BOTTOM, MAT_MOVE, WITH_MILL, Task
from warcourt.games.scythe.model.world import World, controlled, tell, tell_ability
from warcourt.games.scythe.rules.economy import buy, gain, grant, pay
from warcourt.games.scythe.rules.movement import begin_move
from warcourt.games.scythe.rules.promos import can_spend


def top_cost(me: Player) -> Cost:
    """The cost of the top action of the section that the player has picked."""
    if me.section == MOVE_SECTION:
        return NO_COST
    if me.section == TRADE_SECTION:
        return TRADE_COST
    if me.section == PRODUCE_SECTION:
        return PRODUCE_COSTS[me.worker_count]
    if me.section == BOLSTER_SECTION:
        return BOLSTER_COST
    return FACTORY_CARDS[me.factory_card][0].cost


def worked(me: Player) -> Hexes:
    """The territories with its workers. No combat is pending when this is asked."""
    return me.worker_hexes & TERRITORIES


def can_pay(world: World, me: Player, cost: Cost) -> bool:
    return me.can_afford(cost) and (cost.resources == 0 or can_spend(world, me, cost))


def offer_top(world: World, me: Player) -> None:
    if not can_pay(world, me, top_cost(me)):
        return
    if me.section == MOVE_SECTION:
        offer(world, kinds.TOP, TOP_MOVE)
        offer(world, kinds.TOP, TOP_COINS)
    elif me.section == TRADE_SECTION:
        if worked(me):
            offer(world, kinds.TOP, TOP_RESOURCES)
        offer(world, kinds.TOP, TOP_POPULARITY)
    elif me.section == PRODUCE_SECTION:
        offer(world, kinds.TOP, TOP_PRODUCE)
    elif me.section == BOLSTER_SECTION:
        offer(world, kinds.TOP, TOP_POWER)
        offer(world, kinds.TOP, TOP_CARDS)
    else:
        offer_each(world, kinds.TOP_FACTORY, below(len(FACTORY_CARDS[me.factory_card])))


def take_factory_top(world: World, me: Player, choice: i64, ask: bool) -> None:
    push_turn(world, me.seat, BEFORE_BOTTOM)
    if world.log is not None:
        tell(world, "top", {"seat": me.seat, "option": "factory", "card": me.factory_card + 1})
    buy(world, me, FACTORY_CARDS[me.factory_card][choice], worked(me), ask)


def take_top(world: World, me: Player, option: i64, ask: bool) -> None:
    push_turn(world, me.seat, BEFORE_BOTTOM)
    if world.log is not None:
        tell(world, "top", {"seat": me.seat, "option": TOP_OPTIONS[option], "card": None})
    pay(world, me, top_cost(me))
    if option == TOP_MOVE:
        begin_move(world, me, me.top_amount(MOVE_CUBE), MAT_MOVE)
    elif option == TOP_COINS:
        grant(world, me, COINS, me.top_amount(COINS_CUBE), 0, ask)
    elif option == TOP_RESOURCES:
        grant(world, me, ANY_RESOURCES, TRADED_RESOURCES, worked(me), ask)
    elif option == TOP_POPULARITY:
        grant(world, me, POPULARITY, me.top_amount(POPULARITY_CUBE), 0, ask)
    elif option == TOP_PRODUCE:
        sites = worked(me) | (me.structure(MILL) & controlled(world, me))
        push_production(world, me.seat, me.top_amount(PRODUCE_CUBE), WITH_MILL, sites)
    elif option == TOP_POWER:
        grant(world, me, POWER, me.top_amount(POWER_CUBE), 0, ask)
    elif option == TOP_CARDS:
        grant(world, me, CARDS, me.top_amount(CARDS_CUBE), 0, ask)
    else:
        raise unknown_kind("a top action", option)

    # Granted last so that it comes first, straight after the event that names the structure.
    if me.section == TRADE_SECTION:
        _structure_bonus(world, me, ARMORY, POWER, ARMORY_POWER, ask)
    elif me.section == BOLSTER_SECTION:
        _structure_bonus(world, me, MONUMENT, POPULARITY, MONUMENT_POPULARITY, ask)


def _structure_bonus(
    world: World, me: Player, structure: i64, good: i64, amount: i64, ask: bool
) -> None:
    if me.structure(structure):
        tell_ability(world, me, STRUCTURES[structure])
        grant(world, me, good, amount, 0, ask)


def _free_mill(me: Player, task: Task) -> Hexes:
    return me.structure(MILL) if task.detail == WITH_MILL else i64(0)


def offer_production(world: World, me: Player, task: Task) -> None:
    sites = task.hexes & PRODUCTIVE
    if task.amount == 0:
        sites &= _free_mill(me, task)
    if me.worker_count == MAX_WORKERS:
        sites &= ~VILLAGES
    if sites:
        offer_each(world, kinds.PRODUCE, sites)
        if not world.partial:
            offer(world, kinds.PARTIAL)
        offer(world, kinds.DONE)


def produce(world: World, me: Player, task: Task, at: Hex, ask: bool) -> None:
    if world.log is not None:
        tell(world, "produce", {"seat": me.seat, "hex": HEX_NAMES[at]})
    amount = size(me.units_at(at) & WORKER_UNITS)
    left = task.amount - 1
    if has(_free_mill(me, task), at):
        tell_ability(world, me, "mill")
        amount += MILL_WORKERS
        left += 1
    if has(VILLAGES, at):
        amount = min(amount, MAX_WORKERS - me.worker_count)
    push_production(world, me.seat, left, task.detail, task.hexes & ~bit(at))
    grant(world, me, YIELD[at], amount, bit(at), ask)


def offer_resources(world: World, task: Task) -> None:
    if task.amount > 0 and task.hexes:
        for resource in range(i64(TALLY_KINDS)):
            offer_each(world, kinds.GAIN, task.hexes, which=resource)
        offer(world, kinds.DONE)


def take_resource(world: World, me: Player, task: Task, resource: i64, at: Hex) -> None:
    gain(world, me, resource, 1, at)
    if task.amount > 1:
        # The classic edition puts both of a Trade's on one territory (S15).
        together = me.section == TRADE_SECTION and not world.rules.tournament
        hexes = bit(at) if together else task.hexes
        push_new_resources(world, me.seat, task.amount - 1, hexes)
