"""What `explain` says of an action."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from warcourt.games.scythe.shapes.views import Amounts, Hold

Refusal = Literal[
    "unknown_action", "game_over", "not_now", "same_section", "no_factory_card", "other_section",
    "top_passed", "bottom_passed", "cannot_afford", "no_worker_on_board", "no_such_unit",
    "already_moved", "unit_stuck", "river", "lake", "home_base", "enemy_units", "not_adjacent",
    "nothing_to_load", "only_mechs_carry_workers", "needs_worker", "has_structure",
    "already_used", "no_slot", "yields_nothing", "not_there", "not_in_hand", "too_many_cards",
    "objective_not_held", "objective_unmet", "objective_timing", "bid_too_low",
    "already_valued", "nobody_sent", "not_empty",
]  # fmt: skip


class GameEnding(TypedDict):
    """One way in which an action ends the game, or may."""

    # star: at once. later_star: before this turn is over. combat: by the combats that are pending.
    # bonus: if a neighbour takes a recruit's. automa: with some card, in its next turn.
    by: Literal["star", "later_star", "combat", "bonus", "automa", "round_limit"]
    # Who places the last star.
    seat: int | None
    # Who must win the combat for that. Null if it does not matter.
    winner: int | None


class Explanation(TypedDict):
    legal: bool
    refusal: NotRequired[Refusal]
    reason: NotRequired[str]
    blocks_undo: NotRequired[bool]
    cost: NotRequired[Amounts]
    # What arrives at once, before any further decision.
    gain: NotRequired[Amounts]
    # What is forfeited, such as popularity for driving off workers.
    loss: NotRequired[Amounts]
    # forgoes_actions: the step gives up a top or bottom action that could still be taken.
    effects: NotRequired[
        list[
            Literal[
                "combat", "drives_off", "encounter", "factory", "trap", "star", "sixth_star",
                "forgoes_actions",
            ]
        ]
    ]  # fmt: skip
    endings: NotRequired[list[GameEnding]]
    # For end_turn: what could still be done.
    unused: NotRequired[list[Literal["top", "bottom", "objective"]]]
    # For unit:KIND:HEX: every hex that the unit can reach, with the hexes stepped on, it last.
    routes: NotRequired[dict[str, list[str]]]
    # And the last step of each route explained, or why a neighbour cannot be reached.
    arrivals: NotRequired[dict[str, "Explanation"]]
    # And its cargo once it is picked.
    hold: NotRequired[Hold | None]
    # For to:HEX: whether the engine may itself load cargo there, for a further step.
    may_strand: NotRequired[bool]
    # For section:S: that section's top options and `bottom`, explained as if it were picked.
    then: NotRequired[dict[str, "Explanation"]]
    # For an action that starts a Move: the units. For `done`, if the Move or the turn comes next:
    # the units, `done`, `bottom` and `end_turn`. Absent if the action cannot be undone.
    onward: NotRequired[dict[str, "Explanation"]]
