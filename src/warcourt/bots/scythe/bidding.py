"""Bids in the auction, from the measured worth of each faction and mat."""

import json
from importlib.resources import files
from typing import Final

from mypy_extensions import i64

from warcourt.core.actions import Action
from warcourt.core.bits import has
from warcourt.games.scythe.model import kinds
from warcourt.games.scythe.model.actions import MAX_BID, action_of
from warcourt.games.scythe.model.world import World
from warcourt.games.scythe.rules.start.auction import lowest_bid
from warcourt.games.scythe.rules.start.sealed_bids import unvalued

_SOURCE: Final = files("warcourt.bots.scythe") / "data" / "pairs.json"
# By faction and mat: the pair's worth at each table, from two players up.
_WORTHS: Final[dict[str, dict[str, list[float]]]] = json.loads(_SOURCE.read_text("utf-8"))["worth"]
# Open bidding stops short of a pair's price, and in a crowd one coin decides many games. At their
# bare worths, the best pairs went to whoever would pay a little more.
_KEENNESS: Final = 1.08


def pair_worth(faction: str, mat: str, players: int) -> float:
    """The handicap, in coins, with which a pair wins as often as an average one."""
    return _WORTHS[faction][mat][players - 2]


def choose_bid(world: World) -> Action:
    players = int(world.players)
    worths = [pair_worth(pair.faction.name, pair.mat.name, players) for pair in world.seats]
    return bid_from(world, worths)


def bid_from(world: World, worths: list[float]) -> Action:
    """Bid on the best bargain, raising by half of its edge over the next best."""
    if world.rules.sealed:
        return _sealed_value(world, worths)
    bargains = sorted(
        [
            (_KEENNESS * worths[pair.seat] - int(lowest_bid(world, pair)), int(pair.seat))
            for pair in world.seats
            if lowest_bid(world, pair) <= MAX_BID
        ],
        reverse=True,
    )
    pair = world.seats[bargains[0][1]]
    coins = lowest_bid(world, pair)
    # The last free pair ends the auction, so nobody is left to outbid.
    is_last = coins == 0 and sum([leader < 0 for leader in world.leaders]) == 1
    if len(bargains) > 1 and not is_last:
        coins += int((bargains[0][0] - bargains[1][0]) / 2)
    return action_of(kinds.BID, min(coins, i64(MAX_BID)), which=pair.faction.index)


def _sealed_value(world: World, worths: list[float]) -> Action:
    """The best pair that is left, at its worth above the worst of all."""
    left = unvalued(world, world.player)
    worth, faction = max(
        [
            (worths[pair.seat], int(pair.faction.index))
            for pair in world.seats
            if has(left, pair.faction.index)
        ]
    )
    return action_of(kinds.VALUE, min(round(worth - min(worths)), MAX_BID), which=faction)
