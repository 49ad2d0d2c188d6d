"""Why an action is illegal, judged only by what the deciding seat knows."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.bits import has
from warcourt.games.scythe.components.board import (
    ACROSS_RIVER,
    ADJACENT,
    LAKES,
    TERRITORY_COUNT,
    Hex,
    is_territory,
)
from warcourt.games.scythe.components.cards import NO_CARD
from warcourt.games.scythe.components.factions import MAIFUKU
from warcourt.games.scythe.components.goods import includes
from warcourt.games.scythe.components.mats import (
    BOLSTER_SECTION,
    FACTORY_SECTION,
    MOVE_SECTION,
    PRODUCE_SECTION,
    TRADE_SECTION,
)
from warcourt.games.scythe.model import actions, tasks
from warcourt.games.scythe.model.player import FIRST_MECH, FIRST_WORKER, MECH_UNITS, Player
from warcourt.games.scythe.model.world import World, all_structures, enemy_units
from warcourt.games.scythe.rules.movement import units_meant
from warcourt.games.scythe.rules.objectives import is_met, open_objectives
from warcourt.games.scythe.rules.routes import worker_steps
from warcourt.games.scythe.rules.top_row import top_cost

REASONS: Final = {
    "not_now": "it does not answer this decision",
    "same_section": "the action token must move to another section",
    "no_factory_card": "you have no Factory card",
    "other_section": "it is not in the section that you picked",
    "top_passed": "the time for this turn's top action has passed",
    "bottom_passed": "the time for this turn's bottom action has passed",
    "cannot_afford": "you cannot pay for it",
    "no_worker_on_board": "none of your workers is on a territory",
    "no_such_unit": "you have no such unit there",
    "already_moved": "that unit has already moved",
    "unit_stuck": "that worker has nowhere to go",
    "river": "a river is in the way",
    "lake": "this unit cannot enter a lake",
    "home_base": "this unit cannot enter that home base",
    "enemy_units": "a worker cannot walk in among enemy units",
    "not_adjacent": "it is not one step away",
    "nothing_to_load": "there is no more of that to load",
    "only_mechs_carry_workers": "only a mech carries workers",
    "needs_worker": "it cannot go there: it needs your worker, or the encounter's territory",
    "has_structure": "a structure already stands there",
    "already_used": "that piece or space is already used",
    "no_slot": "that cost cannot fall any further",
    "yields_nothing": "that territory can yield you nothing now",
    "not_there": "it cannot be done on that hex",
    "not_in_hand": "you do not hold those cards",
    "too_many_cards": "that is more cards than your fighters there allow",
    "objective_not_held": "you hold no such objective",
    "objective_unmet": "you do not meet that objective",
    "objective_timing": "that objective cannot be revealed at this point of the turn",
    "bid_too_low": "a bid must beat the standing one, on a pair that is on offer",
}
# The section of each top action, from TOP_MOVE on.
TOP_SECTIONS: Final = [
    MOVE_SECTION, MOVE_SECTION, TRADE_SECTION, TRADE_SECTION, PRODUCE_SECTION,
    BOLSTER_SECTION, BOLSTER_SECTION, FACTORY_SECTION, FACTORY_SECTION,
]  # fmt: skip


def refusal(world: World, action: i64) -> tuple[str, str]:
    code = _code(world, world.seats[world.player], action)
    if code == "not_now":
        asked = tasks.TASK_NAMES[world.task.kind]
        if world.task.kind == tasks.TURN:
            asked += ", " + tasks.STAGES[world.task.detail]
        return code, f"{REASONS[code]} ({asked})"
    return code, REASONS[code]


def _code(world: World, me: Player, action: i64) -> str:
    kind = world.task.kind
    if actions.REVEAL_OBJECTIVE <= action < actions.GIFT:
        card = action - actions.REVEAL_OBJECTIVE
        if not has(open_objectives(world, me), card):
            return "objective_not_held"
        return "objective_timing" if is_met(world, me, card) else "objective_unmet"
    if kind == tasks.TURN and action <= actions.BOTTOM:
        return _in_turn(me, world.task.detail, action)
    if kind == tasks.MOVE and actions.PICK_UNIT <= action < actions.STEP_TO:
        units = units_meant(me, action)
        if not units:
            return "no_such_unit"
        return "unit_stuck" if units & ~world.moved else "already_moved"
    if kind == tasks.STEP and actions.STEP_TO <= action < actions.LOAD:
        return _barrier(world, me, world.task.detail, action - actions.STEP_TO)
    if kind == tasks.STEP and actions.LOAD <= action < actions.PRODUCE_AT:
        if action == actions.LOAD_ALL and world.stock[me.pieces[world.task.detail]] != world.cargo:
            # A last resource is loaded by its name.
            return "not_now"
        on_foot = action >= actions.LOAD_WORKER and not has(MECH_UNITS, world.task.detail)
        return "only_mechs_carry_workers" if on_foot else "nothing_to_load"
    if kind == tasks.COMMIT and actions.COMMIT_CARDS <= action < actions.RETREAT_TO:
        held = includes(me.hand, actions.CARD_SETS[action - actions.COMMIT_CARDS])
        return "too_many_cards" if held else "not_in_hand"
    if kind == tasks.ENCOUNTER and actions.OPTION <= action < actions.KEEP_FACTORY_CARD:
        taken = action - actions.OPTION + 1 == world.task.amount
        return "already_used" if taken else "cannot_afford"
    if kind == tasks.TOKEN and not me.can(MAIFUKU):
        return "not_now"
    if world.rules.gifts and kind == tasks.TURN and actions.GIFT <= action < actions.PLACE_BID:
        receiver = (action - actions.GIFT) // actions.MAX_GIFT
        possible = receiver < world.players and receiver != me.seat
        return "cannot_afford" if possible and world.task.amount != tasks.CLOSED else "not_now"
    if tasks.UPGRADING <= kind <= tasks.ENLISTING:
        return _in_development(world, me, action)
    for asked, first, beyond, code in _BY_FAMILY:
        if kind == asked and first <= action < beyond:
            return code
    return "not_now"


# Tasks whose own family of answers is refused for one reason: (kind, first id, next id, code).
_BY_FAMILY: Final[list[tuple[i64, i64, i64, str]]] = [
    (tasks.PRODUCTION, actions.PRODUCE_AT, actions.GAIN_AT, "yields_nothing"),
    (tasks.NEW_RESOURCES, actions.GAIN_AT, actions.PAY_FROM, "not_there"),
    (tasks.PAY, actions.PAY_FROM, actions.DISCARD_CARD, "not_there"),
    (tasks.COERCE, actions.PAY_FROM, actions.DISCARD_CARD, "not_there"),
    (tasks.COERCE, actions.DISCARD_CARD, actions.UPGRADE_CUBE, "not_in_hand"),
    (tasks.DISCARD, actions.DISCARD_CARD, actions.UPGRADE_CUBE, "not_in_hand"),
    (tasks.FIGHT, actions.FIGHT_AT, actions.USE_ABILITY, "not_there"),
    (tasks.DIAL, actions.SET_DIAL, actions.COMMIT_CARDS, "cannot_afford"),
    (tasks.RETREAT, actions.RETREAT_TO, actions.PLACE_FLAG, "not_there"),
    (tasks.TOKEN, actions.PLACE_TRAP, actions.REARM_TRAP, "already_used"),
    (tasks.BID, actions.PLACE_BID, len(actions.ACTIONS), "bid_too_low"),
]


def _in_turn(me: Player, stage: i64, action: i64) -> str:
    if action < actions.TOP_MOVE:
        if stage != tasks.BEFORE_SECTION:
            return "not_now"
        lacks_card = action - actions.SECTION == FACTORY_SECTION and me.factory_card == NO_CARD
        return "no_factory_card" if lacks_card else "same_section"
    if stage == tasks.BEFORE_SECTION:
        return "not_now"
    if action == actions.BOTTOM:
        return "bottom_passed" if stage == tasks.BEFORE_END else "cannot_afford"
    if TOP_SECTIONS[action - actions.TOP_MOVE] != me.section:
        return "other_section"
    if stage != tasks.BEFORE_TOP:
        return "top_passed"
    if not me.can_afford(top_cost(me)):
        return "cannot_afford"
    return "no_worker_on_board" if action == actions.TOP_RESOURCES else "other_section"


def _barrier(world: World, me: Player, unit: i64, to: Hex) -> str:
    at = me.pieces[unit]
    if not is_territory(to):
        return "home_base"
    if unit >= FIRST_WORKER and has(worker_steps(me, at, 0) & enemy_units(world, me), to):
        return "enemy_units"
    if not has(ADJACENT[at], to):
        return "not_adjacent"
    return "river" if has(ACROSS_RIVER[at], to) else "lake"


def _in_development(world: World, me: Player, action: i64) -> str:
    kind = world.task.kind
    if kind == tasks.UPGRADING and actions.UPGRADE_CUBE <= action < actions.DEPLOY_AT:
        moved = has(me.upgrades, (action - actions.UPGRADE_CUBE) // 4)
        return "already_used" if moved else "no_slot"
    if kind == tasks.ENLISTING and actions.ENLIST_RECRUIT <= action < actions.OPTION:
        return "already_used"
    first = actions.DEPLOY_AT if kind == tasks.DEPLOYING else actions.BUILD_AT
    if (
        kind not in (tasks.DEPLOYING, tasks.BUILDING)
        or not 0 <= action - first < 4 * TERRITORY_COUNT
    ):
        return "not_now"
    which = (action - first) // TERRITORY_COUNT
    at = (action - first) % TERRITORY_COUNT
    if has(me.mechs, FIRST_MECH + which) if kind == tasks.DEPLOYING else me.structure(which) != 0:
        return "already_used"
    if has(LAKES, at):
        return "not_there"
    occupied = kind == tasks.BUILDING and has(all_structures(world), at)
    return "has_structure" if occupied else "needs_worker"
