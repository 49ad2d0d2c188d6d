"""A Scythe bot that looks to the end of its turn, against `random`.

In this folder, `warcourt arena scythe write_a_bot:Lookahead easy` gives it a real match.
"""

import random

import warcourt

TRIES = 3


class Lookahead:
    """Finishes the turn at random a few times after each action, and goes for the best score."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)

    def choose(self, world: warcourt.State) -> int:
        tries = world.legal_actions() * TRIES
        return max(tries, key=lambda action: self.score_after(action, world))

    def score_after(self, action: int, world: warcourt.State) -> int:
        future, seat = world.clone(), world.player
        future.apply(action)
        while future.player == seat:
            future.apply(self.random.choice(future.legal_actions()))
        return future.view(seat)["seats"][seat]["score"]["total"]


if __name__ == "__main__":
    state = warcourt.new_game("scythe", players=2, seed=1, max_rounds=20)
    result = warcourt.play(state, [Lookahead(seed=0), warcourt.make_bot("random", seed=1)])
    print(f"Seat {result.winners[0]} won in round {state.round}, with scores {result.scores}.")
