"""A seat's knowledge as a vector for learning, each entry from 0 to 1. Layout version 1.

In order: the table, the viewer's secrets, the map, the decision, then seven seats in turn order
from the viewer's own, absent ones all zeros. Then come the parts of the options that are on, and
each later batch of cards. Each writer below lists its part's entries.
"""

from typing import Final

from mypy_extensions import i64

from warcourt.core.bits import pop_lowest
from warcourt.core.state import Seat
from warcourt.core.vector import Vector
from warcourt.games.scythe.codec.observed_modules import modules_size, write_modules
from warcourt.games.scythe.codec.vector import MANY, write_counts, write_crowd
from warcourt.games.scythe.components.board import (
    HEX_COUNT,
    MAX_DIAL,
    MAX_POPULARITY,
    MAX_POWER,
    only,
)
from warcourt.games.scythe.components.cards import BATCHES, STRUCTURE_TILES, Batch
from warcourt.games.scythe.components.factions import (
    FACTIONS,
    MAIFUKU,
    MAX_WORKERS,
    MECH_COUNT,
    STAR_COUNT,
    TRAP_COUNT,
)
from warcourt.games.scythe.components.goods import ASSETS, MAX_AMOUNT, TALLY_KINDS, total_of
from warcourt.games.scythe.components.mats import BOTTOM_COUNT, CUBE_COUNT, MATS, SECTIONS
from warcourt.games.scythe.components.triumphs import OBJECTIVE_STAR
from warcourt.games.scythe.model.actions import MAX_BID, MAX_PLAYERS
from warcourt.games.scythe.model.player import (
    CHARACTER,
    FIRST_MECH,
    FIRST_STRUCTURE,
    PIECE_COUNT,
    Player,
)
from warcourt.games.scythe.model.ruleset import Ruleset
from warcourt.games.scythe.model.world import World, in_auction
from warcourt.games.scythe.rules.objectives import open_objectives
from warcourt.games.scythe.rules.sampling import knows_factory_pile

# The first layout has these cards, and the kinds of task up to BID.
_FIRST: Final = BATCHES[0]
_FIRST_TASK_KINDS: Final = 30

_TABLE_SIZE: Final = 10 + len(STRUCTURE_TILES) + 2 * _FIRST.encounters
_SECRETS_SIZE: Final = 13 + _FIRST.objectives + _FIRST.factory_cards
_MAP_SIZE: Final = int((9 + TRAP_COUNT) * HEX_COUNT)
_DECISION_SIZE: Final = int(_FIRST_TASK_KINDS + 9 + 3 * FIRST_STRUCTURE + HEX_COUNT)
_SEAT_SIZE: Final = int(67 + _FIRST.factory_cards + 4 * HEX_COUNT)
_FIRST_SIZE: Final = (
    _TABLE_SIZE + _SECRETS_SIZE + _MAP_SIZE + _DECISION_SIZE + int(MAX_PLAYERS) * _SEAT_SIZE
)
# Coins have no limit in the rules, and read 1 from here up.
_MANY_COINS: Final = 60


def observation_size(rules: Ruleset) -> int:
    later_cards = 0
    for old, new in rules.batches:
        later_cards += 2 * (new.encounters - old.encounters) + new.objectives - old.objectives
        later_cards += (1 + int(MAX_PLAYERS)) * (new.factory_cards - old.factory_cards)
    return _FIRST_SIZE + modules_size(rules) + later_cards


def write_observation(vector: Vector, world: World, viewer: Seat) -> None:
    me = world.seats[viewer]
    _write_table(vector, world)
    _write_secrets(vector, world, me)
    _write_map(vector, world, me)
    _write_decision(vector, world)
    for _ in range(world.players):
        _write_seat(vector, world, me, viewer)
        me = world.seats[me.left]
    vector.place += (MAX_PLAYERS - world.players) * _SEAT_SIZE
    write_modules(vector, world, me)
    for old, new in world.rules.batches:
        _write_later_cards(vector, world, me, old, new)


def _known_pile(world: World, me: Player) -> i64:
    return world.factory_pile if knows_factory_pile(world, me.seat) else i64(0)


def _write_later_cards(vector: Vector, world: World, me: Player, old: Batch, new: Batch) -> None:
    encounters = new.encounters - old.encounters
    vector.members(world.encounters_seen >> old.encounters, encounters)
    vector.members(only(world.encounter_card) >> old.encounters, encounters)
    vector.members(open_objectives(world, me) >> old.objectives, new.objectives - old.objectives)
    factory_cards = new.factory_cards - old.factory_cards
    vector.members(_known_pile(world, me) >> old.factory_cards, factory_cards)
    for _ in range(world.players):
        vector.members(only(me.factory_card) >> old.factory_cards, factory_cards)
        me = world.seats[me.left]
    vector.place += (MAX_PLAYERS - world.players) * factory_cards


