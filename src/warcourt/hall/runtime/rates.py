"""How often one client may ask for each kind of thing. Each process counts for itself."""

import math
import time

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from warcourt.hall.wire.errors import TooManyError

RATES = {
    "requests": parse("1000 per 10 seconds"),
    "tables": parse("300 per hour"),
    "sign-ins": parse("30 per minute"),
    "sign-ins to one account": parse("10 per minute"),
    "sign-ins to one account from anywhere": parse("50 per minute"),
    "sign-ups": parse("60 per hour"),
    "renames": parse("10 per day"),
    "password resets": parse("10 per hour"),
    "reports": parse("30 per hour"),
    "messages": parse("10 per 10 seconds"),
    "confirmation mails": parse("5 per hour"),
    "trial notices": parse("10 per hour"),
    "drafts": parse("600 per minute"),
    "hints": parse("60 per minute"),
    "analyses": parse("240 per minute"),
    "saves of a study": parse("30 per minute"),
    "puzzle moves": parse("300 per minute"),
    "reviews and records": parse("30 per minute"),
}


class Rates:
    def __init__(self, enabled: bool) -> None:
        self.enabled = enabled
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def check(self, kind: str, who: str) -> None:
        rate = RATES[kind]
        if self.enabled and not self._limiter.test(rate, kind, who):
            reset_at = self._limiter.get_window_stats(rate, kind, who).reset_time
            wait = max(1, math.ceil(reset_at - time.time()))
            message = f"too many {kind}: the limit is {rate}; try again in {wait} s"
            raise TooManyError("rate_limited", message, wait)

    def has_counted(self, kind: str, who: str) -> bool:
        rate = RATES[kind]
        return self._limiter.get_window_stats(rate, kind, who).remaining < rate.amount

    def count(self, kind: str, who: str) -> None:
        if self.enabled:
            self._limiter.hit(RATES[kind], kind, who)

    def spend(self, kind: str, who: str) -> None:
        self.check(kind, who)
        self.count(kind, who)
