"""Draw, Deploy and Redeploy (V11-V13)."""

from typing import Final

from mypy_extensions import i64

from warcourt.core.bits import bit, has, pop_lowest
from warcourt.games.voltrine.components.cards import (
    EMPTY,
    MOVED,
    PROTECTOR,
    UP,
    is_seen,
    is_up,
    value_of,
)
from warcourt.games.voltrine.components.places import (
    BACKSTAGE,
    COURT,
    GARDENS,
    HAND,
    HAND_SIZE,
    HERO,
    NOWHERE,
    WALLS,
    Place,
    Places,
    Spot,
    name_of,
    spot_of,
)
from warcourt.games.voltrine.model.actions import DEPLOY, RECALL, REDEPLOY, TO_GARDENS
from warcourt.games.voltrine.model.decisions import DEPLOYING, REDEPLOYING
from warcourt.games.voltrine.model.duel import Duel
from warcourt.games.voltrine.model.menu import Menu
from warcourt.games.voltrine.rules.clues import turn_up
from warcourt.games.voltrine.rules.dominance import dominant
from warcourt.games.voltrine.rules.ending import close_step
from warcourt.games.voltrine.rules.gardens import (
    can_draw_card,
    cell_holding,
    draw_card,
    garden_values,
    lay,
    lift,
    make_room,
)
from warcourt.games.voltrine.rules.payment import DEPLOY_TYPE, DRAW_TYPE, REDEPLOY_TYPE, pay

_WALL_PLACES: Final = (1 << BACKSTAGE) - (1 << WALLS)


def _is_hand_full(duel: Duel) -> bool:
    return duel.at(duel.player, HAND + HAND_SIZE - 1) != EMPTY


def can_draw(duel: Duel) -> bool:
    return not _is_hand_full(duel) and can_draw_card(duel)


def draw_refusal(duel: Duel) -> str:
    if can_draw(duel):
        return ""
    return "hand_full" if _is_hand_full(duel) else "nothing_to_draw"


def draw(duel: Duel) -> None:
    pay(duel, DRAW_TYPE)
    seat = duel.player
    before = duel.hand_size(seat)
    size, most = before, min(before + duel.rules.cards_per_action, HAND_SIZE)
    while size < most and can_draw_card(duel):
        card = draw_card(duel)
        duel.cards[spot_of(seat, HAND + size)] = card
        size += 1
    if duel.logging():
        values = [value_of(duel.at(seat, HAND + index)) for index in range(before, size)]
        duel.confide("drew", {"seat": seat, "count": size - before}, "values", values, False)


def offer_deploys(menu: Menu, duel: Duel) -> None:
    if duel.at(duel.player, HAND) == EMPTY:
        return
    empty = duel.vacant(duel.player, COURT, HERO)
    for source in range(duel.hand_size(duel.player)):
        menu.add_seconds(DEPLOY, source, empty)


def deploy_refusal(duel: Duel, source: Place, place: Place) -> str:
    if duel.at(duel.player, source) == EMPTY:
        return "no_card"
    return "" if duel.at(duel.player, place) == EMPTY else "slot_taken"


def deploy(duel: Duel, source: Place, place: Place) -> None:
    seat = duel.player
    if duel.left == 0:
        pay(duel, DEPLOY_TYPE)
        duel.left = duel.rules.cards_per_action
        duel.held = dominant(duel)
    spot, hand = spot_of(seat, place), spot_of(seat, source)
    duel.cards[spot] = duel.take(hand) & ~UP
    if WALLS <= place < BACKSTAGE and duel.held != PROTECTOR:
        turn_up(duel, spot)
    if duel.logging():
        card = duel.cards[spot]
        fields = {"seat": seat, "source": name_of(hand), "place": name_of(spot), "up": is_up(card)}
        duel.confide("deployed", fields, "value", value_of(card), is_seen(card))
    duel.left -= 1
    if duel.left > 0 and duel.at(seat, HAND) != EMPTY and duel.vacant(duel.player, COURT, HERO):
        duel.ask(DEPLOYING, seat)
    else:
        close_step(duel)


