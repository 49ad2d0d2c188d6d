"""Answers each decision by itself, from what the player needs at that moment."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.bots.scythe.bidding import choose_bid
from warcourt.bots.scythe.easy.needs import Needs, steps_left
from warcourt.bots.scythe.easy.promos import promo_choice
from warcourt.bots.scythe.easy.trips import Scout
from warcourt.bots.scythe.odds import best_cards, chance_to_match
from warcourt.bots.scythe.reflexes import met_objective, payment, retreat_home, safest
from warcourt.core.actions import NO_ACTION, Action, ActionKind, unknown_kind
from warcourt.core.bits import bit, has, pop_lowest, size
from warcourt.core.rng import seeded
from warcourt.core.state import State
from warcourt.games.scythe.components.board import PRODUCTIVE, YIELD, Hex, only
from warcourt.games.scythe.components.cards import ENCOUNTERS, FACTORY_CARDS
from warcourt.games.scythe.components.factions import COERCION, RONIN
from warcourt.games.scythe.components.goods import (
    ANY_RESOURCES,
    CARDS,
    COINS,
    POPULARITY,
    POWER,
    strength_of,
    total_of,
)
from warcourt.games.scythe.components.mats import (
    BOLSTER_COST,
    BOTTOM_RESOURCES,
    CARDS_CUBE,
    COINS_CUBE,
    ENLIST_BONUSES,
    FACTORY_SECTION,
    MILL,
    MILL_WORKERS,
    MOVE_CUBE,
    MOVE_SECTION,
    POPULARITY_CUBE,
    POWER_CUBE,
    PRODUCE_COSTS,
    PRODUCE_CUBE,
    PRODUCE_SECTION,
    SECTION_OF_TOP,
    TOP_CARDS,
    TOP_COINS,
    TOP_MOVE,
    TOP_POPULARITY,
    TOP_POWER,
    TOP_PRODUCE,
    TOP_RESOURCES,
    TRADE_COST,
    TRADE_SECTION,
    TRADED_RESOURCES,
)
from warcourt.games.scythe.model import actions, kinds, tasks
from warcourt.games.scythe.model.actions import (
    A_CHARACTER,
    A_MECH,
    A_WORKER,
    action_of,
    argument_of,
    kind_of,
    which_of,
)
from warcourt.games.scythe.model.menu import first_offered, is_offered, offered_arguments
from warcourt.games.scythe.model.player import CHARACTER, FIRST_WORKER, WORKER_UNITS, Player
from warcourt.games.scythe.model.world import World
from warcourt.games.scythe.rules.scoring import structure_coins, structure_count
from warcourt.games.scythe.rules.top_row import can_pay, worked
from warcourt.games.scythe.rules.war.combat import card_limit, dial_limit, opponent

# How much it likes each cube, mech, structure and recruit, in the order of their lists.
_CUBES: Final = vec[float]([0.8, 0.1, 0.3, 0.9, 1.0, 0.2])
_MECHS: Final = vec[float]([1.0, 0.4, 0.2, 0.8])
_STRUCTURES: Final = vec[float]([0.2, 0.6, 1.0, 0.8])
_RECRUITS: Final = vec[float]([0.6, 0.5, 0.8, 0.4])
# Breaks ties, and the loops that a fixed rule could fall into.
_WHIM: Final = 0.3


@final
class EasyBot:
    def __init__(self, seed: int, effort: float = 1.0) -> None:
        """It does not search, so `effort` changes nothing."""
        self._rng = seeded(seed)

    def choose(self, world: State) -> int:
        return self.answer(cast(World, world))

    def answer(self, world: World) -> Action:
        if len(world.menu) == 1:
            return world.menu[0]
        kind = world.task.kind
        if kind in (tasks.BID, tasks.VALUING):
            return choose_bid(world)
        me = world.seats[world.player]
        objective = met_objective(world)
        if objective != NO_ACTION:
            return objective
        if kind in (tasks.PAY, tasks.COERCE):
            return payment(world, me)
        if kind in (tasks.DISCARD, tasks.TOKEN, tasks.REARM, tasks.FIGHT):
            return world.menu[0]
        if kind == tasks.AMOUNT:
            return action_of(kinds.AMOUNT, world.task.amount)
        if kind == tasks.RETREAT:
            return retreat_home(world)
        if kind == tasks.ABILITY:
            useful = me.can(RONIN) or opponent(world, me).power > 1
            return actions.USE_ABILITY if useful else actions.DONE
        if kind == tasks.DIAL:
            return action_of(kinds.DIAL, _dial(world, me))
        if kind == tasks.COMMIT:
            return _cards(world, me)
        needs = Needs(world, me)
        if has(tasks.PROMOTIONAL, kind):
            return promo_choice(world, me, needs)
        if kind == tasks.MOVE:
            return _unit(world, me, needs)
        if kind == tasks.STEP:
            return _step(world, me, needs)
        if kind == tasks.NEW_RESOURCES:
            site = safest(me, world.task.hexes)
            return action_of(kinds.GAIN, site, which=_resource(me, needs))
        return self._best(world, me, needs)

    def _best(self, world: World, me: Player, needs: Needs) -> Action:
        best = world.menu[0]
        best_worth = -1000.0
        for action in world.menu:
            if kind_of(action) in (kinds.PARTIAL, kinds.OBJECTIVE, kinds.GIFT):
                continue
            worth = _worth(world, me, needs, action)
            if kind_of(action) == kinds.SECTION:
                worth += _WHIM * self._rng.fraction()
            if worth > best_worth:
                best, best_worth = action, worth
        return best


def _worth(world: World, me: Player, needs: Needs, action: Action) -> float:
    kind, which, argument = kind_of(action), which_of(action), argument_of(action)
    if kind == kinds.SECTION:
        return _section(world, me, needs, argument)
    if kind == kinds.TOP:
        return _top(world, me, needs, argument)
    if kind == kinds.TOP_FACTORY:
        return _factory_top(world, me, needs, argument)
    if kind == kinds.BOTTOM:
        # Just above ending the turn, and below any top action that is worth taking.
        if me.section == FACTORY_SECTION:
            return 0.01 if Scout(world, me, needs).best_trips(1, tasks.FACTORY_MOVE) else -1.0
        return 0.01 if _bottom(me, needs, me.mat.bottom_under[me.section]) > 0.0 else -1.0
    if kind in (kinds.END_TURN, kinds.DONE):
        return 0.0
    if kind == kinds.PRODUCE:
        return needs.of_goods(YIELD[argument], _harvest(me, argument))
    if kind == kinds.OPTION:
        return needs.of_offer(ENCOUNTERS[world.encounter_card][argument])
    if kind == kinds.KEEP_FACTORY_CARD:
        return needs.of_offer(FACTORY_CARDS[argument][0])
    return 1.0 + _development(world, me, needs, kind, which, argument)


def _development(
    world: World, me: Player, needs: Needs, kind: ActionKind, which: i64, where: i64
) -> float:
    if kind == kinds.UPGRADE:
        return _CUBES[which] + needs.weights[where] * float(steps_left(me, where))
    if kind == kinds.DEPLOY:
        return _MECHS[which] + 0.1 * float(size(me.units_at(where) & WORKER_UNITS))
    if kind == kinds.BUILD:
        bonus = structure_coins(world, structure_count(world, me.structure_hexes | bit(where)))
        return _STRUCTURES[which] + 0.1 * float(bonus)
    if kind == kinds.ENLIST:
        return _RECRUITS[which] + needs.of_goods(COINS + where, ENLIST_BONUSES[where])
    raise unknown_kind("an action", kind)


def _section(world: World, me: Player, needs: Needs, section: i64) -> float:
    if section == FACTORY_SECTION:
        top = _factory_top(world, me, needs, 0)
        trips = Scout(world, me, needs).best_trips(1, tasks.FACTORY_MOVE)
        return max(top, 0.0) + (trips[0].gain if trips else 0.0)
    bottom = me.mat.bottom_under[section]
    short = needs.shortfall(bottom) - (1 if me.can(COERCION) and me.hand else 0)
    first, last = TOP_POWER, TOP_CARDS
    if section == MOVE_SECTION:
        first, last = TOP_MOVE, TOP_COINS
    elif section == TRADE_SECTION:
        first, last = TOP_RESOURCES, TOP_POPULARITY
        if me.can_afford(TRADE_COST) and worked(me) and needs.weights[bottom] > 0.0:
            short -= TRADED_RESOURCES
    elif section == PRODUCE_SECTION:
        first = last = TOP_PRODUCE
        if me.can_afford(PRODUCE_COSTS[me.worker_count]):
            short -= needs.crews[BOTTOM_RESOURCES[bottom]]
    worth = max(_top(world, me, needs, first), 0.0)
    if last != first:
        worth = max(worth, _top(world, me, needs, last))
    return worth + (_bottom(me, needs, bottom) if short <= 0 else 0.0)


def _bottom(me: Player, needs: Needs, action: i64) -> float:
    if needs.hoards(action):
        return 0.0
    return 4.0 * needs.weights[action] + 0.3 * float(me.mat.rewards[action])


def _factory_top(world: World, me: Player, needs: Needs, choice: i64) -> float:
    offer = FACTORY_CARDS[me.factory_card][choice]
    return needs.of_offer(offer) if can_pay(world, me, offer.cost) else -1.0


def _top(world: World, me: Player, needs: Needs, option: i64) -> float:
    if option == TOP_MOVE:
        trips = Scout(world, me, needs).best_trips(me.top_amount(MOVE_CUBE), tasks.MAT_MOVE)
        total = 0.0
        for trip in trips:
            total += trip.gain
        return total
    if option == TOP_COINS:
        return needs.of_goods(COINS, me.top_amount(COINS_CUBE))
    if option == TOP_PRODUCE:
        return _production(me, needs)
    if not me.can_afford(TRADE_COST if SECTION_OF_TOP[option] == TRADE_SECTION else BOLSTER_COST):
        return -1.0
    if option == TOP_RESOURCES:
        worth = needs.of_goods(ANY_RESOURCES, TRADED_RESOURCES) if worked(me) else 0.0
    elif option == TOP_POPULARITY:
        worth = needs.of_gaining(POPULARITY, me.top_amount(POPULARITY_CUBE))
    elif option == TOP_POWER:
        worth = needs.of_goods(POWER, me.top_amount(POWER_CUBE))
    elif option == TOP_CARDS:
        worth = needs.of_gaining(CARDS, me.top_amount(CARDS_CUBE))
    else:
        raise unknown_kind("a top action", option)
    return worth - 0.3


def _harvest(me: Player, at: Hex) -> i64:
    return size(me.units_at(at) & WORKER_UNITS) + (
        MILL_WORKERS if has(me.structure(MILL), at) else i64(0)
    )


def _production(me: Player, needs: Needs) -> float:
    cost = PRODUCE_COSTS[me.worker_count]
    if not me.can_afford(cost):
        return -1.0
    yields: list[float] = []
    sites = worked(me) & PRODUCTIVE
    while sites:
        at, sites = pop_lowest(sites)
        yields.append(needs.of_goods(YIELD[at], _harvest(me, at)))
    best = sorted(yields, reverse=True)[: me.top_amount(PRODUCE_CUBE)]
    total = 0.0
    for worth in best:
        total += worth
    return total - 0.7 * needs.of_cost(cost)


def _resource(me: Player, needs: Needs) -> i64:
    """Finish paying for this turn's bottom action if that is possible."""
    if me.section != FACTORY_SECTION:
        action = me.mat.bottom_under[me.section]
        if needs.weights[action] > 0.0 and 0 < needs.shortfall(action) <= TRADED_RESOURCES:
            return BOTTOM_RESOURCES[action]
    return needs.most_wanted()


