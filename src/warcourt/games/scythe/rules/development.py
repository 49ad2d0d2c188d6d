"""Upgrading, deploying, building and enlisting, whatever paid for them (S19-S22, S49)."""

from mypy_extensions import i64

from warcourt.core.bits import below, bit, has, size
from warcourt.games.scythe.components.board import HEX_NAMES, LAND, Hex
from warcourt.games.scythe.components.factions import MECH_COUNT, ability_names
from warcourt.games.scythe.components.goods import ASSETS, COINS, count_of, tally
from warcourt.games.scythe.components.mats import (
    BOTTOM_COUNT,
    BOTTOMS,
    CUBE_COUNT,
    CUBES,
    ENLIST_BONUSES,
    STRUCTURE_COUNT,
    STRUCTURES,
)
from warcourt.games.scythe.components.triumphs import (
    MECHS_STAR,
    RECRUITS_STAR,
    STRUCTURES_STAR,
    UPGRADES_STAR,
)
from warcourt.games.scythe.model import kinds
from warcourt.games.scythe.model.menu import offer, offer_each
from warcourt.games.scythe.model.player import FIRST_MECH, UNIT_NAMES, Player
from warcourt.games.scythe.model.tasks import Task
from warcourt.games.scythe.model.world import World, all_structures, tell
from warcourt.games.scythe.rules.economy import grant
from warcourt.games.scythe.rules.stars import reach_count


def _allow_declining(world: World) -> None:
    if len(world.menu) > 0:
        offer(world, kinds.DONE)


def free_slots(me: Player) -> i64:
    """The bottom actions whose cost can still fall."""
    actions: i64 = 0
    for action in range(BOTTOM_COUNT):
        if count_of(me.discounts, action) < me.mat.slots[action]:
            actions |= bit(action)
    return actions


def offer_upgrades(world: World, me: Player) -> None:
    actions = free_slots(me)
    for cube in range(CUBE_COUNT):
        if not has(me.upgrades, cube):
            offer_each(world, kinds.UPGRADE, actions, which=cube)
    _allow_declining(world)


def upgrade(world: World, me: Player, cube: i64, bottom: i64) -> None:
    me.upgrades |= bit(cube)
    me.discounts += tally(bottom, 1)
    if world.log is not None:
        tell(world, "upgrade", {"seat": me.seat, "cube": CUBES[cube], "action": BOTTOMS[bottom]})
    reach_count(world, me, UPGRADES_STAR, size(me.upgrades))


def offer_deployments(world: World, me: Player, task: Task) -> None:
    for slot in range(MECH_COUNT):
        if not has(me.mechs, FIRST_MECH + slot):
            offer_each(world, kinds.DEPLOY, task.hexes & LAND, which=slot)
    _allow_declining(world)


def deploy(world: World, me: Player, slot: i64, at: Hex) -> None:
    me.add_mech(slot, at)
    if world.log is not None:
        unit = UNIT_NAMES[FIRST_MECH + slot]
        ability = ability_names(me.faction.mech_abilities[slot])[0]
        fields = {"seat": me.seat, "unit": unit, "ability": ability, "hex": HEX_NAMES[at]}
        tell(world, "deploy", fields)
    reach_count(world, me, MECHS_STAR, size(me.mechs))


def offer_buildings(world: World, me: Player, task: Task) -> None:
    sites = task.hexes & LAND & ~all_structures(world)
    for which in range(STRUCTURE_COUNT):
        if not me.structure(which):
            offer_each(world, kinds.BUILD, sites, which)
    _allow_declining(world)


def build(world: World, me: Player, which: i64, at: Hex) -> None:
    me.add_structure(which, at)
    if world.log is not None:
        fields = {"seat": me.seat, "structure": STRUCTURES[which], "hex": HEX_NAMES[at]}
        tell(world, "build", fields)
    reach_count(world, me, STRUCTURES_STAR, size(me.structure_hexes))


def offer_enlistments(world: World, me: Player) -> None:
    bonuses = below(len(ENLIST_BONUSES)) & ~me.recruit_bonuses
    for recruit in range(BOTTOM_COUNT):
        if not has(me.recruits, recruit):
            offer_each(world, kinds.ENLIST, bonuses, which=recruit)
    if len(world.menu) > 0 and not world.partial:
        offer(world, kinds.PARTIAL)
    _allow_declining(world)


def enlist(world: World, me: Player, recruit: i64, bonus: i64, ask: bool) -> None:
    me.recruits |= bit(recruit)
    me.recruit_bonuses |= bit(bonus)
    if world.log is not None:
        tell(world, "enlist", {"seat": me.seat, "action": BOTTOMS[recruit], "bonus": ASSETS[bonus]})
    grant(world, me, COINS + bonus, ENLIST_BONUSES[bonus], 0, ask)
    reach_count(world, me, RECRUITS_STAR, size(me.recruits))
