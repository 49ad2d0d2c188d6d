"""Losing protagonists, and the end of the game (V43, V44, V46)."""

from mypy_extensions import i64

from warcourt.core.state import Seat
from warcourt.games.voltrine.components.cards import MOVED, NO_GROUP
from warcourt.games.voltrine.components.places import (
    COURT,
    GARDENS,
    HERO,
    NOWHERE,
    SPOTS,
    WALLS,
    Spot,
    owner_of,
    spot_of,
)
from warcourt.games.voltrine.model.decisions import OVER
from warcourt.games.voltrine.model.duel import NO_CONSPIRACY, NO_SEAT, Duel
from warcourt.games.voltrine.model.ruleset import NO_REASON, REASON_NAMES, Reason
from warcourt.games.voltrine.rules.gardens import discard
from warcourt.games.voltrine.rules.payment import earn_bonus


def close_step(duel: Duel) -> None:
    """Forget what a step of several decisions had to remember."""
    duel.left = 0
    duel.held = NO_GROUP
    cards = duel.cards
    for spot in range(spot_of(duel.player, WALLS), spot_of(duel.player, HERO)):
        cards[spot] &= ~MOVED
    for cell in range(i64(GARDENS), i64(SPOTS)):
        cards[cell] &= ~MOVED


def end_game(duel: Duel, winner: Seat, reason: Reason) -> None:
    close_step(duel)
    duel.stage = NO_CONSPIRACY
    duel.plot = 0
    duel.source = NOWHERE
    duel.target = NOWHERE
    duel.picked = NOWHERE
    duel.winner = winner
    duel.reason = reason
    duel.ask(OVER, NO_SEAT)
    if duel.logging():
        seat: int | None = None if winner == NO_SEAT else winner
        duel.tell("ended", {"winner": seat, "reason": REASON_NAMES[reason]})


def is_on_last_life(duel: Duel, seat: Seat) -> bool:
    """Whether the loss of one more protagonist would beat a seat."""
    losses, protagonists = duel.side(seat).losses, duel.count(seat, COURT)
    return duel.rules.defeat(losses + 1, protagonists - 1) != NO_REASON


def lose_protagonist(duel: Duel, spot: Spot, sacrificed: bool) -> None:
    seat = owner_of(spot)
    discard(duel, spot, "sacrificed" if sacrificed else "eliminated", sacrificed)
    side = duel.side(seat)
    side.losses += 1
    reason = duel.rules.defeat(side.losses, duel.count(seat, COURT))
    if reason != NO_REASON:
        end_game(duel, 1 - seat, reason)
    elif not sacrificed:
        earn_bonus(duel, 1 - seat, "protagonist")
