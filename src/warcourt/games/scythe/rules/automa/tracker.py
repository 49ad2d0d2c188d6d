"""The Automa's deck and its tracker (AU5, AU10, AU13, AU26)."""

from mypy_extensions import i64

from warcourt.core.bits import bit, has, pick
from warcourt.games.scythe.components.automa import AUTOMA_CARDS, AUTOMA_DECK, Scheme
from warcourt.games.scythe.components.board import only
from warcourt.games.scythe.components.triumphs import TRACKER_STAR
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.world import World, tell
from warcourt.games.scythe.rules.stars import place_star


def is_confined(world: World) -> bool:
    return world.automa.marker < world.rules.level.confined_until


def scheme_number(world: World) -> i64:
    return 1 if world.automa.marker < world.rules.level.second_scheme else 2


def present_scheme(world: World) -> Scheme:
    """The half of the turn's card that applies."""
    card = AUTOMA_CARDS[world.automa.card]
    return card.first if scheme_number(world) == 1 else card.second


def draw_card(world: World, in_play: i64) -> i64:
    """`in_play` is the card of a turn that is still going on, which no shuffle takes."""
    automa = world.automa
    if not automa.deck:
        _shuffle(world, AUTOMA_DECK & ~only(in_play))
    card = pick(automa.deck, world.rng)
    automa.deck &= ~bit(card)
    world.irreversible = True
    return card


def _shuffle(world: World, cards: i64) -> None:
    world.automa.deck = cards
    tell(world, "automa_shuffle", {})


def move_marker(world: World, me: Player) -> None:
    automa, level = world.automa, world.rules.level
    automa.marker += 1
    if world.log is not None:
        fields = {
            "seat": me.seat,
            "marker": automa.marker,
            "freed": automa.marker == level.confined_until,
            "second_scheme": automa.marker == level.second_scheme,
        }
        tell(world, "automa_marker", fields)
    if has(level.stars, automa.marker):
        place_star(world, me, TRACKER_STAR)
    if automa.marker == level.second_scheme:
        _shuffle(world, AUTOMA_DECK)
