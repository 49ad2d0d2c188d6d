"""A seat's knowledge as a vector for learning, each entry from 0 to 1. Layout version 1.

In order: the table, the viewer's secrets, the map, the decision, then seven seats in turn order
from the viewer's own, absent ones all zeros. Each writer below lists its part's entries.
"""

from typing import Final, final

from mypy_extensions import i64

from warcourt.core.bits import lowest, without_lowest
from warcourt.games.scythe.components.board import HEX_COUNT, only
from warcourt.games.scythe.components.cards import (
    ENCOUNTER_COUNT,
    FACTORY_CARD_COUNT,
    OBJECTIVE_COUNT,
)
from warcourt.games.scythe.components.factions import MAIFUKU, TOKEN_SUPPLY
from warcourt.games.scythe.components.goods import Tally, count_of, total_of
from warcourt.games.scythe.model.actions import MAX_AMOUNT, MAX_BID, MAX_DIAL, MAX_PLAYERS
from warcourt.games.scythe.model.player import (
    CHARACTER,
    FIRST_STRUCTURE,
    MAX_WORKERS,
    PIECE_COUNT,
    Player,
)
from warcourt.games.scythe.model.tasks import TASK_NAMES
from warcourt.games.scythe.model.world import World, in_auction
from warcourt.games.scythe.rules.economy import MAX_POPULARITY, MAX_POWER
from warcourt.games.scythe.rules.objectives import open_objectives
from warcourt.games.scythe.rules.sampling import knows_factory_pile
from warcourt.games.scythe.rules.stars import LAST_STAR, OBJECTIVE_STAR

_TABLE_SIZE: Final = 16 + 2 * ENCOUNTER_COUNT
_SECRETS_SIZE: Final = 13 + OBJECTIVE_COUNT + FACTORY_CARD_COUNT
_MAP_SIZE: Final = (9 + TOKEN_SUPPLY) * HEX_COUNT
_DECISION_SIZE: Final = 30 + 9 + 3 * FIRST_STRUCTURE + HEX_COUNT
_SEAT_SIZE: Final = 67 + FACTORY_CARD_COUNT + 4 * HEX_COUNT
OBSERVATION_SIZE: Final = (
    _TABLE_SIZE + _SECRETS_SIZE + _MAP_SIZE + _DECISION_SIZE + MAX_PLAYERS * _SEAT_SIZE
)
# Counts with no limit in the rules read 1 from here up.
_MANY_COINS: Final = 60
_MANY: Final = 16


@final
class _Vector:
    def __init__(self) -> None:
        self.values = [0.0] * OBSERVATION_SIZE
        self.place: i64 = 0

    def share(self, value: i64, most: i64) -> None:
        if value > 0:
            self.values[self.place] = float(min(value, most)) / float(most)
        self.place += 1

    def flag(self, value: bool) -> None:
        self.share(1 if value else 0, 1)

    def members(self, members: i64, length: i64) -> None:
        while members:
            self.values[self.place + lowest(members)] = 1.0
            members = without_lowest(members)
        self.place += length

    def counts(self, counts: Tally, most: i64) -> None:
        for kind in range(i64(4)):
            self.share(count_of(counts, kind), most)

    def crowd(self, me: Player, units: i64, most: i64) -> None:
        """By hex, how many of these units stand there."""
        while units:
            self.values[self.place + me.pieces[lowest(units)]] += 1.0 / float(most)
            units = without_lowest(units)
        self.place += HEX_COUNT


def observation(world: World, viewer: i64) -> list[float]:
    vector = _Vector()
    me = world.seats[viewer]
    _write_table(vector, world)
    _write_secrets(vector, world, me)
    _write_map(vector, world, me)
    _write_decision(vector, world)
    for _ in range(world.players):
        _write_seat(vector, world, me, viewer)
        me = world.seats[me.left]
    assert vector.place == OBSERVATION_SIZE - (MAX_PLAYERS - world.players) * _SEAT_SIZE
    return vector.values


