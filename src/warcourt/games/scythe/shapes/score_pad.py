"""What the players of a real table count at its end, and what that comes to."""

from typing import Literal

from typing_extensions import TypedDict

CountName = Literal[
    "popularity",
    "coins",
    "stars",
    "territories",  # hexes held, the Factory as one; for Togawa, those of armed Traps too
    "resources",
    "tile",  # what the structure tile counts
    "flags",  # Albion's that score (S67)
    "encounter_sites",  # held by Polania, at a crowded table (S62)
    "bid",
    # These are asked only to break a tie.
    "pieces",
    "units",
    "structures",
    "power",
]


class PadPlayer(TypedDict):
    faction: str | None
    factory: bool
    # By `CountName`. What is absent has not been counted yet.
    counts: dict[str, int]


class Pad(TypedDict):
    edition: Literal["classic", "tournament"]
    auction: bool
    structure_tile: str | None
    players: list[PadPlayer]


class PadProblem(TypedDict):
    """`limit` is the figure that `count` must keep to, if there is one."""

    code: Literal[
        "missing",
        "too_many",
        "too_few",
        "no_tile",
        "no_territory",  # the Factory or resources, with no territory held
        "beyond_territories",
        "beyond_pieces",  # more territories than its pieces could hold
        "faction_taken",
        "factory_taken",
        "second_sixth_star",
        "board_too_small",
    ]
    seat: int
    count: CountName | None
    limit: int | None


class PadScore(TypedDict):
    """`territories` is what they count as; `parts` are in coins, and add up to `total`."""

    tier: int
    territories: int
    parts: dict[str, int]
    total: int


class PadColumn(TypedDict):
    """`score` is null until the seat's counts are whole and possible, `place` until everyone's are.

    `tie_break` is what settled the place of a seat that was level with another, or `shared`.
    """

    asks: list[CountName]
    score: PadScore | None
    place: int | None
    tie_break: str | None


class Sums(TypedDict):
    columns: list[PadColumn]
    problems: list[PadProblem]
