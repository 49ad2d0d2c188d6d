"""Which values conspirators can be made to beat, with the reserve and by crafting."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from warcourt.bots.voltrine.odds import Odds, how_many, just, shifted
from warcourt.core.state import Seat
from warcourt.games.voltrine.components.cards import (
    EMPTY,
    Card,
    disguise_of,
    is_up,
    poison_of,
    power_of,
    value_of,
)
from warcourt.games.voltrine.components.pieces import (
    FIRST_DISGUISE,
    MASK_PIECE,
    POISON_STRENGTH,
    Reserve,
    pop_piece,
)
from warcourt.games.voltrine.components.places import BACKSTAGE, HERO, PLACES, SLOTS, spot_of
from warcourt.games.voltrine.model.duel import Duel
from warcourt.games.voltrine.rules.clues import EVERY_VALUE, clues_of, values_in
from warcourt.games.voltrine.rules.notebook import knows

_POISONS: Final = 0xFF  # their bits in a reserve


def nearby(values: i64) -> i64:
    """With one more Poison, of any strength."""
    values |= shifted(values, 1) | shifted(values, -1)
    return values | shifted(values, 1) | shifted(values, -1)


def band_of(values: i64) -> i64:
    return nearby(values | shifted(values, 1) | shifted(values, -1))


def poisoned(values: i64, reserve: Reserve) -> i64:
    """With any of the Poisons in a reserve."""
    reserve &= _POISONS
    while reserve:
        piece, reserve = pop_piece(reserve)
        values |= shifted(values, POISON_STRENGTH[piece])
    return values


def disguises_in(reserve: Reserve) -> i64:
    values: i64 = 0
    reserve &= ~_POISONS
    while reserve:
        piece, reserve = pop_piece(reserve)
        if piece != MASK_PIECE:
            values |= just(piece - FIRST_DISGUISE + 1)
    return values


def face_up_values(duel: Duel, seat: Seat) -> i64:
    """The values that a Disguise can copy from this seat."""
    values: i64 = 0
    for place in range(i64(PLACES)):
        card = duel.at(seat, place)
        if is_up(card):
            values |= just(value_of(card))
    return values


def reach_of(card: Card, reserve: Reserve, crafts: i64, models: i64) -> i64:
    """The values that one conspirator can beat if `crafts` others are spent on its equipment."""
    reach = shifted(just(power_of(card)), -1)
    copied: i64 = 0
    if disguise_of(card) == 0:
        reach |= shifted(disguises_in(reserve), poison_of(card) - 1)
        copied = shifted(models, poison_of(card) - 1)
    for _ in range(crafts):
        reach = nearby(reach) | copied
    return poisoned(reach, reserve)


@final
@mypyc_attr(acyclic=True)
class Menace:
    """What a seat's Backstage can beat, as a viewer knows it. It treats the cards as one pool."""

    def __init__(self, duel: Duel, seat: Seat, viewer: Seat, printed: i64) -> None:
        """Only conspirators whose printed value is among `printed` count as attackers."""
        self.reserve = duel.side(seat).reserve
        self.models = shifted(face_up_values(duel, 1 - seat), -1)
        self.cards: i64 = 0
        self.unknown: i64 = 0
        powers: i64 = 0
        first = spot_of(seat, BACKSTAGE)
        for spot in range(first, first + SLOTS):
            card = duel.cards[spot]
            if card == EMPTY:
                continue
            self.cards += 1
            values = (
                just(value_of(card)) if knows(viewer, spot, card) else values_in(clues_of(card))
            )
            if disguise_of(card):
                powers |= just(power_of(card)) if values & printed else 0
            elif how_many(values) <= SLOTS:
                powers |= shifted(values & printed, poison_of(card))
            else:
                self.unknown += 1
        self.bare = shifted(powers, -1)
        hero = duel.at(seat, HERO)
        known_hero = hero != EMPTY and knows(viewer, spot_of(seat, HERO), hero)
        self.strike = shifted(just(value_of(hero)), -1) if known_hero else 0
        self.ready: i64 = 0
        self.one_craft: i64 = 0
        self.two_crafts: i64 = 0
        if powers or self.unknown:
            self._equip()

    def _equip(self) -> None:
        self.ready = poisoned(self.bare | shifted(disguises_in(self.reserve), -1), self.reserve)
        self.one_craft = nearby(self.ready) | poisoned(self.models, self.reserve)
        self.two_crafts = nearby(self.one_craft)

    def reinforce(self, values: i64, cards: i64) -> None:
        """Suppose that up to `cards` more conspirators join, with any of these values."""
        if cards > 0:
            self.bare |= shifted(values, -1)
            self.cards = min(self.cards + cards, SLOTS)
            self._equip()

    def with_spare(self, crafts: i64) -> i64:
        if crafts < 0:
            return 0
        return self.ready if crafts == 0 else self.one_craft if crafts == 1 else self.two_crafts

    def hit_chance(self, odds: Odds, card: Card, crafts: i64) -> float:
        if crafts < 0:
            return 0.0
        chance = odds.chance(card, self.with_spare(crafts))
        if self.unknown == 0:
            return chance
        each = float(how_many(poisoned(1, self.reserve)) + 4 * crafts) / 15.0
        return max(
            chance, min(1.0, each * float(self.unknown) * 0.8) * odds.chance(card, EVERY_VALUE)
        )

    def kill_chance(self, odds: Odds, card: Card, shield: i64) -> float:
        """The chance to eliminate a protagonist in one conspiracy, past its protector if any."""
        spare = self.cards - 1
        if spare < 0:
            return 0.0
        direct, struck = self.hit_chance(odds, card, spare), odds.chance(card, self.strike)
        if shield == EMPTY:
            return max(direct, struck)
        best = direct * odds.chance(shield, self.strike)
        if struck > 0.0:
            best = max(best, struck * self.hit_chance(odds, shield, spare))
        for crafts in range(spare):
            opened = self.hit_chance(odds, shield, crafts)
            if opened > 0.0:
                both = opened * self.hit_chance(odds, card, spare - 1 - crafts)
                shared = self._needs_reserve(odds, shield, crafts) and self._needs_reserve(
                    odds, card, spare - 1 - crafts
                )
                best = max(best, both * 0.5 if shared else both)  # it may not stretch to both
        return best

    def _needs_reserve(self, odds: Odds, card: Card, crafts: i64) -> bool:
        unaided = nearby(self.bare) | self.models if crafts else self.bare
        return odds.chance(card, unaided) < odds.chance(card, self.with_spare(crafts))
