"""Chooses among the planner's best lines by playing each on in many sampled worlds."""

from typing import final

from mypy_extensions import i64

from warcourt.bots.voltrine.judge import Judge
from warcourt.bots.voltrine.lines import Line
from warcourt.bots.voltrine.planner import Planner
from warcourt.core.rng import Rng, seeded
from warcourt.games.voltrine.duel import OVER, Duel
from warcourt.games.voltrine.notebook import Notebook
from warcourt.games.voltrine.steps import step


@final
class _Candidate:
    def __init__(self, line: Line, weight: float) -> None:
        self.line = line
        self.total = line.value * weight
        self.count = weight

    def mean(self) -> float:
        return self.total / self.count + self.line.taste


def _by_mean(candidate: _Candidate) -> float:
    return -candidate.mean()


@final
class Search:
    def __init__(self, judge: Judge, rng: Rng, budget: i64) -> None:
        self.judge = judge
        self.rng = rng
        self.budget = budget
        self.lister = Planner(judge, rng, 3)
        self.roller = Planner(judge, rng, 0)
        self.horizon: i64 = 2
        self.most: i64 = 8
        self.margin = 0.15
        self.prior = 6.0

    def best_line(self, duel: Duel) -> Line:
        candidates = [_Candidate(line, self.prior) for line in self.lister.lines(duel)]
        candidates.sort(key=_by_mean)
        top = candidates[0].mean()
        candidates = [c for c in candidates[: self.most] if c.mean() >= top - self.margin]
        if candidates[0].line.value == 1.0:
            return candidates[0].line
        notebook = Notebook(duel, duel.player)
        start = self.judge.nodes
        while len(candidates) > 1:
            # Each round has an equal share of the budget, and drops the worse half.
            share = self.budget // 3
            end = min(self.judge.nodes + share, start + self.budget)
            while self.judge.nodes < end:
                world, seed = notebook.deal(self.rng), self.rng.seed()
                for candidate in candidates:
                    candidate.total += self._play_on(world, candidate.line, seed)
                    candidate.count += 1.0
            candidates.sort(key=_by_mean)
            candidates = candidates[: (len(candidates) + 1) // 2]
        return candidates[0].line

    def _play_on(self, world: Duel, line: Line, seed: int) -> float:
        duel, seat, roller = world.copy(), world.player, self.roller
        roller.rng = seeded(seed)
        for action in line.actions:
            step(duel, action)
        while duel.decision != OVER and duel.turn < world.turn + self.horizon:
            for action in roller.best_line(duel).actions:
                step(duel, action)
        return self.judge.consensus(duel, seat)
