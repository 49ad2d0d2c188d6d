"""Describes Scythe to the registry."""

from collections.abc import Iterable, Mapping
from copy import deepcopy

from warcourt.core.events import Event, Json
from warcourt.core.game import Game
from warcourt.core.options import STANDARD, Format
from warcourt.core.state import State
from warcourt.games.scythe import audit, score_pad
from warcourt.games.scythe.codec.observation import observation_size
from warcourt.games.scythe.codec.track import track_line
from warcourt.games.scythe.components.board import MAX_DIAL, MAX_POPULARITY, MAX_POWER
from warcourt.games.scythe.components.cards import BATCHES
from warcourt.games.scythe.components.factions import CROWD
from warcourt.games.scythe.components.load import (
    AUTOMA_DATA,
    BOARD_DATA,
    CARD_DATA,
    FACTION_DATA,
    MAT_DATA,
)
from warcourt.games.scythe.components.mats import BANNED_PAIRS
from warcourt.games.scythe.components.triumphs import TILES_DRAWN, TRACKS
from warcourt.games.scythe.editor import EDITOR
from warcourt.games.scythe.model.actions import (
    ACTIONS,
    MAX_BID,
    MAX_GIFT,
    MAX_PLAYERS,
    action_count,
)
from warcourt.games.scythe.model.options import CLASHES, MAX_ROUNDS, MODULES, OPTIONS, resolve
from warcourt.games.scythe.model.ruleset import Ruleset
from warcourt.games.scythe.model.world import World, in_auction
from warcourt.games.scythe.shapes import components, drafts, events, explanations, views
from warcourt.games.scythe.shapes.score_pad import Pad, Sums
from warcourt.games.scythe.state import new_state, state_from_position, state_from_view

_TURNS = MAX_ROUNDS * MAX_PLAYERS
# A turn brings at most 20 resources and 20 coins into play. It can load each resource before
# each of six steps, and give away each coin; all its other decisions come to fewer than 200.
_DECISIONS_A_TURN = 7 * 20 * _TURNS + 200
_BIDS = MAX_PLAYERS * (MAX_BID + 1)


class Scythe(Game):
    name = "scythe"
    title = "Scythe"
    declared_options = OPTIONS
    clashes = CLASHES
    actions = ACTIONS
    max_decisions = _TURNS * _DECISIONS_A_TURN + _BIDS
    observation_size = observation_size(Ruleset(resolve({})))
    shapes = {  # noqa: RUF012
        "View": views.View,
        "Explanation": explanations.Explanation,
        "Event": events.Event,
        "Components": components.Components,
        "Pad": Pad,
        "Sums": Sums,
        "Draft": drafts.Draft,
        "Outline": drafts.Outline,
        "Finding": drafts.Finding,
    }
    editor = EDITOR
    variants = (
        {"players": 2},
        {"players": 3, "gifts": True},
        {"players": 4, "auction": True},
        {"players": 5},
        {"players": 2, "edition": "tournament", "invaders": True, "auction": True},
        {"players": 3, "edition": "tournament"},
        {"players": 4, "edition": "tournament", "invaders": True},
        {"players": 5, "edition": "tournament"},
        {"players": 6, "edition": "tournament", "invaders": True},
        {"players": 7, "invaders": True, "auction": True, "gifts": True},
        {"players": 2, "triumphs": "war"},
        {"players": 5, "triumphs": "peace"},
        {"players": 3, "triumphs": "tiles", "edition": "tournament", "invaders": True},
        {"players": 3, "auction": True, "bidding": "sealed"},
        {"players": 4, "promos": True, "invaders": True},
        {"players": 2, "promos": True, "triumphs": "peace", "edition": "tournament"},
        {"players": 5, "promos": True, "triumphs": "tiles", "auction": True, "bidding": "sealed"},
        {"automa": "autometta"},
        {"automa": "automa", "edition": "tournament", "invaders": True},
        {"automa": "automaszyna", "invaders": True, "factions": [None, "togawa"]},
        {"automa": "ultimaszyna", "invaders": True},
    )
    formats = (
        Format("tournament", {"edition": "tournament", "auction": True}, {"bidding": "sealed"}),
        Format(STANDARD),
    )

    def resolve(self, options: Mapping[str, object]) -> Json:
        return resolve(options)

    def num_actions_for(self, options: Mapping[str, object]) -> int:
        return action_count(Ruleset(resolve(options)))

    def observation_size_for(self, options: Mapping[str, object]) -> int:
        return observation_size(Ruleset(resolve(options)))

    def picks(self, state: State) -> list[dict[str, str]]:
        assert isinstance(state, World)
        if in_auction(state):
            return super().picks(state)
        return [
            {"factions": me.faction.name} | ({} if me.is_automa() else {"mats": me.mat.name})
            for me in state.seats
        ]

    def start(self, seed: int, options: Json) -> State:
        # The first release's pickles hold options that were resolved without the modules.
        return new_state(seed, options | MODULES | options)

    def from_position(self, position: Json) -> State:
        return state_from_position(position)

    def from_view(self, view: Json, seed: int) -> State:
        return state_from_view(view, seed)

    def census(self, state: State) -> Mapping[str, int]:
        assert isinstance(state, World)
        return audit.census(state)

    def add_up(self, pad: Json) -> Json:
        return score_pad.add_up(pad)

    def checklist(self) -> Iterable[str]:
        return audit.checklist()

    def ticks(self, event: Event) -> Iterable[str]:
        return audit.ticks(event)

    def action_kind(self, name: str) -> str:
        return name if name.startswith(("top:", "section:", "load:")) else super().action_kind(name)

    def components(self) -> Json:
        printed = {
            "territories": BOARD_DATA["territories"],
            "rivers": BOARD_DATA["rivers"],
            "home_bases": BOARD_DATA["home_bases"],
            "tiers": BOARD_DATA["scoring"]["tiers"],
            "factions": FACTION_DATA["factions"],
            "mats": MAT_DATA["mats"],
            "top": MAT_DATA["top"],
            "bottom": MAT_DATA["bottom"],
            "recruit_bonuses": MAT_DATA["enlist"]["one_time"],
            "trap_penalties": FACTION_DATA["traps"]["penalties"],
            "structure_tiles": CARD_DATA["structure_bonus"],
            "factory_cards": CARD_DATA["factory"],
            "objectives": CARD_DATA["objectives"],
            "encounters": CARD_DATA["encounters"],
            "first_promos": {
                "factory_cards": BATCHES[0].factory_cards + 1,
                "objectives": BATCHES[0].objectives + 1,
                "encounters": BATCHES[0].encounters + 1,
            },
            "banned_pairs": [list(pair) for pair in BANNED_PAIRS],
            "pieces": FACTION_DATA["pieces"],
            "track_ends": {"popularity": MAX_POPULARITY, "power": MAX_POWER},
            "standard_track": track_line(TRACKS["standard"]),
            "tracks": {name: track_line(track) for name, track in TRACKS.items()},
            "automa": AUTOMA_DATA,
            "tiles_drawn": TILES_DRAWN,
            "crowded_from": CROWD,
            "max_dial": MAX_DIAL,
            "max_bid": MAX_BID,
            "max_gift": MAX_GIFT,
        }
        return deepcopy(printed)


GAME = Scythe()
