"""The triumph track (S55)."""

from mypy_extensions import i64

from warcourt.core.bits import bit, has, listed, size
from warcourt.core.state import NOBODY
from warcourt.games.scythe.components.factions import DOMINATE
from warcourt.games.scythe.components.triumphs import COMBAT_STAR, TRIUMPHS
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.world import World, tell, tell_ability


def is_one_star_short(world: World, me: Player) -> bool:
    """Whether this player's next star ends the game."""
    return world.rules.ends_at(me.stars + 1) and not world.rules.ends_at(me.stars)


def place_star(world: World, me: Player, triumph: i64) -> None:
    if is_one_star_short(world, me):
        world.closer = me.seat
    me.stars += 1
    if world.log is not None:
        tell(world, "star", {"seat": me.seat, "triumph": TRIUMPHS[triumph], "stars": me.stars})


def earns_star(world: World, me: Player, triumph: i64, count: i64) -> bool:
    """Whether a count earns the one star of a triumph. None is placed after a sixth (S75)."""
    return (
        count >= world.rules.track.needs[triumph]
        and world.closer == NOBODY
        and not has(me.triumphs, triumph)
    )


def reach_count(world: World, me: Player, triumph: i64, count: i64) -> None:
    if earns_star(world, me, triumph, count):
        me.triumphs |= bit(triumph)
        place_star(world, me, triumph)


def combat_slots_left(world: World, me: Player) -> i64:
    return max(world.rules.track.slots[COMBAT_STAR] - me.combat_stars, i64(0))


def win_combat_star(world: World, me: Player) -> None:
    if combat_slots_left(world, me) == 0:
        if not me.can(DOMINATE):
            return
        tell_ability(world, me, "dominate")
    me.combat_stars += 1
    place_star(world, me, COMBAT_STAR)


def triumph_counts(me: Player) -> dict[str, int]:
    """How far a player has come toward each triumph."""
    return {
        "upgrades": size(me.upgrades),
        "mechs": size(me.mechs),
        "structures": size(me.structure_hexes),
        "recruits": size(me.recruits),
        "workers": me.worker_count,
        "popularity": me.popularity,
        "power": me.power,
        "objective": size(me.revealed),
        "combat": me.combat_stars,
    }


def star_names(me: Player) -> list[str]:
    single = [TRIUMPHS[triumph] for triumph in listed(me.triumphs)]
    return single + ["objective"] * size(me.revealed) + ["combat"] * me.combat_stars
