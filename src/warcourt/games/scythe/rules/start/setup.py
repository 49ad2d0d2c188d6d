"""Setting a game up (S7-S10)."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.core.bits import below, bit, pick, set_of
from warcourt.core.events import Json
from warcourt.core.rng import Rng
from warcourt.core.state import NOBODY
from warcourt.games.scythe.components.automa import NO_MAT, PLAYER_SEAT
from warcourt.games.scythe.components.board import HEX_COUNT, TERRITORIES
from warcourt.games.scythe.components.cards import STRUCTURE_TILES
from warcourt.games.scythe.components.factions import FACTION_NAMES, FACTIONS
from warcourt.games.scythe.components.mats import BANNED_PAIRS, MAT_NAMES, MATS
from warcourt.games.scythe.components.triumphs import ALL_TILES, TILES_DRAWN
from warcourt.games.scythe.model.automa import Automa
from warcourt.games.scythe.model.player import Player, starting_player
from warcourt.games.scythe.model.ruleset import Ruleset
from warcourt.games.scythe.model.stack import push_bid, push_valuing
from warcourt.games.scythe.model.world import World
from warcourt.games.scythe.rules.objectives import objective_count
from warcourt.games.scythe.rules.turn import begin_turn
from warcourt.games.scythe.rules.war.combat_deck import draw

_BASE_FACTIONS: Final[i64] = set_of([each.index for each in FACTIONS if not each.is_invader])
_BASE_MATS: Final[i64] = set_of([each.index for each in MATS if not each.is_invader])
# Choices can force a banned pair, so redealing has to give up in the end.
_REDEALS: Final = 100


def some_of(members: i64, count: i64, rng: Rng) -> i64:
    picked: i64 = 0
    for _ in range(count):
        picked |= bit(pick(members & ~picked, rng))
    return picked


def draw_rules(options: Json, rng: Rng) -> Ruleset:
    tiles = some_of(ALL_TILES, TILES_DRAWN, rng) if options["triumphs"] == "tiles" else i64(0)
    return Ruleset(options, tiles)


def _fill(chosen: list[str | None], names: list[str], pool: i64, rng: Rng) -> list[int]:
    pool &= ~set_of([names.index(name) for name in chosen if name is not None])
    dealt: list[int] = []
    for name in chosen:
        dealt.append(pick(pool, rng) if name is None else names.index(name))
        pool &= ~bit(dealt[-1])
    return dealt


def deal_pairs(rules: Ruleset, rng: Rng) -> vec[Player]:
    """Give each seat its faction and mat. A banned pair stands if both halves were chosen."""
    count = int(rules.players)
    options = rules.options
    chosen_factions = (options["factions"] + [None] * count)[:count]
    chosen_mats = (options["mats"] + [None] * count)[:count]
    faction_pool = below(len(FACTIONS)) if options["invaders"] else _BASE_FACTIONS
    mat_pool = below(len(MATS)) if options["invaders"] else _BASE_MATS
    for _ in range(_REDEALS):
        factions = _fill(chosen_factions, FACTION_NAMES, faction_pool, rng)
        mats = _fill(chosen_mats, MAT_NAMES, mat_pool, rng)
        if not rules.tournament or not any(
            (FACTION_NAMES[factions[seat]], MAT_NAMES[mats[seat]]) in BANNED_PAIRS
            and None in (chosen_factions[seat], chosen_mats[seat])
            for seat in range(1 if rules.solo else count)
        ):
            break
    dealt = [MATS[mats[PLAYER_SEAT]], NO_MAT] if rules.solo else [MATS[mat] for mat in mats]
    return vec[Player](
        [starting_player(seat, FACTIONS[factions[seat]], dealt[seat]) for seat in range(count)]
    )


def empty_stock() -> vec[i64]:
    return vec[i64]([0] * int(HEX_COUNT))


def seat_round_the_board(world: World) -> None:
    """Play goes clockwise by home base, from the lowest mat (S10)."""
    circle = sorted([(me.faction.index, me.seat) for me in world.seats])
    world.first = min([(me.mat.index, me.seat) for me in world.seats if not me.is_automa()])[1]
    world.unused_bases = below(HEX_COUNT) & ~TERRITORIES
    for place in range(len(circle)):
        me = world.seats[circle[place][1]]
        me.left = circle[(place + 1) % len(circle)][1]
        me.right = circle[place - 1][1]
        world.unused_bases &= ~bit(me.faction.home)


def set_up(world: World) -> None:
    world.structure_tile = world.rng.below(len(STRUCTURE_TILES))
    world.factory_pile = some_of(world.rules.factory_cards, world.players + 1, world.rng)
    seat_round_the_board(world)
    if world.rules.solo:
        world.automa = Automa()
    if world.rules.options["auction"]:
        world.leaders = vec[i64]([NOBODY] * int(world.players))
        if world.rules.sealed:
            push_valuing(world, 0)
        else:
            push_bid(world, 0)
    else:
        deal_cards_and_begin(world)


def deal_cards_and_begin(world: World) -> None:
    objectives = world.rules.objectives
    for me in world.seats:
        draw(world, me, me.faction.cards)
        me.objectives = some_of(objectives, objective_count(world.rules, me), world.rng)
        objectives &= ~me.objectives
    world.irreversible = True
    begin_turn(world, world.first)
