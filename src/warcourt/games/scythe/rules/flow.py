"""Works through the stack of tasks: hands each to its chapter, and stops at a decision."""

from typing import Final

from warcourt.core.actions import Action, unknown_kind
from warcourt.core.bits import has
from warcourt.core.state import NOBODY
from warcourt.games.scythe.components.goods import tally
from warcourt.games.scythe.model import kinds, tasks
from warcourt.games.scythe.model.actions import CARD_SETS, argument_of, kind_of, which_of
from warcourt.games.scythe.model.menu import offer_each, start_menu
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.stack import pop
from warcourt.games.scythe.model.tasks import Task
from warcourt.games.scythe.model.world import SIXTH_STAR, World, contested
from warcourt.games.scythe.rules import (
    bottom_row,
    development,
    economy,
    exploration,
    flags_and_traps,
    movement,
    objectives,
    promos,
    top_row,
    turn,
)
from warcourt.games.scythe.rules.automa.fighting import resolve_solo_combat
from warcourt.games.scythe.rules.automa.turn import play_automa
from warcourt.games.scythe.rules.ending import end_game
from warcourt.games.scythe.rules.stars import watch_counts
from warcourt.games.scythe.rules.start import auction, sealed_bids
from warcourt.games.scythe.rules.war import combat, retreat

# Public facts alone decide the answers to these, so a single one is taken without asking.
_SKIPPABLE: Final = 1 << tasks.PAY | 1 << tasks.FIGHT
# A unit has not yet come to rest, so what it controls for now earns no star (RF10).
_UNDER_WAY: Final = 1 << tasks.STEP | 1 << tasks.RETREAT


def advance(world: World) -> None:
    """Go on until someone must decide, or the game ends."""
    watchful = world.rules.watchful
    while not world.is_over:
        task = world.task
        if watchful and not has(_UNDER_WAY, task.kind):
            watch_counts(world)
        me = world.seats[task.seat]
        if world.closer != NOBODY and not has(tasks.FINISHING, task.kind):
            end_game(world, SIXTH_STAR)
        elif has(tasks.AUTOMATIC, task.kind):
            pop(world)
            _resolve(world, me, task)
        else:
            list_answers(world)
            if len(world.menu) == 0:
                pop(world)
            elif len(world.menu) == 1 and has(_SKIPPABLE, task.kind):
                answer(world, world.menu[0])
            else:
                _ask(world, me, task)
                return


def refresh_answers(world: World) -> None:
    """List the answers to the standing decision again, after its seat's secrets changed."""
    if not world.is_over:
        list_answers(world)
        _ask(world, world.seats[world.task.seat], world.task)


def _ask(world: World, me: Player, task: Task) -> None:
    world.player = me.seat
    # The classic edition allows an objective inside an action, but not around a combat (S53).
    if (
        task.kind != tasks.TURN
        and not world.rules.tournament
        and me.seat == world.active
        and objectives.open_objectives(world, me) & ~objectives.END_OF_TURN_OBJECTIVES
        and world.closer == NOBODY
        and not contested(world)
    ):
        objectives.offer_objectives(world, me, False)


def _resolve(world: World, me: Player, task: Task) -> None:
    kind = task.kind
    if kind == tasks.GAIN:
        economy.receive(world, task, task.amount)
    elif kind == tasks.AFTER_MOVE:
        exploration.after_move(world, me)
    elif kind == tasks.ARRIVE:
        flags_and_traps.arrive(world, me, task.detail)
    elif kind == tasks.RECRUITS:
        bottom_row.reward_recruits(world, me, task)
    elif kind == tasks.BONUS:
        bottom_row.collect_bonus(world, me, task)
    elif kind == tasks.PREPARE:
        combat.prepare(world, me)
    elif kind == tasks.RESOLVE and world.rules.solo:
        resolve_solo_combat(world, me)
    elif kind == tasks.RESOLVE:
        combat.resolve_combat(world, me)
    elif kind == tasks.AUTOMA:
        play_automa(world, me, task)
    else:
        raise unknown_kind("a task", kind)


def list_answers(world: World) -> None:
    """Fill the menu for the top task. It stays empty if the task has nothing left to do."""
    task = world.task
    kind = task.kind
    me = world.seats[task.seat]
    start_menu(world)
    if kind == tasks.TURN:
        turn.offer_turn(world, me, task)
    elif kind == tasks.MOVE:
        movement.offer_units(world, me)
    elif kind == tasks.STEP:
        movement.offer_steps(world, me, task)
    elif kind == tasks.FIGHT:
        offer_each(world, kinds.FIGHT, contested(world))
    elif kind == tasks.PRODUCTION:
        top_row.offer_production(world, me, task)
    elif kind == tasks.NEW_RESOURCES:
        top_row.offer_resources(world, task)
    elif kind == tasks.AMOUNT:
        economy.offer_amounts(world, task)
    elif kind in (tasks.PAY, tasks.COERCE):
        bottom_row.offer_payments(world, me, task)
    elif kind == tasks.DISCARD:
        economy.offer_discards(world, me)
    elif kind == tasks.UPGRADING:
        development.offer_upgrades(world, me)
    elif kind == tasks.DEPLOYING:
        development.offer_deployments(world, me, task)
    elif kind == tasks.BUILDING:
        development.offer_buildings(world, me, task)
    elif kind == tasks.ENLISTING:
        development.offer_enlistments(world, me)
    elif kind == tasks.ABILITY:
        combat.offer_ability(world, me)
    elif kind == tasks.DIAL:
        combat.offer_dials(world, me)
    elif kind == tasks.COMMIT:
        combat.offer_card_sets(world, me)
    elif kind == tasks.RETREAT:
        retreat.offer_retreats(world, me, task)
    elif kind == tasks.ENCOUNTER:
        exploration.offer_options(world, me, task)
    elif kind == tasks.FACTORY_VISIT:
        offer_each(world, kinds.KEEP_FACTORY_CARD, world.factory_pile)
    elif kind == tasks.TOKEN:
        flags_and_traps.offer_tokens(world, me)
    elif kind == tasks.REARM:
        flags_and_traps.offer_rearming(world, task)
    elif kind == tasks.BID:
        auction.offer_bids(world)
    elif kind == tasks.VALUING:
        sealed_bids.offer_values(world, task.seat)
    elif kind == tasks.SPENDING:
        promos.offer_spending(world, me, task)
    elif kind == tasks.NEW_WORKER:
        promos.offer_worker_sites(world, me, task)
    elif kind == tasks.PEEKING:
        promos.offer_peeks(world, me)
    elif kind == tasks.TRANSFERRING:
        promos.offer_transfer(world, me)
    else:
        raise unknown_kind("a task", kind)


