"""Plays the rest of a turn by habit and judges it, so that half-made turns can be compared."""

from math import inf
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.bots.scythe.odds import wants_combat
from warcourt.bots.scythe.reflexes import met_objective, payment, promo_answer, retreat_home
from warcourt.bots.scythe.search.battle import (
    ability_answer,
    bonus_answer,
    force_result,
    likely_attack,
)
from warcourt.bots.scythe.search.choices import is_proper
from warcourt.bots.scythe.search.habits import habitual_answer, most_like
from warcourt.bots.scythe.search.line import SURE, Line, position_key
from warcourt.bots.scythe.value.judge import Judge
from warcourt.bots.scythe.value.results import COIN, win_share
from warcourt.core.actions import NO_ACTION, Action, unknown_kind
from warcourt.core.bits import has
from warcourt.core.state import NOBODY
from warcourt.games.scythe.components.mats import FACTORY_SECTION, SECTIONS
from warcourt.games.scythe.model import actions, kinds, tasks
from warcourt.games.scythe.model.actions import argument_of, which_of
from warcourt.games.scythe.model.menu import is_offered
from warcourt.games.scythe.model.world import SIXTH_STAR
from warcourt.games.scythe.rules.ending import end_game
from warcourt.games.scythe.rules.objectives import END_OF_TURN_OBJECTIVES
from warcourt.games.scythe.rules.stars import is_one_star_short, place_closing_stars

# A rival that a later turn attacks may have moved or armed by then.
_STILL_THERE: Final = 0.85
# The network sees a rival only in outline, and so underrates the star that a defeat gives it.
_GIFT: Final = 4 * COIN
# What it costs, beyond the result, to stake the game on a combat that could have waited.
_RASHNESS: Final = 20 * COIN
# A plan goes on as if its combats were won, which flatters one that the Automa's deck rules out.
_HOPELESS: Final = 20 * COIN
_TURN_STEPS: Final = 1 << kinds.SECTION | kinds.TOPS | 1 << kinds.BOTTOM
# A poor first answer to one of these would make every way to reach it look poor.
_CARDS: Final = 1 << tasks.ENCOUNTER | 1 << tasks.FACTORY_VISIT


def _rivals_answer(line: Line) -> Action:
    kind = line.world.task.kind
    if kind == tasks.AMOUNT:
        return bonus_answer(line.world)
    if kind == tasks.RETREAT:
        return retreat_home(line.world)
    raise unknown_kind("a task", kind)


