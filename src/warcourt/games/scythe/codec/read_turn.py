"""Reads the turn in progress, and checks that its tasks can be carried out."""

from typing import Final

from warcourt.core.bits import has, size
from warcourt.core.reader import Reader
from warcourt.core.state import NOBODY
from warcourt.games.scythe.codec.read_seats import keys_of, read_set
from warcourt.games.scythe.codec.write import detail_names
from warcourt.games.scythe.components.board import HEX_NAMES, NOWHERE, TERRITORY_NAMES, is_territory
from warcourt.games.scythe.components.cards import NO_CARD
from warcourt.games.scythe.components.goods import (
    MAX_AMOUNT,
    MAX_RESOURCES,
    RESOURCES,
    WORKERS,
    Tally,
    includes,
    tally,
)
from warcourt.games.scythe.components.mats import NO_SECTION
from warcourt.games.scythe.model import tasks
from warcourt.games.scythe.model.player import (
    CHARACTER,
    FIRST_WORKER,
    MECH_UNITS,
    UNIT_NAMES,
    WORKER_UNITS,
    Units,
)
from warcourt.games.scythe.model.stack import push
from warcourt.games.scythe.model.tasks import Task
from warcourt.games.scythe.model.world import (
    MAX_DRIVEN_OFF,
    Advance,
    World,
    contested,
    in_auction,
    note_advance,
)
from warcourt.games.scythe.rules.promos import transfer_targets, units_sent
from warcourt.games.scythe.rules.sampling import has_answered

# A task gives way to fewer than ten others, all of a lower rank but for itself. Leaving that much
# room above it for each rank keeps a stack that is accepted within bounds, however play goes on.
# The bound stays well under 50: freeing a chain that deep of compiled `acyclic` objects corrupts
# memory, since CPython then threads them on a list through a collector's header that they lack.
_MAX_TASKS: Final = 36
_ROOM_A_RANK: Final = 10
_RANKS: Final[dict[int, int]] = {
    **dict.fromkeys([tasks.BONUS, tasks.PRODUCTION, tasks.ENLISTING, tasks.ABILITY], 1),
    **dict.fromkeys([tasks.ARRIVE, tasks.RESOLVE], 1),
    **dict.fromkeys([tasks.RECRUITS, tasks.PREPARE, tasks.ENCOUNTER], 2),
    **dict.fromkeys([tasks.MOVE, tasks.FIGHT, tasks.AFTER_MOVE], 3),
}
_COMBAT_KINDS: Final = [tasks.PREPARE, tasks.ABILITY, tasks.DIAL, tasks.COMMIT, tasks.RESOLVE]
_ANY_SEAT_KINDS: Final = [
    tasks.GAIN,
    tasks.AMOUNT,
    tasks.BONUS,
    tasks.RETREAT,
    tasks.BID,
    tasks.VALUING,
]
_FIRST_KINDS: Final = [tasks.TURN, tasks.BID, tasks.VALUING, tasks.AUTOMA]


def read_resources(reader: Reader) -> Tally:
    resources: Tally = 0
    for kind in keys_of(reader, RESOURCES):
        resources += tally(kind, reader[RESOURCES[kind]].number(0, MAX_RESOURCES))
    return resources


def _read_passengers(reader: Reader) -> Units:
    return read_set(reader, UNIT_NAMES[FIRST_WORKER:]) << FIRST_WORKER


def read_turn(reader: Reader, world: World) -> None:
    turn = reader["turn"]
    world.active = turn["seat"].number(0, world.players - 1)
    world.partial = turn["partial"].flag()
    world.moved = read_set(turn["moved"], UNIT_NAMES)
    world.driven_off = turn["workers_driven_off"].number(0, MAX_DRIVEN_OFF)
    world.toka_used = turn["toka_used"].flag()
    world.token_due = turn["token_due"].flag()
    for entry in turn["advances"].items(0, FIRST_WORKER):
        advance = Advance(
            entry["unit"].one_of(UNIT_NAMES[:FIRST_WORKER]),
            entry["origin"].one_of(HEX_NAMES),
            _read_passengers(entry["cargo"]["workers"]),
            read_resources(entry["cargo"]["resources"]),
        )
        note_advance(world, advance)
    if not reader["combat"].is_null():
        _read_combat(reader["combat"], world)
    stack = reader["tasks"].items(0, 0) if world.is_over else reader["tasks"].items(1, _MAX_TASKS)
    for depth, entry in enumerate(stack):
        _read_task(entry, world)
        if depth + _ROOM_A_RANK * _RANKS.get(world.task.kind, 0) >= _MAX_TASKS:
            raise entry.fail("too many tasks lie under this one")
    if has(tasks.AUTOMATIC, world.task.kind):
        raise reader["tasks"].fail("the last task must be a decision")
    _check_combat_tasks(reader["tasks"], world)
    _read_cargo(turn["cargo"], world)


def _read_combat(reader: Reader, world: World) -> None:
    world.battlefield = reader["hex"].one_of(TERRITORY_NAMES)
    world.defender = reader["defender"].number(0, world.players - 1)
    if reader["attacker"].number(0, world.players - 1) != world.active:
        raise reader["attacker"].fail("the attacker is the seat whose turn it is")
    defended = world.seats[world.defender].fighter_hexes
    if world.defender == world.active or not has(contested(world) & defended, world.battlefield):
        raise reader.fail("both the active seat and the defender need a fighter there")


