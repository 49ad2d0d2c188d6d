"""Playthroughs that expose any change of the rules, of the generator or of the action table.

After a deliberate change, raise the game's `rules_version` and run `python -m tests.laws.golden`.
"""

import hashlib
import json
import sys
from pathlib import Path

import warcourt
from warcourt.core import rng

FILE = Path(__file__).with_name("golden.json")
CHECKPOINTS = (0, 10, 100, 1000)


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def playthrough(name, options, seed):
    """Random play, summed up at checkpoints so that a difference shows roughly where it began."""
    state, choices = warcourt.new_game(name, seed=seed, **options), rng.seeded(seed + 1)
    story, checkpoints = [], {}
    while True:
        if len(story) in CHECKPOINTS or state.is_over:
            sampled = state.sample(0, seed).to_position()
            checkpoints[str(len(story))] = digest([story, state.to_position(), sampled])
        if state.is_over:
            return {"options": options, "after": checkpoints, **state.result().to_json()}
        legal, log = state.legal_actions(), []
        blocked = state.apply(legal[choices.below(len(legal))], log)
        story.append([legal, blocked, [event.to_json() for event in log]])


def playthroughs(name):
    game = warcourt.game(name)
    variants = game.variants
    chosen = [variants[0], variants[len(variants) // 2], variants[-1]]
    return {
        "rules_version": game.rules_version,
        "actions": [game.num_actions, digest(game.actions.names)],
        "games": [playthrough(name, options, 2**70 + n) for n, options in enumerate(chosen)],
    }


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps([rng.__file__, playthroughs(sys.argv[1])]))
    else:
        everything = {name: playthroughs(name) for name in warcourt.games.registry.BUILT_IN}
        FILE.write_text(json.dumps(everything, indent=1) + "\n")
