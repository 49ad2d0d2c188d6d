"""The triumph track as views show it, and the tiles that a position says were drawn."""

from mypy_extensions import i64

from warcourt.core.bits import bit, has, listed
from warcourt.core.events import Json
from warcourt.core.reader import Reader
from warcourt.games.scythe.components.triumphs import (
    TILE_TRIUMPHS,
    TILES_DRAWN,
    TRIUMPHS,
    TriumphTrack,
)


def track_line(track: TriumphTrack) -> list[Json]:
    return [_space(track, triumph) for triumph in track.order]


def _space(track: TriumphTrack, triumph: i64) -> Json:
    space: Json = {
        "triumph": TRIUMPHS[triumph],
        "need": track.needs[triumph],
        "stars": track.slots[triumph],
    }
    for rival in listed(track.rivals[triumph] & ~bit(triumph)):
        space["shared_with"] = TRIUMPHS[rival]
    if has(track.in_own_turn, triumph):
        space["when"] = "own_turn"
    elif has(track.at_turn_end, triumph):
        space["when"] = "end_of_own_turn"
    return space


def write_tiles(tiles: i64) -> list[str]:
    return [TILE_TRIUMPHS[tile] for tile in listed(tiles)]


def read_tiles(reader: Reader) -> i64:
    tiles: i64 = 0
    for entry in reader.items(TILES_DRAWN, TILES_DRAWN):
        name = TRIUMPHS[entry.one_of(TRIUMPHS)]
        alike = [tile for tile, triumph in enumerate(TILE_TRIUMPHS) if triumph == name]
        spare = [tile for tile in alike if not has(tiles, tile)]
        if not spare:
            raise entry.fail(f"the box has no further tile for {name}")
        tiles |= bit(spare[0])
    return tiles
