"""A constructor for each kind of task. Each makes its task the next thing to do."""

from mypy_extensions import i64

from warcourt.core.bits import bit
from warcourt.core.state import Seat
from warcourt.games.scythe.components.board import Hex, Hexes
from warcourt.games.scythe.model import tasks
from warcourt.games.scythe.model.player import Unit
from warcourt.games.scythe.model.tasks import Task, TaskKind
from warcourt.games.scythe.model.world import World


def push(
    world: World, kind: TaskKind, seat: Seat, amount: i64 = 0, detail: i64 = 0, hexes: Hexes = 0
) -> None:
    """A task from its stored fields. The rules use the constructors below."""
    world.task = Task(kind, seat, amount, detail, hexes, world.task)


def pop(world: World) -> None:
    below = world.task.below
    if below is not None:
        world.task = below


def push_bid(world: World, seat: Seat) -> None:
    push(world, tasks.BID, seat)


def push_valuing(world: World, seat: Seat) -> None:
    push(world, tasks.VALUING, seat)


def push_turn(world: World, seat: Seat, stage: i64) -> None:
    push(world, tasks.TURN, seat, detail=stage)


def push_closed_turn(world: World, seat: Seat) -> None:
    """A turn that can only end."""
    push(world, tasks.TURN, seat, tasks.CLOSED, tasks.BEFORE_END)


def push_automa(world: World, seat: Seat, stage: i64, move: i64 = 0) -> None:
    push(world, tasks.AUTOMA, seat, move, stage)


def push_gain(world: World, seat: Seat, good: i64, amount: i64, site: Hexes, ask: bool) -> None:
    """With `ask` the seat says how much it takes."""
    push(world, tasks.AMOUNT if ask else tasks.GAIN, seat, amount, good, site)


def push_new_resources(world: World, seat: Seat, amount: i64, sites: Hexes) -> None:
    push(world, tasks.NEW_RESOURCES, seat, amount, hexes=sites)


def push_production(world: World, seat: Seat, territories: i64, mill: i64, sites: Hexes) -> None:
    push(world, tasks.PRODUCTION, seat, territories, mill, sites)


def push_development(world: World, seat: Seat, bottom: i64, sites: Hexes) -> None:
    """An upgrade, mech, structure or recruit, by the bottom action that gives it."""
    push(world, tasks.DEVELOPMENT_OF_BOTTOM[bottom], seat, hexes=sites)


def push_payment(world: World, seat: Seat, resource: i64, amount: i64, coercion: bool) -> None:
    push(world, tasks.COERCE if coercion else tasks.PAY, seat, amount, resource)


def push_discard(world: World, seat: Seat) -> None:
    push(world, tasks.DISCARD, seat)


def push_spending(world: World, seat: Seat, amount: i64, spent: i64) -> None:
    """The resources that a Factory card still costs, if any."""
    if amount > 0:
        push(world, tasks.SPENDING, seat, amount, spent)


def push_new_worker(world: World, seat: Seat, sites: Hexes) -> None:
    push(world, tasks.NEW_WORKER, seat, hexes=sites)


def push_peek(world: World, seat: Seat) -> None:
    push(world, tasks.PEEKING, seat)


def push_transfer(world: World, seat: Seat, origin: Hexes) -> None:
    push(world, tasks.TRANSFERRING, seat, hexes=origin)


def push_recruits(world: World, seat: Seat, bottom: i64, manner: i64) -> None:
    """Reward every recruit of a bottom action that `seat` has taken."""
    push(world, tasks.RECRUITS, seat, manner, bottom)


def push_recruit_bonus(world: World, seat: Seat, bottom: i64, manner: i64) -> None:
    push(world, tasks.BONUS, seat, manner, bottom)


def push_move(world: World, seat: Seat, units: i64, source: i64) -> None:
    push(world, tasks.MOVE, seat, units, source)


def push_step(world: World, seat: Seat, unit: Unit, steps: i64, origin: Hex) -> None:
    push(world, tasks.STEP, seat, steps, unit, bit(origin))


def push_arrival(world: World, seat: Seat, unit: Unit) -> None:
    push(world, tasks.ARRIVE, seat, detail=unit)


def push_fights(world: World, seat: Seat) -> None:
    push(world, tasks.FIGHT, seat)


def push_combat(world: World, attacker: Seat, defender: Seat) -> None:
    """Both sides prepare, then each seals its dial and cards, the attacker first."""
    push(world, tasks.RESOLVE, attacker)
    push(world, tasks.COMMIT, defender)
    push(world, tasks.DIAL, defender)
    push(world, tasks.COMMIT, attacker)
    push(world, tasks.DIAL, attacker)
    push(world, tasks.PREPARE, defender)
    push(world, tasks.PREPARE, attacker)


def push_solo_combat(world: World, attacker: Seat, player: Seat) -> None:
    """Only the player prepares and is asked. The Automa's card is drawn as it resolves."""
    push(world, tasks.RESOLVE, attacker)
    push(world, tasks.COMMIT, player)
    push(world, tasks.DIAL, player)
    push(world, tasks.PREPARE, player)


def push_ability(world: World, seat: Seat) -> None:
    push(world, tasks.ABILITY, seat)


def push_retreat(world: World, seat: Seat, unit: Unit, battlefield: Hex) -> None:
    push(world, tasks.RETREAT, seat, detail=unit, hexes=bit(battlefield))


def push_after_move(world: World, seat: Seat) -> None:
    push(world, tasks.AFTER_MOVE, seat)


def push_encounter(world: World, seat: Seat) -> None:
    push(world, tasks.ENCOUNTER, seat)


def push_second_option(world: World, seat: Seat, taken: i64) -> None:
    push(world, tasks.ENCOUNTER, seat, taken + 1)


def push_factory_visit(world: World, seat: Seat) -> None:
    push(world, tasks.FACTORY_VISIT, seat)


def push_token(world: World, seat: Seat) -> None:
    push(world, tasks.TOKEN, seat)


def push_rearming(world: World, seat: Seat, trap: Hex) -> None:
    push(world, tasks.REARM, seat, hexes=bit(trap))