def _write_table(vector: _Vector, world: World) -> None:
    vector.share(world.round, world.rules.max_rounds)
    vector.share(world.round, 30)
    vector.flag(world.rules.tournament)
    vector.flag(world.rules.gifts)
    vector.flag(in_auction(world))
    vector.share(total_of(world.deck), 42)
    vector.counts(world.discards, _MANY)
    vector.members(only(world.structure_tile), 6)
    vector.members(world.encounters_seen, ENCOUNTER_COUNT)
    vector.members(only(world.encounter_card), ENCOUNTER_COUNT)


def _write_secrets(vector: _Vector, world: World, me: Player) -> None:
    vector.counts(me.hand, _MANY)
    vector.counts(me.scouted, _MANY)
    vector.counts(me.committed, _MANY)
    vector.share(me.dial, MAX_DIAL)
    vector.members(open_objectives(world, me), OBJECTIVE_COUNT)
    pile = world.factory_pile if knows_factory_pile(world, me.seat) else 0
    vector.members(pile, FACTORY_CARD_COUNT)


def _write_map(vector: _Vector, world: World, me: Player) -> None:
    for at in range(i64(HEX_COUNT)):
        vector.counts(world.stock[at], _MANY)
    vector.members(world.encounter_tokens, HEX_COUNT)
    vector.members(world.flags, HEX_COUNT)
    vector.members(world.traps, HEX_COUNT)
    vector.members(world.armed_traps, HEX_COUNT)
    vector.members(only(world.battlefield), HEX_COUNT)
    known = world.traps if me.can(MAIFUKU) else world.known_traps
    for site in world.trap_sites:
        vector.members(only(site) & known, HEX_COUNT)


def _write_decision(vector: _Vector, world: World) -> None:
    task = world.task
    vector.members(0 if world.is_over else only(task.kind), len(TASK_NAMES))
    vector.share(task.amount, MAX_AMOUNT)
    vector.flag(world.partial)
    vector.flag(world.toka_used)
    vector.flag(world.token_due)
    vector.share(world.driven_off, MAX_WORKERS)
    vector.counts(world.cargo, _MANY)
    vector.members(only(task.detail), FIRST_STRUCTURE)
    vector.members(world.moved, FIRST_STRUCTURE)
    vector.members(world.cargo_workers, FIRST_STRUCTURE)
    vector.members(task.hexes, HEX_COUNT)


def _write_seat(vector: _Vector, world: World, me: Player, viewer: i64) -> None:
    leader = world.leaders[me.seat] if in_auction(world) else me.seat
    vector.flag(True)
    vector.flag(leader >= 0)
    vector.flag(leader == viewer)
    vector.flag(me.seat == world.first)
    vector.flag(me.seat == world.active)
    vector.flag(me.seat == world.player)
    vector.flag(me.seat in world.forfeited_seats())
    vector.members(only(me.faction.index), 7)
    vector.members(only(me.mat.index), 7)
    vector.members(only(me.section), 5)
    vector.share(me.coins, _MANY_COINS)
    vector.share(me.power, MAX_POWER)
    vector.share(me.popularity, MAX_POPULARITY)
    vector.share(total_of(me.hand), _MANY)
    vector.share(me.bid, MAX_BID)
    vector.share(me.stars, LAST_STAR)
    vector.share(me.combat_stars, LAST_STAR)
    vector.flag(me.revealed != 0)
    vector.members(me.triumphs, OBJECTIVE_STAR)
    vector.members(me.upgrades, 6)
    vector.counts(me.discounts, 3)
    vector.members(me.recruits, 4)
    vector.members(me.recruit_bonuses, 4)
    vector.members(me.mechs >> 1, 4)
    vector.members(only(me.factory_card), FACTORY_CARD_COUNT)
    vector.members(only(me.pieces[CHARACTER]), HEX_COUNT)
    vector.crowd(me, me.mechs, 4)
    vector.crowd(me, me.workers_in_play(), MAX_WORKERS)
    # A structure reads 0.25 to 1 by its kind.
    for piece in range(i64(FIRST_STRUCTURE), i64(PIECE_COUNT)):
        if me.pieces[piece] >= 0:
            vector.values[vector.place + me.pieces[piece]] = float(piece - FIRST_STRUCTURE + 1) / 4
    vector.place += HEX_COUNT
    for piece in range(i64(FIRST_STRUCTURE), i64(PIECE_COUNT)):
        vector.flag(me.pieces[piece] >= 0)
