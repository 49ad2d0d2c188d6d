"""Rates whole turns in chances to win: the best few, or one that was played beside the best."""

from collections.abc import Sequence
from math import sqrt
from typing import Final

from mypy_extensions import i64

from warcourt.bots.kit import Comparison, RatedTurn
from warcourt.bots.voltrine.advice import advise, reason_for
from warcourt.bots.voltrine.judge import Judge
from warcourt.bots.voltrine.lines import Line
from warcourt.bots.voltrine.planner import Planner
from warcourt.bots.voltrine.players import duel_of, shipped_weights
from warcourt.core.events import Json
from warcourt.core.rng import seeded
from warcourt.core.state import Seat, State
from warcourt.games.voltrine.components.cards import EMPTY, is_seen
from warcourt.games.voltrine.components.places import GARDENS
from warcourt.games.voltrine.model import actions as act
from warcourt.games.voltrine.model.actions import ACTIONS
from warcourt.games.voltrine.model.decisions import OVER
from warcourt.games.voltrine.model.duel import Duel
from warcourt.games.voltrine.rules.clues import see
from warcourt.games.voltrine.rules.flow import step
from warcourt.games.voltrine.rules.notebook import Notebook, knows, redeal
from warcourt.games.voltrine.state import state_of

# The positions judged in the rollouts of one call, at an effort of 1.
_NODES: Final = 100_000
_LEAST_WORLDS: Final = 4
_MOST_WORLDS: Final = 2000
_BREADTH: Final = 2
_MOST_LINES: Final = 8
# Rollouts play by rules of thumb, and so misjudge more than their standard error says.
_MARGIN: Final = 0.085
_ARRANGING: Final = (act.ARRANGE_WALLS, act.ARRANGE_COURT)
# Reasons that say more of a turn than its first line's does.
_TELLING: Final = ("win", "attack")

_Turn = tuple[list[int], Json]


def best_turns(
    state: State, seed: int, effort: float, all_cards_up: bool, count: int
) -> list[RatedTurn]:
    known = _known(state, seed, all_cards_up)
    turns = _ideas(known, seed, effort, count + 2)
    results = _play_on(known, [actions for actions, _ in turns], seed, effort)
    rated = [_rated(turns[index], results[index]) for index in range(len(turns))]
    return sorted(rated, key=_best_first)[:count]


def compare(state: State, played: Sequence[int], seed: int, effort: float) -> Comparison | None:
    """One search picks the best turn and fresh worlds rate both, so no luck of the pick counts."""
    known = _known(state, seed, False)
    mine, length = _until_arranged(_foreseen(known, list(played)))
    if not mine:
        return None
    actions, reason = _searched_turn(known, seed, effort)
    searched, shown = _until_arranged(actions)
    best = (actions[:shown], reason)
    if searched == mine:
        rated = _rated(best, _play_on(known, [mine], seed, effort / 8)[0])
        return Comparison(length, rated.chance, rated, 0.0, margin=_MARGIN)
    ours, theirs = _play_on(known, [mine, searched], seed, effort)
    gaps = [theirs[index] - ours[index] for index in range(len(ours))]
    gap = _mean(gaps)
    doubt = sqrt(_mean([(each - gap) ** 2 for each in gaps]) / (len(gaps) - 1))
    return Comparison(length, _mean(ours), _rated(best, theirs), doubt, margin=_MARGIN)


def _until_arranged(actions: list[int]) -> tuple[list[int], int]:
    """The actions before a Reorder's new order, and their count with it.

    That order is a secret to be mixed. Rollouts would rate it by where their own habits strike.
    """
    start = 0
    while start < len(actions) and ACTIONS.kind_of(actions[start]) not in _ARRANGING:
        start += 1
    end = start
    while end < len(actions) and ACTIONS.kind_of(actions[end]) in _ARRANGING:
        end += 1
    return actions[:start], end


def _known(state: State, seed: int, all_cards_up: bool) -> Duel:
    duel = duel_of(state).copy()
    state.check_unfinished()
    if all_cards_up:
        for spot in range(i64(GARDENS)):
            if duel.cards[spot] != EMPTY:
                see(duel, spot)
    return redeal(duel, duel.player, seed)


def _mean(numbers: list[float]) -> float:
    return sum(numbers) / len(numbers)


def _rated(turn: _Turn, results: list[float]) -> RatedTurn:
    return RatedTurn(turn[0], _mean(results), turn[1])


def _best_first(turn: RatedTurn) -> float:
    return -turn.chance


def _by_merit(line: Line) -> float:
    return -line.value - line.taste


