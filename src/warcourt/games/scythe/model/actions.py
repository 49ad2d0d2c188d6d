"""Scythe's action table. Ids and names are public, so declare new actions only at the end.

An action has a kind and an argument, the last part of its name. Some also say `which` piece they
mean: in `build:mill:C3` that is the Mill, and the argument is the hex.
"""

from itertools import combinations_with_replacement
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.core.actions import NO_ARGUMENT, Action, ActionKind, ActionTable, Argument
from warcourt.games.scythe.components.board import HEX_NAMES, MAX_DIAL, TERRITORY_NAMES, Hex
from warcourt.games.scythe.components.cards import BATCHES, Batch
from warcourt.games.scythe.components.factions import (
    FACTION_NAMES,
    FACTIONS,
    MECH_COUNT,
    PEOPLES_ARMY_CARDS,
    SUITON_CARDS,
)
from warcourt.games.scythe.components.goods import (
    ASSETS,
    CARD_VALUES,
    MAX_AMOUNT,
    RESOURCES,
    cards_worth,
)
from warcourt.games.scythe.components.mats import BOTTOMS, CUBES, SECTIONS, STRUCTURES, TOP_OPTIONS
from warcourt.games.scythe.model import kinds
from warcourt.games.scythe.model.ruleset import Ruleset

MAX_PLAYERS: Final[i64] = len(FACTIONS)
MAX_GIFT: Final = 10
MAX_BID: Final = 50
MAX_COMMITTED: Final[i64] = 1 + MECH_COUNT + max(PEOPLES_ARMY_CARDS, SUITON_CARDS)

# Which unit a PICK_UNIT means.
UNIT_KINDS: Final = ["character", "mech", "worker"]
A_CHARACTER: Final = 0
A_MECH: Final = 1
A_WORKER: Final = 2

# The argument of LOAD_WORKER.
UNMOVED_WORKER: Final = 0
MOVED_WORKER: Final = 1

_CARD_SETS: Final = [
    list(values)
    for count in range(int(MAX_COMMITTED) + 1)
    for values in combinations_with_replacement(CARD_VALUES, count)
]
# By the argument of COMMIT, smaller sets first.
CARD_SETS: Final = vec[i64]([cards_worth(values) for values in _CARD_SETS])

ACTIONS: Final = ActionTable()


def kind_of(action: Action) -> ActionKind:
    return ACTIONS.kind_of(action)


def which_of(action: Action) -> i64:
    return ACTIONS.first_of(action)


def argument_of(action: Action) -> i64:
    return ACTIONS.second_of(action)


def hex_of(action: Action) -> Hex:
    return ACTIONS.second_of(action)


def action_of(kind: ActionKind, argument: i64 = 0, which: i64 = 0) -> Action:
    return ACTIONS.action_of(kind, which, argument)


def _declare(
    kind: ActionKind, word: str, argument: Argument = NO_ARGUMENT, which: Argument = NO_ARGUMENT
) -> None:
    ACTIONS.declare(kind, word, which, argument)


def _named(names: list[str]) -> Argument:
    return list(enumerate(names))


def _amounts(least: int, most: int) -> Argument:
    return [(amount, str(amount)) for amount in range(least, most + 1)]


def _numbered(start: int, end: int) -> Argument:
    """Indexes, which names count from 1."""
    return [(index, str(index + 1)) for index in range(start, end)]


