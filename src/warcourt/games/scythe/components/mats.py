"""The seven player mats, and the actions printed on all of them."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.core.events import Json
from warcourt.games.scythe.components.cards import Cost, by_asset
from warcourt.games.scythe.components.factions import MAX_WORKERS
from warcourt.games.scythe.components.goods import GOODS
from warcourt.games.scythe.components.load import MAT_DATA

# A section goes by its top action, and so does the structure stored under it.
SECTIONS: Final = ["move", "trade", "produce", "bolster", "factory"]
NO_SECTION: Final = -1
MOVE_SECTION: Final = 0
TRADE_SECTION: Final = 1
PRODUCE_SECTION: Final = 2
BOLSTER_SECTION: Final = 3
FACTORY_SECTION: Final = 4

STRUCTURES: Final = ["mine", "armory", "mill", "monument"]
MINE: Final = 0
ARMORY: Final = 1
MILL: Final = 2
MONUMENT: Final = 3

# A bottom action's main benefit is the good UPGRADE + its index here.
BOTTOMS: Final = ["upgrade", "deploy", "build", "enlist"]
UPGRADE_BOTTOM: Final = 0
DEPLOY_BOTTOM: Final = 1
BUILD_BOTTOM: Final = 2
ENLIST_BOTTOM: Final = 3

# What the top actions give to choose from, and the section of each.
TOP_OPTIONS: Final = ["move", "coins", "resources", "popularity", "produce", "power", "cards"]
TOP_MOVE: Final = 0
TOP_COINS: Final = 1
TOP_RESOURCES: Final = 2
TOP_POPULARITY: Final = 3
TOP_PRODUCE: Final = 4
TOP_POWER: Final = 5
TOP_CARDS: Final = 6
SECTION_OF_TOP: Final = [
    MOVE_SECTION, MOVE_SECTION, TRADE_SECTION, TRADE_SECTION, PRODUCE_SECTION,
    BOLSTER_SECTION, BOLSTER_SECTION,
]  # fmt: skip

CUBES: Final = ["move", "coins", "popularity", "produce", "power", "cards"]
MOVE_CUBE: Final = 0
COINS_CUBE: Final = 1
POPULARITY_CUBE: Final = 2
PRODUCE_CUBE: Final = 3
POWER_CUBE: Final = 4
CARDS_CUBE: Final = 5

STRUCTURE_COUNT: Final[i64] = len(STRUCTURES)
BOTTOM_COUNT: Final[i64] = len(BOTTOMS)
CUBE_COUNT: Final[i64] = len(CUBES)

BANNED_PAIRS: Final[list[tuple[str, str]]] = [
    (pair[0], pair[1]) for pair in MAT_DATA["banned_pairs"]
]
ARMORY_POWER: Final[i64] = MAT_DATA["structures"]["armory"]["power"]
MONUMENT_POPULARITY: Final[i64] = MAT_DATA["structures"]["monument"]["popularity"]
MILL_WORKERS: Final[i64] = MAT_DATA["structures"]["mill"]["workers"]


@final
@mypyc_attr(acyclic=True)
class Mat:
    def __init__(self, data: Json) -> None:
        columns: list[Json] = data["columns"]
        tops = [column["top"] for column in columns]
        self.name: str = data["id"]
        # The lowest in play starts.
        self.index: i64 = data["order"] - 1
        self.is_invader: bool = data["set"] == "invaders"
        self.popularity: i64 = data["popularity"]
        self.coins: i64 = data["coins"]
        self.objectives: i64 = data["objectives"]
        self.bottom_under = vec[i64](
            [tops.index(section) for section in SECTIONS[:FACTORY_SECTION]]
        )
        # By bottom action.
        self.costs = vec[i64]([column["cost"] for column in columns])
        self.slots = vec[i64]([column["slots"] for column in columns])
        self.rewards = vec[i64]([column["coins"] for column in columns])


def _produce_cost(workers: int) -> Cost:
    bands = MAT_DATA["top"]["produce"]["cost_by_workers"]
    return Cost(next(band["cost"] for band in bands if workers <= band["max"]))


def _top_option(section: str, gain: str) -> Json:
    options: list[Json] = MAT_DATA["top"][section]["options"]
    return next(option for option in options if option["gain"] == gain)


MATS: Final = [Mat(data) for data in MAT_DATA["mats"]]
MAT_NAMES: Final = [mat.name for mat in MATS]

TRADE_COST: Final = Cost(MAT_DATA["top"]["trade"]["cost"])
BOLSTER_COST: Final = Cost(MAT_DATA["top"]["bolster"]["cost"])
NO_COST: Final = Cost({})
# By the number of workers off the mat.
PRODUCE_COSTS: Final = [_produce_cost(workers) for workers in range(int(MAX_WORKERS) + 1)]
TRADED_RESOURCES: Final[i64] = _top_option("trade", "resources")["base"]
_CUBE_OPTIONS: Final = [
    _top_option("move", "units"),
    _top_option("move", "coins"),
    _top_option("trade", "popularity"),
    _top_option("produce", "territories"),
    _top_option("bolster", "power"),
    _top_option("bolster", "combat_cards"),
]
# By cube: the benefit while the cube covers its box, and once it has been moved.
TOP_AMOUNTS: Final = vec[i64]([option["base"] for option in _CUBE_OPTIONS])
UPGRADED_AMOUNTS: Final = vec[i64]([option["upgraded"] for option in _CUBE_OPTIONS])

# By bottom action: the resource that pays for it, and what its recruit gives.
BOTTOM_RESOURCES: Final = vec[i64](
    [GOODS.index(MAT_DATA["bottom"][name]["resource"]) for name in BOTTOMS]
)
RECRUIT_GOODS: Final = vec[i64](
    [GOODS.index(next(iter(MAT_DATA["bottom"][name]["ongoing"]))) for name in BOTTOMS]
)
RECRUIT_AMOUNTS: Final = vec[i64](
    [next(iter(MAT_DATA["bottom"][name]["ongoing"].values())) for name in BOTTOMS]
)
ENLIST_BONUSES: Final = by_asset(MAT_DATA["enlist"]["one_time"])
