"""A turn: its section, its two actions, gifts and its end (S11, S84, S85)."""

from mypy_extensions import i64

from warcourt.core.bits import below, bit, has
from warcourt.core.state import NOBODY, Seat
from warcourt.games.scythe.components.automa import AUTOMA_SEAT
from warcourt.games.scythe.components.cards import NO_CARD
from warcourt.games.scythe.components.factions import RELENTLESS
from warcourt.games.scythe.components.goods import MAX_COINS
from warcourt.games.scythe.components.mats import FACTORY_SECTION, NO_SECTION, SECTIONS
from warcourt.games.scythe.model import kinds
from warcourt.games.scythe.model.actions import MAX_GIFT
from warcourt.games.scythe.model.menu import offer, offer_each
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.stack import push_automa, push_closed_turn, push_turn
from warcourt.games.scythe.model.tasks import (
    BEFORE_CARD,
    BEFORE_END,
    BEFORE_SECTION,
    BEFORE_TOP,
    CLOSED,
    Task,
)
from warcourt.games.scythe.model.world import ROUND_LIMIT, SIXTH_STAR, World, tell, tell_ability
from warcourt.games.scythe.rules.bottom_row import can_take_bottom
from warcourt.games.scythe.rules.ending import end_game
from warcourt.games.scythe.rules.objectives import (
    END_OF_TURN_OBJECTIVES,
    offer_objectives,
    reveal_objective,
)
from warcourt.games.scythe.rules.stars import place_closing_stars
from warcourt.games.scythe.rules.top_row import offer_top


def begin_turn(world: World, seat: Seat) -> None:
    if seat == world.first:
        if world.rules.ends_after(world.round):
            end_game(world, ROUND_LIMIT)
            return
        world.round += 1
    world.active = seat
    world.driven_off = 0
    world.toka_used = False
    if world.rules.solo and seat == AUTOMA_SEAT:
        push_automa(world, seat, BEFORE_CARD)
    else:
        push_turn(world, seat, BEFORE_SECTION)
    if world.log is not None:
        tell(world, "turn", {"seat": seat, "round": world.round})


def end_turn(world: World, me: Player) -> None:
    if not world.rules.standard_track:
        place_closing_stars(world, me)
        if world.closer != NOBODY:
            end_game(world, SIXTH_STAR)
            return
    begin_turn(world, me.left)


def open_sections(world: World, me: Player) -> i64:
    sections = below(FACTORY_SECTION if me.factory_card == NO_CARD else FACTORY_SECTION + 1)
    if me.section == NO_SECTION:
        return sections
    if me.can(RELENTLESS) and not (me.section == FACTORY_SECTION and world.rules.tournament):
        return sections
    return sections & ~bit(me.section)


def offer_turn(world: World, me: Player, task: Task) -> None:
    stage = task.detail
    if stage == BEFORE_SECTION:
        offer_each(world, kinds.SECTION, open_sections(world, me))
    else:
        if stage == BEFORE_TOP:
            offer_top(world, me)
        has_benefit = len(world.menu) > 0
        if stage != BEFORE_END and can_take_bottom(world, me):
            offer(world, kinds.BOTTOM)
            has_benefit = has_benefit or me.section != FACTORY_SECTION
        offer(world, kinds.END_TURN)
        if has_benefit and not world.partial:
            offer(world, kinds.PARTIAL)
    offer_objectives(world, me, stage != BEFORE_SECTION)
    if world.rules.gifts and task.amount != CLOSED:
        _offer_gifts(world, me)


def pick_section(world: World, me: Player, section: i64) -> None:
    if world.log is not None:
        tell(world, "section", {"seat": me.seat, "section": SECTIONS[section]})
        if me.section == section:
            tell_ability(world, me, "relentless")
    me.section = section
    push_turn(world, me.seat, BEFORE_TOP)


def reveal(world: World, me: Player, task: Task, card: i64) -> None:
    """Reveal an objective, in the midst of whatever `task` asks."""
    if has(END_OF_TURN_OBJECTIVES, card):
        push_closed_turn(world, me.seat)
        place_closing_stars(world, me)
    else:
        world.task = task
    if world.closer == NOBODY:
        reveal_objective(world, me, card)
    if world.closer != NOBODY:
        end_game(world, SIXTH_STAR)


def _offer_gifts(world: World, me: Player) -> None:
    """Coins only leave the active player, so gifts cannot make a turn endless."""
    most = min(me.coins, i64(MAX_GIFT))
    for other in world.seats:
        if other is not me:
            amounts = below(min(most, MAX_COINS - other.coins)) << 1
            offer_each(world, kinds.GIFT, amounts, which=other.seat)


def give(world: World, me: Player, task: Task, receiver: Seat, coins: i64) -> None:
    world.task = task
    me.coins -= coins
    world.seats[receiver].coins += coins
    tell(world, "gift", {"seat": me.seat, "receiver": receiver, "coins": coins})
