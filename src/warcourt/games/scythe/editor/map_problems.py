"""What cannot stand where a draft puts it."""

from collections import Counter
from collections.abc import Iterator

from warcourt.core.bits import size
from warcourt.games.scythe.components.board import (
    ENCOUNTER_SITES,
    HEX_NAMES,
    LAKES,
    LAND,
    ON_FOOT,
    TERRITORY_NAMES,
    names_of,
)
from warcourt.games.scythe.components.factions import (
    EXALT,
    FACTIONS,
    FLAG_COUNT,
    MAIFUKU,
    MAX_WORKERS,
    SEAWORTHY,
    SUBMERGE,
    SUITON,
    TRAP_COUNT,
    WAYFARE,
)
from warcourt.games.scythe.components.goods import MAX_RESOURCES
from warcourt.games.scythe.editor.outline import Table
from warcourt.games.scythe.shapes.drafts import Finding, ProblemCode

_LAKES = names_of(LAKES)
_LAND = names_of(LAND)
_SITES = names_of(ENCOUNTER_SITES)
_OWNER_OF_BASE = {HEX_NAMES[faction.home]: faction.name for faction in FACTIONS}
_FIRST_WORKERS = {faction.name: size(ON_FOOT[faction.home]) for faction in FACTIONS}


def map_problems(table: Table) -> Iterator[Finding]:
    if unknown := [at for at in _places(table) if at not in HEX_NAMES]:
        yield {"code": "no_such_place", "part": "map", "what": unknown[0][:20]}
        return
    for seat in range(len(table.seats)):
        yield from _numbers_of_units(table, seat)
        yield from _places_of_units(table, seat)
        yield from _tokens(table, seat)
    yield from _crowding(table)
    yield from _resources(table)
    for at in table.encounter_tokens():
        if at not in _SITES:
            yield {"code": "encounter_site", "part": "map", "hex": at}


def _at(code: ProblemCode, seat: int, at: str) -> Finding:
    return {"code": code, "part": "map", "seat": seat, "hex": at}


def _counted(code: ProblemCode, seat: int, count: int, limit: int) -> Finding:
    return {"code": code, "part": "map", "seat": seat, "count": count, "limit": limit}


def _token_sites(table: Table, seat: int) -> list[str]:
    entry = table.seats[seat]
    return entry["flags"] + [trap["hex"] for trap in entry["traps"]]


def _places(table: Table) -> Iterator[str]:
    yield from (*table.draft["resources"], *table.draft["encounter_tokens"])
    for seat, entry in enumerate(table.seats):
        yield from (*table.units(seat), *entry["structures"].values(), *_token_sites(table, seat))


def _numbers_of_units(table: Table, seat: int) -> Iterator[Finding]:
    entry = table.seats[seat]
    if entry["character"] is None and not table.is_automa(seat):
        yield {"code": "no_character", "part": "map", "seat": seat}
    workers, fewest = entry["workers"], _FIRST_WORKERS[table.factions[seat]]
    if len(workers) < fewest:
        yield _counted("too_few_workers", seat, len(workers), fewest)
    if len(workers) > MAX_WORKERS:
        excess = _counted("too_many_workers", seat, len(workers), MAX_WORKERS)
        excess["hex"] = workers[-1]
        yield excess


def _places_of_units(table: Table, seat: int) -> Iterator[Finding]:
    entry = table.seats[seat]
    for at in dict.fromkeys(table.units(seat)):
        owner = _OWNER_OF_BASE.get(at, table.factions[seat])
        if owner != table.factions[seat]:
            if owner in table.factions or not table.can(seat, WAYFARE):
                yield _at("foreign_base", seat, at)
        elif at in _LAKES and not table.is_automa(seat):
            if at in entry["workers"] and at not in entry["mechs"]:
                yield _at("worker_on_lake", seat, at)
            elif not table.can(seat, SEAWORTHY | SUBMERGE | SUITON):
                yield _at("on_lake", seat, at)
    for structure, at in entry["structures"].items():
        if at not in _LAND:
            misplaced = _at("structure_site", seat, at)
            misplaced["what"] = structure
            yield misplaced


def _tokens(table: Table, seat: int) -> Iterator[Finding]:
    entry = table.seats[seat]
    traps = [trap["hex"] for trap in entry["traps"]]
    for sites, ability, limit in (
        (entry["flags"], EXALT, FLAG_COUNT),
        (traps, MAIFUKU, TRAP_COUNT),
    ):
        if sites and not table.can(seat, ability):
            yield _at("foreign_token", seat, sites[0])
        elif len(sites) > limit:
            yield _counted("too_many_tokens", seat, len(sites), limit)
        for at in dict.fromkeys(sites):
            if at not in TERRITORY_NAMES:
                yield _at("token_site", seat, at)
    penalties = Counter(trap["penalty"] for trap in entry["traps"])
    for penalty, count in penalties.items():
        if penalty and count > 1:
            yield {"code": "same_trap", "part": "cards", "seat": seat, "what": penalty}


def _crowding(table: Table) -> Iterator[Finding]:
    holders: dict[str, int] = {}
    for seat in range(len(table.seats)):
        for at in dict.fromkeys(table.units(seat)):
            # On a base, the stranger has been named already.
            if holders.setdefault(at, seat) != seat and at in TERRITORY_NAMES:
                shared = _at("shared_hex", holders[at], at)
                shared["other"] = seat
                yield shared
    seats = range(len(table.seats))
    sites: dict[ProblemCode, list[str]] = {
        "two_structures": [at for entry in table.seats for at in entry["structures"].values()],
        "two_tokens": [at for seat in seats for at in _token_sites(table, seat)],
    }
    for code, used in sites.items():
        for at, count in Counter(used).items():
            if count > 1:
                yield {"code": code, "part": "map", "hex": at}


def _resources(table: Table) -> Iterator[Finding]:
    seats = range(len(table.seats))
    guarded = {at for seat in seats for at in table.fighters(seat)}
    carried_home = any(table.can(seat, WAYFARE) for seat in seats)
    most = MAX_RESOURCES // len(HEX_NAMES)
    for at, pile in table.draft["resources"].items():
        for resource, count in pile.items():
            if not 0 <= count <= most:
                yield {
                    "code": "out_of_range", "part": "map", "hex": at, "what": resource,
                    "least": 0, "limit": most,
                }  # fmt: skip
        # The Automa drives off whoever guarded them, and takes none along.
        adrift = at in _LAKES and at not in guarded and not table.rules.solo
        if any(pile.values()) and (adrift or (at in _OWNER_OF_BASE and not carried_home)):
            yield {"code": "stranded_resources", "part": "map", "hex": at}
