"""The Balance of Power (V30)."""

from mypy_extensions import i64

from warcourt.core.bits import bit
from warcourt.core.events import Json
from warcourt.games.voltrine.components.cards import (
    CONSPIRATOR,
    GROUP_NAMES,
    GROUP_OF_VALUE,
    NO_GROUP,
    PROTAGONIST,
    PROTECTOR,
    is_up,
    value_of,
)
from warcourt.games.voltrine.components.places import COURT, PLACES, SLOTS
from warcourt.games.voltrine.model.duel import Duel


def balance(duel: Duel) -> i64:
    """The three groups' points, a byte each: read them with `points`."""
    total: i64 = 0
    for seat in range(i64(2)):
        for place in range(i64(COURT), i64(PLACES)):
            card = duel.at(seat, place)
            if is_up(card):
                group = GROUP_OF_VALUE[value_of(card)]
                at_home = (place - COURT) // SLOTS == group
                total += bit(8 * group) * (3 if at_home else 1)
    return total


def points(total: i64, group: i64) -> i64:
    return (total >> (8 * group)) & 0xFF


def dominant(duel: Duel) -> i64:
    """The group that leads alone, or `NO_GROUP`."""
    total = balance(duel)
    protagonists = points(total, PROTAGONIST)
    protectors = points(total, PROTECTOR)
    conspirators = points(total, CONSPIRATOR)
    if protagonists > protectors and protagonists > conspirators:
        return PROTAGONIST
    if protectors > protagonists and protectors > conspirators:
        return PROTECTOR
    if conspirators > protagonists and conspirators > protectors:
        return CONSPIRATOR
    return NO_GROUP


def group_name(group: i64) -> str | None:
    return None if group == NO_GROUP else GROUP_NAMES[group]


def balance_json(duel: Duel) -> Json:
    total = balance(duel)
    scored: Json = {name: points(total, group) for group, name in enumerate(GROUP_NAMES)}
    return {**scored, "dominant": group_name(dominant(duel))}
