"""Reveal tokens (V15, V28, V31)."""

from warcourt.core.state import Seat
from warcourt.games.voltrine.components.cards import (
    CONSPIRATOR,
    EMPTY,
    MASKED,
    UNTURNABLE,
    is_up,
    value_of,
)
from warcourt.games.voltrine.components.places import (
    HAND,
    PLACE_NAMES,
    PLACES,
    Place,
    Places,
    spot_of,
)
from warcourt.games.voltrine.model.actions import REVEAL, REVEAL_ENEMY
from warcourt.games.voltrine.model.duel import Duel
from warcourt.games.voltrine.model.menu import Menu
from warcourt.games.voltrine.rules.clues import turn_up
from warcourt.games.voltrine.rules.dominance import dominant


def _within_reach(duel: Duel, owner: Seat) -> Places:
    """The cards of a side that the deciding seat could turn up with a token."""
    if owner != duel.player and dominant(duel) != CONSPIRATOR:
        return 0
    return duel.filled(owner, HAND, PLACES, UNTURNABLE)


def can_spend_token(duel: Duel) -> bool:
    if duel.side(duel.player).tokens == 0:
        return False
    return _within_reach(duel, duel.player) != 0 or _within_reach(duel, 1 - duel.player) != 0


def offer_tokens(menu: Menu, duel: Duel) -> None:
    if duel.side(duel.player).tokens > 0:
        menu.add_firsts(REVEAL, _within_reach(duel, duel.player))
        menu.add_firsts(REVEAL_ENEMY, _within_reach(duel, 1 - duel.player))


def token_refusal(duel: Duel, owner: Seat, place: Place) -> str:
    card = duel.at(owner, place)
    if card == EMPTY:
        return "no_target"
    if is_up(card):
        return "already_up"
    if duel.side(duel.player).tokens == 0:
        return "no_token"
    if owner != duel.player and dominant(duel) != CONSPIRATOR:
        return "needs_conspirator_dominance"
    return "masked" if card & MASKED else ""


def spend_token(duel: Duel, owner: Seat, place: Place) -> None:
    duel.side(duel.player).tokens -= 1
    turn_up(duel, spot_of(owner, place))
    if duel.logging():
        value = value_of(duel.at(owner, place))
        card = {"owner": owner, "place": PLACE_NAMES[place], "value": value}
        duel.tell("token", {"seat": duel.player, **card})
