"""Adds up a game that was played with the box, from what its players count (S81-S84)."""

from typing import Final, final

from warcourt.core.bits import size
from warcourt.core.events import Json
from warcourt.core.reader import Reader
from warcourt.core.result import rank_seats
from warcourt.games.scythe.components.board import (
    ENCOUNTER_SITES,
    MAX_POPULARITY,
    MAX_POWER,
    TERRITORY_COUNT,
)
from warcourt.games.scythe.components.cards import STRUCTURE_TILES, StructureTile
from warcourt.games.scythe.components.factions import (
    CROWD,
    EXALT,
    FACTION_NAMES,
    FACTIONS,
    FLAG_COUNT,
    FLAG_TERRITORIES,
    MAIFUKU,
    MAX_WORKERS,
    MEANDER,
    MEANDER_COINS,
    MECH_COUNT,
    STAR_COUNT,
    TRAP_COUNT,
)
from warcourt.games.scythe.components.mats import STRUCTURES
from warcourt.games.scythe.model.actions import MAX_BID, MAX_PLAYERS
from warcourt.games.scythe.rules.scoring import (
    FACTORY_EXTRA,
    PER_STAR,
    PER_TERRITORY,
    PER_TWO_RESOURCES,
    TIER_OF,
    tie_breaks,
)

_LARGEST_ENTRY: Final = 999
_FIRST_WORKERS: Final = 2
_UNITS: Final = int(MAX_WORKERS + MECH_COUNT + 1)
_ALWAYS_ASKED: Final = ["popularity", "coins", "stars", "territories", "resources", "tile"]
_MOST: Final[dict[str, int]] = {
    "popularity": int(MAX_POPULARITY),
    "coins": _LARGEST_ENTRY,
    "stars": int(STAR_COUNT),
    "territories": _UNITS + len(STRUCTURES),
    "resources": _LARGEST_ENTRY,
    "tile": len(STRUCTURES),
    "flags": int(FLAG_COUNT),
    "encounter_sites": int(size(ENCOUNTER_SITES)),
    "bid": MAX_BID,
    "pieces": int(MAX_WORKERS + MECH_COUNT) + len(STRUCTURES),
    "units": _UNITS,
    "structures": len(STRUCTURES),
    "power": int(MAX_POWER),
}
_FEWEST: Final[dict[str, int]] = {"pieces": _FIRST_WORKERS, "units": _FIRST_WORKERS + 1}


@final
class _Column:
    """One player's counts, what is wrong with them, and what they come to."""

    def __init__(self, seat: int, entry: Reader, tile: StructureTile | None) -> None:
        self.seat = seat
        self.tile = tile
        self.faction = -1 if entry["faction"].is_null() else entry["faction"].one_of(FACTION_NAMES)
        self.factory = entry["factory"].flag()
        self.counts: dict[str, int] = {}
        for name in entry["counts"].fields():
            Reader(name, f"a key of {entry.path}.counts").one_of(list(_MOST))
            self.counts[name] = entry["counts"][name].number(0, _LARGEST_ENTRY)
        self.asks: list[str] = []
        self.problems: list[Json] = []
        self.score: Json | None = None
        # The total, and then each tie-break that was needed.
        self.merit: list[int] = []
        self.tie_break: str | None = None

    def can(self, ability: int) -> bool:
        return self.faction >= 0 and FACTIONS[self.faction].ability == ability

    def of(self, name: str) -> int:
        """A count that is not asked for is left over from other options, and does not score."""
        return self.counts.get(name, 0) if name in self.asks else 0

    def object_to(self, code: str, count: str | None = None, limit: int | None = None) -> None:
        self.problems.append({"code": code, "seat": self.seat, "count": count, "limit": limit})

    def traps(self) -> int:
        """A player whose faction is not given may have been Togawa."""
        return int(TRAP_COUNT) if self.faction < 0 or self.can(MAIFUKU) else 0

    def most(self, name: str) -> int:
        if name == "territories":
            return _MOST[name] + self.traps()
        if name == "tile" and self.tile is None:
            return _LARGEST_ENTRY
        if name == "tile" and self.tile is not None and self.tile.counts_adjacent:
            return int(size(self.tile.targets))
        return _MOST[name]

    def ask(self, name: str) -> None:
        if name in self.asks:
            return
        self.asks.append(name)
        count, held = self.of(name), self.counts.get("territories")
        if name not in self.counts:
            self.object_to("missing", name)
        elif count > self.most(name):
            self.object_to("too_many", name, self.most(name))
        elif count < _FEWEST.get(name, 0):
            self.object_to("too_few", name, _FEWEST[name])
        elif name == "tile" and count > 0 and self.tile is None:
            self.object_to("no_tile", name)
        elif held == 0 and (count > 0 if name == "resources" else self._claims_factory(name)):
            self.object_to("no_territory", name)
        elif name in ("flags", "encounter_sites") and held is not None and count > held:
            self.object_to("beyond_territories", name, held)
        # The character, which `pieces` leaves out, can hold one territory more.
        elif name == "pieces" and count + 1 + self.traps() < self.of("territories"):
            self.object_to("beyond_pieces", name, self.of("territories"))

    def _claims_factory(self, name: str) -> bool:
        return name == "territories" and self.factory

    def add_up(self) -> None:
        tier = int(TIER_OF[self.of("popularity")])
        territories = self.of("territories") + self.of("flags") * int(FLAG_TERRITORIES)
        territories += int(FACTORY_EXTRA) if self.factory else 0
        payouts = [0] if self.tile is None else [int(coins) for coins in self.tile.coins]
        parts = {
            "coins": self.of("coins"),
            "stars": self.of("stars") * int(PER_STAR[tier]),
            "territories": territories * int(PER_TERRITORY[tier]),
            "resources": self.of("resources") // 2 * int(PER_TWO_RESOURCES[tier]),
            "structures": payouts[min(self.of("tile"), len(payouts) - 1)],
        }
        if "encounter_sites" in self.asks:
            parts["meander"] = self.of("encounter_sites") * int(MEANDER_COINS)
        if "bid" in self.asks:
            parts["bid"] = -self.of("bid")
        total = sum(parts.values())
        self.merit = [total]
        self.score = {"tier": tier, "territories": territories, "parts": parts, "total": total}


