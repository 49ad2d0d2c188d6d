"""A position as a person enters it, between two actions of a turn."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from warcourt.games.voltrine.shapes.views import ActionType, Decree, Options


class CardDraft(TypedDict):
    value: int | None  # null if it is unknown
    up: bool
    seen: bool  # face down, but both players know it (V49)
    poison: int
    disguise: int | None
    mask: bool
    ruled_out: list[int]  # of an unknown card: the values that it has been shown not to have


class SideDraft(TypedDict):
    hand: list[CardDraft]
    court: list[CardDraft | None]
    walls: list[CardDraft | None]
    backstage: list[CardDraft | None]
    hero: CardDraft | None
    reserve: list[str]
    bonus: int
    tokens: int
    losses: int
    heroes_fielded: int
    decrees_used: list[Decree]


class Draft(TypedDict):
    """The deck is whatever lies nowhere else."""

    options: Options
    viewer: int
    active: int
    turn: int
    main_action: bool
    used: list[ActionType]
    sides: list[SideDraft]
    gardens: list[int | None]


class Outline(TypedDict):
    deck: int
    left: list[int]  # by value, from 1: how many cards of it have not been placed
    heroes_fielded: list[int]  # by seat: the draft's, or 1 for a Hero that it has not counted
    max_poison: int
    hand_places: int


ProblemCode = Literal[
    "out_of_range", "too_many_copies", "too_many_cards", "needs_value", "hand_too_large",
    "empty_court", "third_loss", "no_heroes", "cannot_wear", "reserve_full", "no_such_piece",
    "no_value_fits", "no_deal_fits",
]  # fmt: skip
NoteCode = Literal["guessed_cards", "not_seen"]


class Finding(TypedDict):
    code: ProblemCode | NoteCode
    seat: NotRequired[int]
    place: NotRequired[str]
    what: NotRequired[str]  # the counter or the field that is meant
    value: NotRequired[int]
    # Where the cards of that value lie: `0:court1`, or `cell3`.
    spots: NotRequired[list[str]]
    count: NotRequired[int]
    least: NotRequired[int]
    limit: NotRequired[int]