def _write_table(vector: Vector, world: World) -> None:
    vector.share(world.round, world.rules.max_rounds)
    vector.share(world.round, 30)
    vector.flag(world.rules.tournament)
    vector.flag(world.rules.gifts)
    vector.flag(in_auction(world))
    vector.share(total_of(world.deck), total_of(world.rules.combat_cards))
    write_counts(vector, world.discards, MANY)
    vector.members(only(world.structure_tile), len(STRUCTURE_TILES))
    vector.members(world.encounters_seen, _FIRST.encounters)
    vector.members(only(world.encounter_card), _FIRST.encounters)


def _write_secrets(vector: Vector, world: World, me: Player) -> None:
    write_counts(vector, me.hand, MANY)
    write_counts(vector, me.scouted, MANY)
    write_counts(vector, me.committed, MANY)
    vector.share(me.dial, MAX_DIAL)
    vector.members(open_objectives(world, me), _FIRST.objectives)
    vector.members(_known_pile(world, me), _FIRST.factory_cards)


def _write_map(vector: Vector, world: World, me: Player) -> None:
    start, stocked = vector.place, world.stocked
    while stocked:
        at, stocked = pop_lowest(stocked)
        vector.place = start + TALLY_KINDS * at
        write_counts(vector, world.stock[at], MANY)
    vector.place = start + TALLY_KINDS * HEX_COUNT
    vector.members(world.encounter_tokens, HEX_COUNT)
    vector.members(world.flags, HEX_COUNT)
    vector.members(world.traps, HEX_COUNT)
    vector.members(world.armed_traps, HEX_COUNT)
    vector.members(only(world.battlefield), HEX_COUNT)
    known = world.traps if me.can(MAIFUKU) else world.known_traps
    for site in world.trap_sites:
        vector.members(only(site) & known, HEX_COUNT)


def _write_decision(vector: Vector, world: World) -> None:
    task = world.task
    vector.members(0 if world.is_over else only(task.kind), _FIRST_TASK_KINDS)
    vector.share(task.amount, MAX_AMOUNT)
    vector.flag(world.partial)
    vector.flag(world.toka_used)
    vector.flag(world.token_due)
    vector.share(world.driven_off, MAX_WORKERS)
    write_counts(vector, world.cargo, MANY)
    vector.members(only(task.detail), FIRST_STRUCTURE)
    vector.members(world.moved, FIRST_STRUCTURE)
    vector.members(world.cargo_workers, FIRST_STRUCTURE)
    vector.members(task.hexes, HEX_COUNT)


def _write_seat(vector: Vector, world: World, me: Player, viewer: Seat) -> None:
    leader = world.leaders[me.seat] if in_auction(world) else me.seat
    vector.flag(True)
    vector.flag(leader >= 0)
    vector.flag(leader == viewer)
    vector.flag(me.seat == world.first)
    vector.flag(me.seat == world.active)
    vector.flag(me.seat == world.player)
    vector.flag(len(world.forfeits) > 0 and me.seat in world.forfeited_seats())
    vector.members(only(me.faction.index), len(FACTIONS))
    vector.members(only(me.mat.index), len(MATS))
    vector.members(only(me.section), len(SECTIONS))
    vector.share(me.coins, _MANY_COINS)
    vector.share(me.power, MAX_POWER)
    vector.share(me.popularity, MAX_POPULARITY)
    vector.share(total_of(me.hand), MANY)
    vector.share(me.bid, MAX_BID)
    vector.share(me.stars, STAR_COUNT)
    vector.share(me.combat_stars, STAR_COUNT)
    vector.flag(me.revealed != 0)
    vector.members(me.triumphs, OBJECTIVE_STAR)
    vector.members(me.upgrades, CUBE_COUNT)
    write_counts(vector, me.discounts, 3)
    vector.members(me.recruits, BOTTOM_COUNT)
    vector.members(me.recruit_bonuses, len(ASSETS))
    vector.members(me.mechs >> FIRST_MECH, MECH_COUNT)
    vector.members(only(me.factory_card), _FIRST.factory_cards)
    vector.members(only(me.pieces[CHARACTER]), HEX_COUNT)
    write_crowd(vector, me, me.mechs, MECH_COUNT)
    write_crowd(vector, me, me.workers_in_play(), MAX_WORKERS)
    # A structure reads 0.25 to 1 by its kind.
    for piece in range(FIRST_STRUCTURE, PIECE_COUNT):
        if me.pieces[piece] >= 0:
            vector.put(me.pieces[piece], float(piece - FIRST_STRUCTURE + 1) / 4.0)
    vector.place += HEX_COUNT
    for piece in range(FIRST_STRUCTURE, PIECE_COUNT):
        vector.flag(me.pieces[piece] >= 0)
