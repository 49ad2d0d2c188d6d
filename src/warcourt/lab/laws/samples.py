"""Laws 4 and 5, at one decision: a sample keeps all that a seat knows, and nothing else."""

from random import Random

from warcourt.core.events import Json
from warcourt.core.game import Game
from warcourt.core.state import State
from warcourt.lab.laws.breach import (
    LawError,
    demand,
    demand_equal,
    differences,
    through_json,
    upholding,
)

# Enough for a secret that takes its rarer value once in ten to show it, but for 1 time in 10**9.
_MOST_SAMPLES = 200


def check_samples(game: Game, state: State, seat: int | None, random: Random) -> None:
    who = "a spectator" if seat is None else f"seat {seat}"
    seed = random.getrandbits(62)
    with upholding(4, f"sampling for {who}"):
        view = state.view(seat)
        demand_equal(4, through_json(view), view, f"the view of {who} is not plain JSON")
        world = state.sample(seat, seed)
        demand_equal(4, world.view(seat), view, f"a sample looks different to {who}")
        demand(4, world.player == state.player, f"a sample for {who} asks another seat")
        if seat == state.player:
            _check_same_decision(state, world)
        if seat is not None:
            size = game.observation_size_for(state.to_position()["options"])
            _check_observation(size, state.observe(seat), world.observe(seat))
    with upholding(5, f"from_view for {who}"):
        position = world.to_position()
        rebuilt = game.from_view(through_json(view), seed).to_position()
        demand_equal(5, position, rebuilt, f"a sample for {who} holds more than its view does")
        _check_secrets_vary(state, seat, position, random)
    with upholding(6, f"storing a sample for {who}"):
        demand_equal(6, dict(game.census(world)), dict(game.census(state)), "a sample miscounts")
        game.from_position(through_json(position))


def _check_same_decision(state: State, world: State) -> None:
    legal = state.legal_actions()
    demand_equal(4, world.legal_actions(), legal, "a sample offers its own seat other actions")
    for action in legal:
        problem = f"a sample explains {state.action_name(action)!r} differently"
        demand_equal(4, world.explain(action), state.explain(action), problem)


def _check_observation(size: int, observed: list[float], in_sample: list[float]) -> None:
    demand(4, len(observed) == size, f"an observation has {len(observed)} entries, not {size}")
    demand(4, 0 <= min(observed) <= max(observed) <= 1, "an observation strays outside 0 to 1")
    demand_equal(4, in_sample, observed, "a sample is observed differently")


def _check_secrets_vary(state: State, seat: int | None, sampled: Json, random: Random) -> None:
    """Whatever a sample changes is a secret, so other seeds must deal it in other ways."""
    fixed = _kinds_that_differ(state.to_position(), sampled)
    for _ in range(_MOST_SAMPLES):
        if not fixed:
            return
        another = state.sample(seat, random.getrandbits(62)).to_position()
        varied = _kinds_that_differ(sampled, another)
        fixed = {kind for kind in fixed if not any(_overlap(kind, other) for other in varied)}
    if fixed:
        raise LawError(5, f"every sample for seat {seat} has the same {'.'.join(min(fixed))}")


def _kinds_that_differ(one: Json, other: Json) -> set[tuple[str, ...]]:
    """Paths without their list indexes: one kind stands for every card of every hand."""
    paths = (path for path, _, _ in differences(one, other))
    return {tuple(key for key in path if isinstance(key, str)) for path in paths}


def _overlap(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    return one[: len(other)] == other[: len(one)]
