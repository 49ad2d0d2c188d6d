"""Voltrine's events, as a seat hears them.

`seat` acts or owns the card. A `value` is null for those who do not know it.
"""

from typing import Literal

from typing_extensions import TypedDict

from warcourt.games.voltrine.shapes.views import ActionType, Cost, Decree, Outcome, Reason


class Picked(TypedDict):
    kind: Literal["picked"]
    seat: int
    value: int | None


class Started(TypedDict):
    kind: Literal["started"]
    seat: int  # plays first; by lot if the values are equal
    values: list[int]


class TurnBegan(TypedDict):
    kind: Literal["turn"]
    seat: int
    turn: int


class Paid(TypedDict):
    """Opens every action. With the type `conspire`, it is the declaration."""

    kind: Literal["paid"]
    seat: int
    type: ActionType
    cost: Cost
    reaction: bool


class Drew(TypedDict):
    kind: Literal["drew"]
    seat: int
    count: int
    values: list[int] | None


class Deployed(TypedDict):
    kind: Literal["deployed"]
    seat: int
    source: str
    place: str
    up: bool
    value: int | None


class Redeployed(TypedDict):
    """One for each card, so two for a swap. `source` or `place` may be `gardens`."""

    kind: Literal["redeployed"]
    seat: int
    source: str
    place: str
    value: int | None
    swap: bool


class Arranged(TypedDict):
    """The Court comes last, and with it the hand and Backstage are turned down and shuffled."""

    kind: Literal["arranged"]
    seat: int
    zone: Literal["walls", "court"]
    order: str | None


class Discarded(TypedDict):
    """A card reaches the Gardens, other than by a Redeploy."""

    kind: Literal["discarded"]
    seat: int
    place: str
    value: int
    cause: Literal["hand_limit", "spent", "sacrificed", "overthrown", "eliminated"]


class Reshuffled(TypedDict):
    kind: Literal["reshuffled"]
    count: int
    cause: Literal["overflow", "empty_deck"]


class BonusEarned(TypedDict):
    kind: Literal["bonus"]
    seat: int
    cause: Literal["pair", "run", "protagonist", "protector"]
    gained: bool  # false if the seat already held three


class TokenSpent(TypedDict):
    kind: Literal["token"]
    seat: int
    owner: int
    place: str
    value: int


class Revealed(TypedDict):
    kind: Literal["revealed"]
    seat: int
    place: str
    value: int
    cause: Literal["spy", "tie", "infiltration", "hero"]


class Passed(TypedDict):
    kind: Literal["passed"]
    seat: int
    forced: bool  # nothing else was left to do, so the seat was not asked


class Spied(TypedDict):
    kind: Literal["spied"]
    seat: int
    source: str
    zone: Literal["hand", "backstage"]


class Crafted(TypedDict):
    kind: Literal["crafted"]
    seat: int
    source: str
    piece: str


class Equipped(TypedDict):
    kind: Literal["equipped"]
    seat: int
    piece: str
    place: str


class Attacked(TypedDict):
    """An attack is named; `source` is `hero` for a strike. `fought` gives the outcome."""

    kind: Literal["attacked"]
    seat: int
    source: str
    target: str


class Interception(TypedDict):
    kind: Literal["interception"]
    seat: int
    taken: bool


class Fought(TypedDict):
    kind: Literal["fought"]
    seat: int
    source: str
    target: str  # `hero` after an interception
    value: int
    power: int
    target_value: int | None
    outcome: Outcome


class ConspiracyEnded(TypedDict):
    kind: Literal["conspiracy_ended"]
    seat: int
    called_off: bool


class Decreed(TypedDict):
    kind: Literal["decree"]
    seat: int
    decree: Decree


class HeroFielded(TypedDict):
    kind: Literal["hero"]
    seat: int
    source: str
    replaced: bool
    value: int | None


class Ended(TypedDict):
    kind: Literal["ended"]
    winner: int | None
    reason: Reason


class Forfeited(TypedDict):
    kind: Literal["forfeit"]
    seat: int
    reason: str


Event = (
    Picked
    | Started
    | TurnBegan
    | Paid
    | Drew
    | Deployed
    | Redeployed
    | Arranged
    | Discarded
    | Reshuffled
    | BonusEarned
    | TokenSpent
    | Revealed
    | Passed
    | Spied
    | Crafted
    | Equipped
    | Attacked
    | Interception
    | Fought
    | ConspiracyEnded
    | Decreed
    | HeroFielded
    | Ended
    | Forfeited
)
