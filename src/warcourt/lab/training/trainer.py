"""Generations of self-play and learning, each written down so that a run can be resumed."""

import json
import zlib
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from math import sqrt
from pathlib import Path
from statistics import fmean
from zipfile import BadZipFile

import numpy as np

from warcourt.core.errors import OptionError, WarcourtError, quoted
from warcourt.core.events import Json
from warcourt.lab.jobs import Workers
from warcourt.lab.seeds import derive
from warcourt.lab.training.course import Harvest, Lesson, course_for, play_lesson
from warcourt.lab.training.memory import Memory
from warcourt.lab.training.model import Model, Prior
from warcourt.lab.training.rounding import FloatNetwork, rounded, unrounded

# A checkpoint holds results, so this also rises when a course changes what a result is worth.
CHECKPOINT_FORMAT = 4
MAX_GENERATIONS = 100_000
MAX_GAMES = 100_000
_GAMES_A_LESSON = 50
# A first generation without weights needs no search, so it affords this many times the games.
_OPENING_SHARE = 8
_BATCH = 512
_NO_START = "no weights"
# The memory holds this share of all the rows so far, up to a limit.
_MEMORY_SHARE = 0.6
_MOST_ROWS = 1_500_000


@dataclass(frozen=True)
class Pace:
    trace: float
    # Each generation learns from this many rows for each new one.
    replays: int
    # The size of a step at the start, once the memory has filled, and at the end.
    rates: tuple[float, float, float]

    def rate(self, progress: float) -> float:
        return float(np.interp(progress, (0.0, 0.25, 1.0), self.rates))


_FROM_NOTHING = Pace(0.7, 6, (2e-3, 1.55e-3, 2e-4))
# The games behind good weights are gone, so large steps must wait for new ones.
_GOING_ON = Pace(0.5, 6, (1.4e-4, 3e-4, 3e-5))


@dataclass(frozen=True)
class Settings:
    game: str
    generations: int
    games: int
    seed: int

    def __post_init__(self) -> None:
        for name, most in (("generations", MAX_GENERATIONS), ("games", MAX_GAMES)):
            if not 1 <= (value := getattr(self, name)) <= most:
                raise OptionError(f"{name} is a number from 1 to {most:,}, not {quoted(value)}")


def _origin(start: bytes | None) -> str:
    return _NO_START if start is None else f"weights {zlib.crc32(start):08x}"


