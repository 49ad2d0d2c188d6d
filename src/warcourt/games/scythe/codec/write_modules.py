"""Writes the fields of positions and views that exist only under some option."""

from warcourt.core.events import Json
from warcourt.core.state import Seat
from warcourt.games.scythe.codec.track import write_tiles
from warcourt.games.scythe.components.cards import NO_CARD
from warcourt.games.scythe.components.goods import card_values
from warcourt.games.scythe.model.automa import Automa
from warcourt.games.scythe.model.world import World
from warcourt.games.scythe.rules.exploration import numbers_of
from warcourt.games.scythe.rules.sampling import knows_peek, knows_values
from warcourt.games.scythe.rules.start.sealed_bids import values_of, written_value


def add_modules(written: Json, world: World, viewer: Seat) -> None:
    rules = world.rules
    if rules.tiles:
        written["triumph_tiles"] = write_tiles(rules.tiles)
    if not rules.standard_track:
        for me in world.seats:
            written["seats"][me.seat]["encounters"] = me.encounters
    if rules.sealed:
        written["sealed_bids"] = [_envelope(world, seat, viewer) for seat in range(world.players)]
    if rules.promos:
        written["peek"] = _peek(world, viewer)
    if rules.solo:
        written["automa"] = _automa(world.automa)


def _automa(automa: Automa) -> Json:
    return {
        "marker": automa.marker,
        "deck": numbers_of(automa.deck),
        "card": None if automa.card == NO_CARD else int(automa.card + 1),
        "encounters": automa.encounters,
        "has_factory_card": automa.has_factory_card,
    }


def _envelope(world: World, seat: Seat, viewer: Seat) -> Json:
    values = [written_value(value) for value in values_of(world, seat)]
    return {"named": len(values), "values": values if knows_values(world, viewer, seat) else None}


def _peek(world: World, viewer: Seat) -> Json | None:
    peek = world.peek
    if peek is None:
        return None
    cards = card_values(peek.cards) if knows_peek(peek, viewer) else None
    return {"seat": peek.seat, "target": peek.target, "cards": cards}
