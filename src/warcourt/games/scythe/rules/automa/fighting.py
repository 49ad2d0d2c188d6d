"""A combat with the Automa, once the player has committed (AU28-AU30)."""

from warcourt.core.bits import has
from warcourt.games.scythe.components.automa import AUTOMA_CARDS, AUTOMA_SEAT, BAND_OF
from warcourt.games.scythe.components.cards import NO_CARD
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.world import World, tell
from warcourt.games.scythe.rules.automa.spoils import clear_resources, take_spoils
from warcourt.games.scythe.rules.automa.tracker import draw_card
from warcourt.games.scythe.rules.war.combat import resolve_combat
from warcourt.games.scythe.rules.war.combat_deck import random_cards


def resolve_solo_combat(world: World, attacker: Player) -> None:
    me = world.seats[AUTOMA_SEAT]
    drawn = draw_card(world, world.automa.card if attacker is me else NO_CARD)
    card, band = AUTOMA_CARDS[drawn], BAND_OF[me.power]
    if world.log is not None:
        tell(world, "automa_combat", {"seat": me.seat, "card": drawn + 1, "band": band})
    me.dial = min(card.combat_power[band], me.power)
    me.committed = random_cards(me.hand, card.combat_cards, world.rng)
    settle_solo_combat(world, attacker)


def settle_solo_combat(world: World, attacker: Player) -> None:
    """Both sides have committed."""
    me, at = world.seats[AUTOMA_SEAT], world.battlefield
    resolve_combat(world, attacker)
    if has(me.fighter_hexes, at):
        clear_resources(world, me, at)
    elif attacker is not me:
        take_spoils(world, attacker, at)
