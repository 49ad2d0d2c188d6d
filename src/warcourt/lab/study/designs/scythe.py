"""Scythe, by faction and player mat. The default edition deals every pair."""

from collections.abc import Sequence

from warcourt.core.errors import OptionError
from warcourt.core.events import Json
from warcourt.core.rng import Rng
from warcourt.core.state import State
from warcourt.games.scythe.components.factions import FACTIONS
from warcourt.games.scythe.components.mats import MATS
from warcourt.lab.study.design import Design


class FactionByMat(Design):
    row_title = "faction"
    column_title = "mat"
    default_players = 4

    def rows(self, options: Json) -> Sequence[str]:
        return [each.name for each in FACTIONS if options["invaders"] or not each.is_invader]

    def columns(self, options: Json) -> Sequence[str]:
        return [each.name for each in MATS if options["invaders"] or not each.is_invader]

    def open(self, state: State, rng: Rng) -> list[tuple[str, str]]:
        view = state.view(None)
        if view["auction"] is not None:
            raise OptionError("a study measures the pairs as they are dealt: leave `auction` off")
        return [(seat["faction"], seat["mat"]) for seat in view["seats"]]


DESIGN = FactionByMat()
