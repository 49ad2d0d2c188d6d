"""The Automa's trackers and cards. A card is its printed number less one."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.core.bits import below, set_of
from warcourt.core.events import Json
from warcourt.games.scythe.components.board import hexes_named
from warcourt.games.scythe.components.factions import FACTION_NAMES
from warcourt.games.scythe.components.load import AUTOMA_DATA, MAT_DATA
from warcourt.games.scythe.components.mats import BOTTOMS, Mat

PLAYER_SEAT: Final = 0
AUTOMA_SEAT: Final = 1
NO_RECRUIT: Final = -1

# No card names the last: it stands in for Togawa's encounter move (AU39).
MOVES: Final = ["worker", "mech", "character", "encounter", "attack", "raid", "trap"]
WORKER_MOVE: Final = 0
MECH_MOVE: Final = 1
CHARACTER_MOVE: Final = 2
ENCOUNTER_MOVE: Final = 3
ATTACK_MOVE: Final = 4
RAID_MOVE: Final = 5
TRAP_MOVE: Final = 6


@final
@mypyc_attr(acyclic=True)
class Level:
    def __init__(self, data: Json) -> None:
        self.confined_until: i64 = data["confined_until"]
        # The set of the spaces that give a star. The first of them starts the second scheme.
        self.stars = set_of(data["stars"])
        self.second_scheme: i64 = data["stars"][0]
        self.last_space: i64 = data["stars"][-1]
        self.skips: bool = data.get("skips", False)
        self.all_moves: bool = data.get("all_moves", False)
        self.extra_coins: i64 = data.get("extra", {}).get("coins", 0)
        self.extra_power: i64 = data.get("extra", {}).get("power", 0)
        self.beaten_to_base: bool = data.get("beaten_to_base", False)


@final
@mypyc_attr(acyclic=True)
class Move:
    def __init__(self, data: Json) -> None:
        self.kind: i64 = MOVES.index(data["do"])
        self.min_power: i64 = data.get("min_power", 0)
        # The set of the factions that make it.
        factions = [data["faction"]] if "faction" in data else FACTION_NAMES
        self.factions = set_of([FACTION_NAMES.index(name) for name in factions])


@final
@mypyc_attr(acyclic=True)
class Gains:
    def __init__(self, common: dict[str, int], extra: dict[str, int]) -> None:
        total = {good: common.get(good, 0) + extra.get(good, 0) for good in [*common, *extra]}
        self.power: i64 = total.get("power", 0)
        self.coins: i64 = total.get("coins", 0)
        self.cards: i64 = total.get("combat_cards", 0)
        self.workers: i64 = total.get("workers", 0)
        self.fighters: i64 = total.get("fighters", 0)


@final
@mypyc_attr(acyclic=True)
class Scheme:
    """One half of a card."""

    def __init__(self, data: Json) -> None:
        self.moves = vec[Move]([Move(move) for move in data["moves"]])
        extras = data.get("faction_gain", {})
        # By faction.
        self.gains = vec[Gains](
            [Gains(data["gain"], extras.get(name, {})) for name in FACTION_NAMES]
        )
        self.recruit: i64 = BOTTOMS.index(data["recruit"]) if "recruit" in data else NO_RECRUIT


@final
@mypyc_attr(acyclic=True)
class AutomaCard:
    def __init__(self, data: Json) -> None:
        self.advances: bool = data["advance"]
        self.skip: bool = data["skip"]
        # By band of power.
        self.combat_power = vec[i64](data["combat"]["power"])
        self.combat_cards: i64 = data["combat"]["cards"]
        self.resources: i64 = data["resources"]
        self.first = Scheme(data["scheme_1"])
        self.second = Scheme(data["scheme_2"])


LEVEL_NAMES: Final[list[str]] = list(AUTOMA_DATA["levels"])
LEVELS: Final = {name: Level(AUTOMA_DATA["levels"][name]) for name in LEVEL_NAMES}
AUTOMA_CARDS: Final = vec[AutomaCard]([AutomaCard(data) for data in AUTOMA_DATA["cards"]])
AUTOMA_DECK: Final = below(len(AUTOMA_CARDS))
MOST_AUTOMA_CARDS: Final[i64] = max([card["combat"]["cards"] for card in AUTOMA_DATA["cards"]])
_BANDS: Final[list[Json]] = AUTOMA_DATA["power_bands"]
# By power, and by faction.
BAND_OF: Final = vec[i64](
    [index for index, band in enumerate(_BANDS) for _ in range(band["min"], band["max"] + 1)]
)
HOME_REGIONS: Final = vec[i64](
    [hexes_named(AUTOMA_DATA["home_region"][name]) for name in FACTION_NAMES]
)

_BLANK_COLUMNS: Final = [
    {"top": column["top"], "cost": 0, "slots": 0, "coins": 0}
    for column in MAT_DATA["mats"][0]["columns"]
]
# The Automa has no player mat. This blank one, whose index is -1, holds what it starts with.
NO_MAT: Final = Mat(
    {
        "id": "",
        "order": 0,
        "set": "base",
        "coins": AUTOMA_DATA["start"]["coins"],
        "popularity": AUTOMA_DATA["start"]["popularity"],
        "objectives": 0,
        "columns": _BLANK_COLUMNS,
    }
)
