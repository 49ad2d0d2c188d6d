"""The bottom actions: paying for them, and the recruits that they reward (S18, S23, S60)."""

from mypy_extensions import i64

from warcourt.core.bits import bit, has, lowest
from warcourt.core.state import NOBODY, Seat
from warcourt.games.scythe.components.board import Hex
from warcourt.games.scythe.components.cards import FACTORY_MOVE_UNITS
from warcourt.games.scythe.components.goods import COINS, UPGRADE, count_of, tally
from warcourt.games.scythe.components.mats import (
    BOTTOM_RESOURCES,
    BOTTOMS,
    FACTORY_SECTION,
    RECRUIT_AMOUNTS,
    RECRUIT_GOODS,
)
from warcourt.games.scythe.model import kinds
from warcourt.games.scythe.model.menu import offer, offer_each, offered_arguments
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.stack import (
    push_payment,
    push_recruit_bonus,
    push_recruits,
    push_turn,
)
from warcourt.games.scythe.model.tasks import (
    ASK_AMOUNT,
    BEFORE_END,
    COERCE,
    FACTORY_MOVE,
    IN_FULL,
    NEIGHBOURS_ONLY,
    Task,
)
from warcourt.games.scythe.model.world import (
    World,
    controlled,
    holding,
    remove_resources,
    resources_on,
    tell,
    tell_ability,
)
from warcourt.games.scythe.rules.economy import (
    can_coerce,
    gain,
    grant,
    grant_off_turn,
    offer_discards,
    pay_card,
    tell_transfer,
)
from warcourt.games.scythe.rules.movement import begin_move
from warcourt.games.scythe.rules.top_row import worked


def can_take_bottom(world: World, me: Player) -> bool:
    if me.section == FACTORY_SECTION:
        return True
    action = me.mat.bottom_under[me.section]
    owed = me.bottom_cost(action) - (1 if can_coerce(me) else 0)
    return count_of(resources_on(world, controlled(world, me)), BOTTOM_RESOURCES[action]) >= owed


def take_bottom(world: World, me: Player, ask: bool) -> None:
    push_turn(world, me.seat, BEFORE_END)
    if me.section == FACTORY_SECTION:
        if world.log is not None:
            tell(world, "bottom", {"seat": me.seat, "action": "move"})
        begin_move(world, me, FACTORY_MOVE_UNITS, FACTORY_MOVE)
        return
    action = me.mat.bottom_under[me.section]
    if world.log is not None:
        tell(world, "bottom", {"seat": me.seat, "action": BOTTOMS[action]})
    push_recruits(world, me.seat, action, ASK_AMOUNT if ask else IN_FULL)
    grant(world, me, COINS, me.mat.rewards[action], 0, ask)
    grant(world, me, UPGRADE + action, 1, worked(me), ask)
    push_payment(world, me.seat, BOTTOM_RESOURCES[action], me.bottom_cost(action), can_coerce(me))


def offer_payments(world: World, me: Player, task: Task) -> None:
    if task.amount == 0:
        return
    sources = holding(world, controlled(world, me), task.detail)
    held = count_of(resources_on(world, sources), task.detail)
    if held > task.amount:
        offer_each(world, kinds.PAY, sources)
    elif held == task.amount:
        # All of it goes, so the order is no choice.
        offer(world, kinds.PAY, lowest(sources))
    if task.kind == COERCE:
        offer_discards(world, me)


def pay_from(world: World, me: Player, task: Task, at: Hex) -> None:
    """Pay one resource, or all that the territory owes if there was no choice."""
    paid: i64 = 1
    if offered_arguments(world, kinds.PAY) == bit(at):
        paid = min(task.amount, count_of(world.stock[at], task.detail))
    remove_resources(world, at, tally(task.detail, paid))
    tell_transfer(world, "pay", me, task.detail, paid, at)
    _owe_the_rest(world, task, paid)


def coerce(world: World, me: Player, task: Task, card: i64) -> None:
    tell_ability(world, me, "coercion")
    pay_card(world, me, card)
    _owe_the_rest(world, task, 1)


def _owe_the_rest(world: World, task: Task, paid: i64) -> None:
    if task.amount > paid:
        push_payment(world, task.seat, task.detail, task.amount - paid, coercion=False)


def reward_recruits(world: World, me: Player, task: Task) -> None:
    """Pay the player, then the left neighbour, then the right (S23)."""
    action = task.detail
    if world.closer == NOBODY:
        for seat in reversed(_rewarded(world, me, action)):
            push_recruit_bonus(world, seat, action, task.amount)
    # The action itself ended the game: everyone collects, and nobody places a star (S75).
    elif task.amount == NEIGHBOURS_ONLY:
        for seat in _rewarded(world, me, action):
            if seat != me.seat:
                _tell_recruit(world, seat, action)
                gain(world, world.seats[seat], RECRUIT_GOODS[action], RECRUIT_AMOUNTS[action])
    else:
        push_recruits(world, me.seat, action, NEIGHBOURS_ONLY)
        if has(me.recruits, action):
            collect_bonus(world, me, task)


def _rewarded(world: World, me: Player, action: i64) -> list[Seat]:
    circle = [me.seat, me.left] if me.left == me.right else [me.seat, me.left, me.right]
    return [seat for seat in circle if has(world.seats[seat].recruits, action)]


def collect_bonus(world: World, me: Player, task: Task) -> None:
    _tell_recruit(world, me.seat, task.detail)
    good, amount = RECRUIT_GOODS[task.detail], RECRUIT_AMOUNTS[task.detail]
    if me.seat == world.active:
        grant(world, me, good, amount, 0, task.amount == ASK_AMOUNT)
    else:
        grant_off_turn(world, me, good, amount)


def _tell_recruit(world: World, seat: Seat, action: i64) -> None:
    if world.log is not None:
        tell(world, "recruit", {"seat": seat, "action": BOTTOMS[action]})
