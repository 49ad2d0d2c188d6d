"""Chooses among the planner's best lines by playing each on in many sampled worlds."""

from typing import Final, final

from mypy_extensions import i64

from warcourt.bots.voltrine.judge import Judge
from warcourt.bots.voltrine.lines import Line
from warcourt.bots.voltrine.planner import Planner
from warcourt.core.rng import Rng, seeded
from warcourt.games.voltrine.model.decisions import OVER
from warcourt.games.voltrine.model.duel import Duel
from warcourt.games.voltrine.rules.flow import step
from warcourt.games.voltrine.rules.notebook import Notebook

# A line that the network puts this far behind the best is not tried.
_HOPELESS: Final = 0.15
# The network's own opinion of a line counts as this many rollouts.
_PRIOR_WEIGHT: Final = 4.0
_ROUNDS: Final = 3


@final
class Style:
    """How a bot searches."""

    def __init__(self, nodes: i64, breadth: i64) -> None:
        self.nodes = nodes  # the positions judged in the rollouts of one decision
        self.breadth = breadth  # the planner's, when it lists the lines to try


@final
class _Candidate:
    def __init__(self, line: Line) -> None:
        self.line = line
        self.total = line.value * _PRIOR_WEIGHT
        self.count = _PRIOR_WEIGHT

    def merit(self) -> float:
        return self.total / self.count + self.line.taste


def _best_first(candidate: _Candidate) -> float:
    return -candidate.merit()


@final
class Search:
    def __init__(self, judge: Judge, rng: Rng, style: Style) -> None:
        self._judge = judge
        self._rng = rng
        self._style = style

    def best_line(self, duel: Duel) -> Line:
        """Successive halving: each round has an equal budget, and drops the worse half."""
        style, judge = self._style, self._judge
        lines = Planner(judge, self._rng, style.breadth).lines(duel)
        candidates = sorted([_Candidate(line) for line in lines], key=_best_first)
        floor = candidates[0].merit() - _HOPELESS
        candidates = [each for each in candidates[: 1 << _ROUNDS] if each.merit() >= floor]
        notebook = Notebook(duel, duel.player)
        while len(candidates) > 1:
            end = judge.nodes + style.nodes // _ROUNDS
            # The last two lines are also tried against the turn that follows.
            last_turn = duel.turn + i64(len(candidates) == 2)
            while judge.nodes < end:
                # Every line meets the same worlds and the same luck.
                world, seed = notebook.deal(self._rng), self._rng.seed()
                for candidate in candidates:
                    candidate.total += self._play_on(world, candidate.line, seed, last_turn)
                    candidate.count += 1.0
            candidates.sort(key=_best_first)
            candidates = candidates[: (len(candidates) + 1) // 2]
        return candidates[0].line

    def _play_on(self, world: Duel, line: Line, seed: int, last_turn: i64) -> float:
        duel, planner = world.copy(), Planner(self._judge, seeded(seed), 0)
        for action in line.actions:
            step(duel, action)
        while duel.decision != OVER and duel.turn <= last_turn:
            for action in planner.best_line(duel).actions:
                step(duel, action)
        return self._judge.consensus(duel, world.player)
