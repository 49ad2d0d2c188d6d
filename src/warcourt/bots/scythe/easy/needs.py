"""What `easy` wants, measured in resources that it can use."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.bots.scythe.track import BOTTOM_STARS, lack, share_done, sought_stars
from warcourt.core.actions import unknown_kind
from warcourt.core.bits import has, size
from warcourt.games.scythe.components.board import TERRITORIES, TERRITORY_COUNT, YIELD, Hex
from warcourt.games.scythe.components.cards import Cost, Offer
from warcourt.games.scythe.components.factions import MAX_WORKERS, MECH_COUNT
from warcourt.games.scythe.components.goods import (
    ANY_RESOURCES,
    CARDS,
    COINS,
    POPULARITY,
    POWER,
    PRODUCE,
    TRANSFER,
    UPGRADE,
    VIEW_HAND,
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
from warcourt.games.scythe.components.triumphs import (
    CARDS_STAR,
    POPULARITY_STAR,
    POWER_STAR,
    RESOURCES_STAR,
    WORKERS_STAR,
)
from warcourt.games.scythe.model.player import FIRST_WORKER, Player
from warcourt.games.scythe.model.world import World, controlled, resources_on

# By bottom action: mechs and recruits come first.
_LIKING: Final = vec[float]([0.6, 1.05, 0.7, 0.9])
_SPARE: Final = 0.1
# Without their star, it wants this many mechs and workers, and this much of any bottom action.
_USEFUL_MECHS: Final = 2
_USEFUL_WORKERS: Final = 5
_UNPAID: Final = 0.6
# For the cards or the popularity that complete a star, off the standard track.
_LAST_STEP: Final = 4.0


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
        standard = world.rules.standard_track
        self.sought = ~me.triumphs if standard else sought_stars(world, me, self.stock)
        # What one more is worth for a star that the standard track has no rule of thumb for.
        self._card_pull = self._popularity_pull = self._resource_pull = 0.0
        self._needs = world.rules.track.needs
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
        if not standard:
            self._follow_track(world)
        for worker in range(me.worker_count):
            good = yield_at(me.pieces[FIRST_WORKER + worker])
            if good >= 0:
                self.crews[good] += 1

    def _follow_track(self, world: World) -> None:
        me = self.me
        self._card_pull = 1.5 * self._pull(world, CARDS_STAR)
        self._popularity_pull = self._pull(world, POPULARITY_STAR)
        self._resource_pull = 0.4 * self._pull(world, RESOURCES_STAR)
        for action in range(BOTTOM_COUNT):
            resource = BOTTOM_RESOURCES[action]
            wants_mech = action == DEPLOY_BOTTOM and size(me.mechs) < _USEFUL_MECHS
            if not has(self.sought, BOTTOM_STARS[action]) and not wants_mech:
                self.weights[action] = min(self.weights[action], _UNPAID * _LIKING[action])
                self.prices[resource] = self.weights[action]
            if self._resource_pull > self.prices[resource]:
                self.prices[resource] = self._resource_pull
                self.missing[resource] = lack(world, me, RESOURCES_STAR, self.stock)
        if not has(self.sought, WORKERS_STAR):
            self.missing[WORKERS] = _USEFUL_WORKERS - me.worker_count

    def _pull(self, world: World, triumph: i64) -> float:
        """It grows as the star comes near, and as the other stars are used up."""
        if not has(self.sought, triumph):
            return 0.0
        share = share_done(world, self.me, triumph, self.stock)
        return 0.12 * float(self.me.stars) + 0.5 * share

    def hoards(self, action: i64) -> bool:
        """Whether a bottom action's resources are better kept for their own star."""
        return self._resource_pull > self.weights[action]

    def of_spending(self, resource: i64) -> float:
        return self.prices[resource] if self.missing[resource] >= 0 else _SPARE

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
            if not has(self.sought, POWER_STAR):
                return float(amount) * (0.4 if me.power < 7 else 0.05)
            return float(amount) * (0.8 if me.power < 2 else 0.35 + 0.1 * float(me.stars))
        if good == POPULARITY:
            return float(amount) * ((1.0 if me.popularity < 2 else 0.55) + self._popularity_pull)
        if good == CARDS:
            return float(amount) * ((0.7 if total_of(me.hand) < 2 else 0.2) + self._card_pull)
        if good == ANY_RESOURCES:
            return self.of_goods(self.most_wanted(), amount)
        if good <= PRODUCE:
            return 3.0 if good == PRODUCE else 4.0 * self.weights[good - UPGRADE]
        if good == WORKER_WITH_MECH:
            return self.of_goods(WORKERS, amount) if me.hexes_of(me.mechs) & TERRITORIES else 0.0
        if good in (VIEW_HAND, TRANSFER):
            return 0.3 if good == VIEW_HAND else 1.5
        raise unknown_kind("a good", good)

    def of_gaining(self, good: i64, amount: i64) -> float:
        """With the star that it completes, if there is no other rule of thumb for that star."""
        lacking: i64 = 0
        if good == CARDS and self._card_pull > 0.0:
            lacking = self._needs[CARDS_STAR] - total_of(self.me.hand)
        elif good == POPULARITY and self._popularity_pull > 0.0:
            lacking = self._needs[POPULARITY_STAR] - self.me.popularity
        return self.of_goods(good, amount) + (_LAST_STEP if 0 < lacking <= amount else 0.0)

    def of_cost(self, cost: Cost) -> float:
        return (
            self.of_goods(COINS, cost.coins)
            + self.of_goods(POWER, cost.power)
            + self.of_goods(POPULARITY, cost.popularity)
            + self.of_goods(CARDS, cost.cards)
            + 0.5 * float(cost.resources)
        )

    def of_offer(self, offer: Offer) -> float:
        worth = -self.of_cost(offer.cost)
        for index in range(len(offer.goods)):
            worth += self.of_gaining(offer.goods[index], offer.amounts[index])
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
