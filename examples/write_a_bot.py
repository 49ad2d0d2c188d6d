"""A Scythe bot in a dozen lines, against `random`.

In this folder, `warcourt arena scythe write_a_bot:Builder easy` gives it a real match.
"""

import random

import warcourt

# Kinds of action, best first. Anything else is picked at random.
LIKED = ("objective", "bottom", "deploy", "enlist", "build", "upgrade", "produce", "gain")


class Builder:
    """Takes every bottom action that it can afford, and never turns a benefit down."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)

    def choose(self, world: warcourt.State) -> int:
        by_kind: dict[str, list[int]] = {}
        for action in world.legal_actions():
            by_kind.setdefault(world.action_name(action).partition(":")[0], []).append(action)
        kinds = [kind for kind in LIKED if kind in by_kind][:1]
        kinds = kinds or [kind for kind in by_kind if kind not in ("partial", "done")]
        return self.random.choice(by_kind[self.random.choice(kinds or list(by_kind))])


if __name__ == "__main__":
    state = warcourt.new_game("scythe", players=2, seed=1)
    result = warcourt.play(state, [Builder(seed=0), warcourt.make_bot("random", seed=1)])
    print(f"Seat {result.winners[0]} won in round {state.round}, with scores {result.scores}.")
