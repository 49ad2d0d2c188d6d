"""The whole state of a duel as plain data. The chapters of the rules are functions on it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.core.bits import bit
from warcourt.core.events import Event, Json
from warcourt.core.rng import Rng
from warcourt.core.state import Seat
from warcourt.games.voltrine.components.cards import EMPTY, NO_GROUP, Card, Group
from warcourt.games.voltrine.components.pieces import Reserve
from warcourt.games.voltrine.components.places import (
    GARDENS,
    HAND,
    HAND_SIZE,
    HERO,
    NOWHERE,
    SLOTS,
    Place,
    Places,
    Spot,
    place_of,
    spot_of,
)
from warcourt.games.voltrine.model.decisions import PICKING, Decision
from warcourt.games.voltrine.model.ruleset import NO_REASON, Reason, Ruleset

# Stages of a conspiracy, and the flags that it gathers.
NO_CONSPIRACY: Final = 0
REACTION: Final = 1
SPENDS: Final = 2
REACTED: Final = 1
TREATY: Final = 2
SPENT: Final = 4
STRUCK: Final = 8
PLOT_FLAG_NAMES: Final = ["reacted", "treaty", "spent", "struck"]

NO_SEAT: Final = -1

Log = list[Event] | None


@final
@mypyc_attr(acyclic=True)
class Side:
    """What a player has besides cards."""

    def __init__(self, bonus: i64, tokens: i64) -> None:
        self.bonus = bonus
        self.tokens = tokens
        self.losses: i64 = 0
        self.heroes_fielded: i64 = 0
        self.decrees_used: i64 = 0  # a bit set
        self.reserve: Reserve = 0

    def copy(self) -> "Side":
        side = Side(self.bonus, self.tokens)
        side.losses = self.losses
        side.heroes_fielded = self.heroes_fielded
        side.decrees_used = self.decrees_used
        side.reserve = self.reserve
        return side


@final
@mypyc_attr(acyclic=True)
class Duel:
    def __init__(
        self, rules: Ruleset, cards: vec[i64], deck: vec[i64], rng: Rng, first: Side, second: Side
    ) -> None:
        self.rules = rules
        self.cards = cards  # by spot
        # The top card is `deck[deck_size - 1]`. Copies share `deck` and `rng`: replace, never edit.
        self.deck = deck
        self.deck_size: i64 = len(deck)
        self.deck_clues: i64 = 0
        self.rng = rng
        self.first = first
        self.second = second

        self.turn: i64 = 0
        self.active: Seat = 0
        self.main_action = True
        self.used: i64 = 0  # a bit set of action types
        self.stage: i64 = NO_CONSPIRACY
        self.plot: i64 = 0

        self.decision: Decision = PICKING
        self.player: Seat = 0
        self.left: i64 = 0  # cards still to move, or victims still to pick
        self.held: Group = NO_GROUP  # the dominance that holds through a step of several decisions
        self.source: Spot = NOWHERE  # the spots of an attack that may be intercepted
        self.target: Spot = NOWHERE
        self.picked: Place = NOWHERE  # seat 0's secret pick
        self.winner: Seat = NO_SEAT
        self.reason: Reason = NO_REASON

        # These two last for one step only.
        self.log: Log = None
        self.irreversible = False

    def copy(self) -> "Duel":
        first, second = self.first.copy(), self.second.copy()
        duel = Duel(self.rules, self.cards[:], self.deck, self.rng, first, second)
        duel.deck_size = self.deck_size
        duel.deck_clues = self.deck_clues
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

    def side(self, seat: Seat) -> Side:
        return self.second if seat else self.first

    def at(self, seat: Seat, place: Place) -> Card:
        return self.cards[spot_of(seat, place)]

    def count(self, seat: Seat, zone: Place) -> i64:
        """How many cards lie in a Court, Walls or Backstage."""
        first = spot_of(seat, zone)
        cards = self.cards
        found: i64 = 0
        for spot in range(first, first + SLOTS):
            found += i64(cards[spot] != EMPTY)
        return found

    def hand_size(self, seat: Seat) -> i64:
        first = spot_of(seat, HAND)
        cards = self.cards
        found: i64 = 0
        for spot in range(first, first + HAND_SIZE):
            found += i64(cards[spot] != EMPTY)
        return found

    def filled(self, seat: Seat, first: Place, end: Place, skipping: i64 = 0) -> Places:
        """The places of a range that hold a card, but for cards with a `skipping` flag."""
        cards, side = self.cards, spot_of(seat, 0)
        found: Places = 0
        for place in range(first, end):
            card = cards[side + place]
            found |= (i64(card != EMPTY) & i64(card & skipping == 0)) << place
        return found

    def vacant(self, seat: Seat, first: Place, end: Place) -> Places:
        return (bit(end) - bit(first)) & ~self.filled(seat, first, end)

    def has_hero(self, seat: Seat) -> bool:
        return self.at(seat, HERO) != EMPTY

    def take(self, spot: Spot) -> Card:
        """Lift a card from its spot. A hand closes up (V4)."""
        card = self.cards[spot]
        if spot < GARDENS:
            while place_of(spot) < HAND + HAND_SIZE - 1:
                self.cards[spot] = self.cards[spot + 1]
                spot += 1
        self.cards[spot] = EMPTY
        return card

    def ask(self, decision: Decision, seat: Seat) -> None:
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
