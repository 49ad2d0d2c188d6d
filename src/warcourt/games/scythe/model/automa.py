"""What the Automa has beyond a seat's pieces and tracks: its tracker and its deck."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from warcourt.games.scythe.components.automa import AUTOMA_DECK
from warcourt.games.scythe.components.cards import NO_CARD


@final
@mypyc_attr(acyclic=True)
class Automa:
    """All of it is public: like every deck this one has no order, and each draw is shown."""

    def __init__(self) -> None:
        self.marker: i64 = 0
        self.deck = AUTOMA_DECK
        # The latest card that was drawn for a turn.
        self.card: i64 = NO_CARD
        self.encounters: i64 = 0
        # Nobody ever sees which, so it is not kept.
        self.has_factory_card = False

    def copy(self) -> "Automa":
        twin = Automa()
        twin.marker = self.marker
        twin.deck = self.deck
        twin.card = self.card
        twin.encounters = self.encounters
        twin.has_factory_card = self.has_factory_card
        return twin


# Shared by all games without one, and never changed.
NO_AUTOMA: Final = Automa()
