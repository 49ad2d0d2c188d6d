"""Lists the sensible lines at a decision, and values each with the network."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from warcourt.bots.voltrine.habits import is_small
from warcourt.bots.voltrine.judge import Judge
from warcourt.bots.voltrine.lines import Line, line_from
from warcourt.bots.voltrine.odds import Odds, how_many, just
from warcourt.bots.voltrine.placements import Placer, arrange
from warcourt.bots.voltrine.plots import Attack, Plotter, worth_masking
from warcourt.bots.voltrine.reach import band_of
from warcourt.core.actions import Action, ActionKind, unknown_kind
from warcourt.core.bits import has, lowest
from warcourt.core.rng import Rng
from warcourt.core.state import Seat
from warcourt.games.voltrine.components.cards import (
    EMPTY,
    VALUE,
    Value,
    can_be_turned,
    value_of,
    wrap,
)
from warcourt.games.voltrine.components.pieces import MASK_PIECE
from warcourt.games.voltrine.components.places import (
    BACKSTAGE,
    COURT,
    HAND,
    HERO,
    NOWHERE,
    WALLS,
    Spot,
    spot_of,
)
from warcourt.games.voltrine.model import actions as act
from warcourt.games.voltrine.model import decisions as asked
from warcourt.games.voltrine.model.actions import ACTIONS, TO_GARDENS
from warcourt.games.voltrine.model.decisions import Decision
from warcourt.games.voltrine.model.duel import NO_CONSPIRACY, SPENT, Duel
from warcourt.games.voltrine.model.menu import Menu
from warcourt.games.voltrine.rules.clues import EVERY_VALUE, clues_of, values_in
from warcourt.games.voltrine.rules.conspiracy import can_be_intercepted
from warcourt.games.voltrine.rules.dominance import dominant
from warcourt.games.voltrine.rules.ending import is_on_last_life
from warcourt.games.voltrine.rules.equipment import craftable_pieces
from warcourt.games.voltrine.rules.flow import step
from warcourt.games.voltrine.rules.legal import legal_answers
from warcourt.games.voltrine.rules.logistics import offer_deploys, offer_redeploys
from warcourt.games.voltrine.rules.notebook import Notebook
from warcourt.games.voltrine.rules.payment import affordable_types

_WORLDS_FOR_A_GAMBLE: Final = 6
_FIDGET: Final = 0.002
_PATIENT_TURNS: Final = 24
_IMPATIENCE: Final = 0.001


def _taste(line: Line, turn: i64) -> float:
    """Between lines of about equal value: do not fidget, and as a game drags on, attack."""
    impatience = float(max(0, turn - _PATIENT_TURNS)) * _IMPATIENCE
    taste = 0.0
    for action in line.actions:
        kind = ACTIONS.kind_of(action)
        if kind in (act.CONSPIRE, act.ATTACK, act.STRIKE):
            taste += impatience
        elif kind in (act.REDEPLOY, act.RECALL, act.REORDER, act.REVEAL, act.PEACE_TREATY):
            taste -= _FIDGET
    return taste if line.value < 1.0 else 1.0


def _is_plain(kind: ActionKind) -> bool:
    """Whether such an action is a whole line, and always worth a look."""
    if kind in (act.END_TURN, act.DRAW, act.CONSPIRE, act.PASS, act.CALL_OFF):
        return True
    return kind in (act.PEACE_TREATY, act.TOTAL_WAR, act.CREATE_HERO, act.REPLACE_HERO)


def _redealt(duel: Duel, spot: Spot, value: Value) -> Duel:
    """Suppose a hidden card to have a value. The network never looks at its twin."""
    world = duel.copy()
    world.cards[spot] = (world.cards[spot] & ~VALUE) | value
    return world


@final
class Planner:
    """With a `breadth` of 0 it tries only the rules of thumb; otherwise every move, in a beam.

    It plans in a world of its own dealing, so it can play either seat of a rollout fairly.
    A `wily` one also uses Masks, and expects a Hero's owner to make the most of what it knows.
    """

    def __init__(self, judge: Judge, rng: Rng, breadth: i64, wily: bool = False) -> None:
        self.judge = judge
        self.rng = rng
        self.breadth = breadth
        self.wily = wily

    def best_line(self, duel: Duel, whim: float = 0.0) -> Line:
        """`whim` is the most that chance adds to a line's value, for variety in training."""
        lines = self.lines(duel)
        best, most = lines[0], -1.0
        for line in lines:
            merit = line.value + line.taste + whim * self.rng.fraction()
            if merit > most:
                best, most = line, merit
        return best

    def lines(self, duel: Duel) -> list[Line]:
        notebook = Notebook(duel, duel.player)
        world, decision = notebook.deal(self.rng), duel.decision
        found: list[Line] = []
        if is_small(decision):
            self._add_small(found, notebook, world)
        elif decision in (asked.ARRANGING_WALLS, asked.ARRANGING_COURT):
            self._add(found, arrange(line_from(world), self.rng), world.player)
        elif decision in (asked.DEPLOYING, asked.REDEPLOYING):
            self._add(found, line_from(world).play(act.DONE), world.player)
            self._add_moves(found, world, decision)
        elif decision in (asked.IN_TURN, asked.REACTING):
            self._add_actions(found, world)
        elif decision == asked.SPENDING:
            self._add_actions(found, world)
            self._add_spends(found, Plotter(world, notebook.values(), self.rng))
        else:
            raise unknown_kind("a decision", decision)
        for line in found:
            line.taste = _taste(line, duel.turn)
        return found

    def value(self, duel: Duel, seat: Seat) -> float:
        """A turn with no action left is judged as ended: the network is too hopeful about it."""
        spent = not duel.main_action and duel.active == seat and duel.stage == NO_CONSPIRACY
        in_turn = duel.decision in (asked.IN_TURN, asked.DEPLOYING, asked.REDEPLOYING)
        if spent and in_turn and affordable_types(duel) == 0:
            duel = duel.copy()
            if duel.decision != asked.IN_TURN:
                step(duel, ACTIONS.action_of(act.DONE))
            step(duel, ACTIONS.action_of(act.END_TURN))
        return self.judge.value(duel, seat)

    def _add(self, found: list[Line], line: Line, seat: Seat) -> None:
        line.value = self.value(line.duel, seat)
        found.append(line)

    def _add_small(self, found: list[Line], notebook: Notebook, world: Duel) -> None:
        seat = world.player
        for action in legal_answers(world):
            self._add(found, line_from(world).push(action), seat)
        if world.decision in (asked.PICKING, asked.INTERCEPTING):
            for count in range(2, _WORLDS_FOR_A_GAMBLE + 1):
                other = notebook.deal(self.rng)
                for line in found:
                    value = self.value(line_from(other).push(line.actions[0]).duel, seat)
                    line.value += (value - line.value) / count

    def _add_actions(self, found: list[Line], world: Duel) -> None:
        """All but the deeds of a conspiracy and their equipment, which a `Plotter` finds."""
        seat, odds, group = world.player, Odds(world), dominant(world)
        can_deploy = can_redeploy = False
        for action in legal_answers(world):
            kind, place = ACTIONS.kind_of(action), ACTIONS.first_of(action)
            if kind == act.DEPLOY:
                can_deploy = True
            elif kind in (act.REDEPLOY, act.RECALL):
                can_redeploy = True
            elif kind == act.REORDER:
                self._add(found, arrange(line_from(world).push(action), self.rng), seat)
            elif kind == act.REVEAL:
                if place >= COURT:
                    line = line_from(world).push(action)
                    if dominant(line.duel) != group:
                        self._add(found, line, seat)
            elif kind == act.REVEAL_ENEMY:
                is_target = COURT <= place < BACKSTAGE or place == HERO
                if is_target and odds.chance(world.at(1 - seat, place), EVERY_VALUE) < 1.0:
                    self._add(found, line_from(world).push(action), seat)
            elif kind == act.INFILTRATE:
                if self._can_infiltrate(world, odds):
                    self._add(found, line_from(world).push(action), seat)
            elif _is_plain(kind) or (kind == act.EQUIP and self._is_masking(world, action)):
                self._add(found, line_from(world).push(action), seat)
            elif kind not in (act.SPY, act.ATTACK, act.STRIKE, act.CRAFT, act.EQUIP):
                raise unknown_kind("an action", kind)
        if can_deploy:
            self._add_moves(found, world, asked.DEPLOYING)
        if can_redeploy:
            self._add_moves(found, world, asked.REDEPLOYING)

    def _is_masking(self, world: Duel, equip: Action) -> bool:
        is_mask = self.wily and ACTIONS.first_of(equip) == MASK_PIECE
        return is_mask and has(worth_masking(world), ACTIONS.second_of(equip))

    def _can_infiltrate(self, world: Duel, odds: Odds) -> bool:
        """Whether it would show something new, and not lose the game."""
        seat = world.player
        if is_on_last_life(world, seat) or world.has_hero(1 - seat):
            return False
        for place in range(i64(COURT), i64(WALLS)):
            card = world.at(1 - seat, place)
            if can_be_turned(card) and odds.chance(card, EVERY_VALUE) < 1.0:
                return True
        return False

    def _add_moves(self, found: list[Line], world: Duel, decision: Decision) -> None:
        """Build a Deploy or a Redeploy card by card, keeping the best of each length."""
        seat = world.player
        beam = [line_from(world)]
        while beam:
            grown: list[Line] = []
            for line in beam:
                for action in self._moves(line.duel, decision):
                    self._add(grown, line.fork().push(action), seat)
            beam = []
            for line in self._leaders(grown):
                if line.duel.decision == decision:
                    beam.append(line)
                    closed = line.fork().play(act.DONE)
                    closed.value = line.value
                    found.append(closed)
                else:
                    found.append(line)

    def _leaders(self, lines: list[Line]) -> list[Line]:
        """The best few. Lines of equal value are taken to be the same moves in another order."""
        leaders: list[Line] = []
        ceiling = 2.0
        for _ in range(max(self.breadth, 1)):
            best: Line | None = None
            for line in lines:
                if line.value < ceiling and (best is None or line.value > best.value):
                    best = line
            if best is None:
                break
            leaders.append(best)
            ceiling = best.value
        return leaders

    def _moves(self, duel: Duel, decision: Decision) -> vec[i64]:
        placer = Placer(duel)
        moves = placer.deploys() if decision == asked.DEPLOYING else placer.redeploys()
        if self.breadth == 0:
            return moves
        # The rules of thumb stay first, to win ties between moves that the network sees alike.
        menu, backstage = Menu(), placer.free_slot(BACKSTAGE)
        if decision == asked.DEPLOYING:
            offer_deploys(menu, duel)
        else:
            offer_redeploys(menu, duel)
        for action in menu.take():
            place = ACTIONS.second_of(action)
            is_empty = place < TO_GARDENS and duel.at(duel.player, place) == EMPTY
            mirrored = ACTIONS.kind_of(action) == act.RECALL and not is_empty
            if not (mirrored or (is_empty and BACKSTAGE <= place != backstage) or action in moves):
                moves = append(moves, action)
        return moves

    def _add_spends(self, found: list[Line], plotter: Plotter) -> None:
        world = plotter.duel
        seat = world.player
        for attack in plotter.attacks(self.breadth > 0):
            line = attack.armed.fork().push(attack.action)
            line.value = self._attack_value(plotter, attack)
            found.append(line)
        spare = plotter.least_needed(world)
        if spare == NOWHERE:
            return
        for piece in (plotter.best_poison(), plotter.best_disguise()):
            if piece != NOWHERE:
                self._add(found, line_from(world).play(act.CRAFT, spare, piece), seat)
        if plotter.secrets_in(BACKSTAGE, HERO):
            self._add(found, line_from(world).play(act.SPY, spare, BACKSTAGE), seat)
        if plotter.secrets_in(HAND, COURT) or not (world.plot & SPENT or craftable_pieces(world)):
            self._add(found, line_from(world).play(act.SPY, spare, HAND), seat)
        if self.breadth > 0:
            self._add_crafts(found, world)
            if self.wily and craftable_pieces(world) and worth_masking(world):
                self._add(found, line_from(world).play(act.CRAFT, spare, MASK_PIECE), seat)

    def _add_crafts(self, found: list[Line], world: Duel) -> None:
        crafts: list[Line] = []
        for action in legal_answers(world):
            if ACTIONS.kind_of(action) == act.CRAFT and ACTIONS.second_of(action) != MASK_PIECE:
                self._add(crafts, line_from(world).push(action), world.player)
        found.extend(self._leaders(crafts))

    def _attack_value(self, plotter: Plotter, attack: Attack) -> float:
        """Weigh hit and miss by their odds, rather than trust the one world that was dealt."""
        armed, seat = attack.armed.duel, plotter.seat
        target = spot_of(1 - seat, attack.target)
        hit = miss = self._after(_redealt(armed, target, attack.guess), attack.action, False)
        others = plotter.possible(attack.target) & ~just(attack.guess)
        if others and attack.chance < 1.0:
            misses = others & ~just(wrap(attack.guess + 1))
            world = _redealt(armed, target, lowest(misses if misses else others) + 1)
            miss = self._after(world, attack.action, False)
        value = hit + (1.0 - attack.chance) * (miss - hit)
        if ACTIONS.kind_of(attack.action) == act.STRIKE or not can_be_intercepted(
            armed, attack.target
        ):
            return value
        heroes, attacker = plotter.possible(HERO), armed.at(seat, ACTIONS.first_of(attack.action))
        repelling = heroes & band_of(just(value_of(attacker)))
        beaten = heroes & ~repelling & just(attack.guess) if self.wily else i64(0)
        intercepted = informed = 0.0
        for values in (repelling, heroes & ~repelling & ~beaten, beaten):
            if values:
                world = _redealt(armed, spot_of(1 - seat, HERO), lowest(values) + 1)
                share = float(how_many(values)) / float(how_many(heroes))
                fought = self._after(world, attack.action, True)
                intercepted += share * fought
                informed += share * attack.chance * min(hit, fought)
                informed += share * (1.0 - attack.chance) * min(miss, fought)
        # A defender who knows the attacker steps in exactly when that pays.
        is_known = how_many(values_in(clues_of(attacker))) == 1
        return informed if self.wily and is_known else min(value, intercepted)

    def _after(self, world: Duel, attack: Action, intercepted: bool) -> float:
        seat = world.player
        step(world, attack)
        if intercepted:
            step(world, ACTIONS.action_of(act.INTERCEPT))
        return self.value(world, seat)
