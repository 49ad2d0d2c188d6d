"""The auction in one round of secret values (BD1-BD3)."""

from librt.vecs import append, vec
from mypy_extensions import i64

from warcourt.core.bits import below, bit, has, pick
from warcourt.core.events import Json
from warcourt.core.state import NOBODY, Seat
from warcourt.games.scythe.components.factions import FACTION_NAMES
from warcourt.games.scythe.model import kinds
from warcourt.games.scythe.model.actions import MAX_BID, action_of, argument_of, which_of
from warcourt.games.scythe.model.menu import offer_each
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.stack import push_valuing
from warcourt.games.scythe.model.world import World, confide
from warcourt.games.scythe.rules.start.auction import hand_out_pairs, lowest_bid, take_lead


def values_of(world: World, seat: Seat) -> vec[i64]:
    """The VALUE actions that a seat has taken, in order."""
    count = len(world.values)
    return world.values[min(seat * world.players, count) : min((seat + 1) * world.players, count)]


def written_value(value: i64) -> Json:
    return {"faction": FACTION_NAMES[which_of(value)], "coins": argument_of(value)}


def factions_in_play(world: World) -> i64:
    factions: i64 = 0
    for pair in world.seats:
        factions |= bit(pair.faction.index)
    return factions


def unvalued(world: World, seat: Seat) -> i64:
    """The factions of the pairs that a seat has yet to name."""
    factions = factions_in_play(world)
    for value in values_of(world, seat):
        factions &= ~bit(which_of(value))
    return factions


def offer_values(world: World, seat: Seat) -> None:
    factions = unvalued(world, seat)
    for faction in range(i64(len(FACTION_NAMES))):
        if has(factions, faction):
            offer_each(world, kinds.VALUE, below(MAX_BID + 1), which=faction)


def seal_value(world: World, seat: Seat, value: i64) -> None:
    world.values = append(world.values[:], value)
    confide(world, "value", {"seat": seat}, written_value(value), (seat,))
    bidder = len(world.values) // world.players
    if bidder < world.players:
        push_valuing(world, bidder)
    else:
        _run_auction(world)


def _run_auction(world: World) -> None:
    queue: list[i64] = [seat for seat in range(world.players)]  # noqa: C416 (a list of i64)
    while queue:
        bidder = queue.pop(0)
        pair = _best_bargain(world, bidder)
        if world.leaders[pair.seat] != NOBODY:
            queue.append(world.leaders[pair.seat])
        take_lead(world, bidder, pair, lowest_bid(world, pair))
    hand_out_pairs(world)


def _best_bargain(world: World, bidder: Seat) -> Player:
    """Some pair is free, so nobody pays more than their value."""
    best = world.seats[0]
    best_margin: i64 = -1
    for value in values_of(world, bidder):
        for pair in world.seats:
            margin = argument_of(value) - lowest_bid(world, pair)
            if pair.faction.index == which_of(value) and margin > best_margin:
                best, best_margin = pair, margin
    return best


def redeal_values(world: World, viewer: Seat) -> None:
    """The values of the other seats, without regard to a run that they can no longer change."""
    values = world.values[:]
    factions: i64 = 0
    for index in range(len(values)):
        if index % world.players == 0:
            factions = factions_in_play(world)
        if index // world.players != viewer:
            faction = pick(factions, world.rng)
            factions &= ~bit(faction)
            values[index] = action_of(kinds.VALUE, world.rng.below(MAX_BID + 1), faction)
    world.values = values
