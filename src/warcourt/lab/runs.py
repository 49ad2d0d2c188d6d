"""A long run of numbered games that survives an interruption: matches and studies are both runs."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from warcourt.core.events import Json
from warcourt.lab.jobs import Workers

JOURNAL_FORMAT = 1
MAX_GAMES = 10_000_000


class Run(Protocol):
    """Its `repr` must hold every setting, since that tells one run from another."""

    @property
    def game(self) -> str: ...

    @property
    def games(self) -> int: ...

    def code(self) -> Iterable[Path]:
        """The files that the results depend on: once one changes, a run starts afresh."""

    def play(self, index: int) -> Json:
        """The outcome of one game, with its `index`, which alone decides what is played."""


class Watcher(Protocol):
    """Hears of games as they finish, and may end a run early. Its `str` tells of its progress."""

    @property
    def is_over(self) -> bool: ...

    def add(self, outcome: Json) -> None: ...


def watched(outcomes: Iterable[Json], watcher: Watcher | None) -> Iterator[Json]:
    """The outcomes, until the watcher has had enough."""
    if watcher is None:
        yield from outcomes
    elif not watcher.is_over:
        for outcome in outcomes:
            watcher.add(outcome)
            yield outcome
            if watcher.is_over:
                return


class Journal:
    """The finished games of an unfinished run, one line of JSON each, in `folder`."""

    def __init__(self, run: Run, folder: Path) -> None:
        digest = hashlib.sha256(f"{JOURNAL_FORMAT} {run!r}".encode())
        for path in sorted(set(run.code())):
            digest.update(path.read_bytes())
        self.path = folder / f"{run.game}-{digest.hexdigest()[:12]}.jsonl"
        self._run = run

    def read(self) -> dict[int, Json]:
        outcomes = {}
        with suppress(FileNotFoundError), self.path.open("rb") as lines:
            for line in lines:
                # A line that a crash cut short is a game to play again.
                with suppress(ValueError, KeyError, TypeError):
                    outcome = json.loads(line)
                    outcomes[outcome["index"]] = outcome
        return outcomes

    def extend(self, workers: Workers, done: Iterable[int]) -> Iterator[Json]:
        """Play the games that are not `done`, writing each down before it is yielded."""
        skipped = set(done)
        missing = (index for index in range(self._run.games) if index not in skipped)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("a", encoding="utf-8") as file:
            for _, outcome in workers.run(self._run.play, missing):
                # The break comes first, so that a cut line cannot swallow the next one.
                file.write("\n" + json.dumps(outcome))
                file.flush()
                yield outcome

    def discard(self) -> None:
        self.path.unlink(missing_ok=True)
        with suppress(OSError):
            self.path.parent.rmdir()


def play_all(
    run: Run, jobs: int | None, ray: str | None, watcher: Watcher | None = None
) -> list[Json]:
    """The outcomes, in the order in which they finished."""
    with Workers(jobs, ray) as workers:
        played = (outcome for _, outcome in workers.run(run.play, range(run.games)))
        return list(watched(played, watcher))
