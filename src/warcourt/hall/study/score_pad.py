"""Adds up a game that was played with the box. Nothing is kept."""

from warcourt.core.errors import PositionError
from warcourt.core.events import Json
from warcourt.games import registry
from warcourt.hall.wire.errors import InvalidError
from warcourt.hall.wire.study import ScorePad


def add_up(request: ScorePad) -> Json:
    game = registry.game(request.game)
    try:
        sums = game.add_up(request.pad)
    except PositionError as error:
        raise InvalidError("bad_score_pad", str(error)) from None
    if sums is None:
        raise InvalidError("no_score_pad", f"{game.title} has no score to add up")
    return sums
