"""Whose job gets the next free worker, and how long it may think."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass, field
from enum import IntEnum

# Bots think less once a person's job would be done later than this after it was asked for.
LONGEST_WAIT = 4.0


class Urgency(IntEnum):
    PERSON_WAITS = 0  # A bot's turn at a table with a person, or a hint.
    ERRAND = 1  # A review or an import.
    BOTS_ALONE = 2


@dataclass(order=True)
class Ticket:
    """Tickets are served in this order. Each client has one in each `lap`."""

    urgency: Urgency
    lap: int
    ahead: int
    since: float
    client: str = field(compare=False)
    served: asyncio.Future[None] = field(compare=False)


class BotQueue:
    def __init__(self, workers: int) -> None:
        self.jobs: Counter[str] = Counter()
        self._workers = workers
        self._waiting: list[Ticket] = []
        self._running: list[Ticket] = []
        self._laps = dict.fromkeys(Urgency, 0)

    async def enter(self, client: str, urgency: Urgency) -> Ticket:
        """Wait for a worker, which is held until `leave`."""
        own = [one.lap for one in self._waiting if (one.client, one.urgency) == (client, urgency)]
        lap, served = max([self._laps[urgency], *own]) + 1, asyncio.Future[None]()
        ticket = Ticket(urgency, lap, self.jobs[client], time.monotonic(), client, served)
        self.jobs[client] += 1
        self._waiting.append(ticket)
        self._serve()
        try:
            await asyncio.shield(served)
        except asyncio.CancelledError:
            self.leave(ticket)
            raise
        return ticket

    def leave(self, ticket: Ticket) -> None:
        self._waiting = [one for one in self._waiting if one is not ticket]
        self._running = [one for one in self._running if one is not ticket]
        self.jobs -= Counter([ticket.client])
        self._serve()

    def seconds_for(self, ticket: Ticket) -> float | None:
        """How long a job may take if every person's is to be done in time; None for no limit."""
        line = sorted(one for one in self._waiting if one.urgency is Urgency.PERSON_WAITS)
        now = time.monotonic()
        is_calm = not line and now - ticket.since < LONGEST_WAIT / 8
        if is_calm or ticket.urgency is not Urgency.PERSON_WAITS:
            return None
        return min(
            (one.since + LONGEST_WAIT - now) / (1 + place // self._workers)
            for place, one in enumerate([*self._running, *line])
            if one is ticket or not one.served.done()
        )

    def _serve(self) -> None:
        while self._waiting and len(self._running) < self._workers:
            ticket = min(self._waiting)
            others = sum(one.urgency is not Urgency.PERSON_WAITS for one in self._running)
            # One worker is kept for people, if there is more than one.
            if ticket.urgency is not Urgency.PERSON_WAITS and others >= max(1, self._workers - 1):
                return
            self._waiting = [one for one in self._waiting if one is not ticket]
            self._running.append(ticket)
            self._laps[ticket.urgency] = ticket.lap
            ticket.served.set_result(None)
