"""Bidding coins of final score for the dealt faction and mat pairs (S84)."""

from mypy_extensions import i64

from warcourt.core.bits import bit
from warcourt.core.state import NOBODY
from warcourt.games.scythe.components.factions import FACTIONS
from warcourt.games.scythe.model.actions import MAX_BID, PLACE_BID
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.tasks import BID
from warcourt.games.scythe.model.world import NO_AUCTION, World, offer_each, push, tell
from warcourt.games.scythe.rules.setup import deal_cards_and_begin, seat_round_the_board


def lowest_bid(world: World, pair: Player) -> i64:
    return 0 if world.leaders[pair.seat] == NOBODY else pair.bid + 1


def offer_bids(world: World) -> None:
    """Some pair is always free, so the cap on bids leaves nobody without an answer."""
    for faction in FACTIONS:
        for pair in world.seats:
            if pair.faction is faction:
                amounts = bit(MAX_BID + 1) - bit(lowest_bid(world, pair))
                offer_each(world, PLACE_BID + faction.index * (MAX_BID + 1), amounts)


def place_bid(world: World, bidder: i64, action: i64) -> None:
    leaders = world.leaders[:]
    for pair in world.seats:
        if pair.faction.index == (action - PLACE_BID) // (MAX_BID + 1):
            pair.bid = (action - PLACE_BID) % (MAX_BID + 1)
            leaders[pair.seat] = bidder
            _tell_bid(world, "bid", bidder, pair)
    world.leaders = leaders
    for later in range(i64(1), world.players):
        if (bidder + later) % world.players not in leaders:
            push(world, BID, (bidder + later) % world.players)
            return
    _hand_out_pairs(world)


def _hand_out_pairs(world: World) -> None:
    for pair in world.seats[:]:
        pair.seat = world.leaders[pair.seat]
        world.seats[pair.seat] = pair
    world.leaders = NO_AUCTION
    for me in world.seats:
        _tell_bid(world, "pair_won", me.seat, me)
    seat_round_the_board(world)
    deal_cards_and_begin(world)


def _tell_bid(world: World, kind: str, seat: i64, pair: Player) -> None:
    fields = {"seat": seat, "faction": pair.faction.name, "mat": pair.mat.name, "coins": pair.bid}
    tell(world, kind, fields)
