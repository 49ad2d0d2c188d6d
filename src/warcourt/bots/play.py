"""Plays a game between bots, showing each only what its seat may know."""

from collections.abc import Iterator, Sequence

from warcourt.bots.base import Bot
from warcourt.core.errors import OptionError
from warcourt.core.events import Event
from warcourt.core.result import Result
from warcourt.core.rng import seeded
from warcourt.core.state import State


def steps(
    state: State, bots: Sequence[Bot], seed: int = 0, *, events: bool = False
) -> Iterator[tuple[int, int, list[Event]]]:
    """Play `state` on, yielding seat, action and (if asked for) events after each decision."""
    if len(bots) != state.players:
        raise OptionError(f"this game needs {state.players} bots, one a seat, not {len(bots)}")
    notices = [getattr(bot, "notice", None) for bot in bots]
    logging = events or any(notices)
    rng = seeded(seed)
    while not state.is_over:
        seat = state.player
        action = bots[seat].choose(state.sample(seat, rng.seed()))
        log: list[Event] = []
        state.apply(action, log if logging else None)
        if log:
            for listener, notice in enumerate(notices):
                if notice is not None:
                    notice([event.heard_by(listener) for event in log])
        yield seat, action, log


def play(state: State, bots: Sequence[Bot], seed: int = 0) -> Result:
    """Play `state` to its end. The worlds that bots see come from `seed`, never the game's own."""
    for _ in steps(state, bots, seed):
        pass
    return state.result()
