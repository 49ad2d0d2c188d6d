"""Why an action is illegal, judged only by what the deciding seat knows."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.actions import Action, ActionKind, unknown_kind
from warcourt.core.bits import has
from warcourt.core.state import Seat
from warcourt.games.scythe.components.board import ACROSS_RIVER, ADJACENT, LAKES, Hex, is_territory
from warcourt.games.scythe.components.cards import ENCOUNTERS, NO_CARD
from warcourt.games.scythe.components.factions import MAIFUKU
from warcourt.games.scythe.components.goods import Tally, count_of, includes
from warcourt.games.scythe.components.mats import FACTORY_SECTION, SECTION_OF_TOP, TOP_RESOURCES
from warcourt.games.scythe.model import kinds, tasks
from warcourt.games.scythe.model.actions import CARD_SETS, action_of, argument_of, kind_of, which_of
from warcourt.games.scythe.model.player import (
    CHARACTER,
    FIRST_MECH,
    FIRST_WORKER,
    MECH_UNITS,
    Player,
    Unit,
    Units,
)
from warcourt.games.scythe.model.world import World, all_structures, enemy_units
from warcourt.games.scythe.rules.movement import units_meant
from warcourt.games.scythe.rules.objectives import is_met, open_objectives
from warcourt.games.scythe.rules.promos import units_sent
from warcourt.games.scythe.rules.routes import worker_steps
from warcourt.games.scythe.rules.top_row import can_pay, top_cost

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
    "already_valued": "you have valued that pair, or it is not on offer",
    "nobody_sent": "pick a unit to send first",
    "not_empty": "it must be a land territory with no unit and no structure",
}
# For the kinds of action that are refused for one reason: the tasks that they answer, and why.
_ONE_REASON: Final[dict[int, tuple[list[int], str]]] = {
    kinds.END_TURN: ([tasks.TURN], "not_now"),
    kinds.PRODUCE: ([tasks.PRODUCTION], "yields_nothing"),
    kinds.GAIN: ([tasks.NEW_RESOURCES], "not_there"),
    kinds.PAY: ([tasks.PAY, tasks.COERCE], "not_there"),
    kinds.DISCARD: ([tasks.COERCE, tasks.DISCARD, tasks.SPENDING], "not_in_hand"),
    kinds.ENLIST: ([tasks.ENLISTING], "already_used"),
    kinds.KEEP_FACTORY_CARD: ([tasks.FACTORY_VISIT], "not_now"),
    kinds.FIGHT: ([tasks.FIGHT], "not_there"),
    kinds.USE_ABILITY: ([tasks.ABILITY], "not_now"),
    kinds.DIAL: ([tasks.DIAL], "cannot_afford"),
    kinds.RETREAT: ([tasks.RETREAT], "not_there"),
    kinds.FLAG: ([tasks.TOKEN], "not_now"),
    kinds.REARM: ([tasks.REARM], "not_now"),
    kinds.AMOUNT: ([tasks.AMOUNT], "not_now"),
    kinds.TRANSFER: ([], "not_now"),
    kinds.PARTIAL: ([], "not_now"),
    kinds.DONE: ([], "not_now"),
    kinds.BID: ([tasks.BID], "bid_too_low"),
    kinds.VALUE: ([tasks.VALUING], "already_valued"),
    kinds.SPEND: ([tasks.SPENDING], "not_there"),
    kinds.PLACE_WORKER: ([tasks.NEW_WORKER], "not_there"),
    kinds.PEEK: ([tasks.PEEKING], "not_now"),
    kinds.SEND: ([tasks.TRANSFERRING], "no_such_unit"),
}


def refusal(world: World, action: Action) -> tuple[str, str]:
    code = _code(world, world.seats[world.player], action)
    if code == "not_now":
        asked = tasks.TASK_NAMES[world.task.kind]
        if world.task.kind == tasks.TURN:
            asked += ", " + tasks.STAGES[world.task.detail]
        return code, f"{REASONS[code]} ({asked})"
    return code, REASONS[code]


def _code(world: World, me: Player, action: Action) -> str:
    task = world.task
    kind, which, argument = kind_of(action), which_of(action), argument_of(action)
    if task.kind == tasks.TRANSFERRING and kind in (kinds.TRANSFER, kinds.LOAD, kinds.LOAD_ALL):
        return _transfer(world, me, kind, argument)
    if kind == kinds.DISCARD and task.kind == tasks.SPENDING and count_of(me.hand, argument):
        return "not_now"
    if kind in _ONE_REASON:
        answered, code = _ONE_REASON[kind]
        return code if task.kind in answered else "not_now"
    if kind == kinds.OBJECTIVE:
        return _objective(world, me, argument)
    if kind == kinds.SECTION:
        return _section(me, task.detail, argument) if task.kind == tasks.TURN else "not_now"
    if has(kinds.TOPS, kind) or kind == kinds.BOTTOM:
        return _mat_action(world, me, task.detail, action) if task.kind == tasks.TURN else "not_now"
    if kind == kinds.GIFT:
        return _gift(world, me, which) if task.kind == tasks.TURN else "not_now"
    if kind == kinds.PICK_UNIT:
        return _unit(world, units_meant(me, action)) if task.kind == tasks.MOVE else "not_now"
    if kind == kinds.STEP:
        return _barrier(world, me, task.detail, argument) if task.kind == tasks.STEP else "not_now"
    if kind in (kinds.LOAD, kinds.LOAD_ALL, kinds.LOAD_WORKER):
        return _cargo(world, me, kind) if task.kind == tasks.STEP else "not_now"
    if kind == kinds.COMMIT:
        return _commitment(me, CARD_SETS[argument]) if task.kind == tasks.COMMIT else "not_now"
    if kind == kinds.OPTION:
        return _option(world, argument) if task.kind == tasks.ENCOUNTER else "not_now"
    if kind == kinds.TRAP:
        return "already_used" if task.kind == tasks.TOKEN and me.can(MAIFUKU) else "not_now"
    if kind == kinds.UPGRADE:
        return _upgrade(me, which) if task.kind == tasks.UPGRADING else "not_now"
    if kind == kinds.DEPLOY:
        return _deployment(me, which, argument) if task.kind == tasks.DEPLOYING else "not_now"
    if kind == kinds.BUILD:
        return _building(world, me, which, argument) if task.kind == tasks.BUILDING else "not_now"
    raise unknown_kind("an action", kind)


def _objective(world: World, me: Player, card: i64) -> str:
    if not has(open_objectives(world, me), card):
        return "objective_not_held"
    return "objective_timing" if is_met(world, me, card) else "objective_unmet"


def _section(me: Player, stage: i64, section: i64) -> str:
    if stage != tasks.BEFORE_SECTION:
        return "not_now"
    lacks_card = section == FACTORY_SECTION and me.factory_card == NO_CARD
    return "no_factory_card" if lacks_card else "same_section"


def _mat_action(world: World, me: Player, stage: i64, action: Action) -> str:
    kind = kind_of(action)
    if stage == tasks.BEFORE_SECTION:
        return "not_now"
    if kind == kinds.BOTTOM:
        return "bottom_passed" if stage == tasks.BEFORE_END else "cannot_afford"
    section = SECTION_OF_TOP[argument_of(action)] if kind == kinds.TOP else FACTORY_SECTION
    if section != me.section:
        return "other_section"
    if stage != tasks.BEFORE_TOP:
        return "top_passed"
    if not can_pay(world, me, top_cost(me)):
        return "cannot_afford"
    trades = action == action_of(kinds.TOP, TOP_RESOURCES)
    return "no_worker_on_board" if trades else "other_section"


def _gift(world: World, me: Player, receiver: Seat) -> str:
    possible = world.rules.gifts and receiver < world.players and receiver != me.seat
    return "cannot_afford" if possible and world.task.amount != tasks.CLOSED else "not_now"


def _unit(world: World, units: Units) -> str:
    if not units:
        return "no_such_unit"
    return "unit_stuck" if units & ~world.moved else "already_moved"


def _cargo(world: World, me: Player, kind: ActionKind) -> str:
    unit = world.task.detail
    if kind == kinds.LOAD_ALL and world.stock[me.pieces[unit]] != world.cargo:
        # A last resource is loaded by its name.
        return "not_now"
    on_foot = kind == kinds.LOAD_WORKER and not has(MECH_UNITS, unit)
    return "only_mechs_carry_workers" if on_foot else "nothing_to_load"


def _transfer(world: World, me: Player, kind: ActionKind, to: Hex) -> str:
    if not units_sent(world, me):
        return "nobody_sent"
    if kind != kinds.TRANSFER:
        return _cargo(world, me, kind)
    return "not_empty" if has(ADJACENT[me.pieces[CHARACTER]], to) else "not_adjacent"


def _commitment(me: Player, cards: Tally) -> str:
    return "too_many_cards" if includes(me.hand, cards) else "not_in_hand"


def _option(world: World, option: i64) -> str:
    if option >= len(ENCOUNTERS[world.encounter_card]):
        return "not_now"
    return "already_used" if option + 1 == world.task.amount else "cannot_afford"


def _barrier(world: World, me: Player, unit: Unit, to: Hex) -> str:
    at = me.pieces[unit]
    if not is_territory(to):
        return "home_base"
    if unit >= FIRST_WORKER and has(worker_steps(me, at, 0) & enemy_units(world, me), to):
        return "enemy_units"
    if not has(ADJACENT[at], to):
        return "not_adjacent"
    return "river" if has(ACROSS_RIVER[at], to) else "lake"


def _upgrade(me: Player, cube: i64) -> str:
    return "already_used" if has(me.upgrades, cube) else "no_slot"


def _deployment(me: Player, slot: i64, at: Hex) -> str:
    if has(me.mechs, FIRST_MECH + slot):
        return "already_used"
    return "not_there" if has(LAKES, at) else "needs_worker"


def _building(world: World, me: Player, structure: i64, at: Hex) -> str:
    if me.structure(structure):
        return "already_used"
    if has(LAKES, at):
        return "not_there"
    return "has_structure" if has(all_structures(world), at) else "needs_worker"
