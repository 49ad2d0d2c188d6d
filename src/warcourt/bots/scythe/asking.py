"""Checks what a caller hands to Scythe's advice and forecasts."""

from warcourt.core.errors import OptionError
from warcourt.core.state import State
from warcourt.games.scythe.state import ScytheState


def scythe_state(state: State) -> ScytheState:
    if not isinstance(state, ScytheState):
        raise OptionError(f"a Scythe bot cannot play {state.game_name}")
    return state