def _play_until_surprise(duel: Duel, actions: list[int], played: list[int]) -> bool:
    """Whether the seat then knows more than it did, or must wait for its opponent."""
    seat, turn = duel.player, duel.turn
    for action in actions:
        is_gamble, secrets = _is_gamble(duel, action), _secrets(duel, seat)
        step(duel, action)
        played.append(action)
        is_waiting = duel.decision == OVER or duel.player != seat or duel.turn != turn
        if is_gamble or is_waiting or _secrets(duel, seat) < secrets:
            return True
    return False


def _secrets(duel: Duel, seat: Seat) -> i64:
    count = duel.deck_size
    for spot in range(i64(GARDENS)):
        count += i64(duel.cards[spot] != EMPTY and not knows(seat, spot, duel.cards[spot]))
    return count


def _is_gamble(duel: Duel, action: int) -> bool:
    """Even an attack that fails, and so turns nothing up, tells something of a hidden card."""
    kind = ACTIONS.kind_of(action)
    if kind not in (act.ATTACK, act.STRIKE):
        return kind == act.DRAW
    target = ACTIONS.first_of(action) if kind == act.STRIKE else ACTIONS.second_of(action)
    return not is_seen(duel.at(1 - duel.player, target))


def _foreseen(known: Duel, actions: list[int]) -> list[int]:
    played: list[int] = []
    _play_until_surprise(known.copy(), actions, played)
    return played


def _searched_turn(known: Duel, seed: int, effort: float) -> _Turn:
    duel = known.copy()
    played: list[int] = []
    reasons: list[Json] = []
    for _ in range(_MOST_LINES):
        actions, reason = advise(state_of(duel.copy()), seed, effort)
        reasons.append(reason)
        if _play_until_surprise(duel, actions, played):
            break
    return played, _main_reason(reasons)


def _planned_turn(known: Duel, first: Line, planner: Planner) -> _Turn:
    duel, line = known.copy(), first
    played: list[int] = []
    reasons: list[Json] = []
    for _ in range(_MOST_LINES):
        reasons.append(reason_for(duel, line))
        if _play_until_surprise(duel, [int(action) for action in line.actions], played):
            break
        line = planner.best_line(duel)
    return played, _main_reason(reasons)


def _main_reason(reasons: list[Json]) -> Json:
    return reasons[-1] if reasons[-1]["code"] in _TELLING else reasons[0]


def _idea(actions: list[int]) -> list[int]:
    """Turns share an idea if they take the same kinds of action and attack the same card."""
    idea: set[int] = set()
    for action in actions:
        kind = ACTIONS.kind_of(action)
        if kind == act.ATTACK:
            idea.add(-1 - int(ACTIONS.second_of(action)))
        elif kind != act.DONE:
            idea.add(int(act.REDEPLOY if kind == act.RECALL else kind))
    return sorted(idea)


def _ideas(known: Duel, seed: int, effort: float, count: int) -> list[_Turn]:
    """The search's choice, and then the best turns that differ from it and from each other."""
    planner = Planner(Judge(shipped_weights()), seeded(seed), _BREADTH)
    firsts = sorted(planner.lines(known), key=_by_merit)
    chosen = [_searched_turn(known, seed, effort / 2)]
    alike: list[_Turn] = []
    for first in firsts[: 4 * count]:
        if len(chosen) < count:
            turn = _planned_turn(known, first, planner)
            is_new = _idea(turn[0]) not in [_idea(actions) for actions, _ in chosen]
            (chosen if is_new else alike).append(turn)
    for turn in alike:
        if len(chosen) < count and sorted(turn[0]) not in [sorted(other) for other, _ in chosen]:
            chosen.append(turn)
    return chosen


def _play_on(known: Duel, turns: list[list[int]], seed: int, effort: float) -> list[list[float]]:
    """Each turn's results at the end of the turn after it, in the same worlds and the same luck."""
    judge, rng = Judge(shipped_weights()), seeded(seeded(seed).seed())
    notebook = Notebook(known, known.player)
    results: list[list[float]] = [[] for _ in turns]
    for worlds in range(_MOST_WORLDS):
        if worlds >= _LEAST_WORLDS and judge.nodes >= int(_NODES * effort):
            break
        world, luck = notebook.deal(rng), rng.seed()
        for index in range(len(turns)):
            duel, planner = world.copy(), Planner(judge, seeded(luck), 0)
            for action in turns[index]:
                step(duel, action)
            while duel.decision != OVER and duel.turn <= known.turn + 1:
                for planned in planner.best_line(duel).actions:
                    step(duel, planned)
            results[index].append(judge.consensus(duel, known.player))
    return results
