"""Scythe's action table. An action is the first id of its family plus an offset."""

from itertools import combinations_with_replacement, product
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.core.actions import ActionTable
from warcourt.games.scythe.components.board import HEX_NAMES, TERRITORY_NAMES
from warcourt.games.scythe.components.cards import FACTORY_CARD_COUNT, OBJECTIVE_COUNT
from warcourt.games.scythe.components.factions import FACTION_NAMES
from warcourt.games.scythe.components.goods import ASSETS, RESOURCES, cards_worth
from warcourt.games.scythe.components.mats import BOTTOMS, CUBES, SECTIONS, STRUCTURES

MAX_PLAYERS: Final = 7
MAX_DIAL: Final = 7
MAX_AMOUNT: Final = 9
MAX_GIFT: Final = 10
MAX_BID: Final = 50
# Five fighters, and one more card for People's Army or Suiton.
MAX_COMMITTED: Final = 6

UNIT_KINDS: Final = ["character", "mech", "worker"]
TOP_OPTIONS: Final = ["move", "coins", "resources", "popularity", "produce", "power", "cards"]

ACTIONS: Final = ActionTable()


def _family(word: str, *parts: list[str]) -> i64:
    return ACTIONS.add([":".join([word, *choice]) for choice in product(*parts)])


def _numbers(first: int, last: int) -> list[str]:
    return [str(number) for number in range(first, last + 1)]


_CARD_SETS: Final = [
    list(values)
    for count in range(MAX_COMMITTED + 1)
    for values in combinations_with_replacement(range(2, 6), count)
]
# By offset from COMMIT_CARDS, smaller sets first.
CARD_SETS: Final = vec[i64]([cards_worth(values) for values in _CARD_SETS])

SECTION: Final[i64] = _family("section", SECTIONS)
TOP_MOVE: Final[i64] = _family("top", TOP_OPTIONS)
TOP_COINS: Final[i64] = TOP_MOVE + 1
TOP_RESOURCES: Final[i64] = TOP_MOVE + 2
TOP_POPULARITY: Final[i64] = TOP_MOVE + 3
TOP_PRODUCE: Final[i64] = TOP_MOVE + 4
TOP_POWER: Final[i64] = TOP_MOVE + 5
TOP_CARDS: Final[i64] = TOP_MOVE + 6
TOP_FACTORY: Final[i64] = _family("top:factory", _numbers(1, 2))
BOTTOM: Final[i64] = _family("bottom")
END_TURN: Final[i64] = _family("end_turn")
PICK_UNIT: Final[i64] = _family("unit", UNIT_KINDS, HEX_NAMES)
STEP_TO: Final[i64] = _family("to", HEX_NAMES)
# One of a resource; every resource there; a worker that may still move; one that has moved.
LOAD: Final[i64] = _family("load", [*RESOURCES, "all", "worker", "moved_worker"])
LOAD_ALL: Final[i64] = LOAD + 4
LOAD_WORKER: Final[i64] = LOAD + 5
LOAD_MOVED_WORKER: Final[i64] = LOAD + 6
PRODUCE_AT: Final[i64] = _family("produce", TERRITORY_NAMES)
GAIN_AT: Final[i64] = _family("gain", RESOURCES, TERRITORY_NAMES)
PAY_FROM: Final[i64] = _family("pay", TERRITORY_NAMES)
DISCARD_CARD: Final[i64] = _family("discard", _numbers(2, 5))
UPGRADE_CUBE: Final[i64] = _family("upgrade", CUBES, BOTTOMS)
DEPLOY_AT: Final[i64] = _family("deploy", _numbers(1, 4), TERRITORY_NAMES)
BUILD_AT: Final[i64] = _family("build", STRUCTURES, TERRITORY_NAMES)
ENLIST_RECRUIT: Final[i64] = _family("enlist", BOTTOMS, ASSETS)
OPTION: Final[i64] = _family("option", _numbers(1, 3))
KEEP_FACTORY_CARD: Final[i64] = _family("factory", _numbers(1, FACTORY_CARD_COUNT))
FIGHT_AT: Final[i64] = _family("fight", TERRITORY_NAMES)
USE_ABILITY: Final[i64] = _family("ability")
SET_DIAL: Final[i64] = _family("dial", _numbers(0, MAX_DIAL))
COMMIT_CARDS: Final[i64] = _family(
    "cards", ["+".join([str(value) for value in values]) or "none" for values in _CARD_SETS]
)
RETREAT_TO: Final[i64] = _family("retreat", HEX_NAMES)
PLACE_FLAG: Final[i64] = _family("flag")
PLACE_TRAP: Final[i64] = _family("trap", ASSETS)
REARM_TRAP: Final[i64] = _family("rearm")
TAKE_AMOUNT: Final[i64] = _family("amount", _numbers(0, MAX_AMOUNT))
PARTIAL: Final[i64] = _family("partial")
DONE: Final[i64] = _family("done")
REVEAL_OBJECTIVE: Final[i64] = _family("objective", _numbers(1, OBJECTIVE_COUNT))
GIFT: Final[i64] = _family("gift", _numbers(0, MAX_PLAYERS - 1), _numbers(1, MAX_GIFT))
PLACE_BID: Final[i64] = _family("bid", FACTION_NAMES, _numbers(0, MAX_BID))
