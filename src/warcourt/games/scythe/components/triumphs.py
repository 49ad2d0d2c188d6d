"""The ways to a star, and the track that says what each takes."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.core.events import Json
from warcourt.games.scythe.components.load import BOARD_DATA

TRIUMPHS: Final = [
    "upgrades", "mechs", "structures", "recruits", "workers", "popularity", "power",
    "objective", "combat",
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


@final
@mypyc_attr(acyclic=True)
class TriumphTrack:
    def __init__(self, data: Json) -> None:
        # The triumphs from left to right.
        self.order = [TRIUMPHS.index(name) for name in data]
        # By triumph: the count that earns a star, and how many stars a player can have for it.
        self.needs = vec[i64]([data[name]["need"] for name in TRIUMPHS])
        self.slots = vec[i64]([data[name]["stars"] for name in TRIUMPHS])


STANDARD_TRACK: Final = TriumphTrack(BOARD_DATA["triumphs"])
