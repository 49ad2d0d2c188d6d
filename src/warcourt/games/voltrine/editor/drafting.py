"""Makes drafts: of a state, and of a table that has just been set up."""

from typing import cast

from warcourt.core.events import Json
from warcourt.core.state import State
from warcourt.games.voltrine.components.cards import COPIES, VALUES
from warcourt.games.voltrine.components.places import CELLS, SEATS, SLOTS
from warcourt.games.voltrine.editor.cards import known_values, placed_cards
from warcourt.games.voltrine.model.ruleset import Ruleset
from warcourt.games.voltrine.shapes.drafts import CardDraft, Draft, SideDraft
from warcourt.games.voltrine.shapes.views import Options


def draft_of(state: State, seat: int | None) -> Draft:
    """An action that is under way counts as finished, with the cards where they now lie."""
    view = state.open_view() if seat is None else state.view(seat)
    draft: Draft = {
        "options": view["options"],
        "viewer": view["active"] if seat is None else seat,
        "active": view["active"],
        "turn": max(view["turn"], 1),
        "main_action": view["main_action"],
        "used": view["used"],
        "sides": [_side(side) for side in view["sides"]],
        "gardens": view["gardens"],
    }
    # What the cards in sight rule out must not outlast them.
    in_sight = known_values(draft)
    for _, _, card in placed_cards(draft):
        card["ruled_out"] = [value for value in card["ruled_out"] if in_sight[value] < COPIES]
    return draft


def _side(side: Json) -> SideDraft:
    zones = ("hand", "court", "walls", "backstage")
    cards = {zone: [card and _card(card) for card in side[zone]] for zone in zones}
    return cast(SideDraft, side | cards | {"hero": side["hero"] and _card(side["hero"])})


def _card(card: Json) -> CardDraft:
    values = range(1, VALUES + 1)
    fields = {key: card[key] for key in ("value", "up", "seen", "poison", "disguise", "mask")}
    ruled_out = [value for value in values if value not in (card["notebook"] or values)]
    return cast(CardDraft, fields | {"ruled_out": ruled_out})


def set_up(options: Json, earlier: Draft | None) -> Draft:
    """The table after the picks, with no card known."""
    if earlier is not None:
        return {**earlier, "options": cast(Options, options)}
    return {
        "options": cast(Options, options),
        "viewer": 0,
        "active": 0,
        "turn": 1,
        "main_action": True,
        "used": [],
        "sides": [_first_side(Ruleset()) for _ in range(SEATS)],
        "gardens": [None] * CELLS,
    }


def _first_side(rules: Ruleset) -> SideDraft:
    return {
        "hand": [_unknown() for _ in range(rules.opening_hand - 1)],
        "court": [_unknown() if slot == 0 else None for slot in range(SLOTS)],
        "walls": [None] * SLOTS,
        "backstage": [None] * SLOTS,
        "hero": None,
        "reserve": [],
        "bonus": rules.max_bonus,
        "tokens": rules.tokens,
        "losses": 0,
        "heroes_fielded": 0,
        "decrees_used": [],
    }


def _unknown() -> CardDraft:
    return {
        "value": None, "up": False, "seen": False, "poison": 0, "disguise": None, "mask": False,
        "ruled_out": [],
    }  # fmt: skip
