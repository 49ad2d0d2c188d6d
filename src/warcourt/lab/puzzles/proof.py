"""Proves that a turn wins, by playing it through every answer and every hidden card."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import chain

from warcourt.core.state import State
from warcourt.lab.puzzles.puzzler import Line, OutOfReachError, Puzzler, has_won

MOST_PREPARATIONS = 3


class Prover:
    """Works for one seat's turn, and raises `OutOfReachError` after `budget` steps.

    Each state stands for all the worlds that share its view. They part only when a step reads a
    secret, and the puzzler then lists the cases.
    """

    def __init__(
        self, puzzler: Puzzler[State], seat: int, budget: int, *, adapting: bool = False
    ) -> None:
        self._puzzler = puzzler
        self._seat = seat
        self._budget = budget
        self._adapting = adapting
        # By key: with how many preparations a search has failed.
        self._failed: dict[Hashable, int] = {}

    def proves(self, state: State, line: Line) -> bool:
        """Whether these very actions win, whatever happens between them."""
        if self._is_finished(state):
            return self._has_won(state)
        if not line or not state.is_legal(line[0]):
            return False
        rest = line[1:]
        return all(self.proves(each, rest) for each in self._outcomes(state, line[0], rest))

    def vindicates(self, state: State, line: Line) -> bool:
        """Whether a line wins or, wherever things turn out otherwise, can be changed to win."""
        if self._is_finished(state):
            return self._has_won(state)
        if not line or not state.is_legal(line[0]):
            return False
        rest = line[1:]
        outcomes = list(self._outcomes(state, line[0], rest))
        return all(
            self.vindicates(each, rest) or (len(outcomes) > 1 and self.can_force(each))
            for each in outcomes
        )

    def can_force(self, state: State) -> bool:
        """Whether a search finds a sure win for a solver who reacts to what is shown."""
        return all(
            any(self._forces(each, depth) for depth in self._depths(each))
            for each in self._settled(state, ())
        )

    def find_line(self, state: State, opening: Line) -> Line | None:
        """One line that begins so and wins in every case, with as few preparations as can be."""
        states = self._advanced([state], opening)
        if not states:
            return None if states is None else opening
        for depth in self._depths(states[0]):
            line = self._find(states, depth)
            if line is not None:
                return opening + line
        return None

    def _has_won(self, state: State) -> bool:
        return has_won(state, self._seat)

    def _is_finished(self, state: State) -> bool:
        return self._puzzler.is_finished(state, self._seat)

    def _outcomes(self, state: State, action: int, rest: Line) -> Iterator[State]:
        """All that can come of an action, up to the solver's next decision."""
        for _, after in self._puzzler.cases(state, action, adapting=self._adapting):
            self._budget -= 1
            if self._budget < 0:
                raise OutOfReachError
            yield from self._settled(after, rest)

    def _settled(self, state: State, rest: Line) -> Iterator[State]:
        if state.player == self._seat or self._is_finished(state):
            yield state
        else:
            for answer in self._answers(state, rest):
                yield from self._outcomes(state, answer, rest)

    def _answers(self, state: State, rest: Line) -> list[int]:
        """One who adapts need not fear an answer that hinders only this line, if another wins."""
        answers = self._puzzler.answers(state, rest)
        if self._adapting and rest:
            fewer = self._puzzler.answers(state, ())
            if len(fewer) < len(answers) and self.can_force(state):
                return fewer
        return answers

    def _advanced(self, states: Sequence[State], plan: Line) -> list[State] | None:
        """The states after a plan that are not yet won, or None if it can fail."""
        going = list(states)
        for index, action in enumerate(plan):
            before, going = going, []
            for state in before:
                if not state.is_legal(action):
                    return None
                for outcome in self._outcomes(state, action, plan[index + 1 :]):
                    if not self._is_finished(outcome):
                        going.append(outcome)
                    elif not self._has_won(outcome):
                        return None
        return going

    def _depths(self, state: State) -> range:
        can_prepare = not self._is_finished(state) and any(self._puzzler.preparations(state))
        return range(MOST_PREPARATIONS + 1 if can_prepare else 1)

    def _tries(
        self, states: Sequence[State], depth: int
    ) -> Iterator[tuple[Line, list[State], int]]:
        """Each plan that does not fail at once, with its states and the preparations left.

        A caller that uses them all up has found no win, which is remembered.
        """
        keys = [self._puzzler.key(state) for state in states]
        key = None if keys[0] is None else frozenset(keys)
        if key is not None and self._failed.get(key, -1) >= depth:
            return
        preparations = self._puzzler.preparations(states[0]) if depth else ()
        for plan, left in chain(
            ((plan, 0) for plan in self._puzzler.plans(states[0])),
            ((plan, depth - 1) for plan in preparations),
        ):
            going = self._advanced(states, plan)
            if going is not None:
                yield plan, going, left
        self._failed[key] = depth

    def _forces(self, state: State, depth: int) -> bool:
        if self._is_finished(state):
            return self._has_won(state)
        return any(
            all(self._forces(each, left) for each in going)
            for _, going, left in self._tries([state], depth)
        )

    def _find(self, states: Sequence[State], depth: int) -> Line | None:
        for plan, going, left in self._tries(states, depth):
            rest = self._find(going, left) if going else ()
            if rest is not None:
                return plan + rest
        return None
