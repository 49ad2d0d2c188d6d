"""What a study of one game varies. A game's own is `DESIGN`, in `designs/` under its name."""

from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec

from warcourt.core.events import Json
from warcourt.core.rng import Rng
from warcourt.core.state import State


class Design:
    """Sorts seats into the cells of a table. As it stands it fits any game: one for each seat."""

    row_title = "seat"
    column_title = "players"
    default_players: int | None = None

    def rows(self, options: Json) -> Sequence[str]:
        return [str(seat) for seat in range(options["players"])]

    def columns(self, options: Json) -> Sequence[str]:
        return [str(options["players"])]

    def open(self, state: State, rng: Rng) -> list[tuple[str, str]]:
        """Each seat's row and column. Choices that are being studied are made here, at random."""
        return [(str(seat), str(state.players)) for seat in range(state.players)]


def design_for(game: str) -> Design:
    module = f"warcourt.lab.study.designs.{game}"
    if not game.isidentifier() or find_spec(module) is None:
        return Design()
    design: Design = import_module(module).DESIGN
    return design
