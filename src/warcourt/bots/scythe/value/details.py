"""The fields of a position that need no other: places, the mat's sections, and the chief rival."""

from typing import Final

from mypy_extensions import i64

from warcourt.bots.network import Row
from warcourt.bots.scythe.easy.needs import steps_left, yield_at
from warcourt.bots.scythe.reach import FAR
from warcourt.bots.scythe.value.progress import Progress
from warcourt.bots.scythe.value.rivals import Rival
from warcourt.bots.scythe.value.stand_ins import usual_combat_stars
from warcourt.core.bits import has, pop_lowest, size
from warcourt.games.scythe.components.automa import LEVEL_NAMES, LEVELS
from warcourt.games.scythe.components.board import (
    ENCOUNTER_SITES,
    FACTORY,
    MAX_POWER,
    TERRITORIES,
    TERRITORY_COUNT,
    Hexes,
)
from warcourt.games.scythe.components.cards import NO_CARD
from warcourt.games.scythe.components.factions import MAX_WORKERS, MECH_COUNT, SPEED
from warcourt.games.scythe.components.goods import WORKERS, Tally, count_of, tally, total_of
from warcourt.games.scythe.components.mats import (
    BOTTOM_COUNT,
    BOTTOM_RESOURCES,
    CUBE_COUNT,
    MAT_NAMES,
    MILL,
    MOVE_SECTION,
    PRODUCE_CUBE,
    STRUCTURE_COUNT,
)
from warcourt.games.scythe.components.triumphs import OBJECTIVE_STAR
from warcourt.games.scythe.model.player import FIRST_STRUCTURE, FIRST_WORKER, Player
from warcourt.games.scythe.model.world import World
from warcourt.games.scythe.rules.stars import has_slot
from warcourt.games.scythe.rules.turn import open_sections

_NO_MAT_OR_ONE: Final = ["none", *MAT_NAMES]
_NO_AUTOMA_OR_ONE: Final = ["none", *LEVEL_NAMES]
_AUTOMA_LEVELS: Final = [LEVELS[name] for name in LEVEL_NAMES]
_YIELDS: Final = ["none", "food", "wood", "metal", "oil", "workers"]


def describe_places(row: Row, world: World, me: Player) -> None:
    row.flags("worker on", me.worker_hexes, TERRITORY_COUNT)
    row.flags("mech on", me.hexes_of(me.mechs), TERRITORY_COUNT)
    sites: Hexes = ENCOUNTER_SITES
    while sites:
        at, sites = pop_lowest(sites)
        row.flag("encounter gone", not has(world.encounter_tokens, at))
    mill = me.pieces[FIRST_STRUCTURE + MILL]
    row.choice("mill", yield_at(mill) + 1 if mill >= 0 else i64(0), _YIELDS)


def describe_automa(row: Row, world: World) -> None:
    solo = world.rules.solo
    level: i64 = _AUTOMA_LEVELS.index(world.rules.level) + 1 if solo else 0
    row.flag("solo", solo)
    row.choice("automa", level, _NO_AUTOMA_OR_ONE)
    row.count("tracker", world.automa.marker if solo else i64(0), 24)


def describe_sections(row: Row, me: Player, progress: Progress) -> None:
    """The bottom actions again, by the top action that each lies under."""
    for section in range(BOTTOM_COUNT):
        action = me.mat.bottom_under[section]
        left = steps_left(me, action)
        lacking = progress.lacking[action]
        row.count("section left", left, BOTTOM_COUNT)
        row.count("section nearly ready", 3 - lacking if left else i64(0), 3)
        row.count("section pays", me.mat.rewards[action] if lacking <= 0 else i64(0), 3)


def describe_harvest(row: Row, me: Player, held: Hexes, stock: Tally) -> None:
    """What one Produce could yield, on as many territories as it may use."""
    wanted: Tally = 0
    spare: i64 = 0
    for action in range(BOTTOM_COUNT):
        resource = BOTTOM_RESOURCES[action]
        lack = steps_left(me, action) * me.bottom_cost(action) - count_of(stock, resource)
        wanted += tally(resource, max(lack, i64(0)))
        spare += max(-lack, i64(0))
    best: i64 = 0
    second: i64 = 0
    third: i64 = 0
    crowd: i64 = 0
    hexes = me.worker_hexes & TERRITORIES
    while hexes:
        at, hexes = pop_lowest(hexes)
        crew = size(me.units_at(at) >> FIRST_WORKER)
        crowd = max(crowd, crew)
        good = yield_at(at)
        if good >= 0:
            want = MAX_WORKERS - me.worker_count if good == WORKERS else count_of(wanted, good)
            useful = min(crew, want)
            third = max(third, min(second, useful))
            second = max(second, min(best, useful))
            best = max(best, useful)
    if me.top_amount(PRODUCE_CUBE) < 3:
        third = 0
    row.count("harvest", best + second + third + size(me.structure(MILL) & held), 8)
    row.count("largest crew", crowd - 1, 6)
    row.count("spare resources", spare, 8)


def describe_rival(row: Row, world: World, rival: Rival, my_reach: Hexes) -> None:
    """The rival with the highest score."""
    player, progress = world.seats[rival.seat], rival.progress
    row.choice("leader mat", player.mat.index + 1, _NO_MAT_OR_ONE)
    row.count("leader stars", player.stars, 5)
    row.count("leader power", player.power, MAX_POWER)
    row.count("leader cards", total_of(player.hand), 6)
    row.count("leader mechs", size(player.mechs), MECH_COUNT)
    row.count("leader upgrades", size(player.upgrades), CUBE_COUNT)
    row.count("leader structures", size(player.structure_hexes), STRUCTURE_COUNT)
    row.count("leader resources", total_of(rival.stock), 16)
    row.count("leader combat stars", usual_combat_stars(world, player), 3)
    row.count("leader to next star", progress.next_star, 6)
    row.count("leader to factory", FAR - rival.to_factory, FAR)
    row.count("leader reach", size(rival.reach), 24)
    row.count("leader encounters", size(rival.reach & world.encounter_tokens), 3)
    row.count("leader workers in reach", size(player.worker_hexes & my_reach), 3)
    row.flag("leader speed", player.can(SPEED))
    row.flag("leader factory card", player.factory_card != NO_CARD)
    row.flag("leader holds the factory", has(player.unit_hexes(), FACTORY))
    row.flag("leader objective star", not has_slot(world, player, OBJECTIVE_STAR))
    row.flag("leader may move", has(open_sections(world, player), MOVE_SECTION))
    for action in range(BOTTOM_COUNT):
        turns = progress.turns[action]
        row.count("leader turns", turns, 8)
        row.flag("leader ready", turns > 0 and progress.lacking[action] <= 0)