class Trainer:
    """A run that is stopped and resumed gives the same weights as one that is not."""

    def __init__(
        self, settings: Settings, folder: Path, *, fresh: bool = False, start: bytes | None = None
    ) -> None:
        """`start` is a weights file to go on from."""
        self._settings = settings
        course = course_for(settings.game)
        self._playing_layout = course.layout()
        self._layout = [*self._playing_layout, *getattr(course, "hindsight", ())]
        self._prior: Prior = getattr(course, "prior", tuple)()
        seed = derive(settings.seed, "weights")
        self._model = Model(self._layout, course.widths, course.logistic, seed, self._prior)
        self._start: FloatNetwork | None = None
        self._origin = _origin(start)
        if start is not None:
            self._start = unrounded(start, self._layout)
            self._model.adopt(self._start)
        self._games_seen = self._start.games if self._start else 0
        self._memory: Memory | None = None
        self._rows_seen = self._start.rows if self._start else 0
        self.generation = 0
        self.checkpoint = folder / f"{settings.game}-training.npz"
        self.weights = folder / f"{settings.game}-value.bin"
        if self.checkpoint.exists() and not fresh:
            self._resume()

    def run(self, workers: Workers) -> Iterator[Json]:
        """Yield each generation's figures once its checkpoint and weights are on disk."""
        while self.generation < self._settings.generations:
            harvests = workers.map(play_lesson, self._lessons())
            error = self._learn(harvests)
            games = [figures for harvest in harvests for figures in harvest.figures]
            self.generation += 1
            self._games_seen += len(games)
            self._save()
            means = {name: fmean(figures[name] for figures in games) for name in games[0]}
            yield {"generation": self.generation, "games": len(games), "error": error, **means}

    def _progress(self) -> float:
        return self.generation / self._settings.generations

    def _export(self) -> bytes:
        network = replace(self._model.network(), games=self._games_seen, rows=self._rows_seen)
        return rounded(network.up_to(len(self._playing_layout)), self._playing_layout)

    def _lessons(self) -> list[Lesson]:
        settings = self._settings
        weights = self._export() if self._games_seen or self._prior else None
        games = settings.games * (1 if weights else _OPENING_SHARE)
        seeds = [derive(settings.seed, "training", self.generation, game) for game in range(games)]
        return [
            Lesson(settings.game, seeds[start : start + _GAMES_A_LESSON], weights, self._progress())
            for start in range(0, games, _GAMES_A_LESSON)
        ]

    def _learn(self, harvests: list[Harvest]) -> float:
        episodes = [episode for harvest in harvests for episode in harvest.episodes]
        new = Memory.of(episodes, len(self._layout))
        random = np.random.default_rng(derive(self._settings.seed, "batches", self.generation))
        self._rows_seen += len(new.rows)
        if self._memory is None:
            self._memory = new
            self._model.centre_on(new.rows[:: len(new.rows) // 2000 + 1])
            if self._start:
                self._model.adopt(self._start)
        else:
            room = min(_MOST_ROWS, max(3 * len(new.rows), int(_MEMORY_SHARE * self._rows_seen)))
            self._memory = self._memory.followed_by(new, room)
        pace = _GOING_ON if self._start else _FROM_NOTHING
        rate = pace.rate(self._progress())
        evidence = int(_MEMORY_SHARE * self._rows_seen)
        errors = []
        # The newest games first, then a few older ones at a time, with targets made afresh.
        for replay in range(
            min(pace.replays, self.generation + 1) if self._start else pace.replays
        ):
            some = self._memory.some(len(new.lengths), random) if replay else new
            levels, predictions = self._model.appraise(some.rows)
            targets = some.targets(predictions, pace.trace)
            trust = self._model.trust(levels, predictions, targets)
            order = random.permutation(len(some.rows))
            for batch in np.array_split(order, len(order) // _BATCH + 1):
                lesson = some.rows[batch], targets[batch], trust[batch]
                error = self._model.learn(*lesson, rate, evidence)
                errors += [] if replay else [error]
        return sqrt(fmean(errors))

    def _identity(self) -> Json:
        """All that a resumed run must share with the first. It may be given more generations."""
        settings = asdict(self._settings)
        del settings["generations"]
        sizes = [(name, len(values), ordered) for name, values, ordered in self._layout]
        layout = derive(0, repr(sizes))
        return {"format": CHECKPOINT_FORMAT, **settings, "features": layout, "start": self._origin}

    def _save(self) -> None:
        assert self._memory is not None
        self.checkpoint.parent.mkdir(parents=True, exist_ok=True)
        weights = self._export()
        seen = {"games": self._games_seen, "rows": self._rows_seen, "wrote": _origin(weights)}
        notes = {"run": self._identity(), "generation": self.generation, **seen}
        draft = self.checkpoint.with_suffix(".part")
        draft.write_bytes(weights)
        draft.replace(self.weights)
        arrays = {"notes": json.dumps(notes), **vars(self._memory), **self._model.arrays}
        with draft.open("wb") as file:
            np.savez(file, **arrays)
        draft.replace(self.checkpoint)

    def _resume(self) -> None:
        advice = (
            f"`warcourt train {self._settings.game} --fresh` starts again, "
            "and --out names another folder"
        )
        try:
            with self.checkpoint.open("rb") as file, np.load(file) as saved:
                notes = json.loads(str(saved["notes"]))
                # A run that went on from the file in its own folder has since written over it.
                if notes["run"]["start"] != _NO_START and self._origin == notes.get("wrote"):
                    self._origin = notes["run"]["start"]
                for name, value in self._identity().items():
                    if (stored := notes["run"][name]) != value:
                        differs = f"differs in its {name}, which is {stored} and not {value}"
                        raise WarcourtError(f"{self.checkpoint} {differs}: {advice}")
                self._model.arrays = {name: saved[name] for name in self._model.arrays}
                self._memory = Memory(saved["rows"], saved["lengths"], saved["results"])
        except WarcourtError:
            raise
        except (BadZipFile, EOFError, KeyError, TypeError, ValueError):
            raise WarcourtError(f"{self.checkpoint} is damaged: {advice}") from None
        self.generation = notes["generation"]
        self._games_seen, self._rows_seen = notes["games"], notes["rows"]
