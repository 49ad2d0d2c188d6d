"""Describes a duel to the value network, from what one seat knows."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from warcourt.bots.network import Row
from warcourt.bots.voltrine.details import add_side_details, add_table_details
from warcourt.bots.voltrine.odds import Odds, how_many, just, scoring_values
from warcourt.bots.voltrine.reach import Menace, band_of, disguises_in, poisoned
from warcourt.core.bits import has
from warcourt.core.state import Seat
from warcourt.games.voltrine.components.cards import (
    CONSPIRATOR,
    EMPTY,
    GROUP_NAMES,
    GROUP_OF_VALUE,
    PROTAGONIST,
    PROTECTOR,
    is_down,
    is_up,
    value_of,
)
from warcourt.games.voltrine.components.pieces import reserve_size
from warcourt.games.voltrine.components.places import (
    BACKSTAGE,
    CELLS,
    COURT,
    GARDENS,
    HAND,
    HERO,
    SLOTS,
    SPOTS,
    WALLS,
    spot_of,
)
from warcourt.games.voltrine.model.duel import (
    REACTED,
    REACTION,
    SPENDS,
    SPENT,
    STRUCK,
    TREATY,
    Duel,
)
from warcourt.games.voltrine.rules.clues import EVERY_VALUE
from warcourt.games.voltrine.rules.decrees import INFILTRATION, PEACE, WAR, can_decree
from warcourt.games.voltrine.rules.dominance import balance, dominant, points
from warcourt.games.voltrine.rules.gardens import garden_values
from warcourt.games.voltrine.rules.notebook import knows
from warcourt.games.voltrine.rules.payment import TYPE_COUNT

_GROUP_OR_NONE: Final = [*GROUP_NAMES, "none"]


def describe(duel: Duel, viewer: Seat, row: Row) -> None:
    row.restart()
    sheet = _Sheet(duel, viewer, row)
    sheet.add_table()
    sheet.add_side(viewer)
    sheet.add_side(1 - viewer)


@final
@mypyc_attr(acyclic=True)
class _Sheet:
    def __init__(self, duel: Duel, viewer: Seat, row: Row) -> None:
        self.duel = duel
        self.viewer = viewer
        self.row = row
        self.odds = Odds(duel)
        self.gardens = garden_values(duel) >> 1

    def chance(self, name: str, chance: float) -> None:
        """None, a blind guess, one in a few, one in three, one in two, or better."""
        level = i64(chance > 0.0) + i64(chance > 0.1) + i64(chance > 0.28)
        self.row.count(name, level + i64(chance > 0.45) + i64(chance > 0.8), 5)

    def halves(self, name: str, total: float, most: i64) -> None:
        self.row.count(name, i64(2.0 * total + 0.5), most)

    def add_table(self) -> None:
        duel, row = self.duel, self.row
        row.choice("dominant", dominant(duel), _GROUP_OR_NONE)
        total = balance(duel)
        rivals = max(points(total, PROTAGONIST), points(total, PROTECTOR))
        row.count("conspirator_lead", (points(total, CONSPIRATOR) - rivals + 8) // 3, 4)
        laid: i64 = 0
        for spot in range(i64(GARDENS), i64(SPOTS)):
            laid += i64(duel.cards[spot] != EMPTY)
        row.count("gardens", laid, CELLS - 1)
        row.flag("gardens_full", laid == CELLS)
        row.count("scoring_values", how_many(scoring_values(self.gardens)) // 3, 4)
        row.flag("heroes", duel.rules.heroes)
        row.flag("own_turn", duel.active == self.viewer)
        add_table_details(duel, total, row)

    def add_side(self, seat: Seat) -> None:
        self._add_turn(seat)
        self._add_stores(seat)
        self._add_court(seat)
        self._add_backstage(seat)
        self._add_attack(seat)
        add_side_details(self.duel, seat, self.viewer, self.odds, self.gardens, self.row)

    def _add_turn(self, seat: Seat) -> None:
        duel, row = self.duel, self.row
        active = duel.active == seat
        used, plot = (duel.used, duel.plot) if active else (i64(0), i64(0))
        row.flag("main_action", active and duel.main_action)
        for action_type in range(i64(TYPE_COUNT)):
            row.flag("used", has(used, action_type))
        row.flag("awaits_reaction", active and duel.stage == REACTION and not plot & REACTED)
        row.flag("awaits_pass", duel.stage == REACTION and plot & REACTED != 0)
        row.flag("spending", active and duel.stage == SPENDS)
        row.flag("must_spend", active and duel.stage == SPENDS and not plot & SPENT)
        row.flag("bound_by_treaty", plot & TREATY != 0)

    def _add_stores(self, seat: Seat) -> None:
        duel, row, side = self.duel, self.row, self.duel.side(seat)
        hand = duel.hand_size(seat)
        shown: i64 = 0
        for place in range(i64(HAND), HAND + hand):
            shown += i64(self.odds.suspects(duel.at(seat, place)) != 0)
        row.count("bonus", side.bonus, 3)
        row.count("tokens", side.tokens, 3)
        row.count("hand", hand, 6)
        row.count("hand_shown", shown, 2)
        row.count("reserve", reserve_size(side.reserve), 3)
        row.count("poison_range", how_many(poisoned(1, side.reserve)) - 1, 5)
        row.flag("disguise", disguises_in(side.reserve) != 0)
        row.flag("war_used", has(side.decrees_used, WAR))
        row.flag("treaty_used", has(side.decrees_used, PEACE))
        row.flag("infiltration_used", has(side.decrees_used, INFILTRATION))
        row.flag("war_ready", can_decree(duel, seat, WAR))
        row.flag("treaty_ready", can_decree(duel, seat, PEACE))

    def _add_court(self, seat: Seat) -> None:
        duel, row, odds = self.duel, self.row, self.odds
        court, losses = duel.count(seat, COURT), duel.side(seat).losses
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
        row.count("losses", losses, 2)
        row.count("court", court - 1, 2)
        row.count("lives", min(court, duel.rules.fatal_losses - losses) - 1, 2)
        row.count("unshielded", bare, 3)
        row.count("face_up", face_up, 2)
        row.count("walls", duel.count(seat, WALLS), 3)
        row.count("idle_walls", idle_walls, 2)
        row.count("secret_walls", hidden_walls, 3)
        self.halves("court_known", known, 5)
        self.chance("best_known", most_known)
        self.chance("best_known_unshielded", bare_known)
        hero = duel.at(seat, HERO)
        row.flag("hero", hero != EMPTY)
        row.flag("hero_up", is_up(hero))
        self.halves("hero_known", odds.chance(hero, EVERY_VALUE), 2)

    def _add_backstage(self, seat: Seat) -> None:
        hidden: i64 = 0
        scoring: i64 = 0
        at_home: i64 = 0
        scores = scoring_values(self.gardens)
        for spot in range(spot_of(seat, BACKSTAGE), spot_of(seat, HERO)):
            card = self.duel.cards[spot]
            hidden += i64(is_down(card))
            if card != EMPTY and knows(self.viewer, spot, card):
                scoring += i64(scores & just(value_of(card)) != 0)
                at_home += i64(GROUP_OF_VALUE[value_of(card)] == CONSPIRATOR)
        self.row.count("conspirators", self.duel.count(seat, BACKSTAGE), 3)
        self.row.count("hidden_conspirators", hidden, 3)
        self.row.count("scoring_conspirators", scoring, 3)
        self.row.count("predisposed_conspirators", at_home, 2)

    def _add_attack(self, seat: Seat) -> None:
        """What the seat's Backstage threatens, and what it would once filled up."""
        duel, row = self.duel, self.row
        menace = Menace(duel, seat, self.viewer, EVERY_VALUE)
        active = duel.active == seat
        if active and duel.plot & STRUCK:
            menace.strike = 0
        if seat != self.viewer:
            self._add_true_danger(menace)
        kill = self._add_threats(menace, 1 - seat)
        open_kill = 0.0 if active and duel.plot & TREATY else kill
        self.chance("kill_now", open_kill if active and duel.stage == SPENDS else 0.0)
        self.halves("kill_unanswered", open_kill if duel.side(1 - seat).bonus == 0 else 0.0, 2)
        safe = self.gardens & ~menace.with_spare(menace.cards - 2)
        row.count("safe_garden_walls", how_many(safe), 3)
        hand = duel.hand_size(seat)
        recruits, count = self.gardens, how_many(self.gardens) + hand
        for spot in range(spot_of(seat, HAND), spot_of(seat, HAND) + hand):
            if knows(self.viewer, spot, duel.cards[spot]):
                recruits |= just(value_of(duel.cards[spot]))
        menace.reinforce(recruits, count)
        self._add_threats(menace, 1 - seat)
        self._add_hero_threats(seat, recruits, count)

    def _add_threats(self, menace: Menace, defender: Seat) -> float:
        duel, odds, spare = self.duel, self.odds, menace.cards - 1
        best = total = unshielded = without_crafts = natural = walls = 0.0
        suspected: i64 = 0
        for slot in range(i64(SLOTS if menace.cards else 0)):
            card, wall = duel.at(defender, COURT + slot), duel.at(defender, WALLS + slot)
            if card == EMPTY:
                continue
            kill = menace.kill_chance(odds, card, wall)
            best = max(best, kill)
            total += kill
            unshielded = max(unshielded, menace.hit_chance(odds, card, spare))
            without_crafts = max(without_crafts, odds.chance(card, menace.ready))
            natural += odds.chance(card, menace.bare | menace.strike)
            if wall != EMPTY:
                walls += menace.hit_chance(odds, wall, 0)
            suspected |= odds.suspects(card)
        self.chance("kill", best)
        self.halves("kills", total, 4)
        self.halves("kill_if_unshielded", unshielded, 2)
        self.chance("kill_without_crafts", without_crafts)
        self.halves("kills_unequipped", natural, 3)
        self.halves("overthrows", walls, 4)
        self.row.count("suspects_in_reach", how_many(suspected & menace.with_spare(spare)), 3)
        self.row.count("values_in_reach", (how_many(menace.ready) + 2) // 3, 5)
        return best

    def _add_hero_threats(self, seat: Seat, recruits: i64, count: i64) -> None:
        duel = self.duel
        hero = duel.at(1 - seat, HERO)
        values = self.odds.suspects(hero) if hero != EMPTY else 0
        now = later = 0.0
        repelled: i64 = 0
        if values:
            band = band_of(values)
            menace = Menace(duel, seat, self.viewer, EVERY_VALUE & ~band)
            now = menace.hit_chance(self.odds, hero, menace.cards - 1)
            menace.reinforce(recruits & ~band, count)
            later = menace.hit_chance(self.odds, hero, menace.cards - 1)
            repelled = how_many(Menace(duel, seat, self.viewer, band).bare)
        spending = duel.stage == SPENDS and duel.active == seat and not duel.plot & TREATY
        self.halves("hero_kill", now, 2)
        self.halves("hero_kill_now", now if spending else 0.0, 2)
        self.halves("hero_kill_later", later, 2)
        self.row.count("in_band", repelled, 2)

    def _add_true_danger(self, enemy: Menace) -> None:
        """Whether the enemy's guesses at the viewer's hidden cards could in truth be right."""
        duel, seat = self.duel, self.viewer
        reach, wall_reach = enemy.with_spare(enemy.cards - 1), enemy.with_spare(enemy.cards - 2)
        worst = 0.0
        in_reach: i64 = 0
        holding: i64 = 0
        for slot in range(i64(SLOTS if enemy.cards else 0)):
            card, wall = duel.at(seat, COURT + slot), duel.at(seat, WALLS + slot)
            if card == EMPTY:
                continue
            in_reach += i64(enemy.ready & just(value_of(card)) != 0)
            if wall != EMPTY and not wall_reach & just(value_of(wall)):
                holding += 1
            else:
                worst = max(worst, self.odds.chance(card, reach & just(value_of(card))))
        self.chance("true_danger", worst)
        self.row.count("truly_in_reach", in_reach, 2)
        self.row.count("walls_that_hold", holding, 3)
