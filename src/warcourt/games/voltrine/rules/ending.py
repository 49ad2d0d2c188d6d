"""Losing protagonists, and the end of the game (V43, V44, V46)."""

from typing import Final

from mypy_extensions import i64

from warcourt.games.voltrine.components.cards import MOVED, NO_GROUP
from warcourt.games.voltrine.components.places import COURT, NOWHERE, SPOTS, owner_of
from warcourt.games.voltrine.model.duel import NO_CONSPIRACY, NO_SEAT, OVER, Duel
from warcourt.games.voltrine.rules.gardens import discard
from warcourt.games.voltrine.rules.payment import earn_bonus

ELIMINATION: Final = 0
DOMINATION: Final = 1
HERO_DEFEATED: Final = 2
TURN_LIMIT: Final = 3
FORFEIT: Final = 4
REASON_NAMES: Final = ["elimination", "domination", "hero_defeated", "turn_limit", "forfeit"]

FATAL_LOSSES: Final = 3


def close_step(duel: Duel) -> None:
    """Forget what a step of several decisions had to remember."""
    duel.left = 0
    duel.held = NO_GROUP
    for spot in range(i64(SPOTS)):
        duel.cards[spot] &= ~MOVED


def end_game(duel: Duel, winner: i64, reason: i64) -> None:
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


def lose_protagonist(duel: Duel, spot: i64, sacrificed: bool) -> None:
    seat = owner_of(spot)
    discard(duel, spot, "sacrificed" if sacrificed else "eliminated", sacrificed)
    side = duel.side(seat)
    side.losses += 1
    if side.losses >= FATAL_LOSSES:
        end_game(duel, 1 - seat, ELIMINATION)
    elif duel.count(seat, COURT) == 0:
        end_game(duel, 1 - seat, DOMINATION)
    elif not sacrificed:
        earn_bonus(duel, 1 - seat, "protagonist")
