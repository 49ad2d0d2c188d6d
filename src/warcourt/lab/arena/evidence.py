"""Generalised sequential probability ratio tests: is the mean of some samples `high` or `low`?"""

from abc import ABC, abstractmethod
from collections import Counter
from math import log, log1p

# Of passing at a mean of `low`, and of failing at a mean of `high`.
ERROR_RATE = 0.05
DECISIVE = log((1 - ERROR_RATE) / ERROR_RATE)
_HALVINGS = 16


class Evidence(ABC):
    def __init__(self, low: float, high: float) -> None:
        self.low, self.high = low, high
        self.count = 0
        # How much likelier the samples are under `high` than under `low`, as a logarithm.
        self.log_ratio = 0.0

    def add(self, sample: float) -> None:
        self.count += 1
        self.log_ratio = self._weigh(sample)

    @property
    def verdict(self) -> str | None:
        if abs(self.log_ratio) < DECISIVE:
            return None
        return "pass" if self.log_ratio > 0 else "fail"

    @abstractmethod
    def _weigh(self, sample: float) -> float:
        """The log ratio once this sample is counted."""


class ShareEvidence(Evidence):
    """For samples from 0 to 1. Each mean is given the likeliest distribution that has it.

    A normal curve would not do: between like bots nearly every deal is split.

    >>> evidence = ShareEvidence(0.5, 0.55)
    >>> while evidence.verdict is None:
    ...     evidence.add(1.0)
    >>> evidence.verdict, evidence.count
    ('pass', 31)
    """

    def __init__(self, low: float, high: float) -> None:
        super().__init__(low, high)
        self._seen: Counter[float] = Counter()

    def _weigh(self, sample: float) -> float:
        self._seen[round(sample, 9)] += 1
        return self._misfit(self.low) - self._misfit(self.high)

    def _misfit(self, mean: float) -> float:
        """The log-likelihood lost by tilting the frequencies seen until they have this mean."""
        gaps = [(sample - mean, times) for sample, times in self._seen.items()]
        least, most = -1 / (1 - mean), 1 / mean
        for _ in range(_HALVINGS):
            tilt = (least + most) / 2
            if sum([times * gap / (1 + tilt * gap) for gap, times in gaps]) > 0:
                least = tilt
            else:
                most = tilt
        return sum(times * log1p(tilt * gap) for gap, times in gaps)


class MarginEvidence(Evidence):
    """For samples of any size. Each mean is given the likeliest normal curve that has it."""

    def __init__(self, low: float, high: float) -> None:
        super().__init__(low, high)
        # Squared distances from each bound. They start well above zero, so that a few samples
        # that happen to agree are not taken for certainty.
        self._from_low = self._from_high = (10 * (high - low)) ** 2

    def _weigh(self, sample: float) -> float:
        self._from_low += (sample - self.low) ** 2
        self._from_high += (sample - self.high) ** 2
        return self.count / 2 * log(self._from_low / self._from_high)
