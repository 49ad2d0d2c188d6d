"""The most recent positions of self-play, and the targets that they are trained toward."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from warcourt.lab.training.course import Episode
from warcourt.lab.training.model import Rows
from warcourt.lab.training.rounding import Floats


@dataclass(frozen=True)
class Memory:
    """Whole episodes, end to end and the oldest first."""

    rows: Rows
    lengths: NDArray[np.int64]
    results: Floats

    @staticmethod
    def of(episodes: Sequence[Episode], fields: int) -> "Memory":
        played = [episode for episode in episodes if episode.rows]
        rows = np.frombuffer(b"".join(episode.rows for episode in played), np.uint8)
        return Memory(
            rows.reshape(-1, fields),
            np.array([len(episode.rows) // fields for episode in played]),
            np.array([episode.result for episode in played], np.float32),
        )

    def followed_by(self, newer: "Memory", most_rows: int) -> "Memory":
        lengths = np.concatenate([self.lengths, newer.lengths])
        kept = max(1, int((np.cumsum(lengths[::-1]) <= most_rows).sum()))
        return Memory(
            np.concatenate([self.rows, newer.rows])[-lengths[-kept:].sum() :],
            lengths[-kept:],
            np.concatenate([self.results, newer.results])[-kept:],
        )

    def some(self, episodes: int, random: np.random.Generator) -> "Memory":
        picked = random.choice(len(self.lengths), min(episodes, len(self.lengths)), replace=False)
        ends = np.cumsum(self.lengths)
        rows = [self.rows[ends[index] - self.lengths[index] : ends[index]] for index in picked]
        return Memory(np.concatenate(rows), self.lengths[picked], self.results[picked])

    def targets(self, predictions: Floats, trace: float) -> Floats:
        """TD(λ) returns: `trace` of the next row's target, and the rest of its prediction."""
        targets = np.empty_like(predictions)
        lasts = np.cumsum(self.lengths) - 1
        targets[lasts] = self.results
        for back in range(1, int(self.lengths.max())):
            at = lasts[self.lengths > back] - back
            targets[at] = trace * targets[at + 1] + (1 - trace) * predictions[at + 1]
        return targets
