"""A sequential test, which stops a match once the deals so far tell two hypotheses apart."""

from dataclasses import dataclass

from warcourt.core.errors import OptionError, quoted
from warcourt.core.events import Json
from warcourt.lab.arena.deals import has_forfeited, margin_of, wins_of
from warcourt.lab.arena.evidence import DECISIVE, Evidence, MarginEvidence, ShareEvidence

_USUAL_GAIN = 0.05
_NARROWEST_GAP = 1e-6
_RANGES = {"wins": (0, 1), "margin": (-(10**6), 10**6)}


@dataclass(frozen=True)
class Sprt:
    """Does the first bot's win rate, or with `on="margin"` its margin, stand at `high` or `low`?

    `low` is by default even play. For wins, `high` is by default 0.05 above it.
    """

    on: str = "wins"
    low: float | None = None
    high: float | None = None

    def evidence(self, fair_share: float) -> Evidence:
        if self.on not in _RANGES:
            raise OptionError(f"a sequential test is on wins or margin, not {quoted(self.on)}")
        if self.on == "margin" and self.high is None:
            raise OptionError("a test on margin needs a high bound, in the game's own points")
        even = fair_share if self.on == "wins" else 0.0
        low = even if self.low is None else self.low
        high = low + _USUAL_GAIN if self.high is None else self.high
        least, most = _RANGES[self.on]
        if not (least < low and low + _NARROWEST_GAP <= high < most):
            raise OptionError(
                f"a test on {self.on} takes a low bound and a higher one, between {least:,} and "
                f"{most:,}: not {quoted(low)} and {quoted(high)}"
            )
        return (ShareEvidence if self.on == "wins" else MarginEvidence)(low, high)


class Trial:
    """A test under way. It takes deals in their order, whichever games finish first.

    Otherwise short games would count sooner, and the verdict would depend on the workers.
    """

    def __init__(self, test: Sprt, bot: str, fair_share: float, rotations: int) -> None:
        self._on, self._bot, self._rotations = test.on, bot, rotations
        self._evidence = test.evidence(fair_share)
        self._waiting: dict[int, Json] = {}
        # A forfeit leaves the scores as they stood, so a bot that crashes at once has an even
        # margin. A test on margin fails it instead.
        self._is_forfeited = False

    @property
    def verdict(self) -> str | None:
        return "fail" if self._is_forfeited else self._evidence.verdict

    @property
    def is_over(self) -> bool:
        return self.verdict is not None

    @property
    def games(self) -> int:
        """How many games it has counted, from the first."""
        return self._evidence.count * self._rotations

    def add(self, outcome: Json) -> None:
        self._waiting[outcome["index"]] = outcome
        while not self.is_over:
            indexes = range(self.games, self.games + self._rotations)
            if not all(index in self._waiting for index in indexes):
                return
            deal = [self._waiting.pop(index) for index in indexes]
            sample = (wins_of if self._on == "wins" else margin_of)(self._bot, deal)
            assert sample is not None
            self._evidence.add(sample)
            self._is_forfeited = self._on == "margin" and has_forfeited(self._bot, deal)

    def __str__(self) -> str:
        return f"log-likelihood ratio {self._evidence.log_ratio:+.2f} of +/-{DECISIVE:.2f}"

    def to_json(self) -> Json:
        return {
            "bot": self._bot,
            "on": self._on,
            "low": round(self._evidence.low, 6),
            "high": round(self._evidence.high, 6),
            "deals": self._evidence.count,
            "llr": round(self._evidence.log_ratio, 3),
            "decisive_llr": round(DECISIVE, 3),
            "verdict": self.verdict,
            "failed_by_forfeit": self._is_forfeited,
        }
