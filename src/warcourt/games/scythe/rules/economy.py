"""Paying costs, and gaining and losing goods (S4, S12)."""

from mypy_extensions import i64

from warcourt.core.actions import unknown_kind
from warcourt.core.bits import below, lowest
from warcourt.core.events import Json
from warcourt.games.scythe.components.board import (
    HEX_NAMES,
    MAX_POPULARITY,
    MAX_POWER,
    NOWHERE,
    TERRITORIES,
    Hex,
    Hexes,
)
from warcourt.games.scythe.components.cards import Cost, Offer
from warcourt.games.scythe.components.factions import COERCION, MAX_WORKERS
from warcourt.games.scythe.components.goods import (
    ANY_RESOURCES,
    CARDS,
    COINS,
    GOODS,
    MAX_COINS,
    MAX_RESOURCES,
    POPULARITY,
    POWER,
    PRODUCE,
    TALLY_KINDS,
    TRANSFER,
    UPGRADE,
    VIEW_HAND,
    WORKER_WITH_MECH,
    WORKERS,
    Tally,
    card_values,
    count_of,
    tally,
    total_of,
)
from warcourt.games.scythe.components.triumphs import POPULARITY_STAR, POWER_STAR, WORKERS_STAR
from warcourt.games.scythe.model import kinds
from warcourt.games.scythe.model.menu import offer, offer_each
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.stack import (
    push_development,
    push_discard,
    push_gain,
    push_new_resources,
    push_new_worker,
    push_peek,
    push_production,
    push_spending,
    push_transfer,
)
from warcourt.games.scythe.model.tasks import NOTHING_SPENT, WITHOUT_MILL, Task
from warcourt.games.scythe.model.world import World, add_resources, confide, tell
from warcourt.games.scythe.rules.stars import earns_star, is_one_star_short, reach_count
from warcourt.games.scythe.rules.war.combat_deck import discard, draw, random_cards


def _transfer(me: Player, good: i64, amount: i64, at: Hex) -> Json:
    where = None if at == NOWHERE else HEX_NAMES[at]
    return {"seat": me.seat, "good": GOODS[good], "amount": amount, "hex": where}


def tell_transfer(
    world: World, kind: str, me: Player, good: i64, amount: i64, at: Hex = NOWHERE
) -> None:
    if amount > 0 and world.log is not None:
        tell(world, kind, _transfer(me, good, amount, at))


def give_up_cards(world: World, kind: str, me: Player, cards: Tally) -> None:
    discard(world, me, cards)
    if cards and world.log is not None:
        fields = _transfer(me, CARDS, total_of(cards), NOWHERE)
        tell(world, kind, {**fields, "cards": card_values(cards)})


def pay(world: World, me: Player, cost: Cost) -> None:
    """Pay a cost. Call it after `grant`, so that a card is discarded before any benefit."""
    me.coins -= cost.coins
    me.power -= cost.power
    me.popularity -= cost.popularity
    if world.log is not None:
        tell_transfer(world, "pay", me, COINS, cost.coins)
        tell_transfer(world, "pay", me, POWER, cost.power)
        tell_transfer(world, "pay", me, POPULARITY, cost.popularity)
    if cost.cards:
        push_discard(world, me.seat)
    if cost.resources:
        push_spending(world, me.seat, cost.resources, NOTHING_SPENT)


def can_coerce(me: Player) -> bool:
    # No turn has two actions that cost resources, so Coercion's once a turn needs no counting.
    return me.can(COERCION) and me.hand != 0


def offer_discards(world: World, me: Player) -> None:
    for kind in range(i64(TALLY_KINDS)):
        if count_of(me.hand, kind):
            offer(world, kinds.DISCARD, kind)


def pay_card(world: World, me: Player, card: i64) -> None:
    give_up_cards(world, "pay", me, tally(card, 1))


def lose(world: World, me: Player, good: i64, amount: i64) -> None:
    """A forced loss of coins, power, popularity or random cards, which stops at nothing left."""
    if good == CARDS:
        give_up_cards(world, "lose", me, random_cards(me.hand, amount, world.rng))
        return
    if good == COINS:
        amount = min(amount, me.coins)
        me.coins -= amount
    elif good == POWER:
        amount = min(amount, me.power)
        me.power -= amount
    else:
        # The Automa's popularity never changes (AU1).
        amount = 0 if me.is_automa() else min(amount, me.popularity)
        me.popularity -= amount
    tell_transfer(world, "lose", me, good, amount)


