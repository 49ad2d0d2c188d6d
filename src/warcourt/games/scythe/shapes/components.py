"""Scythe's printed matter, as the data files hold it. Each of them explains its vocabulary."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from warcourt.games.scythe.shapes.automa import AutomaComponents
from warcourt.games.scythe.shapes.views import (
    Amounts,
    Bottom,
    Resource,
    Section,
    Structure,
    Track,
    TriumphSpace,
)

Terrain = Literal["farm", "forest", "mountain", "tundra", "village", "lake", "factory"]


class Territory(TypedDict):
    id: str
    q: int
    r: int
    terrain: Terrain
    tunnel: bool
    encounter: bool


class HomeBase(TypedDict):
    id: str
    faction: str
    q: int
    r: int
    land: list[str]
    across_river: list[str]
    lake: list[str]


class Tier(TypedDict):
    min: int
    max: int
    per_star: int
    per_territory: int
    per_two_resources: int


class Faction(TypedDict):
    id: str
    set: Literal["base", "invaders"]
    colour: str
    seat: int
    home: str
    power: int
    combat_cards: int
    ability: str
    mech_abilities: list[str]
    riverwalk: list[Terrain]


class Column(TypedDict):
    top: Section
    structure: Structure
    bottom: Bottom
    cost: int
    slots: int
    coins: int


class Mat(TypedDict):
    id: str
    set: Literal["base", "invaders"]
    number: str
    order: int
    popularity: int
    coins: int
    objectives: int
    columns: list[Column]


class TopOption(TypedDict):
    gain: str
    base: int
    upgraded: NotRequired[int]


class ProduceCost(TypedDict):
    min: int
    max: int
    cost: Amounts


class TopAction(TypedDict):
    cost: NotRequired[Amounts]
    cost_by_workers: NotRequired[list[ProduceCost]]
    structure: Structure
    options: list[TopOption]


class BottomAction(TypedDict):
    resource: Resource
    ongoing: Amounts


class StructureTile(TypedDict):
    id: str
    count: Literal["adjacent", "on", "longest_line"]
    of: NotRequired[list[str]]
    coins: list[int]


class FactoryCard(TypedDict):
    number: int
    cost: Amounts
    choices: list[Amounts]
    worker_placed_with: NotRequired[Literal["mech"]]


class Bound(TypedDict):
    count: str
    terrain: NotRequired[Terrain]
    min: NotRequired[int]
    max: NotRequired[int]


class OneTerritory(TypedDict):
    one_territory: list[Bound]


class Objective(TypedDict):
    number: int
    end_of_turn: bool
    all: list[Bound | OneTerritory]


class EncounterOption(TypedDict):
    cost: Amounts
    gain: Amounts


class Encounter(TypedDict):
    number: int
    options: list[EncounterOption]


class Pieces(TypedDict):
    mechs: int
    workers: int
    stars: int


class Components(TypedDict):
    territories: list[Territory]
    rivers: list[list[str]]
    home_bases: list[HomeBase]
    tiers: list[Tier]
    factions: list[Faction]
    mats: list[Mat]
    top: dict[Section, TopAction]
    bottom: dict[Bottom, BottomAction]
    recruit_bonuses: list[Amounts]
    trap_penalties: list[Amounts]
    structure_tiles: list[StructureTile]
    factory_cards: list[FactoryCard]
    objectives: list[Objective]
    encounters: list[Encounter]
    # In each of those decks, the cards from this number on are in play only with `promos`.
    first_promos: dict[Literal["factory_cards", "objectives", "encounters"], int]
    # [faction, mat] pairs that the tournament edition redeals.
    banned_pairs: list[list[str]]
    pieces: Pieces
    track_ends: dict[Literal["popularity", "power"], int]
    standard_track: list[TriumphSpace]
    # That of the tiles holds all sixteen, of which a game draws `tiles_drawn`.
    tracks: dict[Track, list[TriumphSpace]]
    tiles_drawn: int
    automa: AutomaComponents
    # Meander and Wayfare change from this many players on.
    crowded_from: int
    max_dial: int
    max_bid: int
    max_gift: int
