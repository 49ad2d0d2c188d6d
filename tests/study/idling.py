"""A short game in which both seats throw their turns away, and then one resigns."""

import warcourt
from benchmarks.review import idle_actions

NAMES = ["Ada", "Bo"]
SEED = 5
TURNS = 6


def idle_game(api, game: str) -> str:
    """`api` takes a method, a path and a body."""
    request = {"game": game, "seats": ["human", "human"], "names": NAMES, "seed": SEED}
    table = api("POST", "/tables", request)["id"]
    state, seq = warcourt.new_game(game, seed=SEED), 0
    for _ in range(TURNS):
        seat = state.player
        for action in idle_actions(state):
            state.apply(state.action_id(action))
            body = {"seq": seq, "action": action}
            seq = api("POST", f"/tables/{table}/moves?seat={seat}", body)["seq"]
    api("POST", f"/tables/{table}/resign?seat=0", None)
    return table
