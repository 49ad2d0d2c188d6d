"""Playthroughs that expose any change of the rules, of the generator or of the action table.

After a deliberate change, raise the game's `rules_version` and run `python -m tests.laws.golden`.
Random play never places a sixth star, so `golden_stars.json` lists the actions of games that do.
"""

import hashlib
import json
import sys
from pathlib import Path

import warcourt
from warcourt.core import rng

FILE = Path(__file__).with_name("golden.json")
STARS_FILE = FILE.with_name("golden_stars.json")
CHECKPOINTS = (0, 10, 100, 1000)
LATER_OPTIONS = {"triumphs", "bidding", "promos", "automa"}


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def playthrough(name, options, seed, choose):
    """A game, summed up at checkpoints so that a difference shows roughly where it began."""
    state = warcourt.new_game(name, seed=seed, **options)
    story, checkpoints = [], {}
    while True:
        if len(story) in CHECKPOINTS or state.is_over:
            sampled = state.sample(0, seed).to_position()
            checkpoints[str(len(story))] = digest([story, state.to_position(), sampled])
        if state.is_over:
            return {"options": options, "after": checkpoints, **state.result().to_json()}
        legal, log = state.legal_actions(), []
        blocked = state.apply(choose(state, legal), log)
        story.append([legal, blocked, [event.to_json() for event in log]])


def random_playthrough(name, options, seed):
    choices = rng.seeded(seed + 1)
    return playthrough(name, options, seed, lambda _, legal: legal[choices.below(len(legal))])


def star_playthrough(listed):
    names = iter(listed["actions"].split())
    options, seed = listed["options"], listed["seed"]
    return listed | playthrough("scythe", options, seed, lambda at, _: at.action_id(next(names)))


def star_playthroughs():
    return [star_playthrough(listed) for listed in json.loads(STARS_FILE.read_text())]


def playthroughs(name):
    game = warcourt.game(name)
    variants = [each for each in game.variants if not each.keys() & LATER_OPTIONS]
    chosen = [variants[0], variants[len(variants) // 2], variants[-1]]
    chosen += [each for each in game.variants if each not in variants][::-2]
    return {
        "rules_version": game.rules_version,
        "actions": [game.num_actions, digest(game.actions.names[: game.num_actions])],
        "games": [random_playthrough(name, options, 2**70 + n) for n, options in enumerate(chosen)],
    }


if __name__ == "__main__":
    if sys.argv[1:]:
        played = star_playthroughs() if sys.argv[1] == "stars" else playthroughs(sys.argv[1])
        print(json.dumps([rng.__file__, played]))
    else:
        everything = {name: playthroughs(name) for name in warcourt.games.registry.BUILT_IN}
        FILE.write_text(json.dumps(everything, indent=1) + "\n")
        STARS_FILE.write_text(json.dumps(star_playthroughs(), indent=1) + "\n")
