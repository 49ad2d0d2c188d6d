"""All that belongs to one seat: its tracks, cards, mats and pieces."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.core.bits import below, bit, has, listed, pop_lowest
from warcourt.core.state import Seat
from warcourt.games.scythe.components.board import NOWHERE, ON_FOOT, Hex, Hexes, only
from warcourt.games.scythe.components.cards import NO_CARD, Cost
from warcourt.games.scythe.components.factions import (
    EXALT,
    MAIFUKU,
    MAX_WORKERS,
    MECH_COUNT,
    Faction,
)
from warcourt.games.scythe.components.goods import Tally, count_of, total_of
from warcourt.games.scythe.components.mats import (
    NO_SECTION,
    STRUCTURE_COUNT,
    TOP_AMOUNTS,
    UPGRADED_AMOUNTS,
    Mat,
)

# A piece is an index into `Player.pieces`. All but the structures are units.
Unit = i64
# A bit set of units.
Units = i64

CHARACTER: Final = 0
FIRST_MECH: Final = 1
FIRST_WORKER: Final[i64] = FIRST_MECH + MECH_COUNT
FIRST_STRUCTURE: Final[i64] = FIRST_WORKER + MAX_WORKERS
PIECE_COUNT: Final[i64] = FIRST_STRUCTURE + STRUCTURE_COUNT
FIGHTER_UNITS: Final = below(FIRST_WORKER)
MECH_UNITS: Final[i64] = below(MECH_COUNT) << FIRST_MECH
WORKER_UNITS: Final[i64] = below(MAX_WORKERS) << FIRST_WORKER
# By the kind of unit that an action names.
UNITS_BY_KIND: Final = vec[i64]([bit(CHARACTER), MECH_UNITS, WORKER_UNITS])
UNIT_NAMES: Final = [
    "character",
    *[f"mech{slot + 1}" for slot in range(MECH_COUNT)],
    *[f"worker{slot + 1}" for slot in range(MAX_WORKERS)],
]


@final
@mypyc_attr(acyclic=True)
class Player:
    def __init__(self, seat: Seat, faction: Faction, mat: Mat, pieces: vec[i64]) -> None:
        self.seat = seat
        self.faction = faction
        self.mat = mat
        # The seats that play next and last before this one.
        self.left: Seat = 0
        self.right: Seat = 0
        self.coins = mat.coins
        self.power = faction.power
        self.popularity = mat.popularity
        self.section: i64 = NO_SECTION
        self.abilities = faction.ability
        self.factory_card: i64 = NO_CARD
        self.bid: i64 = 0

        # The hex of each piece, or NOWHERE; `locate` keeps the sets below in step with it.
        self.pieces = pieces
        self.worker_count: i64 = 0
        self.fighter_hexes: Hexes = 0
        self.worker_hexes: Hexes = 0
        self.structure_hexes: Hexes = 0

        # Bit sets of what has left the mats, and by bottom action the cubes that lie on it.
        self.mechs: Units = 0
        self.upgrades: i64 = 0
        self.recruits: i64 = 0
        self.recruit_bonuses: i64 = 0
        self.discounts: Tally = 0

        self.stars: i64 = 0
        self.triumphs: i64 = 0
        self.combat_stars: i64 = 0
        # Counted only off the standard track, where they may earn a star.
        self.encounters: i64 = 0

        # All objectives stay here all game, since their owner remembers a discarded one.
        self.objectives: i64 = 0
        self.revealed: i64 = 0
        self.hand: Tally = 0
        # Cards that Scout took from this seat and that their thief must still hold.
        self.scouted: Tally = 0
        # The sealed choice in a combat. The cards stay in the hand until it is shown.
        self.dial: i64 = 0
        self.committed: Tally = 0

    def copy(self) -> "Player":
        twin = Player(self.seat, self.faction, self.mat, self.pieces[:])
        twin.left = self.left
        twin.right = self.right
        twin.coins = self.coins
        twin.power = self.power
        twin.popularity = self.popularity
        twin.section = self.section
        twin.abilities = self.abilities
        twin.factory_card = self.factory_card
        twin.bid = self.bid
        twin.worker_count = self.worker_count
        twin.fighter_hexes = self.fighter_hexes
        twin.worker_hexes = self.worker_hexes
        twin.structure_hexes = self.structure_hexes
        twin.mechs = self.mechs
        twin.upgrades = self.upgrades
        twin.recruits = self.recruits
        twin.recruit_bonuses = self.recruit_bonuses
        twin.discounts = self.discounts
        twin.stars = self.stars
        twin.triumphs = self.triumphs
        twin.combat_stars = self.combat_stars
        twin.encounters = self.encounters
        twin.objectives = self.objectives
        twin.revealed = self.revealed
        twin.hand = self.hand
        twin.scouted = self.scouted
        twin.dial = self.dial
        twin.committed = self.committed
        return twin

    def is_automa(self) -> bool:
        return self.mat.index < 0

    def can(self, abilities: i64) -> bool:
        """Whether it has any of these abilities."""
        return self.abilities & abilities != 0

    def can_afford(self, cost: Cost) -> bool:
        """All of it but resources, which lie on the map."""
        return (
            self.coins >= cost.coins
            and self.power >= cost.power
            and self.popularity >= cost.popularity
            and (cost.cards == 0 or total_of(self.hand) >= cost.cards)
        )

    def top_amount(self, cube: i64) -> i64:
        return UPGRADED_AMOUNTS[cube] if has(self.upgrades, cube) else TOP_AMOUNTS[cube]

    def bottom_cost(self, action: i64) -> i64:
        return self.mat.costs[action] - count_of(self.discounts, action)

    def unit_hexes(self) -> Hexes:
        return self.fighter_hexes | self.worker_hexes

    def structure(self, which: i64) -> Hexes:
        """The hex of a structure, as a set that is empty until it is built."""
        return only(self.pieces[FIRST_STRUCTURE + which])

    def units_at(self, at: Hex) -> Units:
        units: Units = 0
        for unit in range(FIRST_WORKER + self.worker_count):
            if self.pieces[unit] == at:
                units |= bit(unit)
        return units

    def hexes_of(self, units: Units) -> Hexes:
        hexes: Hexes = 0
        while units:
            unit, units = pop_lowest(units)
            hexes |= only(self.pieces[unit])
        return hexes

    def workers_in_play(self) -> Units:
        return below(self.worker_count) << FIRST_WORKER

    def locate(self, units: Units, at: Hex) -> None:
        """Put a set of units on a hex."""
        rest = units
        while rest:
            unit, rest = pop_lowest(rest)
            self.pieces[unit] = at
        if units & FIGHTER_UNITS:
            self.fighter_hexes = self.hexes_of(bit(CHARACTER) | self.mechs)
        if units & WORKER_UNITS:
            self.worker_hexes = self.hexes_of(self.workers_in_play())

    def add_worker(self, at: Hex) -> None:
        self.pieces[FIRST_WORKER + self.worker_count] = at
        self.worker_count += 1
        self.worker_hexes |= bit(at)

    def add_mech(self, slot: i64, at: Hex) -> None:
        self.mechs |= bit(FIRST_MECH + slot)
        if not self.is_automa():
            self.abilities |= self.faction.mech_abilities[slot]
        self.locate(bit(FIRST_MECH + slot), at)

    def add_structure(self, which: i64, at: Hex) -> None:
        self.pieces[FIRST_STRUCTURE + which] = at
        self.structure_hexes |= bit(at)


def bare_player(seat: Seat, faction: Faction, mat: Mat) -> Player:
    """A player with no piece on the map."""
    player = Player(seat, faction, mat, vec[i64]([NOWHERE] * int(PIECE_COUNT)))
    if player.is_automa():
        # Of all abilities it keeps only the owning of Flags or Traps (AU1, AU38).
        player.abilities &= EXALT | MAIFUKU
    return player


def starting_player(seat: Seat, faction: Faction, mat: Mat) -> Player:
    """A player as S9 sets it up, before any card is dealt."""
    player = bare_player(seat, faction, mat)
    player.locate(bit(CHARACTER), faction.home)
    sites = ON_FOOT[faction.home]
    while sites:
        at, sites = pop_lowest(sites)
        player.add_worker(at)
    return player


def unit_names(units: Units) -> list[str]:
    return [UNIT_NAMES[unit] for unit in listed(units)]