def _declare_first_release(cards: Batch) -> None:
    hexes, territories = _named(HEX_NAMES), _named(TERRITORY_NAMES)
    sets = ["+".join([str(value) for value in values]) or "none" for values in _CARD_SETS]
    _declare(kinds.SECTION, "section", _named(SECTIONS))
    _declare(kinds.TOP, "top", _named(TOP_OPTIONS))
    _declare(kinds.TOP_FACTORY, "top:factory", _numbered(0, cards.choices))
    _declare(kinds.BOTTOM, "bottom")
    _declare(kinds.END_TURN, "end_turn")
    _declare(kinds.PICK_UNIT, "unit", hexes, which=_named(UNIT_KINDS))
    _declare(kinds.STEP, "to", hexes)
    _declare(kinds.LOAD, "load", _named(RESOURCES))
    _declare(kinds.LOAD_ALL, "load:all")
    _declare(kinds.LOAD_WORKER, "load", _named(["worker", "moved_worker"]))
    _declare(kinds.PRODUCE, "produce", territories)
    _declare(kinds.GAIN, "gain", territories, which=_named(RESOURCES))
    _declare(kinds.PAY, "pay", territories)
    _declare(kinds.DISCARD, "discard", _named([str(value) for value in CARD_VALUES]))
    _declare(kinds.UPGRADE, "upgrade", _named(BOTTOMS), which=_named(CUBES))
    _declare(kinds.DEPLOY, "deploy", territories, which=_numbered(0, MECH_COUNT))
    _declare(kinds.BUILD, "build", territories, which=_named(STRUCTURES))
    _declare(kinds.ENLIST, "enlist", _named(ASSETS), which=_named(BOTTOMS))
    _declare(kinds.OPTION, "option", _numbered(0, cards.options))
    _declare(kinds.KEEP_FACTORY_CARD, "factory", _numbered(0, cards.factory_cards))
    _declare(kinds.FIGHT, "fight", territories)
    _declare(kinds.USE_ABILITY, "ability")
    _declare(kinds.DIAL, "dial", _amounts(0, MAX_DIAL))
    _declare(kinds.COMMIT, "cards", _named(sets))
    _declare(kinds.RETREAT, "retreat", hexes)
    _declare(kinds.FLAG, "flag")
    _declare(kinds.TRAP, "trap", _named(ASSETS))
    _declare(kinds.REARM, "rearm")
    _declare(kinds.AMOUNT, "amount", _amounts(0, MAX_AMOUNT))
    _declare(kinds.PARTIAL, "partial")
    _declare(kinds.DONE, "done")
    _declare(kinds.OBJECTIVE, "objective", _numbered(0, cards.objectives))
    _declare(kinds.GIFT, "gift", _amounts(1, MAX_GIFT), which=_amounts(0, MAX_PLAYERS - 1))
    _declare(kinds.BID, "bid", _amounts(0, MAX_BID), which=_named(FACTION_NAMES))


def _declare_cards(old: Batch, new: Batch) -> None:
    _declare(kinds.TOP_FACTORY, "top:factory", _numbered(old.choices, new.choices))
    _declare(kinds.OPTION, "option", _numbered(old.options, new.options))
    _declare(kinds.KEEP_FACTORY_CARD, "factory", _numbered(old.factory_cards, new.factory_cards))
    _declare(kinds.OBJECTIVE, "objective", _numbered(old.objectives, new.objectives))


def _declare_promos() -> None:
    territories = _named(TERRITORY_NAMES)
    _declare_cards(BATCHES[0], BATCHES[1])
    _declare(kinds.SPEND, "spend", territories, which=_named(RESOURCES))
    _declare(kinds.PLACE_WORKER, "worker", territories)
    _declare(kinds.PEEK, "peek", _amounts(0, MAX_PLAYERS - 1))
    _declare(kinds.SEND, "send", _named(UNIT_KINDS))
    _declare(kinds.TRANSFER, "transfer", territories)


def _declare_later_cards() -> None:
    for index in range(2, len(BATCHES)):
        _declare_cards(BATCHES[index - 1], BATCHES[index])


_declare_first_release(BATCHES[0])
_END_OF_FIRST_RELEASE: Final = len(ACTIONS)
_declare(kinds.VALUE, "value", _amounts(0, MAX_BID), which=_named(FACTION_NAMES))
_END_OF_SEALED_BIDS: Final = len(ACTIONS)
_declare_promos()
_END_OF_PROMOS: Final = len(ACTIONS)
_declare_later_cards()


def action_count(rules: Ruleset) -> int:
    """How far into the table a game with these rules can reach."""
    if rules.promos or len(ACTIONS) > _END_OF_PROMOS:
        return len(ACTIONS)
    return _END_OF_SEALED_BIDS if rules.sealed else _END_OF_FIRST_RELEASE


# The ids of some actions that have no argument.
BOTTOM: Final = action_of(kinds.BOTTOM)
END_TURN: Final = action_of(kinds.END_TURN)
LOAD_ALL: Final = action_of(kinds.LOAD_ALL)
USE_ABILITY: Final = action_of(kinds.USE_ABILITY)
PARTIAL: Final = action_of(kinds.PARTIAL)
DONE: Final = action_of(kinds.DONE)
