"""Describes a duel to the value network, from what one seat knows."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.bots.voltrine.odds import Odds, how_many, just, shifted
from warcourt.bots.voltrine.reach import Menace, band_of, disguises_in, poisoned
from warcourt.core.bits import has
from warcourt.games.voltrine.cards import (
    CONSPIRATOR,
    EMPTY,
    GROUP_OF_VALUE,
    PROTAGONIST,
    PROTECTOR,
    is_down,
    is_up,
    value_of,
)
from warcourt.games.voltrine.clues import EVERY_VALUE
from warcourt.games.voltrine.decrees import INFILTRATION, PEACE, WAR, can_decree
from warcourt.games.voltrine.dominance import balance, dominant, points
from warcourt.games.voltrine.duel import (
    NO_CONSPIRACY,
    REACTED,
    REACTION,
    SPENDS,
    SPENT,
    STRUCK,
    TREATY,
    Duel,
)
from warcourt.games.voltrine.ending import FATAL_LOSSES
from warcourt.games.voltrine.gardens import garden_values
from warcourt.games.voltrine.notebook import knows
from warcourt.games.voltrine.payment import HERO_TYPE, affordable_types
from warcourt.games.voltrine.places import (
    BACKSTAGE,
    COURT,
    GARDENS,
    HAND,
    HERO,
    SLOTS,
    SPOTS,
    WALLS,
    spot_of,
)
from warcourt.games.voltrine.workshop import reserve_size

_PER_SIDE: Final = 77
FEATURES: Final = 2 * _PER_SIDE + 12
_BLANK: Final = vec[float]([0.0] * FEATURES)


def scoring_values(gardens: i64) -> i64:
    """The values that would complete a pair or a run among these."""
    above, below = shifted(gardens, 1), shifted(gardens, -1)
    return gardens | above & below | above & shifted(above, 1) | below & shifted(below, -1)


def describe(duel: Duel, viewer: i64) -> vec[float]:
    sheet = _Sheet(duel, viewer)
    sheet.add_table()
    sheet.add_side(viewer)
    sheet.add_side(1 - viewer)
    assert sheet.filled == FEATURES
    return sheet.numbers


@final
@mypyc_attr(acyclic=True)
class _Sheet:
    """Most entries are zero most of the time, which the network skips."""

    def __init__(self, duel: Duel, viewer: i64) -> None:
        self.duel = duel
        self.viewer = viewer
        self.odds = Odds(duel)
        self.gardens = garden_values(duel) >> 1
        self.numbers = _BLANK[:]
        self.filled: i64 = 0

    def add(self, number: float) -> None:
        self.numbers[self.filled] = number
        self.filled += 1

    def flag(self, holds: bool) -> None:
        if holds:
            self.numbers[self.filled] = 1.0
        self.filled += 1

    def thirds(self, count: i64) -> None:
        self.add(float(count) / 3.0)

    def one_of(self, index: i64, width: i64) -> None:
        if 0 <= index < width:
            self.numbers[self.filled + index] = 1.0
        self.filled += width

    def add_table(self) -> None:
        duel = self.duel
        self.one_of(dominant(duel), 3)
        total = balance(duel)
        lead = points(total, CONSPIRATOR) - max(
            points(total, PROTAGONIST), points(total, PROTECTOR)
        )
        self.flag(-3 < lead <= 0)
        self.flag(lead > 3)
        laid: i64 = 0
        for spot in range(i64(GARDENS), i64(SPOTS)):
            if duel.cards[spot] != EMPTY:
                laid += 1
        self.add(float(laid) / 9.0)
        self.thirds(max(0, 3 - laid))
        self.thirds(max(0, laid - 6))
        self.add(float(how_many(scoring_values(self.gardens))) / 15.0)
        self.flag(duel.heroes)
        self.flag(duel.active == self.viewer)
        self.flag(duel.turn <= 2)

    def add_side(self, seat: i64) -> None:
        self._add_turn(seat)
        self._add_stores(seat)
        self._add_court(seat)
        self._add_attack(seat)

    def _add_turn(self, seat: i64) -> None:
        duel = self.duel
        if duel.active != seat:
            self.filled += 13
            return
        self.flag(duel.main_action)
        for action_type in range(i64(HERO_TYPE + 1)):
            self.flag(has(duel.used, action_type))
        self.flag(duel.stage == REACTION and not duel.plot & REACTED)
        self.flag(duel.stage == REACTION and duel.plot & REACTED != 0)
        self.flag(duel.stage == SPENDS)
        self.flag(duel.stage == SPENDS and not duel.plot & SPENT)
        self.flag(duel.plot & TREATY != 0)
        self.flag(duel.stage == NO_CONSPIRACY and affordable_types(duel, dominant(duel)) == 0)

    def _add_stores(self, seat: i64) -> None:
        duel, side = self.duel, self.duel.side(seat)
        self.one_of(side.bonus, 3)
        self.thirds(3 - side.tokens)
        self.flag(side.tokens == 0)
        hand = duel.hand_size(seat)
        self.thirds(min(hand, 3))
        self.thirds(max(0, hand - 3))
        self.flag(hand == 0)
        shown: i64 = 0
        for place in range(i64(HAND), HAND + hand):
            if self.odds.suspects(duel.at(seat, place)):
                shown += 1
        self.thirds(shown)
        self.thirds(reserve_size(side.reserve))
        self.add(float(how_many(poisoned(1, side.reserve)) - 1) / 6.0)
        self.flag(disguises_in(side.reserve) != 0)
        self.flag(has(side.decrees_used, WAR))
        self.flag(has(side.decrees_used, PEACE))
        self.flag(has(side.decrees_used, INFILTRATION))
        self.flag(can_decree(duel, seat, WAR))
        self.flag(can_decree(duel, seat, PEACE))

    def _add_court(self, seat: i64) -> None:
        duel, odds = self.duel, self.odds
        court, losses = duel.count(seat, COURT), duel.side(seat).losses
        self.one_of(losses - 1, 2)
        self.one_of(court - 1, 2)
        self.flag(min(court, FATAL_LOSSES - losses) == 1)
        bare: i64 = 0
        face_up: i64 = 0
        idle_walls: i64 = 0
        hidden_walls: i64 = 0
        known = most_known = bare_known = 0.0
        for slot in range(i64(SLOTS)):
            card, wall = duel.at(seat, COURT + slot), duel.at(seat, WALLS + slot)
            if card == EMPTY:
                idle_walls += i64(wall != EMPTY)
                continue
            guess = odds.chance(card, EVERY_VALUE)
            known += guess
            most_known = max(most_known, guess)
            face_up += i64(is_up(card))
            if wall == EMPTY:
                bare += 1
                bare_known = max(bare_known, guess)
            elif odds.suspects(wall) == 0:
                hidden_walls += 1
        self.thirds(bare)
        self.flag(bare == 0)
        self.thirds(face_up)
        self.thirds(duel.count(seat, WALLS))
        self.thirds(idle_walls)
        self.thirds(hidden_walls)
        self.add(known / 3.0)
        self.add(most_known)
        self.add(bare_known)
        hero = duel.at(seat, HERO)
        self.flag(hero != EMPTY)
        self.flag(is_up(hero))
        self.add(odds.chance(hero, EVERY_VALUE))

    def _add_attack(self, seat: i64) -> None:
        duel = self.duel
        menace = Menace(duel, seat, self.viewer, EVERY_VALUE)
        if duel.plot & STRUCK and duel.active == seat:
            menace.strike = 0
        self.one_of(menace.cards - 1, 3)
        hidden: i64 = 0
        scoring: i64 = 0
        schemers: i64 = 0
        scores = scoring_values(self.gardens)
        for spot in range(spot_of(seat, WALLS), spot_of(seat, HERO)):
            card = duel.cards[spot]
            backstage = spot >= spot_of(seat, BACKSTAGE)
            hidden += i64(backstage and is_down(card))
            if card != EMPTY and knows(self.viewer, spot, card):
                scoring += i64(backstage and scores & just(value_of(card)) != 0)
                schemers += i64(backstage and GROUP_OF_VALUE[value_of(card)] == CONSPIRATOR)
        self.thirds(hidden)
        self.thirds(scoring)
        self.thirds(schemers)
        self._add_threats(menace, 1 - seat)
        # Which Garden cards the defender could raise as protectors, safely.
        self.thirds(min(3, how_many(self.gardens & ~menace.with_spare(menace.cards - 2))))
        self.add(self._hero_threat(seat))
        recruits, count = self.gardens, how_many(self.gardens) + duel.hand_size(seat)
        for place in range(i64(HAND), HAND + duel.hand_size(seat)):
            if knows(self.viewer, spot_of(seat, place), duel.at(seat, place)):
                recruits |= just(value_of(duel.at(seat, place)))
        menace.reinforce(recruits, count)
        self._add_threats(menace, 1 - seat)

    def _add_threats(self, menace: Menace, defender: i64) -> None:
        if menace.cards == 0:
            self.filled += 11
            return
        duel, odds, spare = self.duel, self.odds, menace.cards - 1
        best = total = unshielded = behind_new_wall = natural = walls = 0.0
        suspected: i64 = 0
        for slot in range(i64(SLOTS)):
            card, wall = duel.at(defender, COURT + slot), duel.at(defender, WALLS + slot)
            if card == EMPTY:
                continue
            kill = menace.kill_chance(odds, card, wall)
            best = max(best, kill)
            total += kill
            unshielded = max(unshielded, menace.hit_chance(odds, card, spare))
            behind_new_wall = max(behind_new_wall, odds.chance(card, menace.ready))
            natural += odds.chance(card, menace.bare | menace.strike)
            if wall != EMPTY:
                walls += menace.hit_chance(odds, wall, 0)
            suspected |= odds.suspects(card)
        reached = how_many(suspected & menace.with_spare(spare))
        court = duel.count(defender, COURT)
        last_life = court == 1 or duel.side(defender).losses == FATAL_LOSSES - 1
        peace = duel.plot & TREATY != 0 and duel.active != defender
        self.add(0.0 if peace else best)
        self.add(best if last_life and not peace else 0.0)
        self.add(best if duel.side(defender).bonus == 0 and not peace else 0.0)
        self.add(best if duel.stage == SPENDS and duel.active != defender and not peace else 0.0)
        self.add(total / 2.0)
        self.add(unshielded)
        self.add(behind_new_wall)
        self.add(natural / 2.0)
        self.add(walls / 2.0)
        self.add(float(reached) / float(court))  # about what is left after a Reorder
        self.add(float(how_many(menace.ready)) / 8.0)

    def _hero_threat(self, seat: i64) -> float:
        hero = self.duel.at(1 - seat, HERO)
        if hero == EMPTY or self.odds.chance(hero, EVERY_VALUE) < 1.0:
            return 0.0
        value = self.odds.suspects(hero)
        menace = Menace(self.duel, seat, self.viewer, EVERY_VALUE & ~band_of(value))
        return 1.0 if menace.with_spare(menace.cards - 1) & value else 0.0
