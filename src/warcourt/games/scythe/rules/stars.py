"""The triumph track (S55)."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.bits import bit, has, listed, size
from warcourt.core.state import NOBODY
from warcourt.games.scythe.components.factions import DOMINATE
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.world import World, tell, tell_ability

TRIUMPHS: Final = [
    "upgrades", "mechs", "structures", "recruits", "workers", "popularity", "power",
    "objective", "combat",
]  # fmt: skip
UPGRADES_STAR: Final = 0
MECHS_STAR: Final = 1
STRUCTURES_STAR: Final = 2
RECRUITS_STAR: Final = 3
WORKERS_STAR: Final = 4
POPULARITY_STAR: Final = 5
POWER_STAR: Final = 6
OBJECTIVE_STAR: Final = 7
COMBAT_STAR: Final = 8

LAST_STAR: Final = 6
COMBAT_STAR_LIMIT: Final = 2


def place_star(world: World, me: Player, triumph: i64) -> None:
    me.stars += 1
    if me.stars == LAST_STAR:
        world.closer = me.seat
    if world.log is not None:
        tell(world, "star", {"seat": me.seat, "triumph": TRIUMPHS[triumph], "stars": me.stars})


def achieve(world: World, me: Player, triumph: i64) -> None:
    """Place the one star of a triumph, unless it is placed or a sixth star is (S75)."""
    if world.closer == NOBODY and not has(me.triumphs, triumph):
        me.triumphs |= bit(triumph)
        place_star(world, me, triumph)


def win_combat_star(world: World, me: Player) -> None:
    if me.combat_stars >= COMBAT_STAR_LIMIT:
        if not me.can(DOMINATE):
            return
        tell_ability(world, me, "dominate")
    me.combat_stars += 1
    place_star(world, me, COMBAT_STAR)


def star_names(me: Player) -> list[str]:
    single = [TRIUMPHS[triumph] for triumph in listed(me.triumphs)]
    return single + ["objective"] * size(me.revealed) + ["combat"] * me.combat_stars
