"""The work that runs in the bots' processes. It imports no server library, so they start fast."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Sequence
from itertools import islice

from warcourt.bots.catalogue import bot_kit
from warcourt.bots.kit import Adviser
from warcourt.bots.play import steps
from warcourt.core.events import Json
from warcourt.core.record import unpack_position
from warcourt.core.state import State
from warcourt.games.registry import from_position

_MOST_DECISIONS_A_JOB = 200


def start_worker(in_spare_time: bool = False) -> None:
    """Yield the processor to the server, and never outlive it, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "win32":
        import ctypes

        this_process, below_normal, idle = ctypes.c_void_p(-1), 0x4000, 0x40
        priority = idle if in_spare_time else below_normal
        ctypes.windll.kernel32.SetPriorityClass(this_process, priority)
    else:
        os.nice(19 if in_spare_time else 2)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(0)


def _adviser(state: State) -> Adviser:
    adviser = bot_kit(state.game_name).adviser
    assert adviser is not None
    return adviser


def _state(position: bytes) -> State:
    return from_position(unpack_position(position))


def bot_turn(position: bytes, name: str, seed: int, effort: float) -> list[str]:
    """What a bot plays from here until another seat is asked."""
    state = _state(position)
    seat = state.player
    factories = bot_kit(state.game_name).levels
    bot = factories.get(name, factories["random"])(seed, effort)
    played = []
    for _, action, _ in islice(steps(state, [bot] * state.players, seed), _MOST_DECISIONS_A_JOB):
        played.append(state.action_name(action))
        if state.player != seat:
            break
    return played


def advice(position: bytes, seed: int, effort: float) -> tuple[list[str], Json]:
    """What the strongest bot would do, knowing only what the deciding seat knows, and why."""
    state = _state(position)
    actions, reason = _adviser(state).advise(state.sample(state.player, seed), seed, effort)
    return [state.action_name(action) for action in actions], reason


def judgements(positions: Sequence[bytes]) -> list[tuple[list[float], list[int]]]:
    """Each seat's chance to win, and its score, at each position."""
    states = [_state(position) for position in positions]
    return [(list(_adviser(state).chances(state)), state.scores()) for state in states]
