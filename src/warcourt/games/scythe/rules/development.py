"""Upgrading, deploying, building and enlisting, whatever paid for them (S19-S22, S49)."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.bits import bit, has, size
from warcourt.games.scythe.components.board import HEX_NAMES, LAND, TERRITORY_COUNT
from warcourt.games.scythe.components.factions import ability_names
from warcourt.games.scythe.components.goods import ASSETS, COINS, count_of, tally
from warcourt.games.scythe.components.mats import BOTTOMS, CUBES, ENLIST_BONUSES, STRUCTURES
from warcourt.games.scythe.model.actions import (
    BUILD_AT,
    DEPLOY_AT,
    DONE,
    ENLIST_RECRUIT,
    PARTIAL,
    UPGRADE_CUBE,
)
from warcourt.games.scythe.model.player import FIRST_MECH, MECH_UNITS, UNIT_NAMES, Player
from warcourt.games.scythe.model.tasks import Task
from warcourt.games.scythe.model.world import World, all_structures, offer, offer_each, tell
from warcourt.games.scythe.rules.economy import grant
from warcourt.games.scythe.rules.stars import (
    MECHS_STAR,
    RECRUITS_STAR,
    STRUCTURES_STAR,
    UPGRADES_STAR,
    achieve,
)

ALL_CUBES: Final = 0b111111
ALL_FOUR: Final = 0b1111


def _allow_declining(world: World) -> None:
    if len(world.menu) > 0:
        offer(world, DONE)


def free_slots(me: Player) -> i64:
    """The bottom actions whose cost can still fall."""
    actions: i64 = 0
    for action in range(i64(4)):
        if count_of(me.discounts, action) < me.mat.slots[action]:
            actions |= bit(action)
    return actions


def offer_upgrades(world: World, me: Player) -> None:
    actions = free_slots(me)
    for cube in range(i64(6)):
        if not has(me.upgrades, cube):
            offer_each(world, UPGRADE_CUBE + cube * 4, actions)
    _allow_declining(world)


def upgrade(world: World, me: Player, action: i64) -> None:
    cube = (action - UPGRADE_CUBE) // 4
    bottom = (action - UPGRADE_CUBE) % 4
    me.upgrades |= bit(cube)
    me.discounts += tally(bottom, 1)
    if world.log is not None:
        tell(world, "upgrade", {"seat": me.seat, "cube": CUBES[cube], "action": BOTTOMS[bottom]})
    if me.upgrades == ALL_CUBES:
        achieve(world, me, UPGRADES_STAR)


def offer_deployments(world: World, me: Player, task: Task) -> None:
    for slot in range(i64(4)):
        if not has(me.mechs, FIRST_MECH + slot):
            offer_each(world, DEPLOY_AT + slot * TERRITORY_COUNT, task.hexes & LAND)
    _allow_declining(world)


def deploy(world: World, me: Player, action: i64) -> None:
    slot = (action - DEPLOY_AT) // TERRITORY_COUNT
    at = (action - DEPLOY_AT) % TERRITORY_COUNT
    me.add_mech(slot, at)
    if world.log is not None:
        unit = UNIT_NAMES[FIRST_MECH + slot]
        ability = ability_names(me.faction.mech_abilities[slot])[0]
        fields = {"seat": me.seat, "unit": unit, "ability": ability, "hex": HEX_NAMES[at]}
        tell(world, "deploy", fields)
    if me.mechs == MECH_UNITS:
        achieve(world, me, MECHS_STAR)


def offer_buildings(world: World, me: Player, task: Task) -> None:
    sites = task.hexes & LAND & ~all_structures(world)
    for which in range(i64(4)):
        if not me.structure(which):
            offer_each(world, BUILD_AT + which * TERRITORY_COUNT, sites)
    _allow_declining(world)


def build(world: World, me: Player, action: i64) -> None:
    which = (action - BUILD_AT) // TERRITORY_COUNT
    at = (action - BUILD_AT) % TERRITORY_COUNT
    me.add_structure(which, at)
    if world.log is not None:
        fields = {"seat": me.seat, "structure": STRUCTURES[which], "hex": HEX_NAMES[at]}
        tell(world, "build", fields)
    if size(me.structure_hexes) == 4:
        achieve(world, me, STRUCTURES_STAR)


def offer_enlistments(world: World, me: Player) -> None:
    for recruit in range(i64(4)):
        if not has(me.recruits, recruit):
            offer_each(world, ENLIST_RECRUIT + recruit * 4, ALL_FOUR & ~me.recruit_bonuses)
    if len(world.menu) > 0 and not world.partial:
        offer(world, PARTIAL)
    _allow_declining(world)


def enlist(world: World, me: Player, action: i64, ask: bool) -> None:
    recruit = (action - ENLIST_RECRUIT) // 4
    bonus = (action - ENLIST_RECRUIT) % 4
    me.recruits |= bit(recruit)
    me.recruit_bonuses |= bit(bonus)
    if world.log is not None:
        tell(world, "enlist", {"seat": me.seat, "action": BOTTOMS[recruit], "bonus": ASSETS[bonus]})
    grant(world, me, COINS + bonus, ENLIST_BONUSES[bonus], 0, ask)
    if me.recruits == ALL_FOUR:
        achieve(world, me, RECRUITS_STAR)
