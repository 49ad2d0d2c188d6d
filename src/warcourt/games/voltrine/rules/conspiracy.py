"""A conspiracy: the declaration, the reaction window and the spends (V18-V22, V40)."""

from librt.vecs import append, vec
from mypy_extensions import i64

from warcourt.games.voltrine.components.cards import EMPTY, NO_GROUP, is_down, power_of, value_of
from warcourt.games.voltrine.components.places import (
    BACKSTAGE,
    COURT,
    HAND,
    HAND_SIZE,
    HERO,
    PLACE_NAMES,
    SLOTS,
    spot_of,
)
from warcourt.games.voltrine.model.actions import ATTACK, SPY, action_of
from warcourt.games.voltrine.model.duel import (
    IN_TURN,
    INTERCEPTING,
    NO_CONSPIRACY,
    REACTING,
    REACTION,
    SPENDING,
    SPENDS,
    SPENT,
    STRUCK,
    Duel,
)
from warcourt.games.voltrine.rules.combat import (
    fight,
    is_barred_by_band,
    is_exposed,
    reveal,
    target_refusal,
)
from warcourt.games.voltrine.rules.decrees import PEACE, can_decree
from warcourt.games.voltrine.rules.dominance import dominant
from warcourt.games.voltrine.rules.gardens import discard
from warcourt.games.voltrine.rules.payment import CONSPIRE_TYPE, affordable_types, pay
from warcourt.games.voltrine.rules.reveal_tokens import offer_tokens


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
    if affordable_types(duel, NO_GROUP) or can_decree(duel, duel.player, PEACE):
        return True
    return len(offer_tokens(vec[i64](), duel)) > 0


def spend(duel: Duel, spot: i64) -> None:
    duel.plot |= SPENT
    discard(duel, spot, "spent", True)


def offer_spying_and_attacks(offers: vec[i64], duel: Duel) -> vec[i64]:
    seat = duel.player
    for source in range(i64(BACKSTAGE), i64(HERO)):
        if duel.at(seat, source) != EMPTY:
            offers = append(offers, action_of(SPY, source, HAND))
            offers = append(offers, action_of(SPY, source, BACKSTAGE))
    for source in range(i64(BACKSTAGE), i64(HERO)):
        card = duel.at(seat, source)
        if card == EMPTY:
            continue
        for target in range(i64(COURT), i64(BACKSTAGE)):
            if is_exposed(duel, 1 - seat, target):
                offers = append(offers, action_of(ATTACK, source, target))
        if is_exposed(duel, 1 - seat, HERO) and not is_barred_by_band(
            card, duel.at(1 - seat, HERO)
        ):
            offers = append(offers, action_of(ATTACK, source, HERO))
    return offers


def spy(duel: Duel, source: i64, zone: i64) -> None:
    seat = duel.player
    if duel.logging():
        name = "hand" if zone == HAND else "backstage"
        duel.tell("spied", {"seat": seat, "source": PLACE_NAMES[source], "zone": name})
    spend(duel, spot_of(seat, source))
    first = spot_of(1 - seat, zone)
    for spot in range(first, first + (HAND_SIZE if zone == HAND else SLOTS)):
        reveal(duel, spot, "spy")


def attack_refusal(duel: Duel, source: i64, target: i64) -> str:
    card = duel.at(duel.player, source)
    if card == EMPTY:
        return "no_card"
    barred = target == HERO and is_barred_by_band(card, duel.at(1 - duel.player, HERO))
    return target_refusal(duel, target) or ("in_band" if barred else "")


def can_be_intercepted(duel: Duel, target: i64) -> bool:
    enemy = 1 - duel.active
    return target != HERO and duel.has_hero(enemy) and is_down(duel.at(enemy, target))


def name_attack(duel: Duel, source: i64, target: i64) -> None:
    if duel.logging():
        ends = {"source": PLACE_NAMES[source], "target": PLACE_NAMES[target]}
        duel.tell("attacked", {"seat": duel.active, **ends})


def attack(duel: Duel, source: i64, target: i64) -> None:
    name_attack(duel, source, target)
    attacker, victim = spot_of(duel.active, source), spot_of(1 - duel.active, target)
    if can_be_intercepted(duel, target):
        duel.source = attacker
        duel.target = victim
        duel.ask(INTERCEPTING, 1 - duel.active)
    else:
        resolve_attack(duel, attacker, victim, False)


def resolve_attack(duel: Duel, source: i64, target: i64, intercepted: bool) -> None:
    group, card = dominant(duel), duel.cards[source]
    spend(duel, source)
    if intercepted:
        target = spot_of(1 - duel.active, HERO)
        reveal(duel, target, "hero")
    fight(duel, source, value_of(card), power_of(card), target, group)
