"""Scythe's events. Fields that are not required reach only the seats that may know them."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from warcourt.games.scythe.shapes.automa import AutomaEvent
from warcourt.games.scythe.shapes.views import (
    Asset,
    Bottom,
    Cube,
    Resource,
    Section,
    Structure,
    Triumph,
)


class _BySeat(TypedDict):
    seat: int


class TurnBegan(_BySeat):
    kind: Literal["turn"]
    round: int


class SectionPicked(_BySeat):
    kind: Literal["section"]
    section: Section


class TopTaken(_BySeat):
    kind: Literal["top"]
    option: Literal[
        "move", "coins", "resources", "popularity", "produce", "power", "cards", "factory"
    ]
    # The Factory card, if it was that card's top action.
    card: int | None


class BottomTaken(_BySeat):
    kind: Literal["bottom"]
    # "move" is the Factory card's.
    action: Bottom | Literal["move"]


class Transfer(_BySeat):
    """A cost paid, a benefit gained or a forced loss. `hex` is set for what lies on the map."""

    kind: Literal["pay", "gain", "lose"]
    good: Asset | Resource | Literal["workers"]
    amount: int
    hex: str | None
    # Combat cards: those drawn are secret, those discarded are public.
    cards: NotRequired[list[int]]


class Produced(_BySeat):
    """A territory was chosen to produce; its `gain` follows."""

    kind: Literal["produce"]
    hex: str


class AbilityUsed(_BySeat):
    """An ability or a structure took effect; what it gives or takes follows."""

    kind: Literal["ability"]
    ability: str


class RecruitPaid(_BySeat):
    """A recruit pays its owner; the `gain` follows."""

    kind: Literal["recruit"]
    action: Bottom


class Stepped(_BySeat):
    kind: Literal["step"]
    unit: str
    origin: str
    hex: str
    workers: list[str]
    resources: dict[Resource, int]
    # "walk", "tunnel", "mine" or the ability that opened the way.
    via: str


class Retreated(_BySeat):
    kind: Literal["retreat"]
    units: list[str]
    origin: str
    hex: str
    cause: Literal["driven_off", "defeat", "game_over"]


class Upgraded(_BySeat):
    kind: Literal["upgrade"]
    cube: Cube
    action: Bottom


class Deployed(_BySeat):
    kind: Literal["deploy"]
    unit: str
    ability: str
    hex: str


class Built(_BySeat):
    kind: Literal["build"]
    structure: Structure
    hex: str


class Enlisted(_BySeat):
    kind: Literal["enlist"]
    action: Bottom
    bonus: Asset


class StarPlaced(_BySeat):
    kind: Literal["star"]
    triumph: Triumph
    stars: int


class CardShown(_BySeat):
    """An objective revealed, an encounter turned up, or a Factory card kept."""

    kind: Literal["objective", "encounter", "factory_card"]
    card: int


class ObjectiveDrawn(_BySeat):
    """On the Peace track, after a seat's first objective star."""

    kind: Literal["objective_drawn"]
    card: NotRequired[int]


class OptionChosen(_BySeat):
    kind: Literal["option"]
    card: int
    option: int


class FactoryVisited(_BySeat):
    kind: Literal["factory_visit"]
    cards: NotRequired[list[int]]


class CombatBegan(TypedDict):
    kind: Literal["combat"]
    hex: str
    attacker: int
    defender: int


class CardStolen(_BySeat):
    kind: Literal["scout"]
    victim: int
    card: NotRequired[int]


class Committed(_BySeat):
    kind: Literal["commit"]
    power: NotRequired[int]
    cards: NotRequired[list[int]]


class Side(_BySeat):
    power: int
    cards: list[int]
    total: int


class CombatResolved(TypedDict):
    kind: Literal["combat_result"]
    hex: str
    attacker: Side
    defender: Side
    winner: int


class Reshuffled(TypedDict):
    kind: Literal["reshuffle"]


class TokenEvent(_BySeat):
    """`seat` owns the token, or for trap_sprung is its victim."""

    kind: Literal["flag", "trap", "trap_sprung", "rearm"]
    hex: str
    penalty: NotRequired[Asset]


class GiftGiven(_BySeat):
    kind: Literal["gift"]
    receiver: int
    coins: int


class Bid(_BySeat):
    """A bid, or (pair_won) how the auction ended for a seat."""

    kind: Literal["bid", "pair_won"]
    faction: str
    mat: str
    coins: int


class ValueSealed(_BySeat):
    kind: Literal["value"]
    faction: NotRequired[str]
    coins: NotRequired[int]


class HandSeen(_BySeat):
    kind: Literal["peek"]
    target: int
    cards: NotRequired[list[int]]


class UnitsSent(_BySeat):
    kind: Literal["transfer"]
    units: list[str]
    origin: str
    hex: str
    resources: dict[Resource, int]


class Forfeited(_BySeat):
    kind: Literal["forfeit"]
    reason: str


class GameEnded(TypedDict):
    kind: Literal["game_over"]
    reason: Literal["sixth_star", "round_limit", "forfeit"]


Event = (
    TurnBegan
    | SectionPicked
    | TopTaken
    | BottomTaken
    | Transfer
    | Produced
    | AbilityUsed
    | RecruitPaid
    | Stepped
    | Retreated
    | Upgraded
    | Deployed
    | Built
    | Enlisted
    | StarPlaced
    | CardShown
    | ObjectiveDrawn
    | OptionChosen
    | FactoryVisited
    | CombatBegan
    | CardStolen
    | Committed
    | CombatResolved
    | Reshuffled
    | TokenEvent
    | GiftGiven
    | Bid
    | ValueSealed
    | HandSeen
    | UnitsSent
    | AutomaEvent
    | Forfeited
    | GameEnded
)
