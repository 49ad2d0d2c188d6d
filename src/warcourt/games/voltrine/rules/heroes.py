"""Heroes: fielding one, intercepting and striking (V36-V42). The band is in combat.py."""

from warcourt.games.voltrine.components.cards import EMPTY, EQUIPMENT, is_seen, value_of
from warcourt.games.voltrine.components.places import (
    COURT,
    HERO,
    NOWHERE,
    PLACE_NAMES,
    Place,
    spot_of,
)
from warcourt.games.voltrine.model.duel import STRUCK, Duel
from warcourt.games.voltrine.rules.combat import fight, reveal, target_refusal
from warcourt.games.voltrine.rules.conspiracy import name_attack, resolve_attack
from warcourt.games.voltrine.rules.decrees import resolve_infiltration
from warcourt.games.voltrine.rules.dominance import dominant
from warcourt.games.voltrine.rules.payment import HERO_TYPE, pay


def can_field_hero(duel: Duel) -> bool:
    """Whether the seat may create a Hero or, if it has one, replace it."""
    seat = duel.player
    if not duel.rules.heroes or duel.side(seat).heroes_fielded == duel.rules.max_heroes:
        return False
    return duel.has_hero(seat) or duel.count(seat, COURT) >= duel.rules.court_for_hero


def hero_refusal(duel: Duel, place: Place, replacing: bool) -> str:
    seat = duel.player
    if not duel.rules.heroes:
        return "heroes_off"
    if replacing != duel.has_hero(seat):
        return "no_hero" if replacing else "hero_in_play"
    if duel.side(seat).heroes_fielded == duel.rules.max_heroes:
        return "hero_limit"
    if duel.at(seat, place) == EMPTY:
        return "no_card"
    return "" if can_field_hero(duel) else "needs_two_protagonists"


def field_hero(duel: Duel, place: Place) -> None:
    pay(duel, HERO_TYPE)
    seat = duel.player
    card, former = duel.at(seat, place), duel.at(seat, HERO)
    duel.cards[spot_of(seat, HERO)] = card
    duel.cards[spot_of(seat, place)] = former
    duel.side(seat).heroes_fielded += 1
    if duel.logging():
        fields = {"seat": seat, "source": PLACE_NAMES[place], "replaced": former != EMPTY}
        duel.confide("hero", fields, "value", value_of(card), is_seen(card))


def answer_attack(duel: Duel, intercepted: bool) -> None:
    if duel.logging():
        duel.tell("interception", {"seat": duel.player, "taken": intercepted})
    source, target = duel.source, duel.target
    duel.source = NOWHERE
    duel.target = NOWHERE
    if target == NOWHERE:
        resolve_infiltration(duel, source, intercepted)
    else:
        resolve_attack(duel, source, target, intercepted)


def strike_refusal(duel: Duel, target: Place) -> str:
    if not duel.has_hero(duel.player):
        return "no_hero" if duel.rules.heroes else "heroes_off"
    return "already_struck" if duel.plot & STRUCK else target_refusal(duel, target)


def strike(duel: Duel, target: Place) -> None:
    name_attack(duel, HERO, target)
    group, hero = dominant(duel), spot_of(duel.active, HERO)
    duel.plot |= STRUCK
    reveal(duel, hero, "hero")
    duel.cards[hero] &= ~EQUIPMENT
    value = value_of(duel.cards[hero])
    fight(duel, hero, value, value, spot_of(1 - duel.active, target), group)
