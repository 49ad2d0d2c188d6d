"""What a game's options settle once and for all: its deck, its thresholds and how it ends."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.core.events import Json
from warcourt.games.voltrine.components.cards import COPIES, VALUES
from warcourt.games.voltrine.components.places import SEATS

# Why a game ended.
Reason = i64
NO_REASON: Final = -1
ELIMINATION: Final = 0
DOMINATION: Final = 1
HERO_DEFEATED: Final = 2
TURN_LIMIT: Final = 3
FORFEIT: Final = 4
REASON_NAMES: Final = ["elimination", "domination", "hero_defeated", "turn_limit", "forfeit"]

USUAL_TURNS: Final = 200
MOST_TURNS: Final = 1000


@final
@mypyc_attr(acyclic=True)
class Ruleset:
    """Never changed once a duel has it: copies of the duel share it.

    Figures that shape the cards and the table, such as the number of slots, are in components/.
    """

    def __init__(self, heroes: bool = False, max_turns: i64 = USUAL_TURNS) -> None:
        self.heroes = heroes
        self.deck = vec[i64]([value for _ in range(COPIES) for value in range(1, VALUES + 1)])  # V1

        self.opening_hand: i64 = 3  # V6
        self.max_bonus: i64 = 3  # V9
        self.hand_limit: i64 = 3  # V10
        self.cards_per_action: i64 = 3  # V11-V13
        self.tokens: i64 = 3  # V15
        self.max_reserve: i64 = 3  # V24; a `Reserve` has room for no more than three of a piece
        self.court_for_war: i64 = 3  # V33
        self.court_for_infiltration: i64 = 2  # V35
        self.max_heroes: i64 = 3  # V36
        self.court_for_hero: i64 = 2  # V37

        self.fatal_losses: i64 = 3  # V43
        self.max_turns = max_turns  # V46

    def options(self) -> Json:
        return {"players": SEATS, "heroes": self.heroes, "max_turns": self.max_turns}

    def defeat(self, losses: i64, protagonists: i64) -> Reason:
        """Why a side with so many protagonists lost and left is beaten, if it is (V43, V44)."""
        if losses >= self.fatal_losses:
            return ELIMINATION
        return DOMINATION if protagonists == 0 else NO_REASON

    def is_last_turn(self, turn: i64) -> bool:
        return turn >= self.max_turns
