"""What a game supplies in order to have puzzles: `PUZZLER`, in `games/` under its name."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Generic, TypeVar

from warcourt.core.errors import OptionError, quoted
from warcourt.core.events import Event
from warcourt.core.rng import Rng
from warcourt.core.state import State

GameState = TypeVar("GameState", bound=State)
# Actions of the solver, without the rivals' answers between them.
Line = tuple[int, ...]


class OutOfReachError(Exception):
    """The cases cannot all be listed, or not within the budget. Nothing is proved then."""


def played(state: GameState, action: int) -> GameState:
    after: GameState = state.clone()  # type: ignore[assignment]
    after.apply(action)
    return after


def has_won(state: State, seat: int) -> bool:
    """A shared victory is not enough."""
    return state.is_over and state.result().winners == [seat]


class Puzzler(ABC, Generic[GameState]):
    """The solver is the active seat. Proofs rest on `answers` and `cases` alone.

    A gap in any other method can only hide a win.
    """

    # All that `theme` and `failure` can answer. The page has a text for each.
    themes: Sequence[str]
    failures: Sequence[str]
    # For easy, medium and hard: the largest share of plausible turns that may win.
    winning_shares: tuple[float, float, float]
    # The action that closes a step early, as a line needs to when part of the step is left out.
    closing: int

    @abstractmethod
    def answers(self, state: GameState, rest: Line) -> list[int]:
        """All that the deciding rival could do in any world, the hardest first.

        It may leave out what cannot matter to `rest`, the solver's line, or to any of `plans`.
        """

    @abstractmethod
    def cases(
        self, state: GameState, action: int, *, adapting: bool
    ) -> Iterator[tuple[GameState, GameState]]:
        """A world before the action and after it, for each way that it can turn out.

        The worlds fit the solver's view, and the hardest comes first. If the solver is `adapting`,
        one case may stand for others that differ only in the names of later actions.
        """

    @abstractmethod
    def plans(self, state: GameState) -> Iterable[Line]:
        """The short runs of actions that are worth trying next."""

    def preparations(self, state: GameState) -> Iterable[Line]:
        """More runs to try, so many that a search takes as few of them as it can."""
        return ()

    def key(self, state: GameState) -> Hashable | None:
        """The same for states that offer the same chances, where it pays to notice that."""
        return None

    def is_finished(self, state: GameState, seat: int) -> bool:
        """Whether the seat's turn has won, or no longer can."""
        return state.is_over or state.active_seat() != seat

    @abstractmethod
    def candidates(self, rng: Rng) -> list[GameState]:
        """Play a game, and give the beginnings of those of its turns that might win."""

    def openings(self, state: GameState) -> Iterable[Line]:
        """Beginnings of a turn, from which a search for a win sets out."""
        return [()]

    @abstractmethod
    def plausible(self, state: GameState, rng: Rng) -> Line:
        """What a player might do next who wastes nothing, but does not look ahead.

        Its first action is legal. It is empty if the player gives up.
        """

    @abstractmethod
    def theme(self, start: GameState, events: Sequence[Event], end: GameState) -> str | None:
        """The idea of a winning turn, or None if it takes none."""

    @abstractmethod
    def failure(self, events: Sequence[Event], end: GameState, seat: int) -> str:
        """A code for why a turn did not win."""


def has_puzzles(game: str) -> bool:
    return game.isidentifier() and find_spec(f"{__package__}.games.{game}") is not None


@cache
def puzzler_for(game: str) -> Puzzler[State]:
    if not has_puzzles(game):
        raise OptionError(f"the game {quoted(game)} has no puzzles")
    puzzler: Puzzler[State] = import_module(f"{__package__}.games.{game}").PUZZLER
    return puzzler