def _unit(world: World, me: Player, needs: Needs) -> Action:
    trips = Scout(world, me, needs).best_trips(1, world.task.detail)
    if not trips:
        return actions.DONE
    unit = trips[0].unit
    which: i64 = A_CHARACTER if unit == CHARACTER else A_MECH if unit < FIRST_WORKER else A_WORKER
    return action_of(kinds.PICK_UNIT, me.pieces[unit], which)


def _step(world: World, me: Player, needs: Needs) -> Action:
    unit = world.task.detail
    trip = Scout(world, me, needs).trip(unit, world.task.amount)
    if trip.gain <= 0.0 and is_offered(world, kinds.DONE):
        return actions.DONE
    passenger = first_offered(world, kinds.LOAD_WORKER)
    if size(world.cargo_workers) < trip.passengers and passenger != NO_ACTION:
        return passenger
    if size(me.units_at(me.pieces[unit]) & ~world.cargo_workers) == 1:
        if is_offered(world, kinds.LOAD_ALL):
            return actions.LOAD_ALL
        resource = first_offered(world, kinds.LOAD)
        if resource != NO_ACTION:
            return resource
    if offered_arguments(world, kinds.STEP) & only(trip.first_step):
        return action_of(kinds.STEP, trip.first_step)
    return first_offered(world, kinds.STEP)


