"""The whole state of a duel as plain data. The chapters of the rules are functions on it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.core.events import Event, Json
from warcourt.core.rng import Rng
from warcourt.games.voltrine.components.cards import EMPTY, NO_GROUP
from warcourt.games.voltrine.components.places import (
    GARDENS,
    HAND,
    HAND_SIZE,
    HERO,
    NOWHERE,
    SLOTS,
    place_of,
    spot_of,
)

# Decisions.
PICKING: Final = 0
IN_TURN: Final = 1
DEPLOYING: Final = 2
REDEPLOYING: Final = 3
ARRANGING_WALLS: Final = 4
ARRANGING_COURT: Final = 5
REACTING: Final = 6
SPENDING: Final = 7
INTERCEPTING: Final = 8
WAR_VICTIM: Final = 9
HERO_VICTIM: Final = 10
DISCARDING: Final = 11
OVER: Final = 12
DECISION_NAMES: Final = [
    *["pick", "turn", "deploy", "redeploy", "arrange_walls", "arrange_court", "react", "spend"],
    *["intercept", "war_victim", "hero_victim", "discard", "over"],
]
# While a step is played: unless the step asks something, the turn or conspiracy resumes.
ANSWERED: Final = -1

# Stages of a conspiracy, and the flags that it gathers.
NO_CONSPIRACY: Final = 0
REACTION: Final = 1
SPENDS: Final = 2
REACTED: Final = 1
TREATY: Final = 2
SPENT: Final = 4
STRUCK: Final = 8
PLOT_FLAG_NAMES: Final = ["reacted", "treaty", "spent", "struck"]

MAX_BONUS: Final = 3
MAX_TOKENS: Final = 3
NO_SEAT: Final = -1

Log = list[Event] | None


@final
@mypyc_attr(acyclic=True)
class Side:
    """What a player has besides cards."""

    def __init__(self) -> None:
        self.bonus: i64 = MAX_BONUS
        self.tokens: i64 = MAX_TOKENS
        self.losses: i64 = 0
        self.heroes_fielded: i64 = 0
        self.decrees_used: i64 = 0  # a bit set
        self.reserve: i64 = 0  # two bits for each piece: how many of it

    def copy(self) -> "Side":
        side = Side()
        side.bonus = self.bonus
        side.tokens = self.tokens
        side.losses = self.losses
        side.heroes_fielded = self.heroes_fielded
        side.decrees_used = self.decrees_used
        side.reserve = self.reserve
        return side


@final
@mypyc_attr(acyclic=True)
class Duel:
    def __init__(
        self, cards: vec[i64], deck: vec[i64], rng: Rng, first: Side, second: Side
    ) -> None:
        self.cards = cards  # by spot
        # The top card is `deck[deck_size - 1]`. Copies share `deck` and `rng`: replace, never edit.
        self.deck = deck
        self.deck_size: i64 = len(deck)
        self.deck_clues: i64 = 0
        self.rng = rng
        self.first = first
        self.second = second
        self.heroes = False
        self.max_turns: i64 = 0

        self.turn: i64 = 0
        self.active: i64 = 0
        self.main_action = True
        self.used: i64 = 0  # a bit set of action types
        self.stage: i64 = NO_CONSPIRACY
        self.plot: i64 = 0

        self.decision: i64 = PICKING
        self.player: i64 = 0
        self.left: i64 = 0  # cards still to move, or victims still to pick
        self.held: i64 = NO_GROUP  # the dominance that holds through a step of several decisions
        self.source: i64 = NOWHERE  # the spots of an attack that may be intercepted
        self.target: i64 = NOWHERE
        self.picked: i64 = NOWHERE  # seat 0's secret pick
        self.winner: i64 = NO_SEAT
        self.reason: i64 = 0

        # These two last for one step only.
        self.log: Log = None
        self.irreversible = False

    def copy(self) -> "Duel":
        duel = Duel(self.cards[:], self.deck, self.rng, self.first.copy(), self.second.copy())
        duel.deck_size = self.deck_size
        duel.deck_clues = self.deck_clues
        duel.heroes = self.heroes
        duel.max_turns = self.max_turns
        duel.turn = self.turn
        duel.active = self.active
        duel.main_action = self.main_action
        duel.used = self.used
        duel.stage = self.stage
        duel.plot = self.plot
        duel.decision = self.decision
        duel.player = self.player
        duel.left = self.left
        duel.held = self.held
        duel.source = self.source
        duel.target = self.target
        duel.picked = self.picked
        duel.winner = self.winner
        duel.reason = self.reason
        return duel

    def side(self, seat: i64) -> Side:
        return self.second if seat else self.first

    def at(self, seat: i64, place: i64) -> i64:
        return self.cards[spot_of(seat, place)]

    def count(self, seat: i64, zone: i64) -> i64:
        """How many cards lie in a Court, Walls or Backstage."""
        first = spot_of(seat, zone)
        found: i64 = 0
        for spot in range(first, first + SLOTS):
            if self.cards[spot] != EMPTY:
                found += 1
        return found

    def hand_size(self, seat: i64) -> i64:
        size: i64 = 0
        while size < HAND_SIZE and self.at(seat, HAND + size) != EMPTY:
            size += 1
        return size

    def has_hero(self, seat: i64) -> bool:
        return self.at(seat, HERO) != EMPTY

    def take(self, spot: i64) -> i64:
        """Lift a card from its spot. A hand closes up (V4)."""
        card = self.cards[spot]
        if spot < GARDENS:
            while place_of(spot) < HAND + HAND_SIZE - 1:
                self.cards[spot] = self.cards[spot + 1]
                spot += 1
        self.cards[spot] = EMPTY
        return card

    def ask(self, decision: i64, seat: i64) -> None:
        self.decision = decision
        self.player = seat

    def chance(self) -> Rng:
        """The generator, for a step that thereby cannot be undone."""
        self.rng = self.rng.copy()
        self.irreversible = True
        return self.rng

    def logging(self) -> bool:
        return self.log is not None

    def tell(self, kind: str, fields: Json) -> None:
        if self.log is not None:
            self.log.append(Event(kind, fields))

    def confide(self, kind: str, fields: Json, key: str, secret: object, public: bool) -> None:
        """Log an event with one more field, which unless `public` only its `seat` hears."""
        if public:
            self.tell(kind, {**fields, key: secret})
        elif self.log is not None:
            self.log.append(Event(kind, {**fields, key: None}, {key: secret}, (fields["seat"],)))


def shuffle(items: vec[i64], rng: Rng) -> None:
    last: i64 = len(items) - 1
    while last > 0:
        other = rng.below(last + 1)
        items[last], items[other] = items[other], items[last]
        last -= 1