def gain(world: World, me: Player, good: i64, amount: i64, at: Hex = NOWHERE) -> None:
    """Gain a good that needs no decision. Resources and workers land on `at`."""
    if good == COINS:
        amount = min(amount, MAX_COINS - me.coins)
        me.coins += amount
        tell_transfer(world, "gain", me, good, amount)
    elif good == POWER:
        amount = min(amount, MAX_POWER - me.power)
        me.power += amount
        tell_transfer(world, "gain", me, good, amount)
        reach_count(world, me, POWER_STAR, me.power)
    elif good == POPULARITY:
        amount = min(amount, MAX_POPULARITY - me.popularity)
        me.popularity += amount
        tell_transfer(world, "gain", me, good, amount)
        reach_count(world, me, POPULARITY_STAR, me.popularity)
    elif good == CARDS:
        drawn = draw(world, me, amount)
        if drawn and world.log is not None:
            fields = _transfer(me, good, total_of(drawn), NOWHERE)
            confide(world, "gain", fields, {"cards": card_values(drawn)}, (me.seat,))
    elif good == WORKERS:
        amount = min(amount, MAX_WORKERS - me.worker_count)
        for _ in range(amount):
            me.add_worker(at)
        tell_transfer(world, "gain", me, good, amount, at)
        reach_count(world, me, WORKERS_STAR, me.worker_count)
    else:
        amount = min(amount, MAX_RESOURCES - count_of(world.on_map, good))
        add_resources(world, at, tally(good, amount))
        tell_transfer(world, "gain", me, good, amount, at)


def grant(world: World, me: Player, good: i64, amount: i64, hexes: Hexes, ask: bool) -> None:
    """Make a benefit the next thing to happen. What it puts on the map goes on `hexes`.

    With `ask` the player says how much to take. Benefits that need a decision anyway can
    always be declined there.
    """
    if good < ANY_RESOURCES:
        if amount > 0:
            push_gain(world, me.seat, good, amount, hexes, ask)
    elif good == ANY_RESOURCES:
        push_new_resources(world, me.seat, amount, hexes)
    elif good < PRODUCE:
        push_development(world, me.seat, good - UPGRADE, hexes)
    elif good == PRODUCE:
        push_production(world, me.seat, amount, WITHOUT_MILL, hexes)
    elif good == VIEW_HAND:
        push_peek(world, me.seat)
    elif good == TRANSFER:
        push_transfer(world, me.seat, hexes)
    elif good == WORKER_WITH_MECH:
        push_new_worker(world, me.seat, me.hexes_of(me.mechs) & TERRITORIES)
    else:
        raise unknown_kind("a good", good)


def buy(world: World, me: Player, bought: Offer, hexes: Hexes, ask: bool) -> None:
    """Pay for an option of a card; its benefits follow in their printed order."""
    index = len(bought.goods) - 1
    while index >= 0:
        good = bought.goods[index]
        on_map = good <= WORKERS or good >= ANY_RESOURCES
        grant(world, me, good, bought.amounts[index], hexes if on_map else i64(0), ask)
        index -= 1
    pay(world, me, bought.cost)


def grant_off_turn(world: World, me: Player, good: i64, amount: i64) -> None:
    """A bonus on someone else's turn asks only if it would end the game (a ruling on S12)."""
    if good == POWER:
        stars = earns_star(world, me, POWER_STAR, me.power + amount)
    elif good == POPULARITY:
        stars = earns_star(world, me, POPULARITY_STAR, me.popularity + amount)
    else:
        stars = False
    grant(world, me, good, amount, 0, stars and is_one_star_short(world, me))


def receive(world: World, task: Task, amount: i64) -> None:
    """Take that much of what a GAIN or AMOUNT task holds."""
    if amount > 0:
        at = lowest(task.hexes) if task.detail <= WORKERS else i64(NOWHERE)
        gain(world, world.seats[task.seat], task.detail, amount, at)


def offer_amounts(world: World, task: Task) -> None:
    offer_each(world, kinds.AMOUNT, below(task.amount + 1))
