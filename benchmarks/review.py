"""How often the review faults `expert`, and how often it finds a planted blunder.

    python -m benchmarks.review scythe --games 4

`expert` plays itself, and every turn is reviewed. Wherever the game is still open, a second turn is
planted and reviewed: one that does nothing. docs/study.md says when that counts as a blunder.
"""

import argparse
import time
from collections.abc import Iterator
from statistics import fmean

import warcourt
from warcourt.bots.catalogue import bot_kit
from warcourt.bots.play import steps
from warcourt.bots.rollout import shares
from warcourt.core.state import State
from warcourt.hall.study.review.judging import Stretch, judge, replayed
from warcourt.hall.tables.steps import turn_of

OPEN = (0.2, 0.8)
BLUNDER = 0.2


def turns_of(state: State, effort: float, seed: int) -> Iterator[Stretch]:
    bots = [bot_kit(state.game_name).levels["expert"](seed + seat, effort) for seat in (0, 1)]
    start, states, actions = 0, [state.clone()], []
    for _, action, _ in steps(state, bots, seed):
        states.append(state.clone())
        actions.append(state.action_name(action))
        if state.is_over or turn_of(state) != turn_of(states[0]):
            yield Stretch(start, states, actions)
            start, states, actions = start + len(actions), [state.clone()], []


def idle_actions(start: State) -> list[str]:
    """Ends the turn as soon as the rules allow, by the first legal action until then."""
    state, actions = start.clone(), []
    while not state.is_over and turn_of(state) == turn_of(start):
        names = [state.action_name(action) for action in state.legal_actions()]
        actions.append("end_turn" if "end_turn" in names else names[0])
        state.apply(state.action_id(actions[-1]))
    return actions


def is_open(state: State) -> bool:
    adviser = bot_kit(state.game_name).adviser
    assert adviser is not None
    return state.round > 0 and OPEN[0] <= adviser.chances(state)[state.player] <= OPEN[1]


def played_out(turn: Stretch, playouts: int) -> float:
    """The mover's share of wins, if `medium` plays both seats on from worlds that it can imagine.

    The turn is followed for as long as each world goes as the real one did.
    """
    start, wins = turn.states[0], []
    for seed in range(playouts):
        world = start.sample(start.player, seed)
        for state, name in zip(turn.states, turn.actions, strict=False):
            is_same = world.view(start.player) == state.view(start.player)
            if name is None or not is_same or world.player != start.player:
                break
            world.apply(world.action_id(name))
        bots = [warcourt.make_bot("medium", seed + seat) for seat in (0, 1)]
        wins.append(shares(warcourt.play(world, bots, seed))[start.player])
    return fmean(wins)


def share(found: list[bool]) -> str:
    return f"{sum(found)} of {len(found)} ({100 * sum(found) / max(len(found), 1):.1f}%)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--expert", type=float, default=1.0, help="the players' effort")
    parser.add_argument("--effort", type=float, default=1.0, help="the review's effort")
    parser.add_argument("--every", type=int, default=1, help="plant in every Nth turn")
    parser.add_argument("--playouts", type=int, default=0, help="to confirm each blunder")
    given = parser.parse_args()

    faulted: list[bool] = []
    answered: list[bool] = []
    found: list[bool] = []
    seconds = 0.0
    for seed in range(given.seed, given.seed + given.games):
        state = warcourt.new_game(given.game, seed=seed)
        for number, turn in enumerate(turns_of(state, given.expert, seed)):
            started = time.process_time()
            verdict, answers = judge(turn, given.effort)
            seconds += time.process_time() - started
            faulted.append(verdict["mistake"])
            answered += [answer["mistake"] for answer in answers]
            if number % given.every or not is_open(turn.states[0]):
                continue
            idle = replayed(turn.start, turn.states[0], idle_actions(turn.states[0]))
            playouts = given.playouts
            if not playouts or played_out(turn, playouts) - played_out(idle, playouts) >= BLUNDER:
                found.append(judge(idle, given.effort)[0]["mistake"])
        print(
            f"{seed}: mistakes in {share(faulted)} turns and {share(answered)} answers;"
            f" blunders found: {share(found)}; {seconds / len(faulted):.2f} s a turn",
            flush=True,
        )


if __name__ == "__main__":
    main()
