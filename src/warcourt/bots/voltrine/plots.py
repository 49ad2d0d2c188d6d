"""Ways to spend conspirators: armed attacks, and what to craft for later."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.bots.voltrine.lines import Line, line_from
from warcourt.bots.voltrine.odds import Odds, how_many, just, scoring_values, shifted
from warcourt.bots.voltrine.reach import band_of, face_up_values, poisoned, reach_of
from warcourt.core.actions import Action
from warcourt.core.bits import bit, has, pick, pop_lowest
from warcourt.core.rng import Rng
from warcourt.games.voltrine.components.cards import (
    EMPTY,
    EQUIPMENT,
    Value,
    can_be_turned,
    is_seen,
    power_of,
    value_of,
    wrap,
)
from warcourt.games.voltrine.components.pieces import (
    MASK_PIECE,
    Piece,
    Reserve,
    disguise_as,
    one,
    pop_piece,
)
from warcourt.games.voltrine.components.places import (
    BACKSTAGE,
    COURT,
    HERO,
    NOWHERE,
    SLOTS,
    WALLS,
    Place,
    Places,
    spot_of,
)
from warcourt.games.voltrine.model import actions as act
from warcourt.games.voltrine.model.actions import ACTIONS
from warcourt.games.voltrine.model.duel import Duel
from warcourt.games.voltrine.rules.combat import is_exposed
from warcourt.games.voltrine.rules.conspiracy import can_strike
from warcourt.games.voltrine.rules.decrees import INFILTRATION
from warcourt.games.voltrine.rules.equipment import can_wear, craftable_pieces, wearing
from warcourt.games.voltrine.rules.gardens import garden_values

# +1 first: with a Disguise it beats the very card that was copied.
_POISONS_BY_PREFERENCE: Final = vec[i64]([2, 0, 3, 1])


def worth_masking(duel: Duel) -> Places:
    """The deciding seat's protagonists that are secret, and that the enemy could yet turn up."""
    enemy, odds = duel.side(1 - duel.player), Odds(duel)
    if enemy.tokens == 0 and has(enemy.decrees_used, INFILTRATION):
        return 0
    places: Places = 0
    for place in range(i64(COURT), i64(WALLS)):
        card = duel.at(duel.player, place)
        if can_be_turned(card) and odds.suspects(card) == 0:
            places |= bit(place)
    return places


@final
class Attack:
    """A line that arms a conspirator, and the action that then sends it against a guess."""

    def __init__(
        self, armed: Line, action: Action, target: Place, guess: Value, chance: float
    ) -> None:
        self.armed = armed
        self.action = action
        self.target = target
        self.guess = guess
        self.chance = chance