def _enough(world: World, me: Player, total: i64) -> bool:
    """Whether a total is nearly sure to win. A defender must also beat a tie."""
    enemy = opponent(world, me)
    total -= 0 if me.seat == world.active else 1
    return chance_to_match(world, me, total, enemy, card_limit(world, enemy)) > 0.9


def _dial(world: World, me: Player) -> i64:
    cards = strength_of(best_cards(me.hand, card_limit(world, me)))
    most = dial_limit(me)
    if me.seat != world.active and not _enough(world, me, most + cards + 5):
        # A lost cause: one power earns the loser's card.
        return min(most, i64(1))
    dial: i64 = 0
    while dial < most and not _enough(world, me, dial + cards):
        dial += 1
    return dial


def _cards(world: World, me: Player) -> Action:
    best = best_cards(me.hand, card_limit(world, me))
    if me.seat != world.active and not _enough(world, me, me.dial + strength_of(best) + 5):
        return first_offered(world, kinds.COMMIT)
    for action in world.menu:
        cards = actions.CARD_SETS[argument_of(action)]
        if _enough(world, me, me.dial + strength_of(cards)) or (
            total_of(cards) == total_of(best) and strength_of(cards) == strength_of(best)
        ):
            return action
    return first_offered(world, kinds.COMMIT)
