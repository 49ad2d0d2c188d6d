"""The top actions, and the top action of a Factory card (S13-S17, S25, S26, S51)."""

from mypy_extensions import i64

from warcourt.core.bits import bit, has, size
from warcourt.games.scythe.components.board import (
    HEX_NAMES,
    PRODUCTIVE,
    TERRITORIES,
    TERRITORY_COUNT,
    VILLAGES,
    YIELD,
    Hexes,
)
from warcourt.games.scythe.components.cards import FACTORY_CARDS, Cost
from warcourt.games.scythe.components.goods import ANY_RESOURCES, CARDS, COINS, POPULARITY, POWER
from warcourt.games.scythe.components.mats import (
    ARMORY,
    BOLSTER_COST,
    BOLSTER_SECTION,
    CARDS_CUBE,
    COINS_CUBE,
    MILL,
    MONUMENT,
    MOVE_CUBE,
    MOVE_SECTION,
    NO_COST,
    POPULARITY_CUBE,
    POWER_CUBE,
    PRODUCE_COSTS,
    PRODUCE_CUBE,
    PRODUCE_SECTION,
    STRUCTURES,
    TRADE_COST,
    TRADE_SECTION,
    TRADED_RESOURCES,
)
from warcourt.games.scythe.model.actions import (
    DONE,
    GAIN_AT,
    PARTIAL,
    PRODUCE_AT,
    TOP_CARDS,
    TOP_COINS,
    TOP_FACTORY,
    TOP_MOVE,
    TOP_OPTIONS,
    TOP_POPULARITY,
    TOP_POWER,
    TOP_PRODUCE,
    TOP_RESOURCES,
)
from warcourt.games.scythe.model.player import MAX_WORKERS, WORKER_UNITS, Player
from warcourt.games.scythe.model.tasks import MAT_MOVE, NEW_RESOURCES, PRODUCTION, WITH_MILL, Task
from warcourt.games.scythe.model.world import (
    World,
    controlled,
    offer,
    offer_each,
    push,
    tell,
    tell_ability,
)
from warcourt.games.scythe.rules.economy import buy, gain, grant, pay
from warcourt.games.scythe.rules.movement import begin_move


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


def offer_top(world: World, me: Player) -> None:
    if not me.can_afford(top_cost(me)):
        return
    if me.section == MOVE_SECTION:
        offer(world, TOP_MOVE)
        offer(world, TOP_COINS)
    elif me.section == TRADE_SECTION:
        if worked(me):
            offer(world, TOP_RESOURCES)
        offer(world, TOP_POPULARITY)
    elif me.section == PRODUCE_SECTION:
        offer(world, TOP_PRODUCE)
    elif me.section == BOLSTER_SECTION:
        offer(world, TOP_POWER)
        offer(world, TOP_CARDS)
    else:
        offer_each(world, TOP_FACTORY, bit(len(FACTORY_CARDS[me.factory_card])) - 1)


def take_top(world: World, me: Player, action: i64, ask: bool) -> None:
    if action >= TOP_FACTORY:
        if world.log is not None:
            tell(world, "top", {"seat": me.seat, "option": "factory", "card": me.factory_card + 1})
        buy(world, me, FACTORY_CARDS[me.factory_card][action - TOP_FACTORY], worked(me), ask)
        return
    if world.log is not None:
        tell(
            world, "top", {"seat": me.seat, "option": TOP_OPTIONS[action - TOP_MOVE], "card": None}
        )
    pay(world, me, top_cost(me))
    if action == TOP_MOVE:
        begin_move(world, me, me.top_amount(MOVE_CUBE), MAT_MOVE)
    elif action == TOP_COINS:
        grant(world, me, COINS, me.top_amount(COINS_CUBE), 0, ask)
    elif action == TOP_RESOURCES:
        grant(world, me, ANY_RESOURCES, TRADED_RESOURCES, worked(me), ask)
    elif action == TOP_POPULARITY:
        grant(world, me, POPULARITY, me.top_amount(POPULARITY_CUBE), 0, ask)
    elif action == TOP_PRODUCE:
        sites = worked(me) | (me.structure(MILL) & controlled(world, me))
        push(world, PRODUCTION, me.seat, me.top_amount(PRODUCE_CUBE), WITH_MILL, sites)
    elif action == TOP_POWER:
        grant(world, me, POWER, me.top_amount(POWER_CUBE), 0, ask)
    else:
        grant(world, me, CARDS, me.top_amount(CARDS_CUBE), 0, ask)

    # Granted last so that it comes first, straight after the event that names the structure.
    if me.section == TRADE_SECTION:
        _structure_bonus(world, me, ARMORY, POWER, ask)
    elif me.section == BOLSTER_SECTION:
        _structure_bonus(world, me, MONUMENT, POPULARITY, ask)


def _structure_bonus(world: World, me: Player, structure: i64, good: i64, ask: bool) -> None:
    if me.structure(structure):
        tell_ability(world, me, STRUCTURES[structure])
        grant(world, me, good, 1, 0, ask)


def _free_mill(me: Player, task: Task) -> Hexes:
    return me.structure(MILL) if task.detail == WITH_MILL else i64(0)


def offer_production(world: World, me: Player, task: Task) -> None:
    sites = task.hexes & PRODUCTIVE
    if task.amount == 0:
        sites &= _free_mill(me, task)
    if me.worker_count == MAX_WORKERS:
        sites &= ~VILLAGES
    if sites:
        offer_each(world, PRODUCE_AT, sites)
        if not world.partial:
            offer(world, PARTIAL)
        offer(world, DONE)


def produce(world: World, me: Player, task: Task, action: i64, ask: bool) -> None:
    at = action - PRODUCE_AT
    if world.log is not None:
        tell(world, "produce", {"seat": me.seat, "hex": HEX_NAMES[at]})
    amount = size(me.units_at(at) & WORKER_UNITS)
    left = task.amount - 1
    if has(_free_mill(me, task), at):
        tell_ability(world, me, "mill")
        amount += 1
        left += 1
    if has(VILLAGES, at):
        amount = min(amount, MAX_WORKERS - me.worker_count)
    push(world, PRODUCTION, me.seat, left, task.detail, task.hexes & ~bit(at))
    grant(world, me, YIELD[at], amount, bit(at), ask)


def offer_resources(world: World, task: Task) -> None:
    if task.amount > 0 and task.hexes:
        for resource in range(i64(4)):
            offer_each(world, GAIN_AT + resource * TERRITORY_COUNT, task.hexes)
        offer(world, DONE)


def take_resource(world: World, me: Player, task: Task, action: i64) -> None:
    at = (action - GAIN_AT) % TERRITORY_COUNT
    gain(world, me, (action - GAIN_AT) // TERRITORY_COUNT, 1, at)
    if task.amount > 1:
        # The classic edition puts both of a Trade's on one territory (S15).
        together = me.section == TRADE_SECTION and not world.rules.tournament
        hexes = bit(at) if together else task.hexes
        push(world, NEW_RESOURCES, me.seat, task.amount - 1, 0, hexes)
