"""A duel as JSON: a seat's view, or the whole position. They share all that is public."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.bits import has, listed
from warcourt.core.events import Json
from warcourt.core.state import Seat
from warcourt.games.voltrine.components.cards import (
    EMPTY,
    MASKED,
    MOVED,
    Card,
    disguise_of,
    is_seen,
    is_up,
    poison_of,
    power_of,
    value_of,
)
from warcourt.games.voltrine.components.pieces import reserve_names
from warcourt.games.voltrine.components.places import (
    BACKSTAGE,
    COURT,
    GARDENS,
    HERO,
    NOWHERE,
    PLACES,
    SPOTS,
    WALLS,
    Spot,
    name_of,
)
from warcourt.games.voltrine.model.decisions import DECISION_NAMES, OVER
from warcourt.games.voltrine.model.duel import (
    NO_CONSPIRACY,
    NO_SEAT,
    PLOT_FLAG_NAMES,
    REACTION,
    Duel,
)
from warcourt.games.voltrine.model.ruleset import REASON_NAMES
from warcourt.games.voltrine.rules.clues import clues_of, clues_text
from warcourt.games.voltrine.rules.decrees import DECREE_NAMES
from warcourt.games.voltrine.rules.dominance import balance_json, group_name
from warcourt.games.voltrine.rules.notebook import Notebook, knows
from warcourt.games.voltrine.rules.payment import TYPE_NAMES

GAME_NAME: Final = "voltrine"
FORMAT: Final = 1

Forfeits = tuple[tuple[int, str], ...]


def write_view(duel: Duel, forfeits: Forfeits, seat: Seat, all_shown: bool) -> Json:
    """`seat` is `NO_SEAT` for a spectator."""
    notebook = Notebook(duel, seat).values()
    cards: list[Json | None] = []
    for spot in range(i64(GARDENS)):
        card = duel.cards[spot]
        if card == EMPTY:
            cards.append(None)
            continue
        known = all_shown or knows(seat, spot, card)
        cards.append(
            {
                "value": value_of(card) if known else None,
                "up": is_up(card),
                "seen": is_seen(card),
                "poison": poison_of(card),
                "disguise": _unless(disguise_of(card), 0),
                "mask": card & MASKED != 0,
                "power": power_of(card) if known or disguise_of(card) else None,
                "notebook": None if known else listed(notebook[spot] << 1),
                "clues": clues_text(clues_of(card)),
            }
        )
    view = _public(duel, forfeits, cards, all_shown or seat == 0)
    view["seat"] = _unless(seat, NO_SEAT)
    view["round"] = (duel.turn + 1) // 2
    view["deck"] = duel.deck_size
    view["balance"] = balance_json(duel)
    return view


def write_position(duel: Duel, forfeits: Forfeits) -> Json:
    cards = [_whole_card(duel.cards[spot]) for spot in range(GARDENS)]
    position = _public(duel, forfeits, cards, True)
    position["deck"] = [duel.deck[duel.deck_size - 1 - depth] for depth in range(duel.deck_size)]
    position["rng"] = duel.rng.words()
    return position


def _whole_card(card: Card) -> Json | None:
    """Leaves out what is false or zero."""
    if card == EMPTY:
        return None
    written: Json = {"value": value_of(card)}
    if is_seen(card):
        written["up" if is_up(card) else "seen"] = True
    if poison_of(card):
        written["poison"] = poison_of(card)
    if disguise_of(card):
        written["disguise"] = disguise_of(card)
    if card & MASKED:
        written["mask"] = True
    written["clues"] = clues_text(clues_of(card))
    return written


def _unless(number: i64, nothing: i64) -> int | None:
    return None if number == nothing else int(number)


def _name(spot: Spot) -> str | None:
    return None if spot == NOWHERE else name_of(spot)


def _public(duel: Duel, forfeits: Forfeits, cards: list[Json | None], pick_shown: bool) -> Json:
    return {
        "game": GAME_NAME,
        "format": FORMAT,
        "options": duel.rules.options(),
        "player": _unless(duel.player, NO_SEAT),
        "active": duel.active,
        "turn": duel.turn,
        "decision": {
            "kind": DECISION_NAMES[duel.decision],
            "left": duel.left,
            "moved": [name_of(spot) for spot in range(SPOTS) if duel.cards[spot] & MOVED],
            "held": group_name(duel.held),
            "source": _name(duel.source),
            "target": _name(duel.target),
            "picked": _name(duel.picked) if pick_shown else None,
        },
        "main_action": duel.main_action,
        "used": [TYPE_NAMES[index] for index in listed(duel.used)],
        "conspiracy": _conspiracy(duel),
        "sides": [_side(duel, 0, cards[:PLACES]), _side(duel, 1, cards[PLACES:])],
        "gardens": [_unless(value_of(duel.cards[spot]), 0) for spot in range(GARDENS, SPOTS)],
        "deck_clues": clues_text(duel.deck_clues),
        "ending": _ending(duel),
        "forfeits": [{"seat": seat, "reason": reason} for seat, reason in forfeits],
    }


def _ending(duel: Duel) -> Json | None:
    if duel.decision != OVER:
        return None
    return {"winner": _unless(duel.winner, NO_SEAT), "reason": REASON_NAMES[duel.reason]}


def _conspiracy(duel: Duel) -> Json | None:
    if duel.stage == NO_CONSPIRACY:
        return None
    flags: Json = {name: has(duel.plot, index) for index, name in enumerate(PLOT_FLAG_NAMES)}
    return {"stage": "reaction" if duel.stage == REACTION else "spending", **flags}


def _side(duel: Duel, seat: Seat, cards: list[Json | None]) -> Json:
    side = duel.side(seat)
    return {
        "hand": cards[: duel.hand_size(seat)],
        "court": cards[COURT:WALLS],
        "walls": cards[WALLS:BACKSTAGE],
        "backstage": cards[BACKSTAGE:HERO],
        "hero": cards[HERO],
        "reserve": reserve_names(side.reserve),
        "bonus": side.bonus,
        "tokens": side.tokens,
        "losses": side.losses,
        "heroes_fielded": side.heroes_fielded,
        "decrees_used": [DECREE_NAMES[index] for index in listed(side.decrees_used)],
    }
