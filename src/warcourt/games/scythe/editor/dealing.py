"""Makes a position of a possible draft, by dealing what it leaves unknown from what is left."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from warcourt.core.bits import size
from warcourt.core.editor import Verdict
from warcourt.core.events import Json
from warcourt.core.rng import Rng, seeded
from warcourt.games.scythe.codec.write import FORMAT
from warcourt.games.scythe.components.automa import AUTOMA_SEAT
from warcourt.games.scythe.components.board import ENCOUNTER_SITES
from warcourt.games.scythe.components.cards import TILE_NAMES
from warcourt.games.scythe.components.factions import SCOUT
from warcourt.games.scythe.components.goods import ASSETS, card_values
from warcourt.games.scythe.editor.holding_problems import holding_problems
from warcourt.games.scythe.editor.map_problems import map_problems
from warcourt.games.scythe.editor.outline import Table
from warcourt.games.scythe.rules.objectives import open_objectives
from warcourt.games.scythe.rules.sampling import knows_factory_pile
from warcourt.games.scythe.shapes.drafts import Draft, Finding, NoteCode
from warcourt.games.scythe.state import ScytheState, state_from_position

Card = TypeVar("Card")

_AS_ENTERED = (
    "coins", "power", "popularity", "section", "character", "mechs", "workers", "structures",
    "flags", "encounters",
)  # fmt: skip
_NO_CARGO: Json = {"workers": [], "resources": {}}


def check(draft: Draft, seed: int) -> Verdict:
    table = Table(draft)
    if problems := [*map_problems(table), *holding_problems(table)]:
        return Verdict(table.outline(), problems)
    state = state_from_position(_Dealer(table, seeded(seed)).position())
    return Verdict(table.outline(), [], list(_notes(table, state)), state)


class _Pile(Generic[Card]):
    """A deck, shuffled, without the cards that a draft has placed."""

    def __init__(self, deck: Iterable[Card], placed: Iterable[Card | None], rng: Rng) -> None:
        known = Counter(card for card in placed if card is not None)
        left = list((Counter(deck) - known).elements())
        self._cards = [left[index] for index in rng.shuffled(len(left))]

    def fill(self, cards: Iterable[Card | None], count: int = 0) -> list[Card]:
        """These cards with each unknown one dealt, and then more until there are `count`."""
        filled = [self._cards.pop() if card is None else card for card in cards]
        return filled + [self._cards.pop() for _ in range(count - len(filled))]


class _Dealer:
    def __init__(self, table: Table, rng: Rng) -> None:
        self.table = table
        self.rng = rng
        draft, seats, decks = table.draft, table.seats, table.decks()
        hands = [card for seat in seats for card in seat["hand"]]
        deck = card_values(table.rules.combat_cards)
        self.combat = _Pile(deck, [*hands, *draft["combat_discards"]], rng)
        held = [card for seat in seats for card in [*seat["objectives"], *seat["revealed"]]]
        self.objectives = _Pile(decks["objectives"], held, rng)
        kept = [card for seat in seats for card in seat["factory_cards"]]
        self.factory = _Pile(decks["factory_cards"], [*kept, *draft["factory_pile"]], rng)

    def position(self) -> Json:
        table, draft = self.table, self.table.draft
        first_task = {"kind": "turn", "amount": 0, "detail": "section", "hexes": []}
        return {
            "game": "scythe",
            "format": FORMAT,
            # Only the bids outlast an auction, however they were made.
            "options": table.options | {"bidding": "open"},
            "round": table.round(),
            "seats": [self._seat(seat) for seat in range(len(table.seats))],
            "auction": None,
            "tasks": [{**first_task, "seat": draft["active"]}],
            "turn": {
                "seat": draft["active"],
                "partial": False,
                "moved": [],
                "cargo": _NO_CARGO,
                "advances": [],
                "workers_driven_off": 0,
                "toka_used": False,
                "token_due": False,
            },
            "combat": None,
            "resources": draft["resources"],
            "structure_tile": _Pile(TILE_NAMES, [], self.rng).fill([draft["structure_tile"]])[0],
            "triumph_tiles": draft["triumph_tiles"],
            "encounter_tokens": table.encounter_tokens(),
            "encounter_card": None,
            # A discard that nobody remembers stays in its deck: a draw is then as likely as it was.
            "encounters_seen": draft["encounters_seen"],
            "combat_discards": draft["combat_discards"],
            "factory_pile": self.factory.fill(draft["factory_pile"], table.factory_pile_size()),
            "peek": _peek(table),
            "automa": self._automa() if table.rules.solo else None,
            "forfeits": [],
            "ending": None,
            "rng": seeded(self.rng.seed()).words(),
        }

    def _seat(self, seat: int) -> Json:
        table, entry = self.table, self.table.seats[seat]
        revealed = self.objectives.fill(entry["revealed"])
        objectives = [*revealed, *entry["objectives"]]
        kept = [] if table.is_automa(seat) else self.factory.fill(entry["factory_cards"])
        penalties = [trap["penalty"] for trap in entry["traps"]]
        dealt = _Pile[str](ASSETS, penalties, self.rng).fill(penalties)
        thief = _thief(table) if seat == table.draft["viewer"] else None
        return {field: entry.get(field) for field in _AS_ENTERED} | {
            "faction": table.factions[seat],
            "mat": table.mats[seat],
            "bid": entry["bid"] if table.options["auction"] else 0,
            "upgrades": sorted(set(entry["upgrades"])),
            "discounts": table.discounts(seat),
            "recruits": sorted(set(entry["recruits"])),
            "recruit_bonuses": table.recruit_bonuses(seat),
            "stars": table.stars(seat),
            "factory_card": kept[0] if kept else None,
            "revealed_objectives": revealed,
            "objectives": self.objectives.fill(objectives, table.objective_count(seat)),
            "traps": [
                {**trap, "penalty": penalty, "known": trap["known"] or not trap["armed"]}
                for trap, penalty in zip(entry["traps"], dealt, strict=True)
            ],
            "hand": self.combat.fill(entry["hand"]),
            "scouted": [] if thief is None else _known_cards(table, thief),
            "commitment": None,
        }

    def _automa(self) -> Json:
        table, draft = self.table, self.table.draft
        gone = size(ENCOUNTER_SITES) - len(table.encounter_tokens())
        return {
            "marker": draft["automa"]["marker"],
            "deck": sorted(set(table.decks()["automa"]) - set(draft["automa"]["drawn"])),
            "card": None,
            "encounters": gone - len(draft["encounters_seen"]),
            "has_factory_card": bool(table.seats[AUTOMA_SEAT]["factory_cards"]),
        }


def _known_cards(table: Table, seat: int) -> list[int]:
    return [card for card in table.seats[seat]["hand"] if card is not None]


def _others(table: Table) -> list[int]:
    return [seat for seat in range(len(table.seats)) if seat != table.draft["viewer"]]


def _thief(table: Table) -> int | None:
    """The rival whose cards the viewer may know because Scout took them."""
    return next((seat for seat in _others(table) if table.can(seat, SCOUT)), None)


def _peeked(table: Table) -> int | None:
    """The rival whose hand a promotional encounter may have shown (PR4)."""
    others = [seat for seat in _others(table) if seat != _thief(table) and table.rules.promos]
    return next((seat for seat in others if _known_cards(table, seat)), None)


def _peek(table: Table) -> Json | None:
    if (target := _peeked(table)) is None:
        return None
    return {"seat": table.draft["viewer"], "target": target, "cards": _known_cards(table, target)}


def _notes(table: Table, state: ScytheState) -> Iterator[Finding]:
    """A seat's view shows some cards that nobody entered, and hides some that were."""
    draft, viewer = table.draft, table.draft["viewer"]
    own = table.seats[viewer]
    guessed: dict[NoteCode, bool] = {
        "guessed_hand": None in own["hand"],
        "guessed_objectives": size(open_objectives(state, state.seats[viewer]))
        > len(own["objectives"]),
    }
    for code in filter(guessed.get, guessed):
        yield {"code": code, "part": "cards", "seat": viewer}
    for seat, entry in enumerate(table.seats):
        if None in entry["factory_cards"] and not table.is_automa(seat):
            yield {"code": "guessed_factory_card", "part": "cards", "seat": seat}
        for trap in entry["traps"]:
            if trap["penalty"] is None and (seat == viewer or trap["known"] or not trap["armed"]):
                yield {"code": "guessed_trap", "part": "cards", "seat": seat, "hex": trap["hex"]}
    waiting = any(not entry["factory_cards"] for entry in table.seats)
    incomplete = len(draft["factory_pile"]) < table.factory_pile_size()
    if waiting and incomplete and knows_factory_pile(state, viewer):
        yield {"code": "guessed_factory_pile", "part": "table"}
    if draft["structure_tile"] is None:
        yield {"code": "guessed_tile", "part": "table"}
    if draft["round"] is None and table.round() > 1:
        yield {"code": "guessed_round", "part": "table", "count": table.round()}
    for seat in _others(table):
        remembered = seat in (_thief(table), _peeked(table))
        if table.seats[seat]["objectives"] or (_known_cards(table, seat) and not remembered):
            yield {"code": "not_seen", "part": "cards", "seat": seat}
