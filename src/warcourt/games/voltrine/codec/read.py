"""Reads positions and views back, checking their shape and their thirty cards.

A position written by hand may leave out any field of a card but `value`, and `deck_clues`.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.core.bits import bit, size
from warcourt.core.reader import Reader
from warcourt.core.rng import seeded
from warcourt.core.state import Seat
from warcourt.games.voltrine.codec.coherence import incoherence
from warcourt.games.voltrine.codec.write import FORMAT, GAME_NAME, Forfeits
from warcourt.games.voltrine.components.cards import (
    COPIES,
    EMPTY,
    GROUP_NAMES,
    MASKED,
    MAX_POISON,
    MOVED,
    SEEN,
    UP,
    VALUES,
    Card,
    Value,
    is_seen,
    value_of,
    with_disguise,
    with_poison,
)
from warcourt.games.voltrine.components.pieces import PIECE_NAMES, one
from warcourt.games.voltrine.components.places import (
    CELL_NAMES,
    CELLS,
    GARDENS,
    HAND,
    HERO,
    PLACE_NAMES,
    SEATS,
    SLOTS,
    SPOTS,
    WALLS,
    ZONES,
    Spot,
    place_of,
    spot_of,
)
from warcourt.games.voltrine.model.decisions import DECISION_NAMES, OVER, PICKING
from warcourt.games.voltrine.model.duel import (
    NO_SEAT,
    PLOT_FLAG_NAMES,
    REACTION,
    SPENDS,
    Duel,
    Side,
)
from warcourt.games.voltrine.model.ruleset import FORFEIT, MOST_TURNS, REASON_NAMES, Ruleset
from warcourt.games.voltrine.rules.clues import (
    CLUE_MARKS,
    EVERY_COPY,
    claim,
    clues_of,
    copies_in_gardens,
    copies_of,
    pin,
    with_clues,
)
from warcourt.games.voltrine.rules.decrees import DECREE_NAMES
from warcourt.games.voltrine.rules.notebook import Notebook, knows, redeal
from warcourt.games.voltrine.rules.payment import TYPE_NAMES

_CARD_FIELDS: Final = ["value", "up", "seen", "poison", "disguise", "mask", "clues"]
_DERIVED_FIELDS: Final = ["power", "notebook"]
_MISFIT: Final = "the cards do not fit their clues"


def read_position(position: object) -> tuple[Duel, Forfeits]:
    source = Reader(position, "position")
    duel = _read_public(source)
    values = [card.number(1, VALUES) for card in source["deck"].items(0, len(duel.rules.deck))]
    duel.deck = vec[i64](values[::-1])
    duel.deck_size = len(values)
    duel.rng = source["rng"].rng()
    for spot in range(i64(GARDENS)):
        if duel.cards[spot] != EMPTY and value_of(duel.cards[spot]) == 0:
            raise source.fail("every card of a position has a value")
    for value, count in enumerate(count_values(duel)):
        if value and count != COPIES:
            raise source.fail(f"there are two cards of each value, but {count} of value {value}")
    forfeits = _check(duel, source)
    shown = duel.copy()
    for spot in range(i64(GARDENS)):
        if shown.cards[spot] != EMPTY and not pin(shown, spot):
            raise source.fail(_MISFIT)
    for value in values:
        if not claim(shown, shown.deck_clues, value):
            raise source.fail(_MISFIT)
    return duel, forfeits


def read_view(view: object, seed: int) -> tuple[Duel, Forfeits]:
    source = Reader(view, "view")
    duel = _read_public(source)
    seat = _seat(source["seat"])
    whole = len(duel.rules.deck)
    duel.deck_size = source["deck"].number(0, whole)
    total = duel.deck_size
    for spot in range(i64(SPOTS)):
        card = duel.cards[spot]
        if card != EMPTY:
            total += 1
            if knows(seat, spot, card) and value_of(card) == 0:
                raise source.fail("a card that the seat knows has no value")
    if total != whole:
        raise source.fail(f"there are {whole} cards, not {total}")
    if duel.decision == PICKING and duel.player == 1 and seat != 0:
        duel.picked = HAND  # any will do: it is dealt afresh
    forfeits = _check(duel, source)
    if not Notebook(duel, seat).is_consistent():
        raise source.fail(_MISFIT)
    return redeal(duel, seat, seed), forfeits


def count_values(duel: Duel) -> list[int]:
    """By value, how many cards there are anywhere. Entry 0 counts empty spots."""
    counts = [0] * (VALUES + 1)
    for spot in range(i64(SPOTS)):
        counts[value_of(duel.cards[spot])] += 1
    for index in range(duel.deck_size):
        counts[duel.deck[index]] += 1
    return counts


def _check(duel: Duel, source: Reader) -> Forfeits:
    """Check the decision, and bring the clues into line with the cards that everyone knows."""
    problem = incoherence(duel)
    if problem:
        raise source.fail(problem)
    forfeits = source["forfeits"].forfeits(SEATS)
    forfeited = duel.decision == OVER and duel.reason == FORFEIT
    if [1 - seat for seat, _ in forfeits] != ([duel.winner] if forfeited else []):
        raise source.fail(
            "a forfeit, and nothing else, ends the game by forfeit for the other seat"
        )
    if duel.deck_size == 0:
        duel.deck_clues = 0
    for spot in range(i64(GARDENS)):
        if is_seen(duel.cards[spot]) and not pin(duel, spot):
            raise source.fail(_MISFIT)
    laid = [value_of(duel.cards[cell]) for cell in range(GARDENS, SPOTS)]
    for value in range(1, VALUES + 1):
        _set_aside(duel, value, laid.count(value), source)
    return forfeits


def _set_aside(duel: Duel, value: Value, count: i64, source: Reader) -> None:
    """Take the copies of a value that lie in the Gardens out of everyone's clues."""
    taken: i64 = 0  # by cards that are seen
    for spot in range(i64(GARDENS)):
        card = duel.cards[spot]
        if is_seen(card) and value_of(card) == value:
            taken |= clues_of(card)
    while size(copies_in_gardens(duel) & copies_of(value)) < count:
        if not claim(duel, EVERY_COPY & ~taken & ~copies_in_gardens(duel), value):
            raise source.fail(f"there are more than two cards of value {value}")


