"""A liking for some things over others, which lasts a whole game. It varies a bot's strategy."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.core.bits import pop_lowest
from warcourt.core.rng import Rng
from warcourt.games.scythe.components.cards import NO_CARD
from warcourt.games.scythe.components.factions import MECH_COUNT
from warcourt.games.scythe.components.mats import BOTTOM_COUNT, CUBE_COUNT, STRUCTURE_COUNT
from warcourt.games.scythe.model.player import FIRST_MECH, Player

# What a player may have, each a bit: cubes, mechs, recruits, structures, and a Factory card.
_MECHS: Final[i64] = CUBE_COUNT
_RECRUITS: Final[i64] = _MECHS + MECH_COUNT
_STRUCTURES: Final[i64] = _RECRUITS + BOTTOM_COUNT
_FACTORY_CARD: Final[i64] = _STRUCTURES + STRUCTURE_COUNT


@final
@mypyc_attr(acyclic=True)
class Taste:
    def __init__(self, things: list[float], worker: float, popularity: float, power: float) -> None:
        self._things = vec[float](things)
        self._worker = worker
        self._popularity = popularity
        self._power = power

    def worth(self, me: Player) -> float:
        things = me.upgrades | (me.mechs >> FIRST_MECH) << _MECHS | me.recruits << _RECRUITS
        for structure in range(STRUCTURE_COUNT):
            if me.structure(structure):
                things |= 1 << (_STRUCTURES + structure)
        if me.factory_card != NO_CARD:
            things |= 1 << _FACTORY_CARD
        worth = self._worker * float(me.worker_count)
        worth += self._popularity * float(me.popularity) + self._power * float(me.power)
        while things:
            thing, things = pop_lowest(things)
            worth += self._things[thing]
        return worth


def _about(rng: Rng, spread: float) -> float:
    """Around zero, with this standard deviation."""
    return 2.0 * spread * (rng.fraction() + rng.fraction() + rng.fraction() - 1.5)


def random_taste(rng: Rng, spread: float) -> Taste:
    """`spread` is the usual liking for one upgrade, mech, recruit or structure."""
    things: list[float] = []
    for count in (CUBE_COUNT, i64(MECH_COUNT), BOTTOM_COUNT, STRUCTURE_COUNT):
        for_the_kind = _about(rng, 0.8 * spread)
        things += [for_the_kind + _about(rng, 0.6 * spread) for _ in range(count)]
    things.append(_about(rng, 2.0 * spread))
    return Taste(
        things, _about(rng, 0.6 * spread), _about(rng, 0.2 * spread), _about(rng, 0.1 * spread)
    )
