"""What the network is told in place of things that it was not trained on."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.games.scythe.components.cards import FACTORY_CARD_COUNT, OBJECTIVE_COUNT
from warcourt.games.scythe.components.triumphs import COMBAT_STAR, TRACKS
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.world import World
from warcourt.games.scythe.rules.stars import combat_slots_left, dominates

_USUAL_COMBAT_SLOTS: Final[i64] = TRACKS["standard"].slots[COMBAT_STAR]


def _by_number(count: int, nearest: dict[int, int]) -> vec[i64]:
    return vec[i64]([nearest.get(number, number) for number in range(count + 1)])


# By printed number, 0 for none: the card itself, or for a promotional one the most like it.
# A new card that is not listed counts as the average of its deck.
FACTORY_STAND_INS: Final = _by_number(
    FACTORY_CARD_COUNT, {13: 7, 14: 4, 15: 6, 16: 5, 17: 9, 18: 2}
)
OBJECTIVE_STAND_INS: Final = _by_number(OBJECTIVE_COUNT, {24: 13, 26: 10})


def usual_combat_stars(world: World, me: Player) -> i64:
    """The number that would leave it as hungry for combat on the standard track."""
    if world.rules.standard_track or dominates(world, me, COMBAT_STAR):
        return me.combat_stars
    return _USUAL_COMBAT_SLOTS - combat_slots_left(world, me)
