"""Why no duel could have come to a draft."""

from collections.abc import Iterator

from warcourt.core.errors import PositionError
from warcourt.games.voltrine.components.cards import CARD_COUNT, COPIES, MAX_POISON, VALUES
from warcourt.games.voltrine.components.pieces import PIECE_NAMES
from warcourt.games.voltrine.components.places import CELL_NAMES, CELLS, HAND_SIZE, SEATS, SLOTS
from warcourt.games.voltrine.editor.cards import Placed, card_count, known_values, placed_cards
from warcourt.games.voltrine.model.ruleset import Ruleset
from warcourt.games.voltrine.shapes.drafts import Draft, Finding


def check_places(draft: Draft) -> None:
    """Raise if the draft is not even of this game's table."""
    if len(draft["sides"]) != SEATS or {draft["viewer"], draft["active"]} - set(range(SEATS)):
        raise PositionError(f"draft: there are {SEATS} sides, and viewer and active are 0 or 1")
    rows = [side[zone] for side in draft["sides"] for zone in ("court", "walls", "backstage")]
    if len(draft["gardens"]) != CELLS or any(len(row) != SLOTS for row in rows):
        raise PositionError(f"draft: a zone has {SLOTS} slots, and the Gardens {CELLS} cells")


def problems_of(draft: Draft, rules: Ruleset) -> Iterator[Finding]:
    yield from _range({"code": "out_of_range"}, "turn", draft["turn"], 1, rules.max_turns)
    for seat in range(SEATS):
        yield from _counters(draft, seat, rules)
        yield from _zones(draft, seat, rules)
    known = known_values(draft)
    spare = {value for value in range(1, VALUES + 1) if known[value] < COPIES}
    for placed in placed_cards(draft):
        yield from _card(placed, spare)
    for cell, value in zip(CELL_NAMES, draft["gardens"], strict=True):
        yield from _range({"code": "out_of_range", "place": cell}, "value", value, 1, VALUES)
    for value, count in known.items():
        if count > COPIES:
            spots = _spots_of(draft, value)
            yield {"code": "too_many_copies", "value": value, "limit": COPIES, "spots": spots}
    if (count := card_count(draft)) > CARD_COUNT:
        yield {"code": "too_many_cards", "count": count, "limit": CARD_COUNT}


def _range(
    where: Finding, what: str, value: int | None, least: int, limit: int
) -> Iterator[Finding]:
    if value is not None and not least <= value <= limit:
        yield {**where, "what": what, "least": least, "limit": limit}


def _spots_of(draft: Draft, value: int) -> list[str]:
    spots = [
        f"{seat}:{place}" for seat, place, card in placed_cards(draft) if card["value"] == value
    ]
    cells = zip(CELL_NAMES, draft["gardens"], strict=True)
    return [*spots, *[cell for cell, laid in cells if laid == value]][:CARD_COUNT]


def _counters(draft: Draft, seat: int, rules: Ruleset) -> Iterator[Finding]:
    side = draft["sides"][seat]
    where: Finding = {"code": "out_of_range", "seat": seat}
    yield from _range(where, "bonus", side["bonus"], 0, rules.max_bonus)
    yield from _range(where, "tokens", side["tokens"], 0, rules.tokens)
    yield from _range(where, "losses", side["losses"], 0, rules.fatal_losses)
    yield from _range(where, "heroes_fielded", side["heroes_fielded"], 0, rules.max_heroes)
    if side["losses"] == rules.fatal_losses:
        yield {"code": "third_loss", "seat": seat, "count": side["losses"]}
    if len(side["reserve"]) > rules.max_reserve:
        yield {"code": "reserve_full", "seat": seat, "limit": rules.max_reserve}
    if not set(side["reserve"]) <= set(PIECE_NAMES):
        yield {"code": "no_such_piece", "seat": seat}


def _zones(draft: Draft, seat: int, rules: Ruleset) -> Iterator[Finding]:
    side = draft["sides"][seat]
    has_drawn = seat == draft["active"] and "draw" in draft["used"]
    limit = HAND_SIZE if has_drawn else rules.hand_limit
    if (count := len(side["hand"])) > limit:
        place = f"hand{min(count, HAND_SIZE)}"
        yield {
            "code": "hand_too_large",
            "seat": seat,
            "place": place,
            "count": count,
            "limit": limit,
        }
    if not any(side["court"]):
        yield {"code": "empty_court", "seat": seat, "place": "court1"}
    if side["hero"] and not rules.heroes:
        yield {"code": "no_heroes", "seat": seat, "place": "hero"}


def _card(placed: Placed, spare: set[int]) -> Iterator[Finding]:
    seat, place, card = placed
    where: Finding = {"code": "out_of_range", "seat": seat, "place": place}
    yield from _range(where, "value", card["value"], 1, VALUES)
    yield from _range(where, "disguise", card["disguise"], 1, VALUES)
    yield from _range(where, "poison", card["poison"], -MAX_POISON, MAX_POISON)
    if card["value"] is None and card["up"]:
        yield {**where, "code": "needs_value"}
    elif card["value"] is None and card["ruled_out"] and spare <= set(card["ruled_out"]):
        yield {**where, "code": "no_value_fits"}
    if (card["poison"] or card["disguise"]) and not place.startswith(("walls", "backstage")):
        yield {**where, "code": "cannot_wear"}
