"""A game clock as a value: the time is always passed in."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal

from warcourt.hall.wire.answers import ClockInfo, TimeControl


@dataclass(frozen=True)
class Clock:
    """`remaining` was true at `since`; the `running` seat has been spending from then on."""

    kind: Literal["budget", "days"]
    seconds: float
    increment: float
    remaining: tuple[float, ...]
    running: int | None = None
    since: float = 0.0
    # For each seat, until when it is excused. Empty if none has ever been.
    away: tuple[float, ...] = ()

    @classmethod
    def full(cls, control: TimeControl, seats: int) -> "Clock":
        seconds = control["seconds"]
        return cls(control["kind"], seconds, control["increment"], (seconds,) * seats)

    @property
    def control(self) -> TimeControl:
        return {"kind": self.kind, "seconds": self.seconds, "increment": self.increment}

    @property
    def deadline(self) -> float | None:
        if self.running is None:
            return None
        return self._spends_from + self.remaining[self.running]

    @property
    def _spends_from(self) -> float:
        if self.running is None or not self.away:
            return self.since
        return max(self.since, self.away[self.running])

    def away_until(self, seat: int) -> float:
        return self.away[seat] if self.away else 0.0

    def left(self, now: float) -> tuple[float, ...]:
        spent = max(0.0, now - self._spends_from)
        return tuple(
            max(0.0, seconds - spent) if seat == self.running else seconds
            for seat, seconds in enumerate(self.remaining)
        )

    def run(self, seat: int | None, now: float) -> "Clock":
        """Charge whoever was running, and run for `seat`, or for nobody."""
        if seat == self.running:
            return self
        return replace(self, remaining=self.left(now), running=seat, since=now)

    def credit(self, seat: int, now: float) -> "Clock":
        """The seat has finished a turn or an off-turn prompt."""
        left = list(self.left(now))
        left[seat] = self.seconds if self.kind == "days" else left[seat] + self.increment
        return replace(self, remaining=tuple(left), since=now)

    def extend(self, seats: Collection[int], seconds: float, now: float) -> "Clock":
        left = [old + seconds * (seat in seats) for seat, old in enumerate(self.left(now))]
        return replace(self, remaining=tuple(left), since=now)

    def excuse(self, seat: int, until: float, now: float) -> "Clock":
        """That seat's time stands still until then, and runs on by itself."""
        seats = range(len(self.remaining))
        away = tuple(until if one == seat else self.away_until(one) for one in seats)
        return replace(self, remaining=self.left(now), since=now, away=away)

    def shown(self, now: float) -> ClockInfo:
        remaining = [round(seconds, 3) for seconds in self.left(now)]
        is_away = self.running is not None and self.away_until(self.running) > now
        running = None if is_away else self.running
        return {**self.control, "remaining": remaining, "running": running}
