"""The answers worth trying at each decision but a move. A script is a short run of actions."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from warcourt.bots.scythe.reflexes import NO_ACTION, first_between, payment, safest
from warcourt.core.bits import bit, has, lowest, size, without_lowest
from warcourt.games.scythe.components.board import TERRITORY_COUNT, VILLAGES, Hexes
from warcourt.games.scythe.components.mats import MILL
from warcourt.games.scythe.model import actions, tasks
from warcourt.games.scythe.model.player import WORKER_UNITS, Player
from warcourt.games.scythe.model.world import World

# The most workers that can produce without costing popularity.
_CHEAP_CREW: Final = 5


def single(action: i64) -> vec[i64]:
    return vec[i64]([action])


def scripts(world: World, me: Player) -> list[vec[i64]]:
    kind = world.task.kind
    if kind == tasks.PRODUCTION:
        return _productions(world, me)
    if kind == tasks.NEW_RESOURCES:
        return _purchases(world, me)
    if kind == tasks.COERCE:
        card = first_between(world, actions.DISCARD_CARD, actions.UPGRADE_CUBE)
        usual = payment(world, me)
        return [single(usual)] if card in (NO_ACTION, usual) else [single(usual), single(card)]
    if kind == tasks.TOKEN:
        return [single(world.menu[0]), single(actions.DONE)]
    return [
        single(action)
        for action in world.menu
        if action < actions.PARTIAL or action == actions.DONE
    ]


def _productions(world: World, me: Player) -> list[vec[i64]]:
    """Every fullest choice of territories, with the villages and without."""
    sites: Hexes = 0
    for action in world.menu:
        if action < actions.GAIN_AT:
            sites |= bit(action - actions.PRODUCE_AT)
    mill: Hexes = me.structure(MILL) & sites if world.task.detail == tasks.WITH_MILL else i64(0)
    sites &= ~mill
    found: list[vec[i64]] = []
    wanted = min(world.task.amount, size(sites))
    fallback = sites & ~VILLAGES
    chosen = sites
    while True:
        if size(chosen) == wanted or (chosen == fallback and size(chosen) < wanted):
            _add_production(world, me, chosen | mill, found)
        if chosen == 0:
            return found or [single(actions.DONE)]
        chosen = (chosen - 1) & sites


def _add_production(world: World, me: Player, sites: Hexes, found: list[vec[i64]]) -> None:
    if not sites:
        return
    script = vec[i64]()
    villages = sites & VILLAGES
    sites &= ~VILLAGES
    while sites:
        script = append(script, actions.PRODUCE_AT + lowest(sites))
        sites = without_lowest(sites)
    if size(villages) == 1 and not world.partial:
        at = lowest(villages)
        room = _CHEAP_CREW - me.worker_count
        born = size(me.units_at(at) & WORKER_UNITS) + (1 if has(me.structure(MILL), at) else 0)
        if 0 < room < born:
            fewer = append(append(script[:], actions.PARTIAL), actions.PRODUCE_AT + at)
            found.append(append(fewer, actions.TAKE_AMOUNT + room))
    while villages:
        script = append(script, actions.PRODUCE_AT + lowest(villages))
        villages = without_lowest(villages)
    found.append(script)


def _purchases(world: World, me: Player) -> list[vec[i64]]:
    """Resources of one kind, or of two in nearly equal parts, put on the safest hex."""
    site = actions.GAIN_AT + safest(me, world.task.hexes)
    amount = world.task.amount
    found: list[vec[i64]] = []
    for most in range(i64(4)):
        for rest in range(i64(4)):
            if rest == most or (amount > 1 and (rest > most or amount % 2 == 1)):
                script = vec[i64]()
                for index in range(amount):
                    kind = most if index < (amount + 1) // 2 else rest
                    script = append(script, site + kind * TERRITORY_COUNT)
                found.append(script)
    return found


def two_part_family(kind: i64) -> tuple[i64, i64]:
    """For a decision of what and where: its first action, and the number of wheres."""
    if kind == tasks.UPGRADING:
        return actions.UPGRADE_CUBE, 4
    if kind == tasks.DEPLOYING:
        return actions.DEPLOY_AT, TERRITORY_COUNT
    if kind == tasks.BUILDING:
        return actions.BUILD_AT, TERRITORY_COUNT
    return actions.ENLIST_RECRUIT, 4


def most_like(world: World, habit: i64) -> i64:
    """The answer to a decision of what and where that shares the most with an earlier one."""
    family, wheres = two_part_family(world.task.kind)
    best = world.menu[0]
    likeness: i64 = 0
    for action in world.menu:
        if action == habit:
            return action
        if action < actions.PARTIAL and likeness < 2 and habit != NO_ACTION:
            if (action - family) // wheres == (habit - family) // wheres:
                best, likeness = action, 2
            elif likeness == 0 and (action - habit) % wheres == 0:
                best, likeness = action, 1
    return best
