"""What a character finds once a Move has resolved: encounters and the Factory (S47-S50)."""

from mypy_extensions import i64

from warcourt.core.bits import bit, has, listed, pick
from warcourt.games.scythe.components.board import FACTORY, NOWHERE, TERRITORIES
from warcourt.games.scythe.components.cards import ENCOUNTERS, NO_CARD
from warcourt.games.scythe.components.factions import MEANDER
from warcourt.games.scythe.model import kinds
from warcourt.games.scythe.model.menu import offer
from warcourt.games.scythe.model.player import CHARACTER, Player
from warcourt.games.scythe.model.stack import (
    push_after_move,
    push_encounter,
    push_factory_visit,
    push_second_option,
    push_token,
)
from warcourt.games.scythe.model.tasks import Task
from warcourt.games.scythe.model.world import NO_ADVANCES, World, confide, tell, tell_ability
from warcourt.games.scythe.rules.economy import buy
from warcourt.games.scythe.rules.stars import resolve_encounter


def numbers_of(cards: i64) -> list[int]:
    """The printed numbers of a set of cards."""
    return [card + 1 for card in listed(cards)]


def after_move(world: World, me: Player) -> None:
    world.moved = 0
    world.advances = NO_ADVANCES
    at = me.pieces[CHARACTER]
    if world.encounter_card != NO_CARD:
        world.encounter_card = NO_CARD
        resolve_encounter(world, me)
        # A transfer is no Move, so the character finds nothing where it was sent (PR5).
        at = NOWHERE
    elif has(world.encounter_tokens, at):
        # This comes round again afterwards, to put the card away and offer a Flag or Trap.
        push_after_move(world, me.seat)
        _reveal_encounter(world, me)
        return
    if world.token_due:
        world.token_due = False
        push_token(world, me.seat)
    if at == FACTORY and me.factory_card == NO_CARD and world.factory_pile:
        world.irreversible = True
        push_factory_visit(world, me.seat)
        cards = {"cards": numbers_of(world.factory_pile)}
        confide(world, "factory_visit", {"seat": me.seat}, cards, (me.seat,))


def _reveal_encounter(world: World, me: Player) -> None:
    if world.encounters_seen == world.rules.encounters:
        world.encounters_seen = 0
    card = pick(world.rules.encounters & ~world.encounters_seen, world.rng)
    world.encounter_tokens &= ~bit(me.pieces[CHARACTER])
    world.encounters_seen |= bit(card)
    world.encounter_card = card
    world.irreversible = True
    push_encounter(world, me.seat)
    tell(world, "encounter", {"seat": me.seat, "card": card + 1})


def offer_options(world: World, me: Player, task: Task) -> None:
    options = ENCOUNTERS[world.encounter_card]
    for index in range(i64(len(options))):
        if index + 1 != task.amount and me.can_afford(options[index].cost):
            offer(world, kinds.OPTION, index)
    if len(world.menu) == 0:
        return
    if not world.partial:
        offer(world, kinds.PARTIAL)
    if task.amount > 0:
        offer(world, kinds.DONE)


def choose_option(world: World, me: Player, task: Task, index: i64, ask: bool) -> None:
    if task.amount > 0:
        tell_ability(world, me, "meander")
    elif me.can(MEANDER):
        push_second_option(world, me.seat, index)
    tell(world, "option", {"seat": me.seat, "card": world.encounter_card + 1, "option": index + 1})
    site = bit(me.pieces[CHARACTER]) & TERRITORIES
    buy(world, me, ENCOUNTERS[world.encounter_card][index], site, ask)


def keep_factory_card(world: World, me: Player, card: i64) -> None:
    me.factory_card = card
    world.factory_pile &= ~bit(me.factory_card)
    # The card lies face up, which tells the others something about the pile.
    world.irreversible = True
    tell(world, "factory_card", {"seat": me.seat, "card": me.factory_card + 1})
