"""Scythe, by faction and player mat. The default edition deals every pair."""

from collections.abc import Sequence

from warcourt.core.errors import OptionError
from warcourt.core.events import Json
from warcourt.core.rng import Rng
from warcourt.core.state import State
from warcourt.games.scythe.factions import FACTION_NAMES
from warcourt.games.scythe.mats import MAT_NAMES
from warcourt.lab.study.design import Design

_IN_THE_BASE_GAME = 5


class FactionByMat(Design):
    row_title = "faction"
    column_title = "mat"
    default_players = 4

    def rows(self, options: Json) -> Sequence[str]:
        return FACTION_NAMES if options["invaders"] else FACTION_NAMES[:_IN_THE_BASE_GAME]

    def columns(self, options: Json) -> Sequence[str]:
        return MAT_NAMES if options["invaders"] else MAT_NAMES[:_IN_THE_BASE_GAME]

    def open(self, state: State, rng: Rng) -> list[tuple[str, str]]:
        view = state.view(None)
        if view["auction"] is not None:
            raise OptionError("a study measures the pairs as they are dealt: leave `auction` off")
        return [(seat["faction"], seat["mat"]) for seat in view["seats"]]


DESIGN = FactionByMat()
