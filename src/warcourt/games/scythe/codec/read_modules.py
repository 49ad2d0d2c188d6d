"""Reads the fields of positions and views that exist only under some option."""

from librt.vecs import append
from mypy_extensions import i64

from warcourt.core.bits import below, has, lowest, size
from warcourt.core.reader import Reader
from warcourt.core.state import NOBODY, Seat
from warcourt.games.scythe.codec.read_seats import read_card, read_cards, read_combat_cards
from warcourt.games.scythe.components.automa import AUTOMA_DECK, AUTOMA_SEAT
from warcourt.games.scythe.components.board import ENCOUNTER_SITES
from warcourt.games.scythe.components.factions import FACTION_NAMES, SCOUT
from warcourt.games.scythe.components.goods import includes, total_of
from warcourt.games.scythe.model import kinds
from warcourt.games.scythe.model.actions import MAX_BID, action_of
from warcourt.games.scythe.model.automa import Automa
from warcourt.games.scythe.model.world import Peek, World, in_auction
from warcourt.games.scythe.rules.sampling import EVERYONE, knows_peek, knows_values
from warcourt.games.scythe.rules.stars import tracker_stars
from warcourt.games.scythe.rules.start.sealed_bids import unvalued


def read_automa(reader: Reader, world: World) -> None:
    """The map must have been read."""
    world.automa = automa = Automa()
    level = world.rules.level
    automa.marker = reader["marker"].number(0, level.last_space)
    if size(level.stars & below(automa.marker + 1)) != tracker_stars(world.seats[AUTOMA_SEAT]):
        raise reader["marker"].fail("the Automa has a tracker star for each star space reached")
    automa.deck = read_cards(reader["deck"].items(), AUTOMA_DECK)
    automa.card = read_card(reader["card"], AUTOMA_DECK)
    gone = size(ENCOUNTER_SITES & ~world.encounter_tokens)
    automa.encounters = reader["encounters"].number(0, gone)
    automa.has_factory_card = reader["has_factory_card"].flag()


def read_modules(reader: Reader, world: World, viewer: Seat) -> None:
    """The rest of the world must have been read."""
    if world.rules.sealed:
        _read_values(reader["sealed_bids"], world, viewer)
    if world.rules.promos and not reader["peek"].is_null():
        _read_peek(reader["peek"], world, viewer)


def _read_values(reader: Reader, world: World, viewer: Seat) -> None:
    players = world.players
    for seat, envelope in enumerate(reader.items(players, players)):
        is_due = len(world.values) == seat * players
        named = envelope["named"].number(0, players if is_due else 0)
        if knows_values(world, viewer, seat):
            for entry in envelope["values"].items(named, named):
                faction = entry["faction"].one_of(FACTION_NAMES)
                if not has(unvalued(world, seat), faction):
                    raise entry["faction"].fail("a seat names each pair on offer once")
                _add_value(world, faction, entry["coins"].number(0, MAX_BID))
        else:
            for _ in range(named):
                _add_value(world, lowest(unvalued(world, seat)), 0)
    bidder = len(world.values) // players
    if in_auction(world) == (bidder == players):
        raise reader.fail("the auction is over exactly when every seat has valued every pair")
    if in_auction(world) and not world.is_over and world.task.seat != bidder:
        raise reader.fail(f"seat {bidder} is the next to give a value")
    if any(leader != NOBODY for leader in world.leaders):
        raise reader.fail("nobody leads on a pair until all values are in")


def _add_value(world: World, faction: i64, coins: i64) -> None:
    world.values = append(world.values[:], action_of(kinds.VALUE, coins, faction))


def _read_peek(reader: Reader, world: World, viewer: Seat) -> None:
    me = world.seats[reader["seat"].number(0, world.players - 1)]
    target = world.seats[reader["target"].number(0, world.players - 1)]
    if target is me:
        raise reader["target"].fail("it is another seat's hand that is seen")
    world.peek = peek = Peek(me.seat, target.seat, 0)
    if not knows_peek(peek, viewer):
        return
    cards = read_combat_cards(reader["cards"])
    stolen = me.scouted if target.can(SCOUT) else i64(0)
    if viewer in (target.seat, EVERYONE):
        fits = includes(target.hand, cards)
    else:
        fits = total_of(target.hand) >= total_of(cards) and includes(world.deck + stolen, cards)
    if not fits or not includes(cards, stolen):
        raise reader["cards"].fail("they are in that hand, and include any that Scout took")
    world.peek = Peek(me.seat, target.seat, cards)