def _seat(source: Reader) -> Seat:
    return NO_SEAT if source.is_null() else source.number(0, SEATS - 1)


def _flags(source: Reader, names: list[str]) -> i64:
    flags: i64 = 0
    for entry in source.items(0, len(names)):
        flags |= bit(entry.one_of(names))
    return flags


def _has(source: Reader, key: str) -> bool:
    return source.fields().get(key) is not None


def _read_public(source: Reader) -> Duel:
    source.check_format(GAME_NAME, FORMAT)
    rules = _read_rules(source["options"])
    sides = source["sides"].items(SEATS, SEATS)
    own, other = _read_side(sides[0], rules), _read_side(sides[1], rules)
    duel = Duel(rules, vec[i64]([EMPTY] * SPOTS), vec[i64](), seeded(0), own, other)
    for seat, side in enumerate(sides):
        for zone, first, slots in ZONES:
            for slot, card in enumerate(side[zone].items(0 if first == HAND else slots, slots)):
                if first == HAND or not card.is_null():
                    _read_card(duel, spot_of(seat, first + slot), card)
        if not side["hero"].is_null():
            _read_card(duel, spot_of(seat, HERO), side["hero"])
    for cell, card in enumerate(source["gardens"].items(CELLS, CELLS)):
        if not card.is_null():
            duel.cards[GARDENS + cell] = card.number(1, VALUES) | UP | SEEN
    duel.deck_clues = (
        _read_clues(source["deck_clues"]) if _has(source, "deck_clues") else EVERY_COPY
    )
    duel.player = _seat(source["player"])
    duel.active = source["active"].number(0, SEATS - 1)
    duel.turn = source["turn"].number(0, duel.rules.max_turns)
    duel.main_action = source["main_action"].flag()
    duel.used = _flags(source["used"], TYPE_NAMES)
    conspiracy = source["conspiracy"]
    if not conspiracy.is_null():
        spending = conspiracy["stage"].one_of(["reaction", "spending"])
        duel.stage = SPENDS if spending else REACTION
        for index, name in enumerate(PLOT_FLAG_NAMES):
            if conspiracy[name].flag():
                duel.plot |= bit(index)
    _read_decision(duel, source["decision"])
    ending = source["ending"]
    if ending.is_null() == (duel.decision == OVER):
        raise ending.fail("a game has an ending when it is over, and only then")
    if not ending.is_null():
        duel.winner = _seat(ending["winner"])
        duel.reason = ending["reason"].one_of(REASON_NAMES)
    return duel


