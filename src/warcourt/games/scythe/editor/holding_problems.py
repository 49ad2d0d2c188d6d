"""What cannot be so on a draft's tracks and mats, or among its cards."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from warcourt.core.bits import size
from warcourt.games.scythe.components.automa import NO_MAT
from warcourt.games.scythe.components.board import ENCOUNTER_SITES, MAX_POPULARITY, MAX_POWER
from warcourt.games.scythe.components.cards import TILE_NAMES
from warcourt.games.scythe.components.factions import STAR_COUNT
from warcourt.games.scythe.components.goods import MAX_COINS, card_values
from warcourt.games.scythe.components.triumphs import COMBAT_STAR, OBJECTIVE_STAR, TILES_DRAWN
from warcourt.games.scythe.editor.outline import Table
from warcourt.games.scythe.model.actions import MAX_BID
from warcourt.games.scythe.shapes.drafts import Finding, ProblemCode

Part = Literal["map", "mat", "cards", "table"]
# A known card, and the seat that has it, if any does.
Sighting = tuple[int | None, int | None]


def holding_problems(table: Table) -> Iterator[Finding]:
    for seat in range(len(table.seats)):
        yield from _tracks(table, seat)
        yield from _automa(table, seat) if table.is_automa(seat) else _mat(table, seat)
        yield from _stars(table, seat)
    yield from _numbered_cards(table)
    yield from _combat_cards(table)
    yield from _shared(table)


def _found(code: ProblemCode, part: Part, seat: int | None, **counts: int) -> Finding:
    finding: Finding = {"code": code, "part": part}
    if seat is not None:
        finding["seat"] = seat
    for key in ("count", "least", "limit", "card", "other"):
        if key in counts:
            finding[key] = counts[key]
    return finding


def _about(what: str, finding: Finding) -> Finding:
    finding["what"] = what
    return finding


def _range(what: str, seat: int | None, value: int, least: int, limit: int) -> Iterator[Finding]:
    if not least <= value <= limit:
        part: Part = "table" if seat is None else "mat"
        yield _about(what, _found("out_of_range", part, seat, least=least, limit=limit))


def _tracks(table: Table, seat: int) -> Iterator[Finding]:
    entry = table.seats[seat]
    yield from _range("coins", seat, entry["coins"], 0, MAX_COINS)
    yield from _range("power", seat, entry["power"], 0, MAX_POWER)
    yield from _range("popularity", seat, entry["popularity"], 0, MAX_POPULARITY)
    yield from _range("combat_stars", seat, entry["combat_stars"], 0, STAR_COUNT)
    if table.options["auction"]:
        yield from _range("bid", seat, entry["bid"], 0, MAX_BID)
    if not table.rules.standard_track:
        yield from _range("encounters", seat, entry["encounters"], 0, size(ENCOUNTER_SITES))


def _automa(table: Table, seat: int) -> Iterator[Finding]:
    entry = table.seats[seat]
    fields = ("section", "structures", "upgrades", "recruits", "recruit_bonuses", "objectives")
    if (
        any(entry.get(field) for field in fields)
        or any(entry["discounts"].values())
        or entry["factory_cards"] not in ([], [None])
        or entry["popularity"] != NO_MAT.popularity
    ):
        yield _found("automa_mat", "mat", seat)
    if seat in (table.draft["active"], table.draft["viewer"]):
        yield _found("automa_turn", "table", None)
    yield from _range(
        "marker", seat, table.draft["automa"]["marker"], 0, table.rules.level.last_space
    )


def _mat(table: Table, seat: int) -> Iterator[Finding]:
    entry, discounts = table.seats[seat], table.discounts(seat)
    for index, (action, cubes) in enumerate(discounts.items()):
        yield from _range(action, seat, cubes, 0, table.mat(seat).slots[index])
    moved, laid = len(set(entry["upgrades"])), sum(discounts.values())
    if moved != laid and 0 <= laid < MAX_COINS:
        yield _found("cubes_differ", "mat", seat, count=moved, limit=laid)
    recruits, bonuses = len(set(entry["recruits"])), len(table.recruit_bonuses(seat))
    if recruits != bonuses:
        yield _found("recruits_differ", "mat", seat, count=recruits, limit=bonuses)
    if entry["section"] == "factory" and not entry["factory_cards"]:
        yield _found("no_factory_card", "cards", seat)
    if len(entry["factory_cards"]) > 1:
        yield _found("two_factory_cards", "cards", seat)
    held, dealt = len(entry["objectives"]) + len(entry["revealed"]), table.objective_count(seat)
    if held > dealt:
        yield _found("too_many_objectives", "cards", seat, count=held, limit=dealt)


def _stars(table: Table, seat: int) -> Iterator[Finding]:
    entry = table.seats[seat]
    for what, count, triumph in (
        ("combat", entry["combat_stars"], COMBAT_STAR),
        ("objective", len(entry["revealed"]), OBJECTIVE_STAR),
    ):
        if count > (limit := table.slots(seat, triumph)):
            yield _about(what, _found("too_many_stars", "mat", seat, limit=limit))
    if table.rules.ends_at(stars := len(table.stars(seat))):
        yield _found("sixth_star", "mat", seat, count=stars)


def _numbered_cards(table: Table) -> Iterator[Finding]:
    draft, seats = table.draft, list(enumerate(table.seats))
    sightings: dict[str, list[Sighting]] = {
        "objectives": [
            (card, seat)
            for seat, entry in seats
            for card in [*entry["objectives"], *entry["revealed"]]
        ],
        "factory_cards": [(card, seat) for seat, entry in seats for card in entry["factory_cards"]],
        "encounters": [(card, None) for card in draft["encounters_seen"]],
        "automa": [(card, None) for card in draft["automa"]["drawn"] if table.rules.solo],
    }
    sightings["factory_cards"] += [(card, None) for card in draft["factory_pile"]]
    for name, deck in table.decks().items():
        holders: dict[int, int | None] = {}
        for card, seat in sightings[name]:
            part: Part = "table" if seat is None else "cards"
            if card is None:
                continue
            if card not in deck:
                yield _about(name, _found("foreign_card", part, seat, card=card))
            elif card in holders:
                twice = _about(name, _found("card_twice", part, seat, card=card))
                if (first := holders[card]) is not None:
                    twice["other"] = first
                yield twice
            holders.setdefault(card, seat)


def _combat_cards(table: Table) -> Iterator[Finding]:
    deck = Counter(card_values(table.rules.combat_cards))
    in_sight = Counter(card for entry in table.seats for card in entry["hand"])
    in_sight.update(table.draft["combat_discards"])
    for value, count in in_sight.items():
        if value is not None and count > deck[value]:
            holders = (seat for seat, entry in enumerate(table.seats) if value in entry["hand"])
            seat = next(holders, None)
            part: Part = "table" if seat is None else "cards"
            yield _found("too_many_copies", part, seat, card=value, count=count, limit=deck[value])
    if in_sight.total() > deck.total():
        yield _found("too_many_cards", "cards", None, count=in_sight.total(), limit=deck.total())


def _shared(table: Table) -> Iterator[Finding]:
    draft = table.draft
    yield from _range("round", None, table.round(), 1, table.rules.max_rounds)
    if (tile := draft["structure_tile"]) is not None and tile not in TILE_NAMES:
        yield _about(tile[:20], _found("no_such_place", "table", None))
    marked = len(draft["triumph_tiles"])
    if table.has_tiles and not marked == size(table.rules.tiles) == TILES_DRAWN:
        yield _found("triumph_tiles", "table", None, count=marked, limit=TILES_DRAWN)
    if (known := len(draft["factory_pile"])) > table.factory_pile_size():
        yield _found("factory_pile", "table", None, count=known, limit=table.factory_pile_size())
    gone = max(size(ENCOUNTER_SITES) - len(table.encounter_tokens()), 0)
    resolved = 0 if table.rules.standard_track else sum(each["encounters"] for each in table.seats)
    met = max(len(draft["encounters_seen"]), min(resolved, MAX_COINS))
    if met > gone:
        yield _found("too_many_encounters", "map", None, count=met, limit=gone)
