"""What the trainer needs to know of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Protocol

from warcourt.bots.base import Bot
from warcourt.bots.network import Field
from warcourt.core.errors import OptionError, quoted
from warcourt.lab.training import courses

_LARGEST_WEIGHTS = 16 << 20


@dataclass(frozen=True)
class Episode:
    """One seat's game: its rows in order, end to end, and the result for each head."""

    rows: bytes
    result: Sequence[float]


@dataclass(frozen=True)
class Lesson:
    """Some games to play. A course with no prior has no weights for its first generation."""

    game: str
    seeds: Sequence[int]
    weights: bytes | None
    # How far the training has come, from 0 to 1.
    progress: float


@dataclass(frozen=True)
class Harvest:
    episodes: list[Episode]
    # For each game, some figures whose means show how the training goes.
    figures: list[dict[str, float]]


class Course(Protocol):
    """A course may also define `prior()`, the first guesses that self-play starts from.

    And `hindsight`: fields that end each row and that only training knows, such as a handicap,
    so that the position is not blamed for it. The bots play as if each had its first value.
    """

    # For each head, whether it gives the log-odds of a result from 0 to 1, or the result itself.
    logistic: Sequence[bool]
    # The units of the two layers, each a multiple of `kernel.BLOCK`.
    widths: Sequence[int]
    # The size of a run, unless another is asked for.
    generations: int
    games: int

    def layout(self) -> list[Field]: ...

    def shipped(self) -> bytes:
        """The weights file that the game's bots use."""

    def play(self, lesson: Lesson) -> Harvest: ...

    def expert(self, weights: bytes, seed: int, effort: float) -> Bot:
        """The game's `expert`, with these weights in place of its own."""


def course_for(game: str) -> Course:
    names = [module.name for module in iter_modules(courses.__path__)]
    if game not in names:
        raise OptionError(f"{quoted(game)} has no network to train: {', '.join(names)} has")
    course: Course = import_module(f"{courses.__name__}.{game}").COURSE
    return course


def read_weights(file: Path) -> bytes:
    if not file.is_file():
        raise OptionError(f"there is no weights file {quoted(str(file))}")
    with file.open("rb") as opened:
        data = opened.read(_LARGEST_WEIGHTS + 1)
    if len(data) > _LARGEST_WEIGHTS:
        raise OptionError(f"{quoted(str(file))} is not a weights file: it is over 16 MiB")
    return data


def play_lesson(lesson: Lesson) -> Harvest:
    return course_for(lesson.game).play(lesson)
