"""Total War, Peace Treaty and Infiltration (V32-V35)."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.actions import unknown_kind
from warcourt.core.bits import bit, has
from warcourt.core.state import Seat
from warcourt.games.voltrine.components.cards import EMPTY, NO_GROUP, can_be_turned, value_of
from warcourt.games.voltrine.components.places import (
    BACKSTAGE,
    COURT,
    HERO,
    SLOTS,
    WALLS,
    Place,
    Spot,
    place_of,
    spot_of,
)
from warcourt.games.voltrine.model.decisions import INTERCEPTING, OVER, WAR_VICTIM
from warcourt.games.voltrine.model.duel import TREATY, Duel
from warcourt.games.voltrine.rules.combat import fight, lone_card, overthrow, reveal
from warcourt.games.voltrine.rules.dominance import dominant
from warcourt.games.voltrine.rules.ending import close_step, lose_protagonist
from warcourt.games.voltrine.rules.gardens import discard

WAR: Final = 0
PEACE: Final = 1
INFILTRATION: Final = 2
DECREE_NAMES: Final = ["total_war", "peace_treaty", "infiltration"]


def can_decree(duel: Duel, seat: Seat, decree: i64) -> bool:
    if has(duel.side(seat).decrees_used, decree):
        return False
    if decree == WAR:
        return duel.count(seat, COURT) >= duel.rules.court_for_war and duel.count(seat, WALLS) > 0
    if decree == PEACE:
        return duel.count(seat, WALLS) == 0 or duel.count(seat, BACKSTAGE) == 0
    if decree == INFILTRATION:
        return duel.count(seat, COURT) >= duel.rules.court_for_infiltration
    raise unknown_kind("a decree", decree)


def decree_refusal(duel: Duel, decree: i64) -> str:
    seat = duel.player
    if can_decree(duel, seat, decree):
        return ""
    if has(duel.side(seat).decrees_used, decree):
        return "decree_used"
    if decree == WAR:
        has_court = duel.count(seat, COURT) >= duel.rules.court_for_war
        return "needs_protector" if has_court else "needs_three_protagonists"
    return "treaty_condition" if decree == PEACE else "needs_two_protagonists"


def _proclaim(duel: Duel, decree: i64) -> None:
    duel.side(duel.player).decrees_used |= bit(decree)
    if duel.logging():
        duel.tell("decree", {"seat": duel.player, "decree": DECREE_NAMES[decree]})


def peace_treaty(duel: Duel) -> None:
    _proclaim(duel, PEACE)
    duel.plot |= TREATY


def total_war(duel: Duel) -> None:
    _proclaim(duel, WAR)
    duel.held = dominant(duel)
    first = spot_of(duel.active, WALLS)
    for spot in range(first, first + SLOTS):
        if duel.cards[spot] != EMPTY:
            discard(duel, spot, "sacrificed", True)
            duel.left += 1
    _next_victim(duel)


def war_zone(duel: Duel) -> Place:
    """Where Total War finds its next victim."""
    return WALLS if duel.count(1 - duel.active, WALLS) else BACKSTAGE


def war_victim(duel: Duel, spot: Spot) -> None:
    overthrow(duel, spot, duel.held if place_of(spot) < BACKSTAGE else NO_GROUP)
    duel.left -= 1
    _next_victim(duel)


def _next_victim(duel: Duel) -> None:
    enemy, zone = 1 - duel.active, war_zone(duel)
    candidates = duel.count(enemy, zone)
    if duel.left == 0 or candidates == 0:
        close_step(duel)
    elif candidates == 1:
        war_victim(duel, lone_card(duel, enemy, zone))
    else:
        duel.ask(WAR_VICTIM, duel.active)


def infiltrate(duel: Duel, place: Place) -> None:
    _proclaim(duel, INFILTRATION)
    enemy, source = 1 - duel.active, spot_of(duel.active, place)
    if duel.has_hero(enemy):
        for slot in range(i64(SLOTS)):
            if can_be_turned(duel.at(enemy, COURT + slot)):
                duel.source = source
                duel.ask(INTERCEPTING, enemy)
                return
    resolve_infiltration(duel, source, False)


def resolve_infiltration(duel: Duel, source: Spot, intercepted: bool) -> None:
    enemy, value = 1 - duel.active, value_of(duel.cards[source])
    lose_protagonist(duel, source, True)
    if duel.decision == OVER:
        return
    if intercepted:
        reveal(duel, spot_of(enemy, HERO), "hero")
        fight(duel, source, value, value, spot_of(enemy, HERO), NO_GROUP)
        return
    first = spot_of(enemy, COURT)
    for spot in range(first, first + SLOTS):
        if can_be_turned(duel.cards[spot]):
            reveal(duel, spot, "infiltration")
