"""A conspiracy: the declaration, the reaction window and the spends (V18-V22, V40)."""

from warcourt.core.bits import bit, pop_lowest
from warcourt.games.voltrine.components.cards import EMPTY, is_down, power_of, value_of
from warcourt.games.voltrine.components.places import (
    BACKSTAGE,
    HAND,
    HAND_SIZE,
    HERO,
    PLACE_NAMES,
    SLOTS,
    Place,
    Spot,
    spot_of,
)
from warcourt.games.voltrine.model.actions import ATTACK, SPY
from warcourt.games.voltrine.model.decisions import IN_TURN, INTERCEPTING, REACTING, SPENDING
from warcourt.games.voltrine.model.duel import NO_CONSPIRACY, REACTION, SPENDS, SPENT, STRUCK, Duel
from warcourt.games.voltrine.model.menu import Menu
from warcourt.games.voltrine.rules.combat import (
    exposed_places,
    fight,
    is_barred_by_band,
    reveal,
    target_refusal,
)
from warcourt.games.voltrine.rules.decrees import PEACE, can_decree
from warcourt.games.voltrine.rules.dominance import dominant
from warcourt.games.voltrine.rules.gardens import discard
from warcourt.games.voltrine.rules.payment import CONSPIRE_TYPE, affordable_types, pay
from warcourt.games.voltrine.rules.reveal_tokens import can_spend_token


def conspire(duel: Duel) -> None:
    pay(duel, CONSPIRE_TYPE)
    duel.stage = REACTION


def close_window(duel: Duel, forced: bool) -> None:
    duel.stage = SPENDS
    if duel.logging():
        duel.tell("passed", {"seat": 1 - duel.active, "forced": forced})


def end_conspiracy(duel: Duel, called_off: bool) -> None:
    duel.stage = NO_CONSPIRACY
    duel.plot = 0
    if duel.logging():
        duel.tell("conspiracy_ended", {"seat": duel.active, "called_off": called_off})


def can_strike(duel: Duel) -> bool:
    return duel.has_hero(duel.active) and not duel.plot & STRUCK


def resume(duel: Duel) -> None:
    """After a step, go back to the reaction window, the spends or the turn."""
    if duel.stage == REACTION:
        duel.ask(REACTING, 1 - duel.active)
        if _can_react(duel):
            return
        close_window(duel, True)
    if duel.stage == SPENDS:
        if duel.count(duel.active, BACKSTAGE) or can_strike(duel):
            duel.ask(SPENDING, duel.active)
            return
        end_conspiracy(duel, False)
    duel.ask(IN_TURN, duel.active)


def _can_react(duel: Duel) -> bool:
    """All of this is public, so skipping the window betrays nothing."""
    if affordable_types(duel) or can_decree(duel, duel.player, PEACE):
        return True
    return can_spend_token(duel)


def spend(duel: Duel, spot: Spot) -> None:
    duel.plot |= SPENT
    discard(duel, spot, "spent", True)


def offer_spying_and_attacks(menu: Menu, duel: Duel) -> None:
    seat = duel.player
    spies = attackers = duel.filled(seat, BACKSTAGE, HERO)
    while spies:
        source, spies = pop_lowest(spies)
        menu.add_seconds(SPY, source, bit(HAND) | bit(BACKSTAGE))
    targets, hero = exposed_places(duel, 1 - seat), duel.at(1 - seat, HERO)
    while attackers:
        source, attackers = pop_lowest(attackers)
        barred = bit(HERO) if is_barred_by_band(duel.at(seat, source), hero) else 0
        menu.add_seconds(ATTACK, source, targets & ~barred)


def spy(duel: Duel, source: Place, zone: Place) -> None:
    seat = duel.player
    if duel.logging():
        name = "hand" if zone == HAND else "backstage"
        duel.tell("spied", {"seat": seat, "source": PLACE_NAMES[source], "zone": name})
    spend(duel, spot_of(seat, source))
    first = spot_of(1 - seat, zone)
    for spot in range(first, first + (HAND_SIZE if zone == HAND else SLOTS)):
        reveal(duel, spot, "spy")


def attack_refusal(duel: Duel, source: Place, target: Place) -> str:
    card = duel.at(duel.player, source)
    if card == EMPTY:
        return "no_card"
    barred = target == HERO and is_barred_by_band(card, duel.at(1 - duel.player, HERO))
    return target_refusal(duel, target) or ("in_band" if barred else "")


def can_be_intercepted(duel: Duel, target: Place) -> bool:
    enemy = 1 - duel.active
    return target != HERO and duel.has_hero(enemy) and is_down(duel.at(enemy, target))


def name_attack(duel: Duel, source: Place, target: Place) -> None:
    if duel.logging():
        ends = {"source": PLACE_NAMES[source], "target": PLACE_NAMES[target]}
        duel.tell("attacked", {"seat": duel.active, **ends})


def attack(duel: Duel, source: Place, target: Place) -> None:
    name_attack(duel, source, target)
    attacker, victim = spot_of(duel.active, source), spot_of(1 - duel.active, target)
    if can_be_intercepted(duel, target):
        duel.source = attacker
        duel.target = victim
        duel.ask(INTERCEPTING, 1 - duel.active)
    else:
        resolve_attack(duel, attacker, victim, False)


def resolve_attack(duel: Duel, source: Spot, target: Spot, intercepted: bool) -> None:
    group, card = dominant(duel), duel.cards[source]
    spend(duel, source)
    if intercepted:
        target = spot_of(1 - duel.active, HERO)
        reveal(duel, target, "hero")
    fight(duel, source, value_of(card), power_of(card), target, group)
