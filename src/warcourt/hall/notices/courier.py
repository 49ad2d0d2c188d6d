"""Sends what waits to be sent, and tries again. Of all the processes, one does this at a time."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from warcourt.hall.notices.sorting import Sorter
from warcourt.hall.runtime.background import Tasks
from warcourt.hall.tables.ledger import Ledger
from warcourt.post import mail, push, webhook
from warcourt.post.errors import GoneError, RefusedError, TryAgainError
from warcourt.post.settings import PostSettings
from warcourt.post.web import Web
from warcourt.store.database import RaceLostError
from warcourt.store.notices import outbox, people
from warcourt.store.notices.outbox import Delivery

# After each failure. The last is repeated until the delivery expires.
RETRY_SECONDS = (5, 30, 120, 600, 1800)
# Each channel has a lane of its own, so that a mail server which hangs holds up no push.
_AT_ONCE = {"push": 16, "mail": 2, "webhook": 1}

log = logging.getLogger(__name__)


class Courier:
    def __init__(self, ledger: Ledger, settings: PostSettings, tasks: Tasks) -> None:
        self.is_on_duty = False
        self._database = ledger.database
        self._heartbeat = ledger.heartbeat
        self._settings = settings
        self._tasks = tasks
        self._sorter = Sorter(ledger, settings)
        self._web = Web()
        self._lanes: dict[str, asyncio.Task[None]] = {}

    @property
    def round_seconds(self) -> float:
        return min(1.0, max(0.1, self._settings.gather_seconds))

    async def make_round(self) -> None:
        if not await self._take_duty():
            return
        with suppress(RaceLostError):
            await self._sorter.sort()
        for channel in await self._database.read(outbox.channels_due, self._now()):
            if channel not in self._lanes or self._lanes[channel].done():
                self._lanes[channel] = self._tasks.start(self._empty_lane(channel))

    async def idle(self) -> None:
        await asyncio.gather(*self._lanes.values())

    async def close(self) -> None:
        await self._web.close()

    def _now(self) -> float:
        return self._heartbeat.now().service

    async def _take_duty(self) -> bool:
        process = self._heartbeat.process
        if (holder := await self._database.read(outbox.courier)) is None:
            with suppress(RaceLostError):
                await self._database.write_when_possible(partial(outbox.volunteer, process=process))
            holder = await self._database.read(outbox.courier)
        if holder == process and not self.is_on_duty:
            await self._sorter.book_missing_warnings()
        self.is_on_duty = holder == process
        return self.is_on_duty

    async def _empty_lane(self, channel: str) -> None:
        while self.is_on_duty:
            due = await self._database.read(outbox.due, self._now(), channel, _AT_ONCE[channel])
            if not due:
                return
            # None may still be under way when the lane is next started.
            for outcome in await asyncio.gather(*map(self._deliver, due), return_exceptions=True):
                if isinstance(outcome, BaseException) and not isinstance(outcome, RaceLostError):
                    raise outcome

    async def _deliver(self, delivery: Delivery) -> None:
        """It is struck off only once taken, so a kill may repeat it but cannot lose it."""
        write, now = self._database.write_when_possible, self._now()
        details = {"channel": delivery.channel, "attempt": delivery.attempts + 1}
        try:
            if now > delivery.expires_at:
                raise RefusedError("it has expired")
            again_at = now + RETRY_SECONDS[min(delivery.attempts, len(RETRY_SECONDS) - 1)]
            await write(partial(outbox.attempt, delivery=delivery, again_at=again_at))
            await self._send(delivery)
        except TryAgainError as error:
            log.warning("a notice will be sent again", extra={**details, "cause": str(error)})
            until = self._now() + max(again_at - now, error.wait or 0)
            await write(partial(outbox.put_off, delivery=delivery.id, until=until))
            return
        except RefusedError as error:
            if isinstance(error, GoneError) and delivery.channel == "push" and delivery.user_id:
                gone = partial(people.remove_device, user=delivery.user_id, device=delivery.target)
                await write(gone)
            else:
                log.warning("a notice was not delivered", extra={**details, "cause": str(error)})
        await write(partial(outbox.finish, delivery=delivery.id))

    async def _send(self, delivery: Delivery) -> None:
        if delivery.channel == "mail":
            await mail.send(self._settings, delivery.target, delivery.content, delivery.id)
        elif delivery.channel == "webhook":
            await webhook.send(self._web, self._settings, delivery.content)
        else:
            await self._push(delivery)

    async def _push(self, delivery: Delivery) -> None:
        devices = (await self._database.read(people.reach, delivery.user_id or "")).devices
        device = next((one for one in devices if one.id == delivery.target), None)
        if device is None or (keys := await self._database.read(people.keys)) is None:
            raise GoneError("the device has signed out")
        to = push.Subscription(device.endpoint, device.p256dh, device.auth)
        lasts = delivery.expires_at - self._now()
        await push.send(self._web, self._settings, push.Keys(*keys), to, delivery.content, lasts)
