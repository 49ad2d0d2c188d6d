"""A game clock as a value: the time is always passed in."""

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

    @classmethod
    def full(cls, control: TimeControl, seats: int) -> "Clock":
        seconds = control["seconds"]
        return cls(control["kind"], seconds, control["increment"], (seconds,) * seats)

    @property
    def control(self) -> TimeControl:
        return {"kind": self.kind, "seconds": self.seconds, "increment": self.increment}

    @property
    def deadline(self) -> float | None:
        return None if self.running is None else self.since + self.remaining[self.running]

    def left(self, now: float) -> tuple[float, ...]:
        spent = max(0.0, now - self.since)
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

    def shown(self, now: float) -> ClockInfo:
        remaining = [round(seconds, 3) for seconds in self.left(now)]
        return {**self.control, "remaining": remaining, "running": self.running}
