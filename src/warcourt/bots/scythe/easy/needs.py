"""What `easy` wants, measured in resources that it can use."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.core.bits import has, size
from warcourt.games.scythe.components.board import TERRITORY_COUNT, YIELD, Hex
from warcourt.games.scythe.components.cards import Cost, Offer
from warcourt.games.scythe.components.factions import MAX_WORKERS, MECH_COUNT
from warcourt.games.scythe.components.goods import (
    ANY_RESOURCES,
    CARDS,
    COINS,
    POPULARITY,
    POWER,
    PRODUCE,
    UPGRADE,
    WORKER_WITH_MECH,
    WORKERS,
    count_of,
    total_of,
)
from warcourt.games.scythe.components.mats import (
    BOTTOM_COUNT,
    BOTTOM_RESOURCES,
    BUILD_BOTTOM,
    CUBE_COUNT,
    DEPLOY_BOTTOM,
    STRUCTURE_COUNT,
    UPGRADE_BOTTOM,
)
from warcourt.games.scythe.components.triumphs import POWER_STAR
from warcourt.games.scythe.model.player import FIRST_WORKER, Player
from warcourt.games.scythe.model.world import World, controlled, resources_on

# By bottom action: mechs and recruits come first.
_LIKING: Final = vec[float]([0.6, 1.05, 0.7, 0.9])
_SPARE: Final = 0.1


def steps_left(me: Player, action: i64) -> i64:
    """How many more times a bottom action can be taken."""
    if action == UPGRADE_BOTTOM:
        return CUBE_COUNT - size(me.upgrades)
    if action == DEPLOY_BOTTOM:
        return MECH_COUNT - size(me.mechs)
    if action == BUILD_BOTTOM:
        return STRUCTURE_COUNT - size(me.structure_hexes)
    return BOTTOM_COUNT - size(me.recruits)


@final
@mypyc_attr(acyclic=True)
class Needs:
    def __init__(self, world: World, me: Player) -> None:
        self.me = me
        self.stock = resources_on(world, controlled(world, me))
        # By bottom action.
        self.weights = vec[float]([0.0] * 4)
        # By good, up to workers: the worth of one, how many are missing, and who makes them.
        self.prices = vec[float]([0.0] * 5)
        self.missing = vec[i64]([0] * 5)
        self.crews = vec[i64]([0] * 5)
        for action in range(BOTTOM_COUNT):
            left = steps_left(me, action)
            resource = BOTTOM_RESOURCES[action]
            if left:
                nearness = 0.15 * float(max(4 - left, i64(0)))
                self.weights[action] = (
                    _LIKING[action] + nearness + 0.06 * float(me.mat.rewards[action])
                )
            self.prices[resource] = self.weights[action]
            self.missing[resource] = left * me.bottom_cost(action) - count_of(self.stock, resource)
        self.prices[WORKERS] = 1.5
        self.missing[WORKERS] = MAX_WORKERS - me.worker_count
        for worker in range(me.worker_count):
            good = yield_at(me.pieces[FIRST_WORKER + worker])
            if good >= 0:
                self.crews[good] += 1

    def shortfall(self, action: i64) -> i64:
        return self.me.bottom_cost(action) - count_of(self.stock, BOTTOM_RESOURCES[action])

    def of_goods(self, good: i64, amount: i64) -> float:
        me = self.me
        if good <= WORKERS:
            useful = max(min(amount, self.missing[good]), i64(0))
            return self.prices[good] * float(useful) + _SPARE * float(amount - useful)
        if good == COINS:
            return float(amount) * (0.9 if me.coins < 2 else 0.35)
        if good == POWER:
            if has(me.triumphs, POWER_STAR):
                return float(amount) * (0.4 if me.power < 7 else 0.05)
            return float(amount) * (0.8 if me.power < 2 else 0.35 + 0.1 * float(me.stars))
        if good == POPULARITY:
            return float(amount) * (1.0 if me.popularity < 2 else 0.55)
        if good == CARDS:
            return float(amount) * (0.7 if total_of(me.hand) < 2 else 0.2)
        if good == ANY_RESOURCES:
            return self.of_goods(self.most_wanted(), amount)
        if good > PRODUCE:
            return self.of_goods(WORKERS, amount) if good == WORKER_WITH_MECH else 0.0
        return 3.0 if good == PRODUCE else 4.0 * self.weights[good - UPGRADE]

    def of_cost(self, cost: Cost) -> float:
        return (
            self.of_goods(COINS, cost.coins)
            + self.of_goods(POWER, cost.power)
            + self.of_goods(POPULARITY, cost.popularity)
            + self.of_goods(CARDS, cost.cards)
        )

    def of_offer(self, offer: Offer) -> float:
        worth = -self.of_cost(offer.cost)
        for index in range(len(offer.goods)):
            worth += self.of_goods(offer.goods[index], offer.amounts[index])
        return worth

    def most_wanted(self) -> i64:
        """The resource to trade for: one that a bottom action lacks and no worker makes."""
        best: i64 = 0
        best_worth = -1.0
        for action in range(BOTTOM_COUNT):
            resource = BOTTOM_RESOURCES[action]
            worth = self.of_goods(resource, 1)
            if self.shortfall(action) <= 0:
                worth *= 0.6
            if self.crews[resource] > 1:
                worth *= 0.6
            if worth > best_worth:
                best, best_worth = resource, worth
        return best

    def of_crew(self, good: i64, workers: i64) -> float:
        """The worth of having that many workers make a good, if they make one."""
        if good < 0 or self.missing[good] <= 0:
            return 0.0
        busy = min(workers, min(self.missing[good], i64(3)))
        return self.prices[good] * (float(busy) + 0.2 * float(workers - busy))

    def of_sending(self, workers: i64, origin: Hex, to: Hex) -> float:
        """What is gained when workers leave one terrain for another."""
        old, new = yield_at(origin), yield_at(to)
        if old == new:
            return 0.0
        gain = 0.0
        if old >= 0:
            crew = self.crews[old]
            gain -= self.of_crew(old, crew) - self.of_crew(old, crew - workers)
        if new >= 0:
            crew = self.crews[new]
            gain += self.of_crew(new, crew + workers) - self.of_crew(new, crew)
        return gain


def yield_at(at: Hex) -> i64:
    return YIELD[at] if at < TERRITORY_COUNT else i64(-1)