@final
class Plotter:
    def __init__(self, duel: Duel, notebook: vec[i64], rng: Rng) -> None:
        self.duel = duel
        self.notebook = notebook
        self.rng = rng
        self.seat = duel.player
        self.odds = Odds(duel)
        self.models = face_up_values(duel, 1 - duel.player)

    def possible(self, place: Place) -> i64:
        """The values that an enemy card can have."""
        card = self.duel.at(1 - self.seat, place)
        if is_seen(card):
            return just(value_of(card))
        return self.notebook[spot_of(1 - self.seat, place)]

    def attacks(self, every_attacker: bool) -> list[Attack]:
        """For each target, the cheapest attack, and dearer ones if they are likelier to hit."""
        duel, enemy = self.duel, 1 - self.seat
        found: list[Attack] = []
        for target in range(i64(COURT), i64(HERO + 1)):
            if BACKSTAGE <= target < HERO or not is_exposed(duel, enemy, target):
                continue
            if target != HERO and can_strike(duel):
                self._add_strike(found, target)
            best = 0.0
            for crafts in range(duel.count(self.seat, BACKSTAGE)):
                best = self._add_attacks(found, target, crafts, best, every_attacker)
        return found

    def chance(self, target: Place, reach: i64) -> float:
        possible = self.possible(target)
        if possible & reach == possible and how_many(possible) == 1:
            return 1.0
        return self.odds.chance(self.duel.at(1 - self.seat, target), possible & reach)

    def _add_strike(self, found: list[Attack], target: Place) -> None:
        guess = wrap(value_of(self.duel.at(self.seat, HERO)) - 1)
        chance = self.chance(target, just(guess))
        if chance > 0.0:
            action = ACTIONS.action_of(act.STRIKE, target)
            found.append(Attack(line_from(self.duel), action, target, guess, chance))

    def _add_attacks(
        self, found: list[Attack], target: Place, crafts: i64, floor: float, every_attacker: bool
    ) -> float:
        """Add the attacks with so many crafts that improve on `floor`; return the best chance."""
        duel, reserve = self.duel, self.duel.side(self.seat).reserve
        victim, possible = duel.at(1 - self.seat, target), self.possible(target)
        best: Attack | None = None
        best_merit = 0.0
        for source in range(i64(BACKSTAGE), i64(HERO)):
            card = duel.at(self.seat, source)
            if card == EMPTY or (target == HERO and band_of(just(value_of(card))) & possible):
                continue
            reach = reach_of(card, reserve, crafts, self.models)
            chance = self.chance(target, reach)
            if chance <= floor * 1.3:
                continue
            guesses = self.odds.likeliest(victim, reach & possible)
            natural = guesses & shifted(just(power_of(card)), -1)
            merit = (
                chance
                + (0.01 if natural else 0.0)
                - 0.0001 * float(self._need(duel, source, target))
            )
            if merit <= best_merit and not every_attacker:
                continue
            guess = pick(natural if natural else guesses, self.rng) + 1
            armed = self._arm(source, target, guess, crafts)
            if armed is None:
                continue
            attack = Attack(
                armed, ACTIONS.action_of(act.ATTACK, source, target), target, guess, chance
            )
            if every_attacker:
                found.append(attack)
            if best is None or merit > best_merit:
                best, best_merit = attack, merit
        if best is None:
            return floor
        if not every_attacker:
            found.append(best)
        return best.chance

    def _arm(self, source: Place, target: Place, guess: Value, crafts: i64) -> Line | None:
        """Equip a conspirator to beat a value, with no more of the reserve than that takes."""
        line = line_from(self.duel)
        duel, wanted = line.duel, just(guess)
        needed = rest = duel.side(self.seat).reserve
        while rest:
            piece, rest = pop_piece(rest)
            if (
                reach_of(duel.at(self.seat, source), needed - one(piece), crafts, self.models)
                & wanted
            ):
                needed -= one(piece)
        if needed == 0 and crafts > 0 and craftable_pieces(duel) == 0:
            needed = self._piece_to_spare(source, wanted, crafts)
        while needed:
            piece, needed = pop_piece(needed)
            if not can_wear(duel.at(self.seat, source), piece):
                return None
            line.play(act.EQUIP, piece, source)
        while wrap(power_of(duel.at(self.seat, source)) - 1) != guess:
            crafts -= 1
            piece = self._piece_towards(duel, source, wanted, crafts)
            if piece == NOWHERE:
                return None
            line.play(act.CRAFT, self.least_needed(duel, source, target), piece)
            line.play(act.EQUIP, piece, source)
        return line

    def _piece_to_spare(self, source: Place, wanted: i64, crafts: i64) -> Reserve:
        """A piece that makes room in a full reserve without spoiling the attack, as a reserve."""
        card, rest = self.duel.at(self.seat, source), self.duel.side(self.seat).reserve
        while rest:
            piece, rest = pop_piece(rest)
            if (
                piece != MASK_PIECE
                and reach_of(wearing(card, piece), 0, crafts, self.models) & wanted
            ):
                return one(piece)
        return 0

    def _piece_towards(self, duel: Duel, source: Place, wanted: i64, crafts: i64) -> Piece:
        card, craftable = duel.at(self.seat, source), craftable_pieces(duel)
        for later in range(crafts + 1):
            pieces = craftable
            while pieces:
                piece, pieces = pop_lowest(pieces)
                useful = piece != MASK_PIECE and can_wear(card, piece)
                if useful and reach_of(wearing(card, piece), 0, later, self.models) & wanted:
                    return piece
        return NOWHERE

    def _need(self, duel: Duel, source: Place, ignored: Place) -> i64:
        """How much a conspirator is needed for targets other than `ignored`."""
        card = duel.at(self.seat, source)
        bare, ready = reach_of(card, 0, 0, 0), reach_of(card, duel.side(self.seat).reserve, 0, 0)
        need: i64 = 4 if card & EQUIPMENT else 0
        for place in range(i64(COURT), i64(BACKSTAGE)):
            suspects = self.odds.suspects(duel.at(1 - self.seat, place)) if place != ignored else 0
            weight: i64 = 8 if place == ignored - SLOTS else 3 if place < WALLS else 2
            need += weight * (i64(bare & suspects != 0) + i64(ready & suspects != 0))
        return need - i64(scoring_values(garden_values(duel) >> 1) & just(value_of(card)) != 0)

    def least_needed(self, duel: Duel, kept: Place = NOWHERE, ignored: Place = NOWHERE) -> Place:
        """The conspirator to give up for a craft or for spying."""
        best: Place = NOWHERE
        least: i64 = 0
        for source in range(i64(BACKSTAGE), i64(HERO)):
            if source != kept and duel.at(self.seat, source) != EMPTY:
                need = self._need(duel, source, ignored)
                if best == NOWHERE or need < least:
                    best, least = source, need
        return best

    def best_poison(self) -> Piece:
        """The Poison that most widens what the reserve can do; `NOWHERE` if that is full."""
        if craftable_pieces(self.duel) == 0:
            return NOWHERE
        reserve = self.duel.side(self.seat).reserve
        best: Place = NOWHERE
        widest: i64 = 0
        for piece in _POISONS_BY_PREFERENCE:
            width = how_many(poisoned(1, reserve + one(piece)))
            if width > widest:
                best, widest = piece, width
        return best

    def best_disguise(self) -> Piece:
        """A copy of a face-up protagonist, which stays good after it has been hidden."""
        craftable = craftable_pieces(self.duel)
        for place in range(i64(COURT), i64(WALLS)):
            card = self.duel.at(1 - self.seat, place)
            if is_seen(card) and has(craftable, disguise_as(value_of(card))):
                return disguise_as(value_of(card))
        return NOWHERE

    def secrets_in(self, first: Place, end: Place) -> i64:
        count: i64 = 0
        for place in range(first, end):
            count += i64(how_many(self.notebook[spot_of(1 - self.seat, place)]) > 1)
        return count
