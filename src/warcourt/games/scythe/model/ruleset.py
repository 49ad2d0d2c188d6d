"""All that a game's options decide. It is built once, and the game's clones share it."""

from itertools import pairwise
from typing import final

from mypy_extensions import i64, mypyc_attr

from warcourt.core.bits import below, bit
from warcourt.core.events import Json
from warcourt.games.scythe.components.automa import LEVEL_NAMES, LEVELS
from warcourt.games.scythe.components.cards import BATCHES, COMBAT_DECK
from warcourt.games.scythe.components.factions import CROWD, STAR_COUNT
from warcourt.games.scythe.components.goods import Tally
from warcourt.games.scythe.components.triumphs import (
    OBJECTIVE_STAR,
    RESOURCES_STAR,
    TRACKS,
    track_of_tiles,
)


@final
@mypyc_attr(acyclic=True)
class Ruleset:
    def __init__(self, options: Json, tiles: i64 = 0) -> None:
        """`tiles` is the set of triumph tiles that were drawn, if the options ask for any."""
        self.options = options
        self.players: i64 = options["players"]
        self.tournament: bool = options["edition"] == "tournament"
        self.gifts: bool = options["gifts"]
        self.promos: bool = options["promos"]
        self.sealed: bool = options["bidding"] == "sealed"
        self.crowded: bool = self.players >= CROWD

        # The decks. All but the first are bit sets of cards.
        self.combat_cards: Tally = COMBAT_DECK
        self.objectives = below(BATCHES[0].objectives)
        self.factory_cards = below(BATCHES[0].factory_cards)
        self.encounters = below(BATCHES[0].encounters)
        # Each later batch that is in play, after the one before it.
        self.batches = [
            (old, new) for old, new in pairwise(BATCHES) if not new.option or options[new.option]
        ]
        for old, new in self.batches:
            self.objectives |= below(new.objectives) - below(old.objectives)
            self.factory_cards |= below(new.factory_cards) - below(old.factory_cards)
            self.encounters |= below(new.encounters) - below(old.encounters)

        self.tiles = tiles
        self.standard_track: bool = options["triumphs"] == "standard"
        track = track_of_tiles(tiles) if tiles else TRACKS[options["triumphs"]]
        self.track = track
        self.objectives &= ~track.removed_objectives
        self.objective_slots = track.slots[OBJECTIVE_STAR]
        # The triumphs for which Saxony needs no slot (S64, RF1, RF7).
        self.dominated = track.saxony_unlimited
        if self.standard_track and not self.tournament:
            self.dominated &= ~bit(OBJECTIVE_STAR)
        # Whether some count can earn a star at so many moments that each step must look at it.
        self.watchful = track.pays(RESOURCES_STAR) or track.in_own_turn != 0

        self.solo: bool = options["automa"] != "none"
        # It means nothing unless the game is solo.
        self.level = LEVELS[options["automa"] if self.solo else LEVEL_NAMES[0]]

        # The ending.
        self.last_star = STAR_COUNT
        self.max_rounds: i64 = options["max_rounds"]

    def ends_at(self, stars: i64) -> bool:
        """Whether the game ends when a player has placed this many stars."""
        return stars >= self.last_star

    def ends_after(self, rounds: i64) -> bool:
        """Whether the game ends once this many rounds have been played."""
        return rounds >= self.max_rounds
