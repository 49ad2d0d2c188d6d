"""The terms of a ranked game, be it found in the queue or asked for by a challenge."""

import secrets
from collections.abc import Sequence

from warcourt.core.events import Json
from warcourt.core.game import Game
from warcourt.hall.play.opening import DAY, deal
from warcourt.hall.runtime.heartbeat import Moment
from warcourt.hall.tables.draft import Draft
from warcourt.hall.tables.table import Seat
from warcourt.hall.wire.answers import Pace, TimeControl

PACES: dict[Pace, TimeControl] = {
    "live": {"kind": "budget", "seconds": 20 * 60, "increment": 20},
    "daily": {"kind": "days", "seconds": 2 * DAY, "increment": 0},
}


def options_of(game: Game, format_name: str, pace: Pace, players: int) -> Json:
    """Every option of such a game, or `OptionError`."""
    options = game.format_named(format_name).options_for(daily=pace == "daily")
    return game.resolve({**options, "players": players})


def member_seat(user: str, name: str, rating: int) -> Seat:
    return Seat("human", name, user=user, account=name, rating=rating)


def deal_ranked(
    game: Game, format_name: str, pace: Pace, seats: Sequence[Seat], moment: Moment
) -> Draft:
    """A new table, with its seats drawn by lot."""
    drawn = secrets.SystemRandom().sample(seats, len(seats))
    options = options_of(game, format_name, pace, len(seats))
    return deal(
        game.name, options, drawn, moment, PACES[pace], online=True, public=True, ranked=True
    )
