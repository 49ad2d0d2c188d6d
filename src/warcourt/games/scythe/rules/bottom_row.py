"""The bottom actions: paying for them, and the recruits that they reward (S18, S23, S60)."""

from mypy_extensions import i64

from warcourt.core.bits import bit, has, lowest, without_lowest
from warcourt.core.state import NOBODY
from warcourt.games.scythe.components.board import Hexes
from warcourt.games.scythe.components.factions import COERCION
from warcourt.games.scythe.components.goods import COINS, UPGRADE, count_of, tally
from warcourt.games.scythe.components.mats import (
    BOTTOM_RESOURCES,
    BOTTOMS,
    FACTORY_SECTION,
    RECRUIT_GOODS,
)
from warcourt.games.scythe.model.actions import DISCARD_CARD, PAY_FROM
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.tasks import (
    ASK_AMOUNT,
    BONUS,
    COERCE,
    FACTORY_MOVE,
    NEIGHBOURS_ONLY,
    PAY,
    RECRUITS,
    Task,
)
from warcourt.games.scythe.model.world import (
    World,
    controlled,
    offer,
    offer_each,
    push,
    remove_resources,
    resources_on,
    tell,
    tell_ability,
)
from warcourt.games.scythe.rules.economy import (
    choose_discard,
    gain,
    grant,
    grant_off_turn,
    offer_discards,
    tell_transfer,
)
from warcourt.games.scythe.rules.movement import begin_move
from warcourt.games.scythe.rules.top_row import worked


def _can_coerce(me: Player) -> bool:
    # Only a bottom action costs resources, so Coercion's once a turn needs no counting.
    return me.can(COERCION) and me.hand != 0


def can_take_bottom(world: World, me: Player) -> bool:
    if me.section == FACTORY_SECTION:
        return True
    action = me.mat.bottom_under[me.section]
    owed = me.bottom_cost(action) - (1 if _can_coerce(me) else 0)
    return count_of(resources_on(world, controlled(world, me)), BOTTOM_RESOURCES[action]) >= owed


def take_bottom(world: World, me: Player, ask: bool) -> None:
    if me.section == FACTORY_SECTION:
        if world.log is not None:
            tell(world, "bottom", {"seat": me.seat, "action": "move"})
        begin_move(world, me, 1, FACTORY_MOVE)
        return
    action = me.mat.bottom_under[me.section]
    if world.log is not None:
        tell(world, "bottom", {"seat": me.seat, "action": BOTTOMS[action]})
    push(world, RECRUITS, me.seat, ASK_AMOUNT if ask else 0, action)
    grant(world, me, COINS, me.mat.rewards[action], 0, ask)
    grant(world, me, UPGRADE + action, 1, worked(me), ask)
    payment = COERCE if _can_coerce(me) else PAY
    push(world, payment, me.seat, me.bottom_cost(action), BOTTOM_RESOURCES[action])


def _holding(world: World, hexes: Hexes, resource: i64) -> Hexes:
    found: Hexes = 0
    hexes &= world.stocked
    while hexes:
        if count_of(world.stock[lowest(hexes)], resource):
            found |= bit(lowest(hexes))
        hexes = without_lowest(hexes)
    return found


def offer_payments(world: World, me: Player, task: Task) -> None:
    if task.amount == 0:
        return
    sources = _holding(world, controlled(world, me), task.detail)
    held = count_of(resources_on(world, sources), task.detail)
    if held > task.amount:
        offer_each(world, PAY_FROM, sources)
    elif held == task.amount:
        # All of it goes, so the order is no choice.
        offer(world, PAY_FROM + lowest(sources))
    if task.kind == COERCE:
        offer_discards(world, me)


def make_payment(world: World, me: Player, task: Task, action: i64) -> None:
    """Pay one resource, or all that the territory owes if there was no choice."""
    paid: i64 = 1
    if action >= DISCARD_CARD:
        tell_ability(world, me, "coercion")
        choose_discard(world, me, action)
    else:
        at = action - PAY_FROM
        if len(world.menu) == 1 or world.menu[1] >= DISCARD_CARD:
            paid = min(task.amount, count_of(world.stock[at], task.detail))
        remove_resources(world, at, tally(task.detail, paid))
        tell_transfer(world, "pay", me, task.detail, paid, at)
    if task.amount > paid:
        push(world, PAY, me.seat, task.amount - paid, task.detail)


def reward_recruits(world: World, me: Player, task: Task) -> None:
    """Pay the player, then the left neighbour, then the right (S23)."""
    action = task.detail
    if world.closer == NOBODY:
        for seat in reversed(_rewarded(world, me, action)):
            push(world, BONUS, seat, task.amount, action)
    # The action itself ended the game: everyone collects, and nobody places a star (S75).
    elif task.amount == NEIGHBOURS_ONLY:
        for seat in _rewarded(world, me, action):
            if seat != me.seat:
                _tell_recruit(world, seat, action)
                gain(world, world.seats[seat], RECRUIT_GOODS[action], 1)
    else:
        push(world, RECRUITS, me.seat, NEIGHBOURS_ONLY, action)
        if has(me.recruits, action):
            collect_bonus(world, me, task)


def _rewarded(world: World, me: Player, action: i64) -> list[i64]:
    circle = [me.seat, me.left] if me.left == me.right else [me.seat, me.left, me.right]
    return [seat for seat in circle if has(world.seats[seat].recruits, action)]


def collect_bonus(world: World, me: Player, task: Task) -> None:
    _tell_recruit(world, me.seat, task.detail)
    if me.seat == world.active:
        grant(world, me, RECRUIT_GOODS[task.detail], 1, 0, task.amount == ASK_AMOUNT)
    else:
        grant_off_turn(world, me, RECRUIT_GOODS[task.detail], 1)


def _tell_recruit(world: World, seat: i64, action: i64) -> None:
    if world.log is not None:
        tell(world, "recruit", {"seat": seat, "action": BOTTOMS[action]})
