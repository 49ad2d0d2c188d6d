"""The triumph track (S55, RF2-RF12)."""

from mypy_extensions import i64

from warcourt.core.bits import bit, has, listed, size
from warcourt.core.state import NOBODY
from warcourt.games.scythe.components.board import ENCOUNTER_SITES
from warcourt.games.scythe.components.cards import NO_CARD
from warcourt.games.scythe.components.factions import DOMINATE
from warcourt.games.scythe.components.goods import total_of
from warcourt.games.scythe.components.triumphs import (
    CARDS_STAR,
    COMBAT_STAR,
    ENCOUNTERS_STAR,
    FACTORY_STAR,
    OBJECTIVE_STAR,
    POWER_STAR,
    RESOURCES_STAR,
    TRACKER_STAR,
    TRIUMPHS,
)
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.world import World, controlled, resources_on, tell, tell_ability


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
        and has_slot(world, me, triumph)
    )


def has_slot(world: World, me: Player, triumph: i64) -> bool:
    """Whether the track has a slot for a triumph that this player has not filled."""
    track = world.rules.track
    if triumph == COMBAT_STAR:
        return me.combat_stars < track.slots[triumph]
    if triumph == OBJECTIVE_STAR:
        return size(me.revealed) < track.slots[triumph]
    return track.pays(triumph) and not me.triumphs & track.rivals[triumph]


def dominates(world: World, me: Player, triumph: i64) -> bool:
    """Whether this player needs no slot for a triumph."""
    return me.can(DOMINATE) and has(world.rules.dominated, triumph)


def reach_count(world: World, me: Player, triumph: i64, count: i64) -> None:
    if earns_star(world, me, triumph, count):
        me.triumphs |= bit(triumph)
        place_star(world, me, triumph)


def combat_slots_left(world: World, me: Player) -> i64:
    return max(world.rules.track.slots[COMBAT_STAR] - me.combat_stars, i64(0))


def win_combat_star(world: World, me: Player) -> None:
    if combat_slots_left(world, me) == 0:
        if not dominates(world, me, COMBAT_STAR):
            return
        tell_ability(world, me, "dominate")
    me.combat_stars += 1
    place_star(world, me, COMBAT_STAR)


def resolve_encounter(world: World, me: Player) -> None:
    if not world.rules.standard_track:
        me.encounters = min(me.encounters + 1, size(ENCOUNTER_SITES))
        reach_count(world, me, ENCOUNTERS_STAR, me.encounters)


def _resources_held(world: World, me: Player) -> i64:
    return total_of(resources_on(world, controlled(world, me)))


def watch_counts(world: World) -> None:
    """The stars for a hand (RF11) and for resources (RF10), in turn order from the active seat."""
    me = world.seats[world.active]
    if has(world.rules.track.in_own_turn, CARDS_STAR):
        reach_count(world, me, CARDS_STAR, total_of(me.hand))
    for _ in range(world.players):
        if has_slot(world, me, RESOURCES_STAR):
            reach_count(world, me, RESOURCES_STAR, _resources_held(world, me))
        me = world.seats[me.left]


def place_closing_stars(world: World, me: Player) -> None:
    """Those that come as a player's turn ends (RF9, RF11)."""
    due = world.rules.track.at_turn_end
    if has(due, FACTORY_STAR) and me.factory_card != NO_CARD:
        reach_count(world, me, FACTORY_STAR, 1)
    if has(due, CARDS_STAR):
        reach_count(world, me, CARDS_STAR, total_of(me.hand))


def open_triumphs(world: World, me: Player) -> list[str]:
    """The triumphs that can still give this player a star."""
    if me.is_automa():
        earned = [each for each in (POWER_STAR, COMBAT_STAR) if has_slot(world, me, each)]
        return [TRIUMPHS[triumph] for triumph in [*earned, TRACKER_STAR]]
    return [
        name
        for triumph, name in enumerate(TRIUMPHS)
        if has_slot(world, me, triumph) or dominates(world, me, triumph)
    ]


def triumph_counts(world: World, me: Player) -> dict[str, int]:
    """How far a player has come toward the standard triumphs, and any others that pay."""
    counts: list[int] = [
        size(me.upgrades),
        size(me.mechs),
        size(me.structure_hexes),
        size(me.recruits),
        me.worker_count,
        me.popularity,
        me.power,
        size(me.revealed),
        me.combat_stars,
        me.encounters,
        int(me.factory_card != NO_CARD),
        _resources_held(world, me),
        total_of(me.hand),
    ]
    return {
        TRIUMPHS[triumph]: count
        for triumph, count in enumerate(counts)
        if triumph <= COMBAT_STAR or world.rules.track.pays(triumph)
    }


def tracker_stars(me: Player) -> i64:
    return me.stars - size(me.triumphs) - size(me.revealed) - me.combat_stars


def star_names(me: Player) -> list[str]:
    single = [TRIUMPHS[triumph] for triumph in listed(me.triumphs)]
    names = single + ["objective"] * size(me.revealed) + ["combat"] * me.combat_stars
    return names + ["tracker"] * tracker_stars(me) if me.is_automa() else names
