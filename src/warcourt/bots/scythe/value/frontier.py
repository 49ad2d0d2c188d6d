"""The fields for where a seat meets its rivals: who is near, and who may strike at once."""

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.bots.network import Row
from warcourt.bots.scythe.odds import wants_combat
from warcourt.bots.scythe.reach import within
from warcourt.bots.scythe.value.rivals import Rival
from warcourt.core.bits import bit, has, size
from warcourt.games.scythe.components.board import Hexes
from warcourt.games.scythe.components.goods import total_of
from warcourt.games.scythe.components.mats import MOVE_SECTION
from warcourt.games.scythe.model.player import CHARACTER, FIRST_WORKER, Player
from warcourt.games.scythe.model.world import World, resources_on
from warcourt.games.scythe.rules.turn import open_sections


def workers_on(me: Player, hexes: Hexes) -> i64:
    workers: i64 = 0
    if hexes & me.worker_hexes:
        for worker in range(me.worker_count):
            workers += 1 if has(hexes, me.pieces[FIRST_WORKER + worker]) else 0
    return workers


def describe_dangers(
    row: Row, world: World, me: Player, rivals: vec[Rival], exposed: Hexes
) -> None:
    """Most rivals that have just moved cannot move again, which leaves a turn to step away."""
    pressed: Hexes = 0
    for rival in rivals:
        if world.rules.solo or has(open_sections(world, world.seats[rival.seat]), MOVE_SECTION):
            pressed |= rival.reach & exposed
    row.count("land at risk now", size(pressed), 4)
    row.count("fighters at risk now", size(pressed & me.fighter_hexes), 2)
    row.count("workers at risk now", workers_on(me, pressed), 6)
    row.count("resources at risk now", total_of(resources_on(world, pressed)), 8)
    # To drive workers home costs an attacker popularity.
    row.count("lone fighters at risk", size(exposed & ~me.worker_hexes & me.fighter_hexes), 2)


def describe_neighbours(
    row: Row, world: World, me: Player, rivals: vec[Rival], reach: Hexes, prey: Hexes
) -> None:
    near: i64 = 0
    hungry: i64 = 0
    weakest = rivals[0].strength
    explored: Hexes = 0
    lone: Hexes = 0
    for rival in rivals:
        player = world.seats[rival.seat]
        weakest = min(weakest, rival.strength)
        explored |= rival.explored
        lone |= player.fighter_hexes & ~player.worker_hexes
        if rival.reach & (reach | me.unit_hexes()):
            near += 1
            hungry += 1 if wants_combat(world, player) else 0
    contested = within(me, bit(me.pieces[CHARACTER]), 3) & explored & world.encounter_tokens
    row.count("rivals near", near, 3)
    row.count("hungry rivals near", hungry, 2)
    row.count("weakest rival", weakest, 11)
    row.count("encounters contested", size(contested), 2)
    row.count("lone prey", size(prey & lone), 2)
