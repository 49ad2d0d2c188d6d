"""The ways to a star, and the tracks that say which of them pay (S55, RF2)."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.core.bits import below, bit, listed, set_of
from warcourt.core.events import Json
from warcourt.games.scythe.components.load import TRIUMPH_DATA

TRIUMPHS: Final = [
    "upgrades", "mechs", "structures", "recruits", "workers", "popularity", "power",
    "objective", "combat", "encounters", "factory_card", "resources", "combat_cards", "tracker",
]  # fmt: skip
UPGRADES_STAR: Final = 0
MECHS_STAR: Final = 1
STRUCTURES_STAR: Final = 2
RECRUITS_STAR: Final = 3
WORKERS_STAR: Final = 4
POPULARITY_STAR: Final = 5
POWER_STAR: Final = 6
OBJECTIVE_STAR: Final = 7
COMBAT_STAR: Final = 8
ENCOUNTERS_STAR: Final = 9
FACTORY_STAR: Final = 10
RESOURCES_STAR: Final = 11
CARDS_STAR: Final = 12
# The Automa's, which no track has a slot for.
TRACKER_STAR: Final = 13

_TRACKS: Final[Json] = TRIUMPH_DATA["tracks"]
TRACK_NAMES: Final[list[str]] = list(_TRACKS)
_GOALS: Final[Json] = TRIUMPH_DATA["goals"]
# By triumph: what its first goal needs.
_USUAL_NEEDS: Final[list[int]] = [
    next((goal["need"] for goal in _GOALS.values() if goal["triumph"] == name), 1)
    for name in TRIUMPHS
]


def _triumphs(names: list[str]) -> i64:
    return set_of([TRIUMPHS.index(name) for name in names])


@final
@mypyc_attr(acyclic=True)
class TriumphTrack:
    def __init__(self, data: Json, slots: list[list[str]]) -> None:
        # The triumphs that pay, from left to right.
        self.order: list[int] = []
        # By triumph: the count that earns a star, how many stars a player can have for it (0 if
        # it has no slot), and the set of the triumphs that compete for its slot, with itself.
        self.needs = vec[i64](_USUAL_NEEDS)
        self.slots = vec[i64]([0] * len(TRIUMPHS))
        self.rivals = vec[i64]([0] * len(TRIUMPHS))
        # Sets of the triumphs that pay only during, and only at the end of, the player's own turn.
        self.in_own_turn: i64 = 0
        self.at_turn_end: i64 = 0
        self.saxony_unlimited = _triumphs(data["saxony_unlimited"])
        self.saxony_objectives: i64 = data["saxony_objectives"]
        self.objective_refill: i64 = data["objective_refill"]
        self.removed_objectives = set_of([card - 1 for card in data["remove_objectives"]])
        for slot in slots:
            self._add_slot([_GOALS[name] for name in slot])

    def _add_slot(self, goals: list[Json]) -> None:
        for goal in goals:
            triumph: i64 = TRIUMPHS.index(goal["triumph"])
            if triumph in (OBJECTIVE_STAR, COMBAT_STAR) and goal["need"] != 1:
                raise ValueError(f"each {goal['triumph']} earns a star by itself: its need is 1")
            if self.slots[triumph] == 0:
                self.order.append(triumph)
            self.needs[triumph] = goal["need"]
            self.slots[triumph] += 1
            self.rivals[triumph] = _triumphs([each["triumph"] for each in goals])
            if goal.get("when") == "own_turn":
                self.in_own_turn |= bit(triumph)
            elif goal.get("when") == "end_of_own_turn":
                self.at_turn_end |= bit(triumph)

    def pays(self, triumph: i64) -> bool:
        return self.slots[triumph] > 0


# The track of the tiles has all of them.
TRACKS: Final = {name: TriumphTrack(_TRACKS[name], _TRACKS[name]["slots"]) for name in TRACK_NAMES}
_TILES: Final[Json] = _TRACKS["tiles"]
# The triumph on each tile.
TILE_TRIUMPHS: Final[list[str]] = [_GOALS[slot[0]]["triumph"] for slot in _TILES["slots"]]
ALL_TILES: Final = below(len(TILE_TRIUMPHS))
TILES_DRAWN: Final[i64] = _TILES["draw"]


def track_of_tiles(tiles: i64) -> TriumphTrack:
    return TriumphTrack(_TILES, [_TILES["slots"][tile] for tile in listed(tiles)])