def answer(world: World, action: Action) -> None:
    """Take the top task off the stack and play its answer, which may put it back."""
    task = world.task
    me = world.seats[task.seat]
    kind, which, argument = kind_of(action), which_of(action), argument_of(action)
    ask = world.partial
    world.partial = False
    pop(world)
    if kind == kinds.SECTION:
        turn.pick_section(world, me, argument)
    elif kind == kinds.TOP:
        top_row.take_top(world, me, argument, ask)
    elif kind == kinds.TOP_FACTORY:
        top_row.take_factory_top(world, me, argument, ask)
    elif kind == kinds.BOTTOM:
        bottom_row.take_bottom(world, me, ask)
    elif kind == kinds.END_TURN:
        turn.end_turn(world, me)
    elif kind == kinds.PICK_UNIT:
        movement.pick_unit(world, me, task, action)
    elif kind == kinds.STEP:
        movement.step(world, me, task, argument)
    elif kind == kinds.LOAD:
        movement.load(world, task, tally(argument, 1))
    elif kind == kinds.LOAD_ALL:
        movement.load_all(world, me, task)
    elif kind == kinds.LOAD_WORKER:
        movement.load_worker(world, me, task, argument)
    elif kind == kinds.DONE:
        movement.unload(world)
    elif kind == kinds.PARTIAL:
        world.task = task
        world.partial = True
    elif kind == kinds.PRODUCE:
        top_row.produce(world, me, task, argument, ask)
    elif kind == kinds.GAIN:
        top_row.take_resource(world, me, task, which, argument)
    elif kind == kinds.AMOUNT:
        economy.receive(world, task, argument)
    elif kind == kinds.PAY:
        bottom_row.pay_from(world, me, task, argument)
    elif kind == kinds.DISCARD and task.kind == tasks.COERCE:
        bottom_row.coerce(world, me, task, argument)
    elif kind == kinds.DISCARD and task.kind == tasks.SPENDING:
        promos.spend_card(world, me, task, argument)
    elif kind == kinds.DISCARD:
        economy.pay_card(world, me, argument)
    elif kind == kinds.UPGRADE:
        development.upgrade(world, me, which, argument)
    elif kind == kinds.DEPLOY:
        development.deploy(world, me, which, argument)
    elif kind == kinds.BUILD:
        development.build(world, me, which, argument)
    elif kind == kinds.ENLIST:
        development.enlist(world, me, which, argument, ask)
    elif kind == kinds.FIGHT:
        combat.begin_combat(world, me, task, argument)
    elif kind == kinds.USE_ABILITY:
        combat.use_ability(world, me, ask)
    elif kind == kinds.DIAL:
        me.dial = argument
    elif kind == kinds.COMMIT:
        combat.commit(world, me, CARD_SETS[argument])
    elif kind == kinds.RETREAT:
        retreat.choose_retreat(world, me, task, argument)
    elif kind == kinds.OPTION:
        exploration.choose_option(world, me, task, argument, ask)
    elif kind == kinds.KEEP_FACTORY_CARD:
        exploration.keep_factory_card(world, me, argument)
    elif kind == kinds.FLAG:
        flags_and_traps.place_flag(world, me)
    elif kind == kinds.TRAP:
        flags_and_traps.place_trap(world, me, argument)
    elif kind == kinds.REARM:
        flags_and_traps.rearm(world, task)
    elif kind == kinds.OBJECTIVE:
        turn.reveal(world, me, task, argument)
    elif kind == kinds.GIFT:
        turn.give(world, me, task, which, argument)
    elif kind == kinds.BID:
        auction.place_bid(world, task.seat, which, argument)
    elif kind == kinds.VALUE:
        sealed_bids.seal_value(world, task.seat, action)
    elif kind == kinds.SPEND:
        promos.spend(world, me, task, which, argument)
    elif kind == kinds.PLACE_WORKER:
        promos.place_worker(world, me, argument)
    elif kind == kinds.PEEK:
        promos.peek(world, me, argument)
    elif kind == kinds.SEND:
        promos.send(world, me, task, argument)
    elif kind == kinds.TRANSFER:
        promos.transfer(world, me, argument)
    else:
        raise unknown_kind("an action", kind)
