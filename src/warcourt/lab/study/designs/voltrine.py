"""Voltrine, by first pick and by who starts. Picks are random, so no bot's taste skews them."""

from collections.abc import Sequence

from warcourt.core.events import Json
from warcourt.core.rng import Rng
from warcourt.core.state import State
from warcourt.games.voltrine.components.cards import VALUES
from warcourt.lab.study.design import Design


class PickByOrder(Design):
    row_title = "first pick"
    column_title = "moves"

    def rows(self, options: Json) -> Sequence[str]:
        return [str(value) for value in range(1, VALUES + 1)]

    def columns(self, options: Json) -> Sequence[str]:
        return ["first", "second"]

    def open(self, state: State, rng: Rng) -> list[tuple[str, str]]:
        while (view := state.view(None))["decision"]["kind"] == "pick":
            picks = state.legal_actions()
            state.apply(picks[rng.below(len(picks))])
        return [
            (str(side["court"][0]["value"]), "first" if seat == view["active"] else "second")
            for seat, side in enumerate(view["sides"])
        ]


DESIGN = PickByOrder()
