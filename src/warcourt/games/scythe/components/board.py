"""The map. A hex is an index, territories first, then home bases; sets of hexes are bit sets."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.core.bits import below, bit, listed, pop_lowest, set_of
from warcourt.core.events import Json
from warcourt.games.scythe.components.goods import GOODS
from warcourt.games.scythe.components.load import BOARD_DATA

Hex = i64
Hexes = i64

NOWHERE: Final = -1
MAX_POWER: Final[i64] = BOARD_DATA["tracks"]["power_max"]
MAX_POPULARITY: Final[i64] = BOARD_DATA["tracks"]["popularity_max"]
MAX_DIAL: Final[i64] = BOARD_DATA["combat"]["max_dial"]

_TERRITORY_DATA: Final[list[Json]] = BOARD_DATA["territories"]
_HEX_DATA: Final[list[Json]] = _TERRITORY_DATA + BOARD_DATA["home_bases"]
TERRITORY_COUNT: Final[i64] = len(_TERRITORY_DATA)
HEX_COUNT: Final[i64] = len(_HEX_DATA)
TERRITORIES: Final = below(TERRITORY_COUNT)
HEX_NAMES: Final[list[str]] = [entry["id"] for entry in _HEX_DATA]
TERRITORY_NAMES: Final = HEX_NAMES[:TERRITORY_COUNT]
_AT: Final = {(entry["q"], entry["r"]): index for index, entry in enumerate(_HEX_DATA)}
_Q: Final = vec[i64]([entry["q"] for entry in _HEX_DATA])
_R: Final = vec[i64]([entry["r"] for entry in _HEX_DATA])
_AXES: Final = [(1, 0), (0, 1), (-1, 1)]


def hexes_named(names: list[str]) -> Hexes:
    return set_of([HEX_NAMES.index(name) for name in names])


def names_of(hexes: Hexes) -> list[str]:
    return [HEX_NAMES[at] for at in listed(hexes)]


def marked(*features: str) -> Hexes:
    """The territories of any of these terrains, or with a printed "tunnel" or "encounter"."""
    return hexes_named(
        [
            entry["id"]
            for entry in _TERRITORY_DATA
            if any(entry["terrain"] == feature or entry.get(feature) for feature in features)
        ]
    )


FACTORY: Final[i64] = HEX_NAMES.index(BOARD_DATA["factory"])
LAKES: Final[i64] = marked("lake")
LAND: Final[i64] = TERRITORIES & ~LAKES
FARMS: Final[i64] = marked("farm")
MOUNTAINS: Final[i64] = marked("mountain")
VILLAGES: Final[i64] = marked("village")
TUNNELS: Final[i64] = marked("tunnel")
ENCOUNTER_SITES: Final[i64] = marked("encounter")
PRODUCTIVE: Final[i64] = marked(*BOARD_DATA["production"])


def _towards(index: int, dq: int, dr: int) -> int:
    return _AT.get((_HEX_DATA[index]["q"] + dq, _HEX_DATA[index]["r"] + dr), NOWHERE)


def _neighbours(index: int) -> Hexes:
    around = [_towards(index, dq * sign, dr * sign) for dq, dr in _AXES for sign in (1, -1)]
    return set_of([other for other in around if other != NOWHERE]) & TERRITORIES


def _across_rivers(name: str) -> Hexes:
    banks = [bank for river in BOARD_DATA["rivers"] if name in river for bank in river]
    return hexes_named(banks) & ~hexes_named([name]) & TERRITORIES


def _yield_of(entry: Json) -> int:
    product = BOARD_DATA["production"].get(entry["terrain"])
    return NOWHERE if product is None else GOODS.index(product.replace("worker", "workers"))


# By hex: the territories beside it, those of them behind a river, and those reached on foot.
ADJACENT: Final = vec[i64]([_neighbours(index) for index in range(HEX_COUNT)])
ACROSS_RIVER: Final = vec[i64]([_across_rivers(name) for name in HEX_NAMES])
ON_FOOT: Final = vec[i64]([ADJACENT[at] & LAND & ~ACROSS_RIVER[at] for at in range(HEX_COUNT)])
YIELD: Final = vec[i64]([_yield_of(entry) for entry in _TERRITORY_DATA])
# By axis * HEX_COUNT + hex: the next hex in a straight line, or NOWHERE.
NEXT_IN_LINE: Final = vec[i64](
    [_towards(index, dq, dr) for dq, dr in _AXES for index in range(HEX_COUNT)]
)


def is_territory(at: Hex) -> bool:
    return at < TERRITORY_COUNT


def hexes_apart(one: Hex, other: Hex) -> i64:
    """As the crow flies."""
    q, r = _Q[one] - _Q[other], _R[one] - _R[other]
    return max(max(max(q, -q), max(r, -r)), max(q + r, -q - r))


def only(at: Hex) -> Hexes:
    """The set of this one hex; empty for NOWHERE."""
    return i64(0) if at == NOWHERE else bit(at)


def adjacent_to_any(hexes: Hexes) -> Hexes:
    around: Hexes = 0
    while hexes:
        at, hexes = pop_lowest(hexes)
        around |= ADJACENT[at]
    return around
