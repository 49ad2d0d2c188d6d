"""That the prover misses no world: its cases and verdicts against those that sampling meets."""

import json
import random
from itertools import islice

import pytest

import warcourt
from tests.games.voltrine.scenes import scene
from tests.puzzles.replaying import wins_in_world
from warcourt.lab.puzzles.attempt import attempt_at
from warcourt.lab.puzzles.mining import played_out
from warcourt.lab.puzzles.proof import Prover
from warcourt.lab.puzzles.puzzler import OutOfReachError, played, puzzler_for
from warcourt.lab.puzzles.shipped import shipped

MOST_CASES = 40


@pytest.mark.parametrize("game", ["scythe", "voltrine"])
def test_no_changed_solution_is_proved_that_fails_in_some_world(game):
    """Changes of one action give near misses, such as a dial too low for the best defence."""
    rng, verdicts = random.Random(2), []
    for puzzle in shipped(game).values():
        start, line = puzzle.start(), puzzle.line()
        attempt, changed = attempt_at(start), []
        for index, action in enumerate(line):
            if not attempt.is_finished:
                legal = attempt.state.legal_actions()
                for other in rng.sample(legal, min(2, len(legal))):
                    changed.append((*line[:index], other, *line[index + 1 :]))
                attempt = attempt.after(action, thinking=False)
        for other in set(changed) - {line}:
            names = list(map(start.action_name, other))
            if wins_in_world(start, puzzle.seat, names, 0):
                sampled = all(wins_in_world(start, puzzle.seat, names, n) for n in range(1, 25))
                verdicts.append(sampled)
                assert sampled or not is_proved(game, start, other), (puzzle.id, names)
    assert verdicts.count(False) >= 10


def is_proved(game, start, line):
    try:
        return Prover(puzzler_for(game), start.player, 30_000).proves(start, line)
    except OutOfReachError:
        return False


def sight(state, seat):
    """The view. The order of a hand, and which copy of a value a card is, tell nothing."""
    view = state.view(seat)
    hand = view["sides"][seat].pop("hand")
    for side in view["sides"]:
        for zone in ("hand", "court", "walls", "backstage", "hero"):
            cards = side.get(zone) if zone != "hero" else [side["hero"]]
            for card in filter(None, cards or ()):
                del card["clues"]
    del view["deck_clues"]
    return json.dumps([view, sorted(card["value"] for card in hand)])


def any_kind_of_action(state, rng):
    """Not the end of the turn while anything else is left, nor a Reorder, which shows nothing."""
    legal = state.legal_actions()
    by_kind = {state.action_name(one).split(":")[0]: one for one in rng.sample(legal, len(legal))}
    kind = rng.choice(sorted(by_kind.keys() - {"end_turn", "reorder"}) or ["end_turn"])
    return kind, by_kind[kind]


def turns_under_way(rng):
    for puzzle in list(shipped("voltrine").values())[::2]:
        begun = puzzle.line()[: rng.randrange(len(puzzle.solution))]
        yield played_out(puzzle.start(), begun).state
    hidden_hero = {"hero": "9", "walls": "4", "bonus": 0, "tokens": 0}
    state = warcourt.from_position(scene({"backstage": "5 12"}, hidden_hero))
    for name in ("conspire", "pass", "attack:backstage1:walls1"):
        state.apply(state.action_id(name))
    yield from [state] * 8


def test_voltrines_cases_hold_all_that_sampling_meets():
    puzzler, rng, branched = puzzler_for("voltrine"), random.Random(3), set()
    for state in turns_under_way(rng):
        seat = state.active_seat()
        while not puzzler.is_finished(state, seat):
            kind, action = any_kind_of_action(state, rng)
            ways = islice(puzzler.cases(state, action, adapting=True), MOST_CASES)
            cases = [after for _, after in ways]
            if len(cases) < MOST_CASES:
                listed = {sight(after, seat) for after in cases}
                for seed in range(4):
                    assert sight(played(state.sample(seat, seed), action), seat) in listed
                branched |= {kind} if len(cases) > 1 else set()
            state = rng.choice(cases)
    assert branched >= {
        "attack",
        "spy",
        "reveal",
        "reveal_enemy",
        "infiltrate",
        "intercept",
        "decline",
    }
