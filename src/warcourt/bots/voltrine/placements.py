"""Rules of thumb for Deploy, Redeploy and Reorder: the one best move for each purpose."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from warcourt.bots.voltrine.lines import Line
from warcourt.bots.voltrine.odds import Odds, just, scoring_values, shifted
from warcourt.bots.voltrine.reach import Menace, nearby, poisoned
from warcourt.core.actions import Action
from warcourt.core.bits import bit, pick, pop_lowest
from warcourt.core.rng import Rng
from warcourt.games.voltrine.components.cards import (
    CONSPIRATOR,
    EMPTY,
    GROUP_OF_VALUE,
    MOVED,
    Value,
    is_seen,
    value_of,
)
from warcourt.games.voltrine.components.places import (
    BACKSTAGE,
    COURT,
    HAND,
    HERO,
    NOWHERE,
    SLOTS,
    WALLS,
    Place,
)
from warcourt.games.voltrine.model import actions as act
from warcourt.games.voltrine.model.actions import ACTIONS, TO_GARDENS
from warcourt.games.voltrine.model.decisions import ARRANGING_WALLS
from warcourt.games.voltrine.model.duel import REACTION, Duel
from warcourt.games.voltrine.rules.clues import EVERY_VALUE
from warcourt.games.voltrine.rules.gardens import garden_values
from warcourt.games.voltrine.rules.reorder import ORDER_COUNT, source_slot, wall_orders

_WORST: Final = -1000


@final
@mypyc_attr(acyclic=True)
class Placer:
    """The deciding seat's needs: what to attack, what to fear and which slots to fill."""

    def __init__(self, duel: Duel) -> None:
        seat, odds = duel.player, Odds(duel)
        self.duel = duel
        self.seat = seat
        self.gardens = garden_values(duel) >> 1
        self.enemy = Menace(duel, 1 - seat, seat, EVERY_VALUE)
        self.reserve = duel.side(seat).reserve
        self.open_targets: i64 = 0
        self.other_targets: i64 = 0
        self.own_court: i64 = 0
        self.gap: Place = NOWHERE  # the empty Wall slot in front of the most threatened protagonist
        self.weak_wall: Place = (
            NOWHERE  # the protector that is most likely to let an attack through
        )
        worst_gap = worst_wall = 0.0
        for slot in range(i64(SLOTS)):
            target, shield = duel.at(1 - seat, COURT + slot), duel.at(1 - seat, WALLS + slot)
            if shield == EMPTY:
                self.open_targets |= odds.suspects(target)
            elif target != EMPTY:
                self.other_targets |= odds.suspects(target) | odds.suspects(shield)
            card, wall = duel.at(seat, COURT + slot), duel.at(seat, WALLS + slot)
            if card == EMPTY:
                continue
            self.own_court |= odds.suspects(card)
            danger = self.enemy.kill_chance(odds, card, wall)
            if wall == EMPTY:
                danger += 0.2 * odds.chance(card, EVERY_VALUE)
                if danger > worst_gap:
                    worst_gap, self.gap = danger, WALLS + slot
            elif danger > worst_wall and not wall & MOVED:
                worst_wall, self.weak_wall = danger, WALLS + slot
        self.covered = Menace(duel, seat, seat, EVERY_VALUE).bare

    def attack_merit(self, value: Value, covered: i64) -> i64:
        """How good a conspirator a value makes, beside others that beat `covered`."""
        beats = shifted(just(value), -1)
        ready = poisoned(beats, self.reserve) & ~covered
        targets = self.open_targets | self.other_targets
        merit: i64 = 0
        if beats & targets & ~covered:
            merit = 16 if beats & self.open_targets else 12
        elif ready & targets:
            merit = 10 if ready & self.open_targets else 7
        elif nearby(ready) & targets:
            merit = 4
        merit += 2 * i64(GROUP_OF_VALUE[value] == CONSPIRATOR)
        return merit + i64(beats & self.own_court != 0) - 3 * i64(beats & covered != 0)

    def safety(self, value: Value) -> i64:
        """How hard a value is for the enemy to beat."""
        own, enemy = just(value), self.enemy
        merit = 8 * i64(not enemy.ready & own) + 4 * i64(not enemy.bare & own)
        merit += 3 * i64(not enemy.one_craft & own) + 2 * i64(not shifted(self.gardens, -1) & own)
        return merit + i64(shifted(own, -1) & self.own_court != 0)

    def free_slot(self, zone: Place) -> Place:
        """An empty place, in the Court one behind a protector if there is any."""
        found: i64 = NOWHERE
        for place in range(zone, zone + SLOTS):
            if self.duel.at(self.seat, place) == EMPTY:
                if zone == COURT and self.duel.at(self.seat, place + SLOTS) != EMPTY:
                    return place
                if found == NOWHERE:
                    found = place
        return found

    def deploy_to(self, place: Place) -> Action:
        """The action that puts the most suitable hand card in a place."""
        best: Place = HAND
        best_merit: i64 = _WORST
        for source in range(self.duel.hand_size(self.seat)):
            card = self.duel.at(self.seat, source)
            attack = self.attack_merit(value_of(card), self.covered)
            merit = attack
            if place < WALLS:
                merit = self.safety(value_of(card)) - attack - 40 * i64(is_seen(card))
            elif place < BACKSTAGE:
                merit = (4 if self.duel.stage == REACTION else 1) * self.safety(value_of(card))
                merit += 2 * i64(is_seen(card)) - attack
            if merit > best_merit:
                best, best_merit = source, merit
        return ACTIONS.action_of(act.DEPLOY, best, place)

    def deploys(self) -> vec[i64]:
        moves = vec[i64](capacity=3)
        if self.duel.hand_size(self.seat):
            wall = self.gap if self.gap != NOWHERE else self.free_slot(WALLS)
            for place in (self.free_slot(COURT), wall, self.free_slot(BACKSTAGE)):
                if place != NOWHERE:
                    moves = append(moves, self.deploy_to(place))
        return moves

    def best_in_gardens(self, as_wall: bool) -> Value:
        """The value of the best Garden card that may still move, or 0."""
        best: i64 = 0
        best_merit: i64 = _WORST
        values = garden_values(self.duel, MOVED)
        while values:
            value, values = pop_lowest(values)
            merit = self.safety(value) if as_wall else self.attack_merit(value, self.covered)
            if merit > best_merit:
                best, best_merit = value, merit
        return best

    def _spare(self, first: Place, end: Place, among: i64) -> Place:
        """The place of the least needed card that may still move and has one of some values."""
        best: Place = NOWHERE
        least: i64 = -_WORST
        for place in range(first, end):
            card = self.duel.at(self.seat, place)
            if card == EMPTY or card & MOVED or not just(value_of(card)) & among:
                continue
            need = self.attack_merit(value_of(card), 0)
            if place < BACKSTAGE:
                need = -1 if self.duel.at(self.seat, place - SLOTS) == EMPTY else 9
            if need < least:
                best, least = place, need
        return best

    def redeploys(self) -> vec[i64]:
        duel = self.duel
        moves = vec[i64](capacity=9)
        shield, recruit = self.best_in_gardens(True), self.best_in_gardens(False)
        backstage = self.free_slot(BACKSTAGE)
        wall = self._spare(WALLS, BACKSTAGE, EVERY_VALUE)
        conspirator = self._spare(BACKSTAGE, HERO, EVERY_VALUE)
        gap = self.gap if self.gap != NOWHERE else self.free_slot(WALLS)
        if gap != NOWHERE and shield:
            moves = append(moves, ACTIONS.action_of(act.RECALL, shield, gap))
        if self.gap != NOWHERE and wall != NOWHERE:
            moves = append(moves, ACTIONS.action_of(act.REDEPLOY, wall, gap))
        if self.gap != NOWHERE and conspirator != NOWHERE:
            moves = append(moves, ACTIONS.action_of(act.REDEPLOY, conspirator, gap))
        if backstage != NOWHERE and recruit:
            moves = append(moves, ACTIONS.action_of(act.RECALL, recruit, backstage))
        if backstage != NOWHERE and wall != NOWHERE and duel.stage != REACTION:
            moves = append(moves, ACTIONS.action_of(act.REDEPLOY, wall, backstage))
        if duel.side(self.seat).bonus < duel.rules.max_bonus:
            cashed = self._spare(WALLS, HERO, scoring_values(self.gardens))
            if cashed != NOWHERE:
                moves = append(moves, ACTIONS.action_of(act.REDEPLOY, cashed, TO_GARDENS))
        if duel.left != 1:
            if self.weak_wall != NOWHERE and shield:
                moves = append(
                    moves, ACTIONS.action_of(act.REDEPLOY, self.weak_wall, TO_GARDENS + shield)
                )
            if conspirator != NOWHERE and recruit:
                moves = append(
                    moves, ACTIONS.action_of(act.REDEPLOY, conspirator, TO_GARDENS + recruit)
                )
        return moves


def arrange(line: Line, rng: Rng) -> Line:
    """Finish a Reorder at random, among the orders that shield the most protagonists."""
    duel = line.duel
    if duel.decision == ARRANGING_WALLS:
        line.play(act.ARRANGE_WALLS, pick(wall_orders(duel), rng))
    best: i64 = 0
    most: i64 = -1
    for order in range(ORDER_COUNT):
        shielded: i64 = 0
        for slot in range(i64(SLOTS)):
            card = duel.at(duel.player, COURT + source_slot(order, slot))
            shielded += i64(card != EMPTY and duel.at(duel.player, WALLS + slot) != EMPTY)
        if shielded > most:
            best, most = 0, shielded
        if shielded == most:
            best |= bit(order)
    return line.play(act.ARRANGE_COURT, pick(best, rng))
