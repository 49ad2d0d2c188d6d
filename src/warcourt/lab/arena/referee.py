"""Plays one game between bots that cannot be trusted to behave."""

import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import ExitStack, redirect_stdout
from operator import index
from time import process_time
from typing import TypeVar

from warcourt.bots.base import Bot, RandomBot
from warcourt.bots.rollout import shares
from warcourt.core.errors import quoted
from warcourt.core.events import Event, Json
from warcourt.core.rng import seeded
from warcourt.core.state import State
from warcourt.lab.arena.entrants import Factory
from warcourt.lab.arena.program import FoulError, Program

# A bot that calls `sys.exit` has raised, like any other.
_FAULTS = (Exception, SystemExit)
_Given = TypeVar("_Given")
_Answer = TypeVar("_Answer")


class Referee:
    """A bot that raises or answers illegally forfeits; if the game goes on, `random` sits in."""

    def __init__(self, state: State, factories: Sequence[Factory], seed: int) -> None:
        self._state = state
        self._factories = factories
        self._rng = seeded(seed)
        self._bots: list[Bot] = [RandomBot(self._rng.seed()) for _ in factories]
        self._stand_ins = list(self._bots)
        self._seconds = [0.0] * state.players
        self._fouls: list[Json] = []
        # An action, or the seat and reason of a forfeit.
        self.moves: list[int | tuple[int, str]] = []

    def play(self) -> Json:
        # What bots print must not end up in a report that is being piped somewhere.
        with redirect_stdout(sys.stderr), ExitStack() as leaving:
            for seat, factory in enumerate(self._factories):
                leaving.callback(self._dismiss, seat)
                try:
                    self._bots[seat] = factory(self._rng.seed())
                except _FAULTS as fault:
                    self._blame(seat, fault)
            while not self._state.is_over:
                self._decide(self._state.player)
        result = self._state.result()
        return {
            **result.to_json(),
            "shares": shares(result),
            "rounds": self._state.round,
            "decisions": len(self.moves) - len(self._fouls),
            "seconds": self._seconds,
            "forfeits": self._fouls,
        }

    def _decide(self, seat: int) -> None:
        world = self._state.sample(seat, self._rng.seed())
        try:
            answer = self._timed(seat, self._bots[seat].choose, world)
        except _FAULTS as fault:
            self._blame(seat, fault)
            return
        if problem := self._objection(answer):
            self._foul(seat, "illegal", f"answered {quoted(answer)}: {problem}")
            return
        listeners = [
            (listener, bot.notice)
            for listener, bot in enumerate(self._bots)
            if hasattr(bot, "notice")
        ]
        log: list[Event] = []
        self._state.apply(answer, log if listeners else None)
        self.moves.append(index(answer))
        for listener, notice in listeners if log else ():
            try:
                self._timed(listener, notice, [event.heard_by(listener) for event in log])
            except _FAULTS as fault:
                self._blame(listener, fault)

    def _timed(self, seat: int, method: Callable[[_Given], _Answer], given: _Given) -> _Answer:
        started = process_time()
        try:
            return method(given)
        finally:
            self._seconds[seat] += process_time() - started

    def _blame(self, seat: int, fault: BaseException) -> None:
        if isinstance(fault, FoulError):
            self._foul(seat, fault.reason, str(fault))
        else:
            self._foul(seat, "error", traceback.format_exc())

    def _objection(self, answer: int) -> str | None:
        try:
            action = index(answer)
        except TypeError:
            return "an action is an integer"
        return (
            None if action in self._state.legal_actions() else self._state.explain(action)["reason"]
        )

    def _foul(self, seat: int, reason: str, detail: str) -> None:
        self._dismiss(seat)
        if not self._state.is_over:
            self._state.forfeit(seat, reason)
            self.moves.append((seat, reason))
            self._fouls.append({"seat": seat, "reason": reason, "detail": detail})

    def _dismiss(self, seat: int) -> None:
        bot, self._bots[seat] = self._bots[seat], self._stand_ins[seat]
        if isinstance(bot, Program):
            self._seconds[seat] = bot.close()
