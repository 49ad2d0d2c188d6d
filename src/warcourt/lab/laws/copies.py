"""Law 3, at one decision: every kind of copy goes on as the original does, and apart from it."""

import copy
import pickle
from collections.abc import Callable, Sequence

from warcourt.core.events import Event, Json
from warcourt.core.game import Game
from warcourt.core.state import State
from warcourt.lab.laws.breach import demand, demand_equal, through_json, upholding
from warcourt.lab.laws.trace import Step


def check_copies(game: Game, state: State, ahead: Sequence[Step]) -> Callable[[State], None]:
    """Play each kind of copy along the steps that the original is known to take next.

    Returns the rest of the check, to be called with the original once it has taken them.
    """
    position = state.to_position()
    views = _views(state)
    ways: dict[str, Callable[[], State]] = {
        "from_position": lambda: game.from_position(through_json(position)),
        "clone": state.clone,
        "pickle": lambda: pickle.loads(pickle.dumps(state)),
        "deepcopy": lambda: copy.deepcopy(state),
    }
    with upholding(3, "storing events"):
        through_json([event.to_json() for step in ahead for event in step.events])
    arrivals: dict[str, Json] = {}
    for way, make in ways.items():
        with upholding(3, way):
            copied = make()
            demand_equal(3, copied.to_position(), position, f"{way} gives another position")
            demand_equal(3, _views(copied), views, f"{way} gives other views")
            _follow(copied, ahead, way)
            arrivals[way] = copied.to_position()
        demand_equal(3, state.to_position(), position, f"playing a {way} changed the original")
    resting = state.clone()

    def on_arrival(original: State) -> None:
        reached = original.to_position()
        for way, arrival in arrivals.items():
            demand_equal(3, arrival, reached, f"a {way} drifted from the original")
        demand_equal(3, resting.to_position(), position, "playing the original changed a clone")

    return on_arrival


def _views(state: State) -> list[Json]:
    return [state.view(seat) for seat in range(state.players)]


def _follow(copied: State, steps: Sequence[Step], way: str) -> None:
    for step in steps:
        demand_equal(3, copied.legal_actions(), step.legal, f"a {way} lists other actions")
        events: list[Event] = []
        blocked = copied.apply(step.action, events)
        demand(3, blocked == step.blocked_undo, f"a {way} disagrees on whether undo is blocked")
        told, known = ([event.to_json() for event in log] for log in (events, step.events))
        demand_equal(3, told, known, f"a {way} tells other events")
