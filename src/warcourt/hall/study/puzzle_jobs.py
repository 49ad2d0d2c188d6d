"""The puzzles' work in the pool. The client holds only its own actions, and all else follows."""

from functools import lru_cache
from typing import cast

from warcourt.core.events import Json
from warcourt.core.rng import seeded
from warcourt.hall.runtime.telling import tell_turn
from warcourt.hall.wire.answers import GameResult
from warcourt.hall.wire.puzzles import PuzzleBoard, PuzzleHelp, PuzzleVerdict
from warcourt.hall.wire.study import StudyPosition, StudyStep
from warcourt.lab.puzzles.attempt import Attempt, Played, attempt_at, demonstration
from warcourt.lab.puzzles.shipped import shipped

# A hint is this share of the solution.
_HINTED = 3
_SHORTEST_HINT = 2


@lru_cache(maxsize=512)
def _attempt(game: str, puzzle: str, actions: tuple[str, ...]) -> Attempt:
    if not actions:
        return attempt_at(shipped(game)[puzzle].start())
    before = _attempt(game, puzzle, actions[:-1])
    return before.after(before.state.action_id(actions[-1]))


@lru_cache(maxsize=32)
def play(game: str, puzzle: str, actions: tuple[str, ...]) -> PuzzleBoard:
    attempt = _attempt(game, puzzle, actions)
    return {"board": _board(attempt), "verdict": _verdict(attempt) if attempt.is_finished else None}


def explain(game: str, puzzle: str, actions: tuple[str, ...], action: str) -> Json:
    attempt = _attempt(game, puzzle, actions)
    attempt.check_open()
    return attempt.state.explain(attempt.state.action_id(action))


def hint(game: str, puzzle: str) -> PuzzleHelp:
    solution = shipped(game)[puzzle].solution
    return {"actions": solution[: max(len(solution) // _HINTED, _SHORTEST_HINT)], "turn": None}


def solution(game: str, puzzle: str) -> PuzzleHelp:
    known = shipped(game)[puzzle]
    shown = demonstration(known.start(), known.line(), seeded(0))
    turn = tell_turn(shown.world, shown.actions, known.seat, played=True) if shown else None
    return {"actions": known.solution, "turn": turn}


def _verdict(attempt: Attempt) -> PuzzleVerdict:
    failure = attempt.failure()
    start = None if failure else attempt.start.to_position()
    return {"solved": failure is None, "failure": failure, "start": start}


def _board(attempt: Attempt) -> StudyPosition:
    state = attempt.state
    legal = [] if attempt.is_finished else state.legal_actions()
    return {
        "game": state.game_name,
        "position": {},
        "players": state.players,
        "round": state.round,
        "player": None if state.is_over else state.player,
        "seat": attempt.seat,
        "view": state.view(attempt.seat),
        "actions": list(map(state.action_name, legal)),
        "explanations": {state.action_name(action): state.explain(action) for action in legal},
        "result": cast(GameResult, state.result().to_json()) if state.is_over else None,
        "steps": [_step(attempt, played) for played in attempt.steps],
    }


def _step(attempt: Attempt, played: Played) -> StudyStep:
    state = attempt.state
    has_ended = not state.is_over and state.active_seat() != attempt.seat
    return {
        "action": state.action_name(played.action) if played.seat == attempt.seat else "",
        "seat": played.seat,
        "starts_turn": has_ended and played is attempt.steps[-1],
        "events": [event.heard_by(attempt.seat) for event in played.events],
    }
