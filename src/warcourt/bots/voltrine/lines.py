"""A line: a few actions that belong together, and where they lead."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from warcourt.core.actions import Action, ActionKind
from warcourt.games.voltrine.model.actions import ACTIONS
from warcourt.games.voltrine.model.duel import Duel
from warcourt.games.voltrine.rules.flow import step


@final
@mypyc_attr(acyclic=True)
class Line:
    """No action of a line depends on what an earlier one reveals, so it is legal in any world."""

    def __init__(self, duel: Duel, actions: vec[i64]) -> None:
        self.duel = duel
        self.actions = actions
        self.value = 0.0  # the estimated chance to win
        self.taste = 0.0  # added to the value when choosing

    def fork(self) -> "Line":
        return Line(self.duel.copy(), self.actions[:])

    def push(self, action: Action) -> "Line":
        step(self.duel, action)
        self.actions = append(self.actions, action)
        return self

    def play(self, kind: ActionKind, first: i64 = 0, second: i64 = 0) -> "Line":
        return self.push(ACTIONS.action_of(kind, first, second))


def line_from(duel: Duel) -> Line:
    return Line(duel.copy(), vec[i64](capacity=4))
