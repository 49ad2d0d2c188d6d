"""What another triumph track adds to the worth that the network, trained on the standard one, sees.

Progress toward a star that is new to the network gains, and toward one that no longer pays loses.
"""

from typing import Final

from mypy_extensions import i64

from warcourt.bots.scythe.track import COUNTED, share_done, sought_stars
from warcourt.bots.scythe.value.results import COIN
from warcourt.core.bits import has, pop_lowest
from warcourt.games.scythe.components.triumphs import TRACKS
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.world import World, controlled, resources_on

_STANDARD: Final = TRACKS["standard"]
# For the whole way to a star. A part of it counts by its square, so one star is finished first.
# Much more than this wins the star and loses the game.
_NEW: Final = 10 * COIN
_VOID: Final = 4 * COIN


def track_worth(world: World, me: Player) -> float:
    stock = resources_on(world, controlled(world, me))
    paying = sought_stars(world, me, stock) | me.triumphs
    needs = world.rules.track.needs
    worth = 0.0
    left: i64 = COUNTED
    while left:
        triumph, left = pop_lowest(left)
        if not has(paying, triumph):
            weight = -_VOID if _STANDARD.pays(triumph) else 0.0
        elif _STANDARD.pays(triumph) and _STANDARD.needs[triumph] == needs[triumph]:
            continue
        else:
            weight = _NEW
        share = share_done(world, me, triumph, stock)
        worth += weight * share * share
    return worth
