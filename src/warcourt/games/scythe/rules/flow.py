"""Works through the stack of tasks: hands each to its chapter, and stops at a decision."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.core.bits import has
from warcourt.core.state import NOBODY
from warcourt.games.scythe.model import actions, tasks
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.tasks import Task
from warcourt.games.scythe.model.world import SIXTH_STAR, World, contested, offer_each, pop, push
from warcourt.games.scythe.rules import (
    auction,
    bottom_row,
    combat,
    development,
    economy,
    exploration,
    flags_and_traps,
    movement,
    objectives,
    retreat,
    top_row,
    turn,
)
from warcourt.games.scythe.rules.ending import end_game

# Public facts alone decide the answers to these, so a single one is taken without asking.
_SKIPPABLE: Final = 1 << tasks.PAY | 1 << tasks.FIGHT
_USUAL_MENU: Final = 12


def advance(world: World) -> None:
    """Go on until someone must decide, or the game ends."""
    while not world.is_over:
        task = world.task
        me = world.seats[task.seat]
        if world.closer != NOBODY and task.kind >= tasks.TURN:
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
    else:
        combat.resolve_combat(world, me)


def list_answers(world: World) -> None:
    """Fill the menu for the top task. It stays empty if the task has nothing left to do."""
    task = world.task
    kind = task.kind
    me = world.seats[task.seat]
    world.menu = vec[i64](capacity=_USUAL_MENU)
    if kind == tasks.TURN:
        turn.offer_turn(world, me, task)
    elif kind == tasks.MOVE:
        movement.offer_units(world, me)
    elif kind == tasks.STEP:
        movement.offer_steps(world, me, task)
    elif kind == tasks.FIGHT:
        offer_each(world, actions.FIGHT_AT, contested(world))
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
        offer_each(world, actions.KEEP_FACTORY_CARD, world.factory_pile)
    elif kind == tasks.TOKEN:
        flags_and_traps.offer_tokens(world, me)
    elif kind == tasks.REARM:
        flags_and_traps.offer_rearming(world, task)
    else:
        auction.offer_bids(world)


def answer(world: World, action: i64) -> None:
    """Take the top task off the stack and play its answer, which may put it back."""
    task = world.task
    kind = task.kind
    me = world.seats[task.seat]
    ask = world.partial
    world.partial = False
    pop(world)
    if action >= actions.PARTIAL:
        _answer_any(world, me, task, action)
    elif kind == tasks.TURN:
        turn.play_turn(world, me, action, ask)
    elif kind == tasks.MOVE:
        movement.pick_unit(world, me, task, action)
    elif kind == tasks.STEP:
        if action < actions.LOAD:
            movement.step(world, me, task, action - actions.STEP_TO)
        else:
            movement.load(world, me, task, action)
    elif kind == tasks.PRODUCTION:
        top_row.produce(world, me, task, action, ask)
    elif kind == tasks.NEW_RESOURCES:
        top_row.take_resource(world, me, task, action)
    elif kind == tasks.AMOUNT:
        economy.receive(world, task, action - actions.TAKE_AMOUNT)
    elif kind in (tasks.PAY, tasks.COERCE):
        bottom_row.make_payment(world, me, task, action)
    elif kind == tasks.DISCARD:
        economy.choose_discard(world, me, action)
    elif kind == tasks.UPGRADING:
        development.upgrade(world, me, action)
    elif kind == tasks.DEPLOYING:
        development.deploy(world, me, action)
    elif kind == tasks.BUILDING:
        development.build(world, me, action)
    elif kind == tasks.ENLISTING:
        development.enlist(world, me, action, ask)
    elif kind == tasks.FIGHT:
        combat.begin_combat(world, me, task, action - actions.FIGHT_AT)
    elif kind == tasks.ABILITY:
        combat.use_ability(world, me, ask)
    elif kind == tasks.DIAL:
        me.dial = action - actions.SET_DIAL
    elif kind == tasks.COMMIT:
        combat.commit(world, me, action)
    elif kind == tasks.RETREAT:
        retreat.choose_retreat(world, me, task, action)
    elif kind == tasks.ENCOUNTER:
        exploration.choose_option(world, me, task, action, ask)
    elif kind == tasks.FACTORY_VISIT:
        exploration.keep_factory_card(world, me, action)
    elif kind == tasks.TOKEN:
        flags_and_traps.place_token(world, me, action)
    else:
        flags_and_traps.rearm(world, task)


def _answer_any(world: World, me: Player, task: Task, action: i64) -> None:
    """The answers that several kinds of task share, and bids."""
    if action == actions.PARTIAL:
        world.task = task
        world.partial = True
    elif action == actions.DONE:
        movement.unload(world)
    elif action < actions.GIFT:
        card = action - actions.REVEAL_OBJECTIVE
        if has(objectives.END_OF_TURN_OBJECTIVES, card):
            push(world, tasks.TURN, me.seat, tasks.CLOSED, tasks.BEFORE_END)
        else:
            world.task = task
        objectives.reveal_objective(world, me, card)
        if world.closer != NOBODY:
            end_game(world, SIXTH_STAR)
    elif action < actions.PLACE_BID:
        turn.give(world, me, task, action)
    else:
        auction.place_bid(world, task.seat, action)
