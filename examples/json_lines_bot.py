"""A bot as a program of its own. It needs nothing of Warcourt, so it ports to any language.

warcourt arena scythe "exec:python examples/json_lines_bot.py" random
"""

import json
import random
import sys


def wishes(me: dict) -> list[str]:
    """A Scythe miser: it takes coins every other turn, and in between buys popularity."""
    between = ["section:trade", "top:popularity"] if me["popularity"] < 13 else []
    return ["section:move", "top:coins", *between, "end_turn"]


for line in sys.stdin:  # The input ends when the game does.
    decision = json.loads(line)
    actions, me = decision["actions"], decision["view"]["seats"][decision["seat"]]
    fallback = random.Random(decision["seed"] + decision["view"]["round"]).choice(actions)
    action = next((wish for wish in wishes(me) if wish in actions), fallback)
    print(json.dumps(action), flush=True)