def _check_together(columns: list[_Column]) -> None:
    """Of two entries that cannot both be true, the later one is blamed."""
    for me in columns:
        earlier = columns[: me.seat]
        if me.faction >= 0 and me.faction in [one.faction for one in earlier]:
            me.object_to("faction_taken")
        if me.factory and any(one.factory for one in earlier):
            me.object_to("factory_taken", "territories")
        # The first sixth star ends the game at once (S74).
        if me.of("stars") == STAR_COUNT and STAR_COUNT in [one.of("stars") for one in earlier]:
            me.object_to("second_sixth_star", "stars")
    if sum(me.of("territories") for me in columns) > TERRITORY_COUNT and not _problems(columns):
        columns[-1].object_to("board_too_small", "territories", int(TERRITORY_COUNT))


def _problems(columns: list[_Column]) -> list[Json]:
    return [problem for me in columns for problem in me.problems]


def _break_ties(columns: list[_Column], names: list[str]) -> None:
    """Each count is asked only of those who are still level."""
    groups: dict[int, list[_Column]] = {}
    for me in columns:
        groups.setdefault(me.merit[-1], []).append(me)
    for level in [group for group in groups.values() if len(group) > 1]:
        for me in level:
            me.tie_break = names[0] if names else "shared"
            if names:
                me.ask(names[0])
                me.merit.append(me.of(names[0]))
        if names and not _problems(level):
            _break_ties(level, names[1:])


def add_up(pad: Json) -> Json:
    """From a `Pad`, its `Sums`. A count that cannot be true is a problem there, and no error."""
    reader = Reader(pad, "pad")
    tournament = reader["edition"].one_of(["classic", "tournament"]) == 1
    auction, named = reader["auction"].flag(), reader["structure_tile"]
    tiles = [tile.name for tile in STRUCTURE_TILES]
    tile = None if named.is_null() else STRUCTURE_TILES[named.one_of(tiles)]
    entries = reader["players"].items(2, MAX_PLAYERS)
    columns = [_Column(seat, entry, tile) for seat, entry in enumerate(entries)]
    for me in columns:
        for name in _ALWAYS_ASKED:
            me.ask(name)
        if me.can(EXALT):
            me.ask("flags")
        if me.can(MEANDER) and len(columns) >= CROWD:
            me.ask("encounter_sites")
        if auction:
            me.ask("bid")
    _check_together(columns)
    for me in columns:
        if not me.problems:
            me.add_up()
    if not _problems(columns):
        _break_ties(columns, tie_breaks(tournament))
    problems = _problems(columns)
    places = [] if problems else rank_seats([me.merit for me in columns], [])
    told = [_told(me, places[me.seat] if places else None) for me in columns]
    return {"columns": told, "problems": problems}


def _told(me: _Column, place: int | None) -> Json:
    return {"asks": me.asks, "score": me.score, "place": place, "tie_break": me.tie_break}
