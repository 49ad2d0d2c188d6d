"""The answers worth trying at each decision but a move. A script is a short run of actions."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from warcourt.bots.scythe.reflexes import payment, safest
from warcourt.core.actions import NO_ACTION, Action, unknown_kind
from warcourt.core.bits import has, lowest, pop_lowest, size
from warcourt.games.scythe.components.board import VILLAGES, Hexes
from warcourt.games.scythe.components.goods import TALLY_KINDS, count_of
from warcourt.games.scythe.components.mats import MILL, MILL_WORKERS, PRODUCE_COSTS
from warcourt.games.scythe.model import actions, kinds, tasks
from warcourt.games.scythe.model.actions import action_of, kind_of
from warcourt.games.scythe.model.menu import first_offered, offered_arguments
from warcourt.games.scythe.model.player import CHARACTER, UNITS_BY_KIND, WORKER_UNITS, Player
from warcourt.games.scythe.model.world import World
from warcourt.games.scythe.rules.promos import transfer_targets, units_sent

# The most workers that can produce without costing popularity.
_CHEAP_CREW: Final[i64] = sum([cost.popularity == 0 for cost in PRODUCE_COSTS]) - 1
_EVERY_ANSWER: Final = (
    1 << tasks.ENCOUNTER | 1 << tasks.FACTORY_VISIT | 1 << tasks.AMOUNT | 1 << tasks.RETREAT
    | 1 << tasks.SPENDING | 1 << tasks.NEW_WORKER
)  # fmt: skip


def single(action: Action) -> vec[i64]:
    return vec[i64]([action])


def is_proper(action: Action) -> bool:
    """Whether it is one of a task's own answers, and neither puts it off nor declines it."""
    return not has(kinds.ASIDES, kind_of(action))


def scripts(world: World, me: Player) -> list[vec[i64]]:
    kind = world.task.kind
    if kind == tasks.PRODUCTION:
        return _productions(world, me)
    if kind == tasks.NEW_RESOURCES:
        return _purchases(world, me)
    if kind == tasks.COERCE:
        card = first_offered(world, kinds.DISCARD)
        usual = payment(world, me)
        return [single(usual)] if card in (NO_ACTION, usual) else [single(usual), single(card)]
    if kind == tasks.TOKEN:
        return [single(world.menu[0]), single(actions.DONE)]
    if kind == tasks.TRANSFERRING:
        return _transfers(world, me)
    if has(_EVERY_ANSWER, kind):
        return [
            single(action) for action in world.menu if is_proper(action) or action == actions.DONE
        ]
    raise unknown_kind("a task", kind)


def _productions(world: World, me: Player) -> list[vec[i64]]:
    """Every fullest choice of territories, with the villages and without."""
    sites = offered_arguments(world, kinds.PRODUCE)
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
        at, sites = pop_lowest(sites)
        script = append(script, action_of(kinds.PRODUCE, at))
    if size(villages) == 1 and not world.partial:
        at = lowest(villages)
        room = _CHEAP_CREW - me.worker_count
        born = size(me.units_at(at) & WORKER_UNITS) + (
            MILL_WORKERS if has(me.structure(MILL), at) else i64(0)
        )
        if 0 < room < born:
            fewer = append(append(script[:], actions.PARTIAL), action_of(kinds.PRODUCE, at))
            found.append(append(fewer, action_of(kinds.AMOUNT, room)))
    while villages:
        at, villages = pop_lowest(villages)
        script = append(script, action_of(kinds.PRODUCE, at))
    found.append(script)


def _purchases(world: World, me: Player) -> list[vec[i64]]:
    """Resources of one kind, or of two in nearly equal parts, put on the safest hex."""
    site = safest(me, world.task.hexes)
    amount = world.task.amount
    found: list[vec[i64]] = []
    for most in range(i64(TALLY_KINDS)):
        for rest in range(i64(TALLY_KINDS)):
            if rest == most or (amount > 1 and (rest > most or amount % 2 == 1)):
                script = vec[i64]()
                for index in range(amount):
                    kind = most if index < (amount + 1) // 2 else rest
                    script = append(script, action_of(kinds.GAIN, site, which=kind))
                found.append(script)
    return found


def _transfers(world: World, me: Player) -> list[vec[i64]]:
    """To each territory: one unit of a kind, or all of them with the resources."""
    at = me.pieces[CHARACTER]
    waiting = me.units_at(at) & ~world.moved
    parties = [vec[i64]()] if units_sent(world, me) else []
    everyone = vec[i64]()
    for which in range(len(UNITS_BY_KIND)):
        for _ in range(size(waiting & UNITS_BY_KIND[which])):
            everyone = append(everyone, action_of(kinds.SEND, which))
        if waiting & UNITS_BY_KIND[which]:
            parties.append(single(action_of(kinds.SEND, which)))
    for resource in range(i64(TALLY_KINDS)):
        for _ in range(count_of(world.stock[at] - world.cargo, resource)):
            everyone = append(everyone, action_of(kinds.LOAD, resource))
    if len(everyone) > 1:
        parties.append(everyone)
    found = [single(actions.DONE)] if actions.DONE in world.menu else []
    targets = transfer_targets(world, me)
    while targets:
        to, targets = pop_lowest(targets)
        for party in parties:
            found.append(append(party[:], action_of(kinds.TRANSFER, to)))
    return found
