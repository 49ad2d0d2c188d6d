"""The parts that options append to an observation. Each is there only while its option is on."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.bits import size
from warcourt.games.scythe.codec.vector import Vector
from warcourt.games.scythe.components.factions import STAR_COUNT
from warcourt.games.scythe.components.triumphs import CARDS_STAR, ENCOUNTERS_STAR
from warcourt.games.scythe.model.actions import MAX_PLAYERS
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.ruleset import Ruleset
from warcourt.games.scythe.model.world import World

_TRIUMPHS: Final = CARDS_STAR + 1
_TRACK_SEAT_SIZE: Final = _TRIUMPHS - ENCOUNTERS_STAR + 2
_TRACK_SIZE: Final = _TRIUMPHS + 2 + int(MAX_PLAYERS) * _TRACK_SEAT_SIZE
_MOST_SLOTS: Final = 4


def modules_size(rules: Ruleset) -> int:
    return 0 if rules.standard_track else _TRACK_SIZE


def write_modules(vector: Vector, world: World, me: Player) -> None:
    if not world.rules.standard_track:
        _write_track(vector, world, me)


def _write_track(vector: Vector, world: World, me: Player) -> None:
    track = world.rules.track
    vector.flag(world.rules.options["triumphs"] == "war")
    vector.flag(world.rules.options["triumphs"] == "peace")
    for triumph in range(i64(_TRIUMPHS)):
        vector.share(track.slots[triumph], _MOST_SLOTS)
    for _ in range(world.players):
        vector.members(me.triumphs >> ENCOUNTERS_STAR, _TRIUMPHS - ENCOUNTERS_STAR)
        vector.share(me.encounters, track.needs[ENCOUNTERS_STAR])
        vector.share(size(me.revealed), STAR_COUNT)
        me = world.seats[me.left]
    vector.place += (MAX_PLAYERS - world.players) * _TRACK_SEAT_SIZE
