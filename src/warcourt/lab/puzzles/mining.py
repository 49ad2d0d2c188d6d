"""Mines puzzles from self-play."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from math import ceil

from warcourt.core.events import Json
from warcourt.core.rng import Rng, seeded
from warcourt.core.state import State
from warcourt.lab.puzzles.attempt import Attempt, attempt_at, demonstration
from warcourt.lab.puzzles.proof import Prover
from warcourt.lab.puzzles.puzzler import Line, OutOfReachError, Puzzler, puzzler_for
from warcourt.lab.seeds import derive

DIFFICULTIES = ("easy", "medium", "hard")
PLAUSIBLE_TURNS = 100
_SEARCH_BUDGET = 1_500
_PROOF_BUDGET = 30_000
# No theme and no difficulty may take more than this share of the puzzles mined so far.
_THEME_SHARE = 0.2
_DIFFICULTY_SHARE = 0.45
# In actions of the solution.
_SHORTEST = 5
_SHORTEST_HARD = 10
_LONGEST_DETOUR = 4


def mine(game: str, seed: int) -> Iterator[Json]:
    """Puzzles without end, at most one from each game of self-play."""
    miner = _Miner(puzzler_for(game))
    rngs = (seeded(derive(seed, "puzzles", game, index)) for index in count())
    return filter(None, map(miner.puzzle_of_game, rngs))


def plausible_wins(state: State, rng: Rng, most: float = PLAUSIBLE_TURNS) -> int:
    """How many of `PLAUSIBLE_TURNS` win against the hardest answers. It stops beyond `most`."""
    puzzler = puzzler_for(state.game_name)
    wins = 0
    for _ in range(PLAUSIBLE_TURNS):
        attempt = attempt_at(state)
        while not attempt.is_finished and (plan := puzzler.plausible(attempt.state, rng)):
            attempt = _continued(attempt.after(plan[0], thinking=False), plan[1:])
        wins += attempt.has_won
        if wins > most:
            break
    return wins


class _Miner:
    def __init__(self, puzzler: Puzzler[State]) -> None:
        self.puzzler = puzzler
        self._themes: Counter[str] = Counter()
        self._difficulties: Counter[str] = Counter()

    def puzzle_of_game(self, rng: Rng) -> Json | None:
        puzzles = (self.puzzle_at(state, rng) for state in self.puzzler.candidates(rng))
        return next(filter(None, puzzles), None)

    def puzzle_at(self, state: State, rng: Rng) -> Json | None:
        """The cheapest tests come first."""
        found = self._winning_line(state)
        if found is None or not self._wanted_theme(state, found):
            return None
        easy, medium, hard = (share * PLAUSIBLE_TURNS for share in self.puzzler.winning_shares)
        wins = plausible_wins(state, rng, most=easy)
        if wins > easy:
            return None
        line = self._shortened(state, found)
        is_hard = wins <= hard and len(line) >= _SHORTEST_HARD
        difficulty = "hard" if is_hard else "medium" if wins <= medium else "easy"
        theme = self._wanted_theme(state, line)
        if theme is None or not _has_room(self._difficulties, difficulty, _DIFFICULTY_SHARE):
            return None
        shown = demonstration(state, line, rng)
        if shown is None or not self._proves(shown.world, line):
            return None
        self._themes[theme] += 1
        self._difficulties[difficulty] += 1
        return {
            "theme": theme,
            "difficulty": difficulty,
            "plausible_wins": wins / PLAUSIBLE_TURNS,
            "seat": state.player,
            "solution": [state.action_name(action) for action in line],
            "position": shown.world.to_position(),
        }

    def _winning_line(self, state: State) -> Line | None:
        for opening in self.puzzler.openings(state):
            with suppress(OutOfReachError):
                line = Prover(self.puzzler, state.player, _SEARCH_BUDGET).find_line(state, opening)
                if line is not None:
                    return line
        return None

    def _proves(self, state: State, line: Line) -> bool:
        with suppress(OutOfReachError):
            return Prover(self.puzzler, state.player, _PROOF_BUDGET).proves(state, line)
        return False

    def _wanted_theme(self, state: State, line: Line) -> str | None:
        if len(line) < _SHORTEST:
            return None
        attempt = played_out(state, line)
        theme = self.puzzler.theme(state, attempt.events, attempt.state)
        return theme if theme and _has_room(self._themes, theme, _THEME_SHARE) else None

    def _shortened(self, state: State, line: Line) -> Line:
        for shortcut in _shortcuts(line):
            attempt = played_out(state, shortcut)
            if (
                attempt.has_won
                and len(attempt.line) < len(line)
                and self._proves(state, attempt.line)
            ):
                return self._shortened(state, attempt.line)
        return line


def played_out(state: State, line: Line) -> Attempt:
    """As much of a line as can be played against the answers that look hardest."""
    return _continued(attempt_at(state), line)


def _continued(attempt: Attempt, line: Line) -> Attempt:
    closing = puzzler_for(attempt.start.game_name).closing
    for action in line:
        while not attempt.state.is_legal(action) and attempt.state.is_legal(closing):
            attempt = attempt.after(closing, thinking=False)
        if not attempt.is_finished and attempt.state.is_legal(action):
            attempt = attempt.after(action, thinking=False)
        elif action != closing:
            break
    return attempt


def _has_room(counts: Counter[str], name: str, share: float) -> bool:
    return counts[name] < ceil(share * (counts.total() + 1)) + 1


def _shortcuts(line: Line) -> Iterator[Line]:
    """The line without a run of its actions."""
    for length in range(_LONGEST_DETOUR, 0, -1):
        for first in range(len(line) - length + 1):
            yield line[:first] + line[first + length :]
