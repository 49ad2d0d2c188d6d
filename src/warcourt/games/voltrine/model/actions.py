"""Every action of Voltrine. Ids and names are public: only ever append.

A name is a kind and its arguments, joined by colons. Places count from 1: `hand1`-`hand6`,
`court1`-`court3`, `walls1`-`walls3`, `backstage1`-`backstage3` and `hero`. A Garden card is named
by its value: `gardens7`. Pieces are `poison-2`, `poison-1`, `poison+1`, `poison+2`,
`disguise1`-`disguise15` and `mask`.
"""

from itertools import permutations
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.core.actions import ActionTable
from warcourt.games.voltrine.components.cards import PIECE_NAMES, VALUES
from warcourt.games.voltrine.components.places import (
    BACKSTAGE,
    COURT,
    HAND,
    HERO,
    PLACE_NAMES,
    WALLS,
)

# The kinds, in the order of their ids.
PICK: Final = 0  # pick:hand2                the first protagonist
END_TURN: Final = 1
DISCARD: Final = 2  # discard:hand4             down to the hand limit
DONE: Final = 3  # ends a Deploy or Redeploy before its third card
DRAW: Final = 4
REORDER: Final = 5  # asks for arrange_walls (if two protectors are hidden), then arrange_court
ARRANGE_WALLS: Final = 6  # arrange_walls:213         for each slot, the slot that its card is from
ARRANGE_COURT: Final = 7  # arrange_court:312
CONSPIRE: Final = 8
PASS: Final = 9  # closes the reaction window
PEACE_TREATY: Final = 10
CALL_OFF: Final = 11
INTERCEPT: Final = 12
DECLINE: Final = 13  # to intercept
TOTAL_WAR: Final = 14
INFILTRATE: Final = 15  # infiltrate:court1         the protagonist to sacrifice
VICTIM: Final = 16  # victim:walls2             an enemy card, for Total War or a Hero that won
CREATE_HERO: Final = 17  # create_hero:court2
REPLACE_HERO: Final = 18  # replace_hero:court1
REVEAL: Final = 19  # reveal:backstage1         a token on an own card
REVEAL_ENEMY: Final = 20  # reveal_enemy:court3
DEPLOY: Final = 21  # deploy:hand1:walls2       the first card pays for the whole Deploy
REDEPLOY: Final = 22  # redeploy:walls1:gardens   onto an occupied slot or `gardens7`, it swaps
RECALL: Final = 23  # redeploy:gardens7:walls1  the part of Redeploy that starts in the Gardens
SPY: Final = 24  # spy:backstage1:hand       or :backstage
ATTACK: Final = 25  # attack:backstage1:court2  or an enemy protector, or `hero`
STRIKE: Final = 26  # strike:walls1             with the Hero
CRAFT: Final = 27  # craft:backstage1:poison+2
EQUIP: Final = 28  # equip:poison+2:backstage3

# Where a Redeploy can send a card, besides a place: TO_GARDENS + value swaps with a Garden card.
TO_GARDENS: Final = 16

ORDERS: Final = [list(order) for order in permutations(range(3))]
ORDER_NAMES: Final = ["".join([str(slot + 1) for slot in order]) for order in ORDERS]

ACTIONS: Final = ActionTable()
_Arguments = list[tuple[int, str]]
_NONE: Final[_Arguments] = [(0, "")]
_decoded: Final[list[tuple[int, int, int]]] = []


def _places(first: int, end: int) -> _Arguments:
    return [(place, PLACE_NAMES[place]) for place in range(first, end)]


def _family(kind: int, name: str, firsts: _Arguments = _NONE, seconds: _Arguments = _NONE) -> None:
    for first, first_name in firsts:
        for second, second_name in seconds:
            ACTIONS.add([":".join([part for part in (name, first_name, second_name) if part])])
            _decoded.append((kind, first, second))


def _declare() -> None:
    hand, court = _places(HAND, COURT), _places(COURT, WALLS)
    backstage, movable = _places(BACKSTAGE, HERO), _places(WALLS, HERO)
    field, anywhere = _places(COURT, HERO), _places(HAND, HERO + 1)
    orders, pieces = list(enumerate(ORDER_NAMES)), list(enumerate(PIECE_NAMES))
    gardens = [(value, f"gardens{value}") for value in range(1, VALUES + 1)]
    swaps = [(TO_GARDENS + value, name) for value, name in gardens]
    _family(PICK, "pick", hand[:3])
    _family(END_TURN, "end_turn")
    _family(DISCARD, "discard", hand)
    _family(DONE, "done")
    _family(DRAW, "draw")
    _family(REORDER, "reorder")
    _family(ARRANGE_WALLS, "arrange_walls", orders)
    _family(ARRANGE_COURT, "arrange_court", orders)
    _family(CONSPIRE, "conspire")
    _family(PASS, "pass")
    _family(PEACE_TREATY, "peace_treaty")
    _family(CALL_OFF, "call_off")
    _family(INTERCEPT, "intercept")
    _family(DECLINE, "decline")
    _family(TOTAL_WAR, "total_war")
    _family(INFILTRATE, "infiltrate", court)
    _family(VICTIM, "victim", field)
    _family(CREATE_HERO, "create_hero", court)
    _family(REPLACE_HERO, "replace_hero", court)
    _family(REVEAL, "reveal", anywhere)
    _family(REVEAL_ENEMY, "reveal_enemy", anywhere)
    _family(DEPLOY, "deploy", hand, field)
    _family(REDEPLOY, "redeploy", movable, [*movable, (TO_GARDENS, "gardens"), *swaps])
    _family(RECALL, "redeploy", gardens, movable)
    _family(SPY, "spy", backstage, [(HAND, "hand"), (BACKSTAGE, "backstage")])
    _family(ATTACK, "attack", backstage, [*_places(COURT, BACKSTAGE), (HERO, "hero")])
    _family(STRIKE, "strike", _places(COURT, BACKSTAGE))
    _family(CRAFT, "craft", backstage, pieces)
    _family(EQUIP, "equip", pieces[:-1], backstage)
    _family(EQUIP, "equip", pieces[-1:], anywhere)


def _ids() -> list[int]:
    ids = [-1] * ((EQUIP + 1) << 10)
    for action, (kind, first, second) in enumerate(_decoded):
        ids[kind << 10 | first << 5 | second] = action
    return ids


_declare()
KIND_OF: Final = vec[i64]([parts[0] for parts in _decoded])
FIRST_OF: Final = vec[i64]([parts[1] for parts in _decoded])
SECOND_OF: Final = vec[i64]([parts[2] for parts in _decoded])
_ID_OF: Final = vec[i64](_ids())


def action_of(kind: i64, first: i64 = 0, second: i64 = 0) -> i64:
    """The id of an action, from its kind and arguments."""
    return _ID_OF[kind << 10 | first << 5 | second]
