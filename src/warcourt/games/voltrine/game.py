"""Voltrine as a `Game`: its options, components and checklist."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType

from warcourt.core.events import Event, Json
from warcourt.core.game import Game
from warcourt.core.options import STANDARD, Count, Flag, Format
from warcourt.core.rng import seeded
from warcourt.core.state import State
from warcourt.games.voltrine import shapes
from warcourt.games.voltrine.codec.observation import OBSERVATION_SIZE
from warcourt.games.voltrine.codec.read import count_values, read_view
from warcourt.games.voltrine.codec.write import GAME_NAME
from warcourt.games.voltrine.components.cards import (
    BAND_REACH,
    CARD_LIST,
    GROUP_NAMES,
    VALUES,
    wrap,
)
from warcourt.games.voltrine.components.pieces import PIECE_NAMES
from warcourt.games.voltrine.components.places import SEATS
from warcourt.games.voltrine.editor import EDITOR
from warcourt.games.voltrine.model.actions import ACTIONS
from warcourt.games.voltrine.model.ruleset import MOST_TURNS, USUAL_TURNS, Ruleset
from warcourt.games.voltrine.rules.combat import OUTCOME_NAMES
from warcourt.games.voltrine.rules.decrees import DECREE_NAMES
from warcourt.games.voltrine.rules.payment import TYPE_NAMES
from warcourt.games.voltrine.rules.turns import new_duel
from warcourt.games.voltrine.shapes import drafts
from warcourt.games.voltrine.state import VoltrineState, state_from_position, state_of

# For each kind of event: the field that tells its cases apart, and the cases that a soak meets.
_CASES: dict[str, tuple[str, list[str]]] = {
    "paid": ("type", TYPE_NAMES),
    "bonus": ("cause", ["pair", "run", "protagonist", "protector"]),
    "reshuffled": ("cause", ["overflow", "empty_deck"]),
    "discarded": ("cause", ["hand_limit", "spent", "sacrificed", "overthrown", "eliminated"]),
    "revealed": ("cause", ["spy", "tie", "infiltration", "hero"]),
    "equipped": ("piece", PIECE_NAMES),
    "fought": ("outcome", OUTCOME_NAMES),
    "decree": ("decree", DECREE_NAMES),
    "ended": ("reason", ["elimination", "domination", "hero_defeated", "turn_limit"]),
}


class Voltrine(Game):
    name = GAME_NAME
    title = "Voltrine"
    declared_options = (
        Count("players", "Number of players", SEATS, SEATS, SEATS),
        Flag("heroes", "A protagonist may be promoted to Hero"),
        Count("max_turns", "The game is drawn after this many turns", 1, MOST_TURNS, USUAL_TURNS),
    )
    actions = ACTIONS
    # No turn takes 50 decisions; the picks, tokens and decrees add fewer than 50 a game.
    max_decisions = 50 * (MOST_TURNS + 1)
    observation_size = OBSERVATION_SIZE
    allows_agreed_draw = True
    shapes = MappingProxyType(
        {
            "View": shapes.View,
            "Components": shapes.Components,
            "Event": shapes.Event,
            "Explanation": shapes.Explanation,
            "Draft": drafts.Draft,
            "Outline": drafts.Outline,
            "Finding": drafts.Finding,
        }
    )
    editor = EDITOR
    variants = ({}, {"heroes": True}, {"heroes": True, "max_turns": 12})
    formats = (Format(STANDARD), Format("heroes", {"heroes": True}))

    def start(self, seed: int, options: Json) -> State:
        return state_of(new_duel(seeded(seed), Ruleset(options["heroes"], options["max_turns"])))

    def from_position(self, position: Json) -> State:
        return state_from_position(position)

    def from_view(self, view: Json, seed: int) -> State:
        return state_of(*read_view(view, seed))

    def census(self, state: State) -> Mapping[str, int]:
        assert isinstance(state, VoltrineState)
        counts = count_values(state.duel)
        return {name: counts[index + 1] for index, (name, _) in enumerate(CARD_LIST)}

    def components(self) -> Json:
        cards = [
            {
                "value": value,
                "name": name,
                "group": GROUP_NAMES[group],
                "beats": wrap(value - 1),
                "band": [wrap(value + step) for step in range(-BAND_REACH, BAND_REACH + 1)],
            }
            for value, (name, group) in zip(range(1, VALUES + 1), CARD_LIST, strict=True)
        ]
        rules = Ruleset()  # no option changes these
        limits = {
            "hand": rules.hand_limit,
            "bonus": rules.max_bonus,
            "tokens": rules.tokens,
            "reserve": rules.max_reserve,
            "heroes": rules.max_heroes,
            "losses": rules.fatal_losses,
        }
        return {"cards": cards, "pieces": list(PIECE_NAMES), "limits": limits}

    def checklist(self) -> Iterable[str]:
        return [f"{kind}:{case}" for kind, (_, cases) in _CASES.items() for case in cases]

    def ticks(self, event: Event) -> Iterable[str]:
        if event.kind not in _CASES:
            return ()
        field, cases = _CASES[event.kind]
        return [f"{event.kind}:{case}" for case in cases if case == event.fields[field]]


GAME = Voltrine()
