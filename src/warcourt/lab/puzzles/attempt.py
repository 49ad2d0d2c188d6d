"""An attempt at a puzzle, against the best answers in the worst world."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import NamedTuple

from warcourt.core.errors import IllegalActionError
from warcourt.core.events import Event
from warcourt.core.rng import Rng
from warcourt.core.state import State
from warcourt.lab.puzzles.proof import Prover
from warcourt.lab.puzzles.puzzler import (
    Line,
    OutOfReachError,
    Puzzler,
    has_won,
    played,
    puzzler_for,
)

# In steps of a prover: for choosing one answer or case, and for accepting a win.
_CHOOSING_BUDGET = 6_000
_ACCEPTING_BUDGET = 120_000
_WORLDS_TRIED = 60
# The failure of a line that won as it was played, but is not sure to.
LUCK = "luck"
# An action, with the world before it and after it.
_Way = tuple[int, State, State]


@dataclass(frozen=True)
class Played:
    seat: int
    action: int
    events: list[Event]


@dataclass(frozen=True)
class Attempt:
    """Never changed. Its hidden cards are dealt again at each step, to suit the rivals."""

    start: State
    state: State
    line: Line = ()
    steps: tuple[Played, ...] = ()

    @property
    def seat(self) -> int:
        return self.start.player

    @property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step.events]

    @property
    def is_finished(self) -> bool:
        return self._puzzler.is_finished(self.state, self.seat)

    @property
    def has_won(self) -> bool:
        return has_won(self.state, self.seat)

    def check_open(self) -> None:
        if self.is_finished:
            raise IllegalActionError("the attempt is over", "attempt_over")

    def after(self, action: int, *, thinking: bool = True) -> "Attempt":
        """Play the solver's action and the rivals' answers to it.

        Without `thinking` each answer and case is the one that looks hardest.
        """
        self.check_open()
        if not self.state.is_legal(action):
            self.state.clone().apply(action)  # Raises the game's own refusal.
        attempt = replace(self, line=(*self.line, action))._worst_of([action], thinking)
        while attempt.state.player != self.seat and not attempt.is_finished:
            attempt = attempt._worst_of(self._puzzler.answers(attempt.state, ()), thinking)
        return attempt

    def failure(self) -> str | None:
        """Why a finished attempt does not solve the puzzle, or None if it does."""
        if not self.has_won:
            return self._puzzler.failure(self.events, self.state, self.seat)
        with suppress(OutOfReachError):
            if self._prover(_ACCEPTING_BUDGET).vindicates(self.start, self.line):
                return None
        return LUCK

    @property
    def _puzzler(self) -> Puzzler[State]:
        return puzzler_for(self.start.game_name)

    def _prover(self, budget: int) -> Prover:
        return Prover(self._puzzler, self.seat, budget, adapting=True)

    def _worst_of(self, actions: list[int], thinking: bool) -> "Attempt":
        ways = self._ways(actions)
        first, *second = islice(ways, 2 if thinking else 1)
        refutation = self._refutation(chain([first], second, ways)) if second else None
        action, before, _ = refutation or first
        state, events = before.clone(), list[Event]()
        state.apply(action, events)
        step = Played(before.player, action, events)
        return replace(self, state=state, steps=(*self.steps, step))

    def _refutation(self, ways: Iterator[_Way]) -> _Way | None:
        """The first after which no sure win is found."""
        prover = self._prover(_CHOOSING_BUDGET)
        for way in ways:
            with suppress(OutOfReachError):
                if prover.can_force(way[2]):
                    continue
            return way
        return None

    def _ways(self, actions: list[int]) -> Iterator[_Way]:
        for action in actions:
            try:
                for before, after in self._puzzler.cases(self.state, action, adapting=True):
                    yield action, before, after
            except OutOfReachError:
                # Play goes on in the present world, and `failure` will not accept a lucky win.
                if self.state.is_legal(action):
                    yield action, self.state, played(self.state, action)


def attempt_at(position: State) -> Attempt:
    return Attempt(position, position)


class Demonstration(NamedTuple):
    world: State
    # The line, with the rivals' answers between its actions.
    actions: list[int]


def demonstration(state: State, line: Line, rng: Rng) -> Demonstration | None:
    """A winning line in one world, which is not won before the line's last action."""
    seat, puzzler = state.player, puzzler_for(state.game_name)
    for tried in range(_WORLDS_TRIED):
        world = state.sample(seat, rng.seed()) if tried else state
        now, actions = world.clone(), []
        for action in line:
            if not now.is_legal(action):
                break
            now.apply(action)
            actions.append(action)
            while now.player != seat and not now.is_over:
                actions.append(next(filter(now.is_legal, puzzler.answers(now, ()))))
                now.apply(actions[-1])
        else:
            return Demonstration(world, actions)
    return None