def _unmoved_places(duel: Duel) -> Places:
    return duel.filled(duel.player, WALLS, HERO, MOVED)


def offer_redeploys(menu: Menu, duel: Duel) -> None:
    movable, gardens = _unmoved_places(duel), garden_values(duel, MOVED)
    slots = duel.vacant(duel.player, WALLS, HERO)
    beyond = bit(TO_GARDENS)
    if duel.left != 1:  # a swap moves two cards
        slots |= movable
        beyond |= gardens << TO_GARDENS
    while movable:
        source, movable = pop_lowest(movable)
        reachable = slots & ~bit(source) if source < BACKSTAGE else slots & _WALL_PLACES
        menu.add_seconds(REDEPLOY, source, reachable | beyond)
    while gardens:
        value, gardens = pop_lowest(gardens)
        menu.add_seconds(RECALL, value, slots)


def redeploy_refusal(duel: Duel, source: i64, place: i64) -> str:
    """Both ends are places, or `TO_GARDENS` plus a value."""
    problem = _end_refusal(duel, source, "no_card")
    if problem:
        return problem
    if source == place or (BACKSTAGE <= source < HERO and BACKSTAGE <= place < HERO):
        return "same_zone"
    if place == TO_GARDENS or (place < TO_GARDENS and duel.at(duel.player, place) == EMPTY):
        return ""
    return _end_refusal(duel, place, "no_target") or ("swap_too_late" if duel.left == 1 else "")


def _end_refusal(duel: Duel, end: i64, if_missing: str) -> str:
    if end < TO_GARDENS:
        card = duel.at(duel.player, end)
        return if_missing if card == EMPTY else "already_moved" if card & MOVED else ""
    if not has(garden_values(duel), end - TO_GARDENS):
        return if_missing
    return "already_moved" if cell_holding(duel, end - TO_GARDENS) == NOWHERE else ""


def redeploy(duel: Duel, source: i64, place: i64) -> None:
    """Both ends are places, or `TO_GARDENS` plus a value; `place` may be just `TO_GARDENS`."""
    seat = duel.player
    if duel.left == 0:
        pay(duel, REDEPLOY_TYPE)
        duel.left = duel.rules.cards_per_action
    origin, destination = _spot_at(duel, source), _spot_at(duel, place)
    swap = duel.cards[destination] != EMPTY
    if duel.logging():
        _tell_move(duel, origin, destination, swap)
        if swap:
            _tell_move(duel, destination, origin, swap)
    slot, other = (origin, destination) if origin < destination else (destination, origin)
    arriving = duel.cards[other]
    if other < GARDENS:
        duel.cards[other] = duel.cards[slot]
    else:
        if arriving != EMPTY:
            arriving = lift(duel, other)
        if duel.cards[slot] != EMPTY:
            lay(duel, slot, other, True)
    duel.cards[slot] = arriving
    duel.cards[destination] |= MOVED
    duel.left -= 1
    if swap:
        duel.cards[origin] |= MOVED
        duel.left -= 1
    if duel.left > 0 and (_unmoved_places(duel) != 0 or _can_recall(duel)):
        duel.ask(REDEPLOYING, seat)
    else:
        close_step(duel)


def _can_recall(duel: Duel) -> bool:
    return garden_values(duel, MOVED) != 0 and duel.vacant(duel.player, WALLS, HERO) != 0


def _spot_at(duel: Duel, end: i64) -> Spot:
    if end < TO_GARDENS:
        return spot_of(duel.player, end)
    return make_room(duel) if end == TO_GARDENS else cell_holding(duel, end - TO_GARDENS)


def _tell_move(duel: Duel, origin: Spot, destination: Spot, swap: bool) -> None:
    card = duel.cards[origin]
    source = name_of(origin) if origin < GARDENS else "gardens"
    place = name_of(destination) if destination < GARDENS else "gardens"
    fields = {"seat": duel.player, "source": source, "place": place, "swap": swap}
    public = is_seen(card) or destination >= GARDENS
    duel.confide("redeployed", fields, "value", value_of(card), public)
