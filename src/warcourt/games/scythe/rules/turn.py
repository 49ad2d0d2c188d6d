"""A turn: its section, its two actions, gifts and its end (S11, S84, S85)."""

from mypy_extensions import i64

from warcourt.core.bits import bit
from warcourt.games.scythe.components.cards import NO_CARD
from warcourt.games.scythe.components.factions import RELENTLESS
from warcourt.games.scythe.components.mats import FACTORY_SECTION, NO_SECTION, SECTIONS
from warcourt.games.scythe.model.actions import (
    BOTTOM,
    END_TURN,
    GIFT,
    MAX_GIFT,
    PARTIAL,
    SECTION,
    TOP_MOVE,
)
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.tasks import (
    BEFORE_BOTTOM,
    BEFORE_END,
    BEFORE_SECTION,
    BEFORE_TOP,
    CLOSED,
    TURN,
    Task,
)
from warcourt.games.scythe.model.world import (
    ROUND_LIMIT,
    World,
    offer,
    offer_each,
    push,
    tell,
    tell_ability,
)
from warcourt.games.scythe.rules.bottom_row import can_take_bottom, take_bottom
from warcourt.games.scythe.rules.ending import end_game
from warcourt.games.scythe.rules.objectives import offer_objectives
from warcourt.games.scythe.rules.top_row import offer_top, take_top


def begin_turn(world: World, seat: i64) -> None:
    if seat == world.first:
        if world.round >= world.rules.max_rounds:
            end_game(world, ROUND_LIMIT)
            return
        world.round += 1
    world.active = seat
    world.driven_off = 0
    world.toka_used = False
    push(world, TURN, seat, 0, BEFORE_SECTION)
    if world.log is not None:
        tell(world, "turn", {"seat": seat, "round": world.round})


def open_sections(world: World, me: Player) -> i64:
    sections = bit(FACTORY_SECTION if me.factory_card == NO_CARD else FACTORY_SECTION + 1) - 1
    if me.section == NO_SECTION:
        return sections
    if me.can(RELENTLESS) and not (me.section == FACTORY_SECTION and world.rules.tournament):
        return sections
    return sections & ~bit(me.section)


def offer_turn(world: World, me: Player, task: Task) -> None:
    stage = task.detail
    if stage == BEFORE_SECTION:
        offer_each(world, SECTION, open_sections(world, me))
    else:
        if stage == BEFORE_TOP:
            offer_top(world, me)
        has_benefit = len(world.menu) > 0
        if stage != BEFORE_END and can_take_bottom(world, me):
            offer(world, BOTTOM)
            has_benefit = has_benefit or me.section != FACTORY_SECTION
        offer(world, END_TURN)
        if has_benefit and not world.partial:
            offer(world, PARTIAL)
    offer_objectives(world, me, stage != BEFORE_SECTION)
    if world.rules.gifts and task.amount != CLOSED:
        _offer_gifts(world, me)


def play_turn(world: World, me: Player, action: i64, ask: bool) -> None:
    if action == END_TURN:
        begin_turn(world, me.left)
    elif action < TOP_MOVE:
        if world.log is not None:
            tell(world, "section", {"seat": me.seat, "section": SECTIONS[action - SECTION]})
            if me.section == action - SECTION:
                tell_ability(world, me, "relentless")
        me.section = action - SECTION
        push(world, TURN, me.seat, 0, BEFORE_TOP)
    elif action < BOTTOM:
        push(world, TURN, me.seat, 0, BEFORE_BOTTOM)
        take_top(world, me, action, ask)
    else:
        push(world, TURN, me.seat, 0, BEFORE_END)
        take_bottom(world, me, ask)


def _offer_gifts(world: World, me: Player) -> None:
    """Coins only leave the active player, so gifts cannot make a turn endless."""
    amounts = bit(min(me.coins, i64(MAX_GIFT))) - 1
    for other in world.seats:
        if other is not me:
            offer_each(world, GIFT + other.seat * MAX_GIFT, amounts)


def give(world: World, me: Player, task: Task, action: i64) -> None:
    world.task = task
    receiver = (action - GIFT) // MAX_GIFT
    coins = (action - GIFT) % MAX_GIFT + 1
    me.coins -= coins
    world.seats[receiver].coins += coins
    tell(world, "gift", {"seat": me.seat, "receiver": receiver, "coins": coins})