def _read_task(reader: Reader, world: World) -> None:
    kind = reader["kind"].one_of(tasks.TASK_NAMES)
    push(
        world,
        kind,
        reader["seat"].number(0, world.players - 1),
        reader["amount"].number(0, MAX_AMOUNT),
        reader["detail"].one_of(detail_names(kind)),
        read_set(reader["hexes"], HEX_NAMES if kind == tasks.STEP else TERRITORY_NAMES),
    )
    problem = _problem_with(world, world.task)
    if problem:
        raise reader.fail(problem)


def _problem_with(world: World, task: Task) -> str:
    kind = task.kind
    me = world.seats[task.seat]
    is_first = task.below is tasks.FLOOR
    bid = tasks.VALUING if world.rules.sealed else tasks.BID
    if is_first != (kind in _FIRST_KINDS) or (kind == bid) != in_auction(world):
        return "the first task, and no other, is a turn; in an auction the only task is a bid"
    if kind in (tasks.BID, tasks.VALUING) and kind != bid:
        return "that is not this game's way of bidding"
    if has(tasks.PROMOTIONAL, kind) and not world.rules.promos:
        return "this task needs the option promos"
    if kind == tasks.SPENDING and me.factory_card == NO_CARD:
        return "this seat has no Factory card"
    if kind != tasks.RESOLVE and (kind == tasks.AUTOMA) != me.is_automa():
        return "the Automa is never asked, and no other seat takes its turn"
    if kind == tasks.AUTOMA and task.detail != tasks.BEFORE_CARD and world.automa.card == NO_CARD:
        return "the Automa has drawn no card"
    if kind == tasks.BID and task.seat in world.leaders:
        return "this seat already leads on a pair"
    if kind in _COMBAT_KINDS:
        sides = [world.active] if kind == tasks.RESOLVE else [world.active, world.defender]
        return "" if world.defender != NOBODY and task.seat in sides else "it is in no combat"
    if kind not in _ANY_SEAT_KINDS and task.seat != world.active:
        return "only the seat whose turn it is can have this task"
    if kind == tasks.TURN and task.detail != tasks.BEFORE_SECTION and me.section == NO_SECTION:
        return "this seat has picked no section"
    if kind in (tasks.STEP, tasks.ARRIVE, tasks.RETREAT) and me.pieces[task.detail] == NOWHERE:
        return "that unit is not on the map"
    lands = kind in (tasks.GAIN, tasks.AMOUNT) and task.detail <= WORKERS
    if (lands or kind in (tasks.STEP, tasks.REARM)) and size(task.hexes) != 1:
        return "this task needs exactly one hex"
    on_site = is_territory(me.pieces[CHARACTER])
    if kind == tasks.ENCOUNTER and (world.encounter_card == NO_CARD or not on_site):
        return "an encounter needs its card, and the character on a territory"
    return ""


def _check_combat_tasks(reader: Reader, world: World) -> None:
    """Nothing may clear a combat or an encounter card while a task still needs it."""
    stack = tasks.stacked(world.task)
    kinds = [task.kind for task in stack]
    if tasks.ENCOUNTER in kinds:
        later = kinds[kinds.index(tasks.ENCOUNTER) + 1 :]
        if any(not has(tasks.DEALINGS, kind) for kind in later):
            raise reader.fail("only the benefits of an option can come before an encounter")
    if world.defender == NOBODY:
        return
    if tasks.RESOLVE not in kinds:
        raise reader.fail("a combat needs its resolve task")
    start = kinds.index(tasks.RESOLVE)
    allowed = [tasks.PREPARE, tasks.ABILITY, tasks.DIAL, tasks.COMMIT, tasks.GAIN, tasks.AMOUNT]
    if any(kind in _COMBAT_KINDS for kind in kinds[:start]) or any(
        kind not in allowed for kind in kinds[start + 1 :]
    ):
        raise reader.fail("the tasks of a combat, and no others, follow its resolve task")
    sides = [world.seats[world.active], world.seats[world.defender]]
    sealing = False
    for kind in reversed(kinds[start + 1 :]):
        if kind in (tasks.DIAL, tasks.COMMIT):
            sealing = True
        elif sealing or any(has_answered(world, side, tasks.DIAL) for side in sides):
            raise reader.fail("abilities come before any dial is set")


def _read_cargo(reader: Reader, world: World) -> None:
    world.cargo_workers = _read_passengers(reader["workers"])
    world.cargo = read_resources(reader["resources"])
    workers: Units = 0
    resources: Tally = 0
    task = world.task
    if task.kind in (tasks.STEP, tasks.RETREAT):
        at = world.seats[task.seat].pieces[task.detail]
        if has(MECH_UNITS, task.detail):
            workers = world.seats[task.seat].units_at(at) & WORKER_UNITS
        if task.kind == tasks.STEP:
            resources = world.stock[at]
    if task.kind == tasks.TRANSFERRING:
        me = world.seats[task.seat]
        if units_sent(world, me) and transfer_targets(world, me):
            resources = world.stock[me.pieces[CHARACTER]]
    if world.cargo_workers & ~workers or not includes(resources, world.cargo):
        raise reader.fail("cargo must lie with the unit that is about to leave")
