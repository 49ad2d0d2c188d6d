"""A position as a person enters it, at the start of a turn. A null card is one that is unknown."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from warcourt.games.scythe.shapes.views import (
    Asset,
    Bottom,
    Cube,
    Options,
    Resource,
    Section,
    Structure,
    TrapView,
    Triumph,
    TriumphSpace,
)


class SeatDraft(TypedDict):
    coins: int
    power: int
    popularity: int
    bid: int
    section: Section | None
    character: str | None
    mechs: list[str | None]
    workers: list[str]
    structures: dict[Structure, str]
    flags: list[str]
    traps: list[TrapView]
    upgrades: list[Cube]
    discounts: dict[Bottom, int]
    recruits: list[Bottom]
    recruit_bonuses: list[Asset]
    combat_stars: int
    # Stars that the table no longer shows the cause of, and which half of a shared slot paid.
    earned: list[Triumph]
    encounters: int
    hand: list[int | None]
    # Those that are known and not revealed. The rest are dealt.
    objectives: list[int]
    # One for each objective star.
    revealed: list[int | None]
    # Empty, or the one card.
    factory_cards: list[int | None]


class AutomaDraft(TypedDict):
    marker: int
    # The cards that have been drawn since its deck was shuffled.
    drawn: list[int]


class Draft(TypedDict):
    # They name every seat's faction and mat.
    options: Options
    viewer: int
    active: int
    # Null to have it estimated.
    round: int | None
    seats: list[SeatDraft]
    resources: dict[str, dict[Resource, int]]
    structure_tile: str | None
    triumph_tiles: list[Triumph]
    encounter_tokens: list[str]
    # Of these three piles, the cards that are known.
    encounters_seen: list[int]
    combat_discards: list[int]
    factory_pile: list[int]
    automa: AutomaDraft


class SeatOutline(TypedDict):
    stars: list[Triumph]
    # The stars that `earned` can add, and how many it can have for combat and for objectives.
    claimable: list[Triumph]
    combat_slots: int
    objective_slots: int
    objective_count: int
    # The draft's, unless every cube has moved or every recruit is enlisted.
    discounts: dict[Bottom, int]
    recruit_bonuses: list[Asset]
    token: Literal["flag", "trap"] | None


class Outline(TypedDict):
    round: int
    seats: list[SeatOutline]
    triumph_track: list[TriumphSpace]
    # The draft's, but for any that a character must have taken.
    encounter_tokens: list[str]
    factory_pile_size: int
    # The numbers of the cards that this game is played with.
    decks: dict[Literal["objectives", "factory_cards", "encounters", "automa"], list[int]]
    combat_values: list[int]
    last_tracker_space: int


ProblemCode = Literal[
    "out_of_range", "no_such_place", "no_character", "too_few_workers", "too_many_workers",
    "shared_hex", "foreign_base", "on_lake", "worker_on_lake", "stranded_resources",
    "structure_site", "two_structures", "encounter_site", "foreign_token", "too_many_tokens",
    "token_site", "two_tokens", "same_trap", "cubes_differ", "recruits_differ", "no_factory_card",
    "two_factory_cards", "factory_pile", "card_twice", "foreign_card", "too_many_objectives",
    "too_many_copies", "too_many_cards", "too_many_stars", "sixth_star", "too_many_encounters",
    "triumph_tiles", "automa_turn", "automa_mat",
]  # fmt: skip
NoteCode = Literal[
    "guessed_hand", "guessed_objectives", "guessed_factory_card", "guessed_factory_pile",
    "guessed_trap", "guessed_tile", "guessed_round", "not_seen",
]  # fmt: skip


class Finding(TypedDict):
    code: ProblemCode | NoteCode
    # Where it is mended.
    part: Literal["map", "mat", "cards", "table"]
    seat: NotRequired[int]
    other: NotRequired[int]
    hex: NotRequired[str]
    # The piece, track, deck or triumph that is meant.
    what: NotRequired[str]
    card: NotRequired[int]
    count: NotRequired[int]
    least: NotRequired[int]
    limit: NotRequired[int]
