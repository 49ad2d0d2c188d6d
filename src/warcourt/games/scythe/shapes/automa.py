"""The Automa's printed matter and its events. data/automa.toml explains the former.

Its turn is told between two `turn` events, in this order:
1. `automa_card`, after `automa_shuffle` if the deck was empty. A skipped card ends the turn.
2. `automa_blocked` for each move that is impossible, and `automa_move` for one that is made. What
   the unit meets follows: `trap_sprung`; `retreat` (the player's workers); `automa_plunder`;
   `automa_encounter` or `automa_factory`; `flag`, `trap` or `rearm`. After an attack comes
   `combat`, and the step ends: the player is asked, and the rest is told with the last answer.
3. `gain` and `automa_fighter`; then `recruit` and `gain` for the player.
4. `automa_marker`, with any `star` and `automa_shuffle`.

In any combat `automa_combat` comes just before `combat_result`.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from warcourt.games.scythe.shapes.views import Amounts, AutomaLevel, Bottom, Resource

# trap: Togawa's character goes to arm a Trap again, in place of an impossible encounter move.
AutomaMoveKind = Literal["worker", "mech", "character", "encounter", "attack", "raid", "trap"]


class AutomaTracker(TypedDict):
    confined_until: int
    stars: list[int]
    skips: NotRequired[bool]
    all_moves: NotRequired[bool]
    extra: NotRequired[Amounts]
    beaten_to_base: NotRequired[bool]


class PrintedMove(TypedDict):
    do: AutomaMoveKind
    faction: NotRequired[str]
    min_power: NotRequired[int]


class AutomaScheme(TypedDict):
    moves: list[PrintedMove]
    # Keys: power, coins, combat_cards, workers, fighters.
    gain: Amounts
    faction_gain: NotRequired[dict[str, Amounts]]
    recruit: NotRequired[Bottom]


class AutomaCombat(TypedDict):
    # By entry of `power_bands`.
    power: list[int]
    cards: int


class AutomaCard(TypedDict):
    number: int
    advance: bool
    skip: bool
    combat: AutomaCombat
    resources: int
    scheme_1: AutomaScheme
    scheme_2: AutomaScheme


class PowerBand(TypedDict):
    min: int
    max: int


class AutomaComponents(TypedDict):
    start: Amounts
    power_bands: list[PowerBand]
    levels: dict[AutomaLevel, AutomaTracker]
    home_region: dict[str, list[str]]
    cards: list[AutomaCard]


class AutomaCardDrawn(TypedDict):
    kind: Literal["automa_card"]
    seat: int
    card: int
    scheme: int
    skipped: bool


class AutomaReason(TypedDict):
    """One step from several hexes to one. A step that leaves as many as before decided nothing.

    criterion: what `value` is for the hexes that are `left`
    nearest_base, nearest_factory: their distance from it
    nearest_enemy: their distance from the player's nearest fighter
    most_neighbours: the Automa's other units on or beside them
    fewest_fighters: the player's fighters there
    most_resources: the resources there
    reading_order: null; the first from the north, then from the west
    """

    criterion: Literal[
        "nearest_base", "most_neighbours", "nearest_enemy", "fewest_fighters", "most_resources",
        "nearest_factory", "reading_order",
    ]  # fmt: skip
    value: int | None
    left: list[str]


class _Attempt(TypedDict):
    seat: int
    # The move's place in the scheme's `moves`. Those of other factions are passed over in silence.
    index: int
    move: AutomaMoveKind
    # Where the units stand that could be selected, and how one hex won. There a mech goes first.
    origins: list[str]
    unit_reasons: list[AutomaReason]
    # The territories in reach, less those outside its home region while it is confined.
    reach: list[str]


class AutomaBlocked(_Attempt):
    kind: Literal["automa_blocked"]
    why: Literal["no_unit", "no_destination", "too_little_power"]
    # Set for no_destination.
    unit: str | None
    origin: str | None


class UnitAt(TypedDict):
    unit: str
    hex: str


class AutomaMoved(_Attempt):
    """The unit is lifted from `origin` and set down on `hex`, which may be the same."""

    kind: Literal["automa_move"]
    unit: str
    origin: str
    hex: str
    # The territories in reach that suit the move, and how one won: no reason if it was alone.
    candidates: list[str]
    reasons: list[AutomaReason]
    # For mech, character and trap: the player's fighters that are nearest to `hex`.
    nearest: list[UnitAt]


class AutomaFound(TypedDict):
    """Its character removed an encounter token, or took a Factory card unseen."""

    kind: Literal["automa_encounter", "automa_factory"]
    seat: int
    hex: str


class AutomaPlundered(TypedDict):
    """These resources left the map."""

    kind: Literal["automa_plunder"]
    seat: int
    hex: str
    resources: dict[Resource, int]


class AutomaSpoils(TypedDict):
    """The player took a territory from it. The `gain` that its latest turn card gives follows."""

    kind: Literal["automa_spoils"]
    seat: int
    hex: str
    card: int


class AutomaFighter(TypedDict):
    """A fighter came from off the map onto its base, or (automa_beaten) left the map from `hex`."""

    kind: Literal["automa_fighter", "automa_beaten"]
    seat: int
    unit: str
    hex: str


class AutomaCombatCard(TypedDict):
    kind: Literal["automa_combat"]
    seat: int
    card: int
    # The entry of `power_bands` that its power is in.
    band: int


class AutomaMarkerMoved(TypedDict):
    kind: Literal["automa_marker"]
    seat: int
    marker: int
    # Whether this very space ends its confinement, or starts the second scheme.
    freed: bool
    second_scheme: bool


class AutomaShuffled(TypedDict):
    kind: Literal["automa_shuffle"]


AutomaEvent = (
    AutomaCardDrawn
    | AutomaBlocked
    | AutomaMoved
    | AutomaFound
    | AutomaPlundered
    | AutomaSpoils
    | AutomaFighter
    | AutomaCombatCard
    | AutomaMarkerMoved
    | AutomaShuffled
)
