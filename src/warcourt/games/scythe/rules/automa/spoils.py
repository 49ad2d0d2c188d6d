"""The resources that vanish under the Automa, and those that it leaves behind (AU30, AU31)."""

from warcourt.core.bits import has
from warcourt.games.scythe.components.automa import AUTOMA_CARDS
from warcourt.games.scythe.components.board import HEX_NAMES, PRODUCTIVE, VILLAGES, YIELD, Hex
from warcourt.games.scythe.components.cards import NO_CARD
from warcourt.games.scythe.components.goods import named_resources
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.world import World, remove_resources, tell
from warcourt.games.scythe.rules.economy import gain


def clear_resources(world: World, me: Player, at: Hex) -> None:
    if world.stock[at]:
        resources = named_resources(world.stock[at])
        remove_resources(world, at, world.stock[at])
        fields = {"seat": me.seat, "hex": HEX_NAMES[at], "resources": resources}
        tell(world, "automa_plunder", fields)


def take_spoils(world: World, me: Player, at: Hex) -> None:
    """The player has taken a territory from the Automa."""
    card = world.automa.card
    if card != NO_CARD and AUTOMA_CARDS[card].resources and has(PRODUCTIVE & ~VILLAGES, at):
        tell(world, "automa_spoils", {"seat": me.seat, "hex": HEX_NAMES[at], "card": card + 1})
        gain(world, me, YIELD[at], AUTOMA_CARDS[card].resources, at)