def _read_rules(options: Reader) -> Ruleset:
    options["players"].number(SEATS, SEATS)
    return Ruleset(options["heroes"].flag(), options["max_turns"].number(1, MOST_TURNS))


def _read_side(source: Reader, rules: Ruleset) -> Side:
    bonus = source["bonus"].number(0, rules.max_bonus)
    side = Side(bonus, source["tokens"].number(0, rules.tokens))
    side.losses = source["losses"].number(0, rules.fatal_losses)
    side.heroes_fielded = source["heroes_fielded"].number(0, rules.max_heroes)
    side.decrees_used = _flags(source["decrees_used"], DECREE_NAMES)
    for piece in source["reserve"].items(0, rules.max_reserve):
        side.reserve += one(piece.one_of(PIECE_NAMES))
    return side


def _read_card(duel: Duel, spot: Spot, source: Reader) -> None:
    if not all(key in _CARD_FIELDS or key in _DERIVED_FIELDS for key in source.fields()):
        raise source.fail("the fields of a card are " + ", ".join(_CARD_FIELDS))
    card: Card = 0 if source["value"].is_null() else source["value"].number(1, VALUES)
    for key, flags in [("up", UP | SEEN), ("seen", SEEN), ("mask", MASKED)]:
        if _has(source, key) and source[key].flag():
            card |= flags
    unarmed = card
    if _has(source, "poison"):
        card = with_poison(card, source["poison"].number(-MAX_POISON, MAX_POISON))
    if _has(source, "disguise"):
        card = with_disguise(card, source["disguise"].number(1, VALUES))
    if card != unarmed and not WALLS <= place_of(spot) < HERO:
        raise source.fail("only conspirators and protectors carry a Poison or a Disguise")
    clues = _read_clues(source["clues"]) if _has(source, "clues") else EVERY_COPY
    if clues == 0:
        raise source.fail("its clues allow no value")
    duel.cards[spot] = with_clues(card, clues)


def _read_clues(source: Reader) -> i64:
    text = source.text(VALUES)
    if len(text) < VALUES or text.strip(CLUE_MARKS):
        raise source.expected(f"{VALUES} characters, each one of {CLUE_MARKS}")
    clues: i64 = 0
    for index, character in enumerate(text):
        mark: i64 = CLUE_MARKS.index(character)
        clues |= (mark & 1) * bit(index) | (mark >> 1) * bit(index + VALUES)
    return clues


def _read_decision(duel: Duel, source: Reader) -> None:
    duel.decision = list(DECISION_NAMES)[source["kind"].one_of(list(DECISION_NAMES.values()))]
    duel.left = source["left"].number(0, max(duel.rules.cards_per_action, SLOTS))
    if not source["held"].is_null():
        duel.held = source["held"].one_of(GROUP_NAMES)
    if not source["source"].is_null():
        duel.source = spot_of(duel.active, source["source"].one_of(PLACE_NAMES))
    if not source["target"].is_null():
        duel.target = spot_of(1 - duel.active, source["target"].one_of(PLACE_NAMES))
    if not source["picked"].is_null():
        duel.picked = source["picked"].one_of(PLACE_NAMES[: duel.rules.opening_hand])
    mover = 1 - duel.active if duel.stage == REACTION else duel.active
    slots = PLACE_NAMES[WALLS:HERO]
    for entry in source["moved"].items(0, len(slots) + len(CELL_NAMES)):
        index: i64 = entry.one_of(slots + CELL_NAMES)
        spot = spot_of(mover, WALLS + index) if index < len(slots) else GARDENS + index - len(slots)
        if duel.cards[spot] == EMPTY:
            raise entry.fail("no card lies there")
        duel.cards[spot] |= MOVED
