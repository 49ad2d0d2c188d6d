"""All that a game's options decide. It is built once, and the game's clones share it."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from warcourt.core.bits import below
from warcourt.core.events import Json
from warcourt.games.scythe.components.cards import (
    COMBAT_DECK,
    ENCOUNTER_COUNT,
    FACTORY_CARD_COUNT,
    OBJECTIVE_COUNT,
)
from warcourt.games.scythe.components.factions import CROWD, STAR_COUNT
from warcourt.games.scythe.components.goods import Tally
from warcourt.games.scythe.components.triumphs import STANDARD_TRACK


@final
@mypyc_attr(acyclic=True)
class Ruleset:
    def __init__(self, options: Json) -> None:
        self.options = options
        self.players: i64 = options["players"]
        self.tournament: bool = options["edition"] == "tournament"
        self.gifts: bool = options["gifts"]
        self.crowded: bool = self.players >= CROWD

        # The decks. All but the first are bit sets of cards.
        self.combat_cards: Tally = COMBAT_DECK
        self.objectives = below(OBJECTIVE_COUNT)
        self.factory_cards = below(FACTORY_CARD_COUNT)
        self.encounters = below(ENCOUNTER_COUNT)

        self.track = STANDARD_TRACK

        # The ending.
        self.last_star = STAR_COUNT
        self.max_rounds: i64 = options["max_rounds"]

    def ends_at(self, stars: i64) -> bool:
        """Whether the game ends when a player has placed this many stars."""
        return stars >= self.last_star

    def ends_after(self, rounds: i64) -> bool:
        """Whether the game ends once this many rounds have been played."""
        return rounds >= self.max_rounds
