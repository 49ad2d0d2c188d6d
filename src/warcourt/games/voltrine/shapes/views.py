"""The JSON that Voltrine gives a page: views, components and explanations.

Places and pieces are named as in model/actions.py: `hand1`, `court2`, `walls3`, `backstage1`,
`hero`; `poison+2`, `disguise8`, `mask`. `walls2` shields `court2`.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

Group = Literal["protagonist", "protector", "conspirator"]
ActionType = Literal["draw", "deploy", "redeploy", "reorder", "conspire", "hero"]
Decree = Literal["total_war", "peace_treaty", "infiltration"]
Cost = Literal["free", "main", "bonus"]
Pattern = Literal["pair", "run"]
# `repelled`: the attacker was in the Hero's band, and the Hero's owner removes a protagonist.
Outcome = Literal["win", "tie", "miss", "repelled"]
Reason = Literal["elimination", "domination", "hero_defeated", "turn_limit", "forfeit"]

DecisionKind = Literal[
    "pick",  # pick:*; seat 0, then seat 1; the cards stay in hand until both have picked
    "turn",  # any action type, token, equipment or decree, or end_turn
    "deploy",  # a further deploy:*, or done
    "redeploy",  # a further redeploy:*, or done
    "arrange_walls",  # arrange_walls:*; asked only with two or more face-down protectors
    "arrange_court",  # arrange_court:*; all six orders are legal, and an empty slot moves too
    "react",  # the defender: deploy:*, redeploy:*, reorder, tokens, peace_treaty, or pass
    "spend",  # the attacker: spy:*, attack:*, craft:*, strike:*, equip:*, tokens, or call_off
    "intercept",  # the defender: intercept or decline
    "war_victim",  # victim:*, for Total War; a lone candidate is taken without asking
    "hero_victim",  # victim:court*, after the decider's Hero won
    "discard",  # discard:*, down to three cards
    "over",
]

Refusal = Literal[
    "unknown_action",
    "game_over",
    "not_now",  # it does not answer this decision
    "already_used",  # this action type, this turn
    "no_action_left",  # the main action is spent and there is no bonus action
    "no_bonus_action",  # a reaction costs one
    "already_reacted",
    "no_card",  # the place that it starts from is empty
    "no_target",  # the place that it aims at is empty
    "slot_taken",
    "nothing_to_draw",
    "hand_full",
    "same_zone",  # Backstage to Backstage, or onto itself
    "already_moved",
    "swap_too_late",  # a swap moves two cards, and only one move is left
    "protector_fixed",  # only face-down protectors are rearranged, among their own slots
    "no_conspirator",
    "must_spend",  # before calling off
    "shielded",
    "treaty",
    "in_band",
    "no_token",
    "already_up",
    "masked",
    "needs_conspirator_dominance",
    "reserve_full",
    "no_model",  # no face-up enemy card has that value
    "not_in_reserve",
    "poison_limit",
    "already_equipped",
    "mask_in_conspiracy",
    "decree_used",
    "needs_three_protagonists",
    "needs_two_protagonists",
    "needs_protector",
    "treaty_condition",  # it needs empty Walls or an empty Backstage
    "protectors_first",  # Total War reaches conspirators only once the Walls are empty
    "heroes_off",
    "hero_in_play",
    "no_hero",
    "hero_limit",
    "already_struck",
]


class Card(TypedDict):
    value: int | None  # null if the viewer does not know it
    up: bool
    seen: bool  # both players know its value, even if it is face down (V49)
    poison: int  # the net total, -6 to 6
    disguise: int | None
    mask: bool
    power: int | None  # as an attacker (V23); null if the viewer cannot work it out
    notebook: list[int] | None  # where `value` is null: the values that it can still have
    clues: str  # the public memory behind the notebook, for `from_view`; a page ignores it


class Side(TypedDict):
    hand: list[Card]
    court: list[Card | None]
    walls: list[Card | None]
    backstage: list[Card | None]
    hero: Card | None
    reserve: list[str]  # up to three pieces
    bonus: int
    tokens: int
    losses: int  # the third loses the game
    heroes_fielded: int
    decrees_used: list[Decree]


class Balance(TypedDict):
    protagonist: int
    protector: int
    conspirator: int
    dominant: Group | None


class Conspiracy(TypedDict):
    """Declared by the `active` seat."""

    stage: Literal["reaction", "spending"]
    reacted: bool  # the defender has had its one paid reaction
    treaty: bool
    spent: bool  # at least one conspirator, so it may be called off
    struck: bool


class Decision(TypedDict):
    """What `player` is asked. A field that does not bear on the kind is 0, null or empty."""

    kind: DecisionKind
    left: int  # cards that may still be deployed or redeployed, or victims still to pick
    moved: list[str]  # redeploy: the places, and Garden cells (`cell1`-`cell9`), that have moved
    held: Group | None  # deploy, war_victim: the dominance that holds throughout this step
    source: str | None  # intercept: the attacker's place
    target: str | None  # intercept: the place attacked; null for Infiltration
    picked: str | None  # pick: seat 0's choice, in its own view, while seat 1 chooses


class Ending(TypedDict):
    winner: int | None
    reason: Reason


class Forfeit(TypedDict):
    seat: int
    reason: str


class Options(TypedDict):
    players: int
    heroes: bool
    max_turns: int


class View(TypedDict):
    game: Literal["voltrine"]
    format: int
    options: Options
    seat: int | None  # whose view this is
    player: int | None  # who must decide
    active: int  # whose turn it is
    turn: int  # 0 during the picks
    round: int
    decision: Decision
    main_action: bool  # still unspent
    used: list[ActionType]  # by the active seat, this turn
    conspiracy: Conspiracy | None
    sides: list[Side]
    gardens: list[int | None]  # nine cells
    deck: int
    deck_clues: str
    balance: Balance
    ending: Ending | None
    forfeits: list[Forfeit]


class CardFace(TypedDict):
    value: int
    name: str  # a key, such as `slave`
    group: Group
    beats: int
    band: list[int]  # as a Hero


class Limits(TypedDict):
    hand: int  # cards kept at the end of a turn
    bonus: int
    tokens: int
    reserve: int
    heroes: int  # fielded in one game
    losses: int  # so many lose the game


class Components(TypedDict):
    cards: list[CardFace]  # by value, from 1
    pieces: list[str]
    limits: Limits


class Combat(TypedDict):
    power: int
    beats: int
    outcome: Outcome | None  # barring interception; null if the target's value is not known
    interceptable: bool


class Explanation(TypedDict):
    """A refusal has `refusal` and `reason`; a legal action has the rest, null where it is moot."""

    legal: bool
    refusal: NotRequired[Refusal]
    reason: NotRequired[str]
    blocks_undo: NotRequired[bool]  # also if the opponent is asked next, or the game ends
    cost: NotRequired[Cost | None]  # on the step that pays; tokens and decrees have none
    patterns: NotRequired[list[Pattern]]  # one for each own card that it scores in the Gardens
    garden_bonus: NotRequired[int]  # what those earn, given the limit of three
    overflows: NotRequired[bool]  # the card given up sends nine Garden cards to the deck
    balance: NotRequired[Balance | None]  # afterwards; null if that depends on a hidden card
    combat: NotRequired[Combat | None]  # attack, strike; for equip, the wearer's new power
    fatal: NotRequired[bool]  # it loses the game, whatever anyone chooses next
    # These three range over the notebook's values of a hidden card, and over a Hero's answers.
    may_end: NotRequired[list[Literal["win", "loss", "draw"]]]  # the ways it can end the game
    ends: NotRequired[bool]  # it is sure to end the game, in one of those ways
    may_be_repelled: NotRequired[bool]  # the enemy Hero may answer it by removing a protagonist