@final
@mypyc_attr(acyclic=True)
class Finisher:
    """Also keeps the best few turns that it has finished, for each section."""

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        # By kind of task: the answer that was best when it was last searched.
        self.habits = vec[i64]([NO_ACTION] * len(tasks.TASK_NAMES))
        self._kept: list[list[Line]] = []
        self._keep: i64 = 0

    def restart(self, keep: i64) -> None:
        self._kept = [[] for _ in range(len(SECTIONS) + 1)]
        self._keep = keep

    def kept(self) -> list[Line]:
        return [line for lines in self._kept for line in lines]

    def settle(self, line: Line) -> None:
        """Answer all that needs no search. Afterwards the line has ended, or has a choice."""
        world = line.world
        while not line.ended:
            kind = world.task.kind
            if world.is_over:
                line.ended = True
            elif kind == tasks.ABILITY:
                line.play(ability_answer(world))
            elif world.player != self.judge.seat:
                line.play(_rivals_answer(line))
            elif self._reveal(line):
                continue
            elif kind == tasks.PAY:
                line.play(payment(world, world.seats[world.player]))
            elif kind in (tasks.DISCARD, tasks.REARM, tasks.FIGHT):
                line.play(world.menu[0])
            elif kind == tasks.PEEKING:
                line.play(promo_answer(world))
                # The cards that a line sees are only stand-ins.
                world.peek = None
            elif kind == tasks.DIAL:
                self._fight(line)
            elif kind == tasks.TURN and not world.menu_kinds & _TURN_STEPS:
                line.ended = True
            else:
                return

    def finish(self, line: Line) -> float:
        """Use a line up, and return its worth."""
        world = line.world
        self.settle(line)
        while not line.ended:
            if world.task.kind != tasks.TURN:
                line.play(self._habit(line))
            elif not is_offered(world, kinds.BOTTOM) or self._section(line) == FACTORY_SECTION:
                line.ended = True
            elif not world.rules.ends_at(world.seats[world.player].stars + 1):
                line.play(actions.BOTTOM)
            else:
                taken = line.fork()
                taken.play(actions.BOTTOM)
                worth = self.finish(taken)
                return max(worth, self._close(line)) if taken.world.is_over else worth
            self.settle(line)
        return self._close(line)

    def repeat(self, line: Line, turn: list[int]) -> bool:
        """Play and judge a turn that was found in another position, unless it does not fit."""
        world = line.world
        for action in turn:
            self._fight_out(line)
            if not line.try_play(action):
                return False
        self._fight_out(line)
        if world.is_over or world.task.kind != tasks.TURN:
            return False
        self.appraise(line)
        return True

    def _fight_out(self, line: Line) -> None:
        while not line.world.is_over and line.world.task.kind == tasks.DIAL:
            self._fight(line)

    def _section(self, line: Line) -> i64:
        return line.world.seats[self.judge.seat].section

    def _habit(self, line: Line) -> Action:
        world = line.world
        kind = world.task.kind
        if has(tasks.DEVELOPMENTS, kind) and self.habits[kind] == NO_ACTION:
            self.choose_development(line, False)
        elif has(_CARDS, kind) and self.habits[kind] == NO_ACTION:
            self.habits[kind] = world.menu[0]
            self._choose(line, [action for action in world.menu if is_proper(action)], -inf)
        return habitual_answer(world, self.habits)

    def choose_development(self, line: Line, is_thorough: bool) -> Action:
        """Settle what to take and then where to put it, rather than try every pair."""
        kind = line.world.task.kind
        usual = self.habits[kind] = most_like(line.world, self.habits[kind])
        here: list[Action] = []
        elsewhere: list[Action] = []
        for action in line.world.menu:
            if is_proper(action):
                (here if argument_of(action) == argument_of(usual) else elsewhere).append(action)
        worth = self._choose(line, here, -inf)
        if not is_thorough:
            what = which_of(self.habits[kind])
            elsewhere = [action for action in elsewhere if which_of(action) == what]
        self._choose(line, elsewhere, worth)
        return self.habits[kind]

    def _choose(self, line: Line, answers: list[Action], best: float) -> float:
        """Make a habit of the best answer, if it is worth more than `best`."""
        for action in answers:
            child = line.fork()
            child.play(action)
            worth = self.finish(child)
            if worth > best:
                self.habits[line.world.task.kind], best = action, worth
        return best

    def _reveal(self, line: Line) -> bool:
        """Reveal an objective at once, unless that would end the turn or the game."""
        world = line.world
        objective = met_objective(world)
        if objective == NO_ACTION or is_one_star_short(world, world.seats[world.player]):
            return False
        if has(END_OF_TURN_OBJECTIVES, argument_of(objective)):
            return False
        line.reveal(objective)
        return True

    def _fight(self, line: Line) -> None:
        world, seat = line.world, self.judge.seat
        enemy = world.seats[world.defender]
        dial, cards, odds = likely_attack(world, world.seats[seat])
        if self.judge.ply > 0:
            odds *= _STILL_THERE
        if odds < SURE:
            defeat = Line(world.clone())
            force_result(defeat.world, seat, dial, cards, False)
            if defeat.world.is_over and win_share(defeat.world, seat) > 0 and not world.rules.solo:
                # Its sixth star would lose the enemy the game, so it gives the combat away.
                force_result(world, seat, 0, 0, True)
                return
            if self.judge.certainty(defeat.world) < 0.0:
                worth = self.judge.worth(defeat.world) - _RASHNESS
            else:
                worth = self.imagine(defeat) - (_GIFT if wants_combat(world, enemy) else 0.0)
            if odds == 0.0 and world.rules.solo:
                worth -= _HOPELESS
            line.banked += line.chance * (1.0 - odds) * worth
            line.chance *= odds
        force_result(world, seat, dial, cards, True)

    def imagine(self, line: Line) -> float:
        """The worth of a line that cannot be chosen, only met with. It is not kept."""
        keep, self._keep = self._keep, 0
        worth = self.finish(line)
        self._keep = keep
        return worth

    def _close(self, line: Line) -> float:
        world = line.world
        objective: Action = i64(NO_ACTION) if world.is_over else met_objective(world)
        if objective == NO_ACTION:
            return self.appraise(line)
        if not world.rules.ends_at(world.seats[world.player].stars + 1):
            line.reveal(objective)
            return self._close(line)
        revealed = line.fork()
        revealed.reveal(objective)
        return max(self.appraise(revealed), self.appraise(line))

    def appraise(self, line: Line) -> float:
        """The worth of a turn that ends just as it stands."""
        world = line.world
        if world.rules.track.at_turn_end and not world.is_over:
            place_closing_stars(world, world.seats[self.judge.seat])
            if world.closer != NOBODY:
                end_game(world, SIXTH_STAR)
        line.outlook = self.judge.worth(world)
        line.worth = line.banked + line.chance * line.outlook
        certainty = self.judge.certainty(world)
        if certainty < 0.0 or line.is_certain():
            line.worth += certainty
        if self._keep:
            self._offer(line)
        return line.worth

    def _offer(self, line: Line) -> None:
        lines = self._kept[self._section(line) + 1]
        if len(lines) == self._keep and line.worth <= lines[-1].worth:
            return
        line.key = position_key(line.world, self.judge.seat)
        for index in range(len(lines)):
            if lines[index].key == line.key:
                if lines[index].worth >= line.worth:
                    return
                lines.pop(index)
                break
        place = len(lines)
        while place > 0 and lines[place - 1].worth < line.worth:
            place -= 1
        lines.insert(place, line)
        if len(lines) > self._keep:
            lines.pop()
