"""Every action of Voltrine. Ids and names are public: only ever append.

A name is a kind and its arguments, joined by colons. Places count from 1: `hand1`-`hand6`,
`court1`-`court3`, `walls1`-`walls3`, `backstage1`-`backstage3` and `hero`. A Garden card is named
by its value: `gardens7`. Pieces are `poison-2`, `poison-1`, `poison+1`, `poison+2`,
`disguise1`-`disguise15` and `mask`.
"""

from itertools import permutations
from typing import Final

from warcourt.core.actions import ActionTable, Argument
from warcourt.games.voltrine.components.cards import VALUES
from warcourt.games.voltrine.components.pieces import PIECE_NAMES
from warcourt.games.voltrine.components.places import (
    BACKSTAGE,
    COURT,
    HAND,
    HERO,
    PLACE_NAMES,
    SLOTS,
    WALLS,
)

# The kinds. Their numbers mean nothing.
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

ORDERS: Final = [list(order) for order in permutations(range(SLOTS))]
ORDER_NAMES: Final = ["".join([str(slot + 1) for slot in order]) for order in ORDERS]

ACTIONS: Final = ActionTable()


def _places(first: int, end: int) -> Argument:
    return [(place, PLACE_NAMES[place]) for place in range(first, end)]


def _declare() -> None:
    hand, court = _places(HAND, COURT), _places(COURT, WALLS)
    backstage, movable = _places(BACKSTAGE, HERO), _places(WALLS, HERO)
    field, anywhere = _places(COURT, HERO), _places(HAND, HERO + 1)
    orders, pieces = list(enumerate(ORDER_NAMES)), list(enumerate(PIECE_NAMES))
    gardens = [(value, f"gardens{value}") for value in range(1, VALUES + 1)]
    swaps = [(TO_GARDENS + value, name) for value, name in gardens]
    ACTIONS.declare(PICK, "pick", hand[:3])
    ACTIONS.declare(END_TURN, "end_turn")
    ACTIONS.declare(DISCARD, "discard", hand)
    ACTIONS.declare(DONE, "done")
    ACTIONS.declare(DRAW, "draw")
    ACTIONS.declare(REORDER, "reorder")
    ACTIONS.declare(ARRANGE_WALLS, "arrange_walls", orders)
    ACTIONS.declare(ARRANGE_COURT, "arrange_court", orders)
    ACTIONS.declare(CONSPIRE, "conspire")
    ACTIONS.declare(PASS, "pass")
    ACTIONS.declare(PEACE_TREATY, "peace_treaty")
    ACTIONS.declare(CALL_OFF, "call_off")
    ACTIONS.declare(INTERCEPT, "intercept")
    ACTIONS.declare(DECLINE, "decline")
    ACTIONS.declare(TOTAL_WAR, "total_war")
    ACTIONS.declare(INFILTRATE, "infiltrate", court)
    ACTIONS.declare(VICTIM, "victim", field)
    ACTIONS.declare(CREATE_HERO, "create_hero", court)
    ACTIONS.declare(REPLACE_HERO, "replace_hero", court)
    ACTIONS.declare(REVEAL, "reveal", anywhere)
    ACTIONS.declare(REVEAL_ENEMY, "reveal_enemy", anywhere)
    ACTIONS.declare(DEPLOY, "deploy", hand, field)
    ACTIONS.declare(REDEPLOY, "redeploy", movable, [*movable, (TO_GARDENS, "gardens"), *swaps])
    ACTIONS.declare(RECALL, "redeploy", gardens, movable)
    ACTIONS.declare(SPY, "spy", backstage, [(HAND, "hand"), (BACKSTAGE, "backstage")])
    ACTIONS.declare(ATTACK, "attack", backstage, [*_places(COURT, BACKSTAGE), (HERO, "hero")])
    ACTIONS.declare(STRIKE, "strike", _places(COURT, BACKSTAGE))
    ACTIONS.declare(CRAFT, "craft", backstage, pieces)
    ACTIONS.declare(EQUIP, "equip", pieces[:-1], backstage)
    ACTIONS.declare(EQUIP, "equip", pieces[-1:], anywhere)


_declare()
