"""The Balance of Power (V30)."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.core.bits import bit
from warcourt.core.events import Json
from warcourt.games.voltrine.components.cards import (
    CONSPIRATOR,
    GROUP_NAMES,
    GROUP_OF_VALUE,
    NO_GROUP,
    POINTS_AT_HOME,
    POINTS_AWAY,
    PROTAGONIST,
    PROTECTOR,
    UP,
    VALUE,
    Group,
    is_up,
    value_of,
)
from warcourt.games.voltrine.components.places import COURT, PLACES, SLOTS
from warcourt.games.voltrine.model.duel import Duel

# By a card's value and facing: one point in its group's byte, if it is face up.
_POINT_OF: Final = vec[i64](
    [
        bit(8 * GROUP_OF_VALUE[value_of(face)]) if is_up(face) else 0
        for face in range((UP | VALUE) + 1)
    ]
)


def balance(duel: Duel) -> i64:
    """The three groups' points, a byte each: read them with `points`."""
    cards, point_of = duel.cards, _POINT_OF
    total: i64 = 0
    at_home: i64 = 0
    for place in range(i64(COURT), i64(PLACES)):
        both = (
            point_of[cards[place] & (UP | VALUE)] + point_of[cards[PLACES + place] & (UP | VALUE)]
        )
        total += both
        at_home += both & (i64(0xFF) << 8 * ((place - COURT) // SLOTS))
    return POINTS_AT_HOME * at_home + POINTS_AWAY * (total - at_home)


def points(total: i64, group: Group) -> i64:
    return (total >> (8 * group)) & 0xFF


def dominant(duel: Duel) -> Group:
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


def group_name(group: Group) -> str | None:
    return None if group == NO_GROUP else GROUP_NAMES[group]


def balance_json(duel: Duel) -> Json:
    total = balance(duel)
    scored: Json = {name: points(total, group) for group, name in enumerate(GROUP_NAMES)}
    return {**scored, "dominant": group_name(dominant(duel))}
