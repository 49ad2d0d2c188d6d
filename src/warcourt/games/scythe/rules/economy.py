"""Paying costs, and gaining and losing goods (S4, S12)."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.bits import bit, has, lowest
from warcourt.core.events import Json
from warcourt.core.state import NOBODY
from warcourt.games.scythe.components.board import HEX_NAMES, NOWHERE, Hex, Hexes
from warcourt.games.scythe.components.cards import Cost, Offer
from warcourt.games.scythe.components.goods import (
    ANY_RESOURCES,
    CARDS,
    COINS,
    GOODS,
    POPULARITY,
    POWER,
    PRODUCE,
    UPGRADE,
    WORKERS,
    Tally,
    card_values,
    count_of,
    tally,
    total_of,
)
from warcourt.games.scythe.model.actions import DISCARD_CARD, TAKE_AMOUNT
from warcourt.games.scythe.model.player import MAX_WORKERS, Player
from warcourt.games.scythe.model.tasks import (
    AMOUNT,
    DISCARD,
    GAIN,
    NEW_RESOURCES,
    PRODUCTION,
    UPGRADING,
    WITHOUT_MILL,
    Task,
)
from warcourt.games.scythe.model.world import (
    World,
    add_resources,
    confide,
    offer,
    offer_each,
    push,
    tell,
)
from warcourt.games.scythe.rules.combat_deck import discard, draw, random_cards
from warcourt.games.scythe.rules.stars import (
    LAST_STAR,
    POPULARITY_STAR,
    POWER_STAR,
    WORKERS_STAR,
    achieve,
)

MAX_POWER: Final = 16
MAX_POPULARITY: Final = 18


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
        push(world, DISCARD, me.seat)


def offer_discards(world: World, me: Player) -> None:
    for kind in range(i64(4)):
        if count_of(me.hand, kind):
            offer(world, DISCARD_CARD + kind)


def choose_discard(world: World, me: Player, action: i64) -> None:
    give_up_cards(world, "pay", me, tally(action - DISCARD_CARD, 1))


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
        amount = min(amount, me.popularity)
        me.popularity -= amount
    tell_transfer(world, "lose", me, good, amount)


def gain(world: World, me: Player, good: i64, amount: i64, at: Hex = NOWHERE) -> None:
    """Gain a good that needs no decision. Resources and workers land on `at`."""
    if good == COINS:
        me.coins += amount
        tell_transfer(world, "gain", me, good, amount)
    elif good == POWER:
        amount = min(amount, MAX_POWER - me.power)
        me.power += amount
        tell_transfer(world, "gain", me, good, amount)
        if me.power == MAX_POWER:
            achieve(world, me, POWER_STAR)
    elif good == POPULARITY:
        amount = min(amount, MAX_POPULARITY - me.popularity)
        me.popularity += amount
        tell_transfer(world, "gain", me, good, amount)
        if me.popularity == MAX_POPULARITY:
            achieve(world, me, POPULARITY_STAR)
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
        if me.worker_count == MAX_WORKERS:
            achieve(world, me, WORKERS_STAR)
    else:
        add_resources(world, at, tally(good, amount))
        tell_transfer(world, "gain", me, good, amount, at)


def grant(world: World, me: Player, good: i64, amount: i64, hexes: Hexes, ask: bool) -> None:
    """Make a benefit the next thing to happen. What it puts on the map goes on `hexes`.

    With `ask` the player says how much to take. Benefits that need a decision anyway can
    always be declined there.
    """
    if good < ANY_RESOURCES:
        if amount > 0:
            push(world, AMOUNT if ask else GAIN, me.seat, amount, good, hexes)
    elif good == ANY_RESOURCES:
        push(world, NEW_RESOURCES, me.seat, amount, 0, hexes)
    elif good == PRODUCE:
        push(world, PRODUCTION, me.seat, amount, WITHOUT_MILL, hexes)
    else:
        push(world, UPGRADING + good - UPGRADE, me.seat, 0, 0, hexes)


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
        stars = me.power + amount >= MAX_POWER and not has(me.triumphs, POWER_STAR)
    elif good == POPULARITY:
        stars = me.popularity + amount >= MAX_POPULARITY and not has(me.triumphs, POPULARITY_STAR)
    else:
        stars = False
    ends_game = stars and me.stars == LAST_STAR - 1 and world.closer == NOBODY
    grant(world, me, good, amount, 0, ends_game)


def receive(world: World, task: Task, amount: i64) -> None:
    """Take that much of what a GAIN or AMOUNT task holds."""
    if amount > 0:
        at = lowest(task.hexes) if task.detail <= WORKERS else i64(NOWHERE)
        gain(world, world.seats[task.seat], task.detail, amount, at)


def offer_amounts(world: World, task: Task) -> None:
    offer_each(world, TAKE_AMOUNT, bit(task.amount + 1) - 1)
