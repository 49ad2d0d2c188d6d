"""Combat: who may be attacked, and what comes of it (V5, V23, V29, V39, V41)."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.state import Seat
from warcourt.games.voltrine.components.cards import (
    BAND_REACH,
    EMPTY,
    EQUIPMENT,
    PROTECTOR,
    Card,
    Group,
    Value,
    in_band,
    is_down,
    is_seen,
    is_up,
    value_of,
    wrap,
)
from warcourt.games.voltrine.components.places import (
    BACKSTAGE,
    COURT,
    HERO,
    SLOTS,
    WALLS,
    Place,
    Places,
    Spot,
    name_of,
    owner_of,
    place_of,
    spot_of,
)
from warcourt.games.voltrine.model.decisions import HERO_VICTIM
from warcourt.games.voltrine.model.duel import TREATY, Duel
from warcourt.games.voltrine.model.ruleset import HERO_DEFEATED
from warcourt.games.voltrine.rules.clues import rule_out, turn_up
from warcourt.games.voltrine.rules.ending import end_game, lose_protagonist
from warcourt.games.voltrine.rules.gardens import discard
from warcourt.games.voltrine.rules.payment import earn_bonus

WIN: Final = 0
TIE: Final = 1
MISS: Final = 2
REPELLED: Final = 3
OUTCOME_NAMES: Final = ["win", "tie", "miss", "repelled"]


def is_exposed(duel: Duel, seat: Seat, place: Place) -> bool:
    """Whether a place holds a protector, or a protagonist or Hero that nothing now guards."""
    if duel.at(seat, place) == EMPTY:
        return False
    if place < WALLS:
        return not duel.plot & TREATY and duel.at(seat, place + SLOTS) == EMPTY
    return place != HERO or not duel.plot & TREATY


def exposed_places(duel: Duel, seat: Seat) -> Places:
    found: Places = 0
    for place in range(i64(COURT), i64(BACKSTAGE)):
        found |= i64(is_exposed(duel, seat, place)) << place
    return found | i64(is_exposed(duel, seat, HERO)) << HERO


def is_barred_by_band(attacker: Card, hero: Card) -> bool:
    return is_up(hero) and in_band(value_of(attacker), value_of(hero))


def target_refusal(duel: Duel, place: Place) -> str:
    enemy = 1 - duel.player
    if is_exposed(duel, enemy, place):
        return ""
    if duel.at(enemy, place) == EMPTY:
        return "no_target"
    return "treaty" if duel.plot & TREATY else "shielded"


def outcome_of(value: Value, power: Value, target: Value, is_hero: bool) -> i64:
    """How an attacker of some printed value and power fares against a target's value."""
    if is_hero and in_band(value, target):
        return REPELLED
    if power == target:
        return TIE
    return WIN if wrap(power - 1) == target else MISS


def reveal(duel: Duel, spot: Spot, cause: str) -> None:
    if is_down(duel.cards[spot]):
        turn_up(duel, spot)
        if duel.logging():
            value = value_of(duel.cards[spot])
            card = {"seat": owner_of(spot), "place": name_of(spot), "value": value}
            duel.tell("revealed", {**card, "cause": cause})


def overthrow(duel: Duel, spot: Spot, group: Group) -> None:
    """Remove a protector, under the dominance that held when the step began (V31)."""
    discard(duel, spot, "overthrown", False)
    if group == PROTECTOR:
        earn_bonus(duel, owner_of(spot), "protector")


def fight(duel: Duel, source: Spot, value: Value, power: Value, target: Spot, group: Group) -> None:
    """Resolve an attack whose attacker has been shown."""
    defender, place = owner_of(target), place_of(target)
    card = duel.cards[target]
    duel.cards[target] = card & ~EQUIPMENT
    outcome = outcome_of(value, power, value_of(card), place == HERO)
    if duel.logging():
        fields = {
            "seat": 1 - defender,
            "source": name_of(source),
            "target": name_of(target),
            "value": value,
            "power": power,
            "target_value": value_of(card) if outcome != MISS or is_seen(card) else None,
            "outcome": OUTCOME_NAMES[outcome],
        }
        duel.tell("fought", fields)
    if outcome == MISS:
        if not is_seen(card):
            _note_miss(duel, value, power, target)
    elif outcome == TIE:
        reveal(duel, target, "tie")
    elif outcome == REPELLED:
        reveal(duel, target, "hero")
        _avenge(duel, defender)
    elif place == HERO:
        discard(duel, target, "eliminated", False)
        end_game(duel, 1 - defender, HERO_DEFEATED)
    elif place < WALLS:
        lose_protagonist(duel, target, False)
    else:
        overthrow(duel, target, group)


def _note_miss(duel: Duel, value: Value, power: Value, target: Spot) -> None:
    duel.irreversible = True
    rule_out(duel, target, power)
    rule_out(duel, target, wrap(power - 1))
    if place_of(target) == HERO:
        for near in range(value - BAND_REACH, value + BAND_REACH + 1):
            rule_out(duel, target, wrap(near))


def lone_card(duel: Duel, seat: Seat, zone: Place) -> Spot:
    """The spot of the only card in a zone."""
    spot = spot_of(seat, zone)
    while duel.cards[spot] == EMPTY:
        spot += 1
    return spot


def _avenge(duel: Duel, seat: Seat) -> None:
    """A Hero that won removes an enemy protagonist (V41)."""
    if duel.count(1 - seat, COURT) > 1:
        duel.ask(HERO_VICTIM, seat)
    else:
        lose_protagonist(duel, lone_card(duel, 1 - seat, COURT), False)
