"""Which stars the track still pays a player for, and how much of the way to each is done."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.bots.scythe.reach import FAR, distance
from warcourt.core.actions import unknown_kind
from warcourt.core.bits import below, bit, has, lowest, pop_lowest, size
from warcourt.games.scythe.components import triumphs
from warcourt.games.scythe.components.board import FACTORY
from warcourt.games.scythe.components.cards import NO_CARD
from warcourt.games.scythe.components.goods import Tally, total_of
from warcourt.games.scythe.model.player import CHARACTER, Player
from warcourt.games.scythe.model.world import World
from warcourt.games.scythe.rules.stars import has_slot

# By bottom action.
BOTTOM_STARS: Final = vec[i64](
    [triumphs.UPGRADES_STAR, triumphs.MECHS_STAR, triumphs.STRUCTURES_STAR, triumphs.RECRUITS_STAR]
)
# The set of the triumphs that give a player one star at most, for reaching a count.
COUNTED: Final[i64] = below(len(triumphs.TRIUMPHS)) & ~(
    bit(triumphs.OBJECTIVE_STAR) | bit(triumphs.COMBAT_STAR) | bit(triumphs.TRACKER_STAR)
)
# Standing beside an encounter or the Factory counts as nearly this much of having been there.
_NEARLY: Final = 0.7


def count_toward(me: Player, triumph: i64, stock: Tally) -> i64:
    if triumph == triumphs.UPGRADES_STAR:
        return size(me.upgrades)
    if triumph == triumphs.MECHS_STAR:
        return size(me.mechs)
    if triumph == triumphs.STRUCTURES_STAR:
        return size(me.structure_hexes)
    if triumph == triumphs.RECRUITS_STAR:
        return size(me.recruits)
    if triumph == triumphs.WORKERS_STAR:
        return me.worker_count
    if triumph == triumphs.POPULARITY_STAR:
        return me.popularity
    if triumph == triumphs.POWER_STAR:
        return me.power
    if triumph == triumphs.ENCOUNTERS_STAR:
        return me.encounters
    if triumph == triumphs.FACTORY_STAR:
        return 0 if me.factory_card == NO_CARD else 1
    if triumph == triumphs.RESOURCES_STAR:
        return total_of(stock)
    if triumph == triumphs.CARDS_STAR:
        return total_of(me.hand)
    raise unknown_kind("a triumph", triumph)


def lack(world: World, me: Player, triumph: i64, stock: Tally) -> i64:
    return max(world.rules.track.needs[triumph] - count_toward(me, triumph, stock), i64(0))


def sought_stars(world: World, me: Player, stock: Tally) -> i64:
    """The counted triumphs that can still pay. Of two that share a slot, only the nearer."""
    sought: i64 = 0
    left = COUNTED
    while left:
        triumph, left = pop_lowest(left)
        if has_slot(world, me, triumph):
            twin = sought & world.rules.track.rivals[triumph]
            if not twin or lack(world, me, triumph, stock) < lack(world, me, lowest(twin), stock):
                sought = sought & ~twin | bit(triumph)
    if lack(world, me, triumphs.ENCOUNTERS_STAR, stock) > size(world.encounter_tokens):
        sought &= ~bit(triumphs.ENCOUNTERS_STAR)
    return sought


def steps_to_site(world: World, me: Player, triumph: i64) -> i64:
    """From the character to the next encounter, or to the Factory."""
    sites = bit(FACTORY) if triumph == triumphs.FACTORY_STAR else world.encounter_tokens
    return distance(me, me.pieces[CHARACTER], sites)


def share_done(world: World, me: Player, triumph: i64, stock: Tally) -> float:
    """From 0 to 1."""
    if has(me.triumphs, triumph):
        return 1.0
    done = float(count_toward(me, triumph, stock))
    if triumph in (triumphs.ENCOUNTERS_STAR, triumphs.FACTORY_STAR):
        done += _NEARLY * float(FAR - steps_to_site(world, me, triumph)) / float(FAR)
    return min(done / float(world.rules.track.needs[triumph]), 1.0)
