"""The seven factions. A set of abilities is the sum of their flags."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.core.bits import listed
from warcourt.core.events import Json
from warcourt.games.scythe.components.board import HEX_NAMES, hexes_named, marked
from warcourt.games.scythe.components.load import FACTION_DATA

ABILITY_NAMES: Final = [
    "swim", "relentless", "coercion", "dominate", "meander", "exalt", "maifuku",
    "riverwalk", "speed", "seaworthy", "submerge", "township", "underpass", "wayfare", "burrow",
    "rally", "toka", "shinobi", "suiton",
    "artillery", "disarm", "sword", "shield", "ronin", "peoples_army", "scout", "camaraderie",
]  # fmt: skip
SWIM: Final = 1 << 0
RELENTLESS: Final = 1 << 1
COERCION: Final = 1 << 2
DOMINATE: Final = 1 << 3
MEANDER: Final = 1 << 4
EXALT: Final = 1 << 5
MAIFUKU: Final = 1 << 6
RIVERWALK: Final = 1 << 7
SPEED: Final = 1 << 8
SEAWORTHY: Final = 1 << 9
SUBMERGE: Final = 1 << 10
TOWNSHIP: Final = 1 << 11
UNDERPASS: Final = 1 << 12
WAYFARE: Final = 1 << 13
BURROW: Final = 1 << 14
RALLY: Final = 1 << 15
TOKA: Final = 1 << 16
SHINOBI: Final = 1 << 17
SUITON: Final = 1 << 18
ARTILLERY: Final = 1 << 19
DISARM: Final = 1 << 20
SWORD: Final = 1 << 21
SHIELD: Final = 1 << 22
RONIN: Final = 1 << 23
PEOPLES_ARMY: Final = 1 << 24
SCOUT: Final = 1 << 25
CAMARADERIE: Final = 1 << 26

MECH_COUNT: Final[i64] = FACTION_DATA["pieces"]["mechs"]
MAX_WORKERS: Final[i64] = FACTION_DATA["pieces"]["workers"]
STAR_COUNT: Final[i64] = FACTION_DATA["pieces"]["stars"]

_FIGURES: Final[Json] = FACTION_DATA["abilities"]
SPEED_STEPS: Final[i64] = _FIGURES["speed"]["extra_steps"]
SUITON_CARDS: Final[i64] = _FIGURES["suiton"]["extra_cards"]
PEOPLES_ARMY_CARDS: Final[i64] = _FIGURES["peoples_army"]["extra_cards"]
ARTILLERY_COST: Final[i64] = -_FIGURES["artillery"]["own_power"]
ARTILLERY_DAMAGE: Final[i64] = -_FIGURES["artillery"]["enemy_power"]
DISARM_DAMAGE: Final[i64] = -_FIGURES["disarm"]["enemy_power"]
SWORD_DAMAGE: Final[i64] = -_FIGURES["sword"]["enemy_power"]
SHIELD_POWER: Final[i64] = _FIGURES["shield"]["own_power"]
RONIN_POWER: Final[i64] = _FIGURES["ronin"]["own_power"]

FLAG_COUNT: Final[i64] = _FIGURES["exalt"]["tokens"]
FLAG_TERRITORIES: Final[i64] = FACTION_DATA["flags"]["extra_territories"]
FLAGS_WITHOUT_BONUS: Final[i64] = hexes_named(FACTION_DATA["flags"]["no_bonus_on"])
TRAP_COUNT: Final[i64] = len(FACTION_DATA["traps"]["penalties"])

# With this many players, Meander and Wayfare change (S61, S62).
CROWD: Final[i64] = FACTION_DATA["crowded"]["players"]
MEANDER_COINS: Final[i64] = FACTION_DATA["crowded"]["meander_coins"]


def _flag(ability: str) -> int:
    return 1 << ABILITY_NAMES.index(ability)


def ability_names(abilities: i64) -> list[str]:
    return [ABILITY_NAMES[index] for index in listed(abilities)]


@final
@mypyc_attr(acyclic=True)
class Faction:
    def __init__(self, data: Json) -> None:
        self.name: str = data["id"]
        # Its place clockwise round the board, from 0.
        self.index: i64 = data["seat"] - 1
        self.is_invader: bool = data["set"] == "invaders"
        self.home: i64 = HEX_NAMES.index(data["home"])
        self.power: i64 = data["power"]
        self.cards: i64 = data["combat_cards"]
        self.ability: i64 = _flag(data["ability"])
        self.mech_abilities = vec[i64]([_flag(name) for name in data["mech_abilities"]])
        self.riverwalk: i64 = marked(*data["riverwalk"])


FACTIONS: Final = [Faction(data) for data in FACTION_DATA["factions"]]
FACTION_NAMES: Final = [faction.name for faction in FACTIONS]
