"""Bidding coins of final score for the dealt faction and mat pairs (S84)."""

from mypy_extensions import i64

from warcourt.core.bits import below
from warcourt.core.state import NOBODY, Seat
from warcourt.games.scythe.model import kinds
from warcourt.games.scythe.model.actions import MAX_BID
from warcourt.games.scythe.model.menu import offer_each
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.stack import push_bid
from warcourt.games.scythe.model.world import NO_AUCTION, World, tell
from warcourt.games.scythe.rules.start.setup import deal_cards_and_begin, seat_round_the_board


def lowest_bid(world: World, pair: Player) -> i64:
    return 0 if world.leaders[pair.seat] == NOBODY else pair.bid + 1


def offer_bids(world: World) -> None:
    """Some pair is always free, so the cap on bids leaves nobody without an answer."""
    for pair in world.seats:
        amounts = below(MAX_BID + 1) & ~below(lowest_bid(world, pair))
        offer_each(world, kinds.BID, amounts, which=pair.faction.index)


def take_lead(world: World, bidder: Seat, pair: Player, coins: i64) -> None:
    leaders = world.leaders[:]
    leaders[pair.seat] = bidder
    world.leaders = leaders
    pair.bid = coins
    _tell_bid(world, "bid", bidder, pair)


def place_bid(world: World, bidder: Seat, faction: i64, coins: i64) -> None:
    for pair in world.seats:
        if pair.faction.index == faction:
            take_lead(world, bidder, pair, coins)
    for later in range(i64(1), world.players):
        if (bidder + later) % world.players not in world.leaders:
            push_bid(world, (bidder + later) % world.players)
            return
    hand_out_pairs(world)


def hand_out_pairs(world: World) -> None:
    for pair in world.seats[:]:
        pair.seat = world.leaders[pair.seat]
        world.seats[pair.seat] = pair
    world.leaders = NO_AUCTION
    for me in world.seats:
        _tell_bid(world, "pair_won", me.seat, me)
    seat_round_the_board(world)
    deal_cards_and_begin(world)


def _tell_bid(world: World, kind: str, seat: Seat, pair: Player) -> None:
    fields = {"seat": seat, "faction": pair.faction.name, "mat": pair.mat.name, "coins": pair.bid}
    tell(world, kind, fields)
