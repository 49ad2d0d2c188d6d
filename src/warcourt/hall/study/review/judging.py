"""Judges one turn. It runs in the bots' processes, so it imports no server library."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from warcourt.bots.catalogue import bot_kit
from warcourt.bots.kit import Adviser, Comparison
from warcourt.core.record import unpack_position
from warcourt.core.state import State
from warcourt.games.registry import from_position
from warcourt.hall.runtime.telling import tell_turn
from warcourt.hall.study.review.luck import luck_of

if TYPE_CHECKING:
    from warcourt.hall.wire.review import BetterTurn, RetryVerdict, ReviewedTurn

# In points of winning chance.
LEAST_MISTAKE = 5.0
AS_GOOD_AS_BEST = 1.5
NOTABLE_LUCK = 10.0
# Shares of the effort. A glance that finds this share of a mistake is followed by a long look.
_GLANCE = 0.06
_LONG_LOOK = 0.6
_SUSPICIOUS = 0.6
_MOST_PARTS = 30


class Stretch(NamedTuple):
    """A turn from step `start`: each state, and the action between it and the next, if any."""

    start: int
    states: Sequence[State]
    actions: Sequence[str | None]


class Part(NamedTuple):
    """A seat's actions up to the next thing that it could not foresee."""

    at: int
    seat: int
    # None for a decision that has no best answer, such as a sealed bid.
    comparison: Comparison | None

    @property
    def is_blind(self) -> bool:
        return self.comparison is None or self.comparison.is_sealed


def stake(chance: float) -> float:
    """How open a game is: 1 at even chances, and 0 once it is decided."""
    return 4.0 * chance * (1.0 - chance)


def _loss(comparison: Comparison) -> float:
    return max(0.0, 100.0 * (comparison.best.chance - comparison.chance))


def _bar(comparison: Comparison) -> float:
    """It is lower in a game that is nearly decided, which has few points left to lose."""
    openness = stake((comparison.best.chance + comparison.chance) / 2.0)
    return max(LEAST_MISTAKE, 100.0 * comparison.margin * openness)


def _is_mistake(comparison: Comparison) -> bool:
    return _loss(comparison) - 100.0 * comparison.doubt >= _bar(comparison)


def _gravity(part: tuple[int, Comparison]) -> tuple[bool, float]:
    return _is_mistake(part[1]), _loss(part[1])


def _adviser(state: State) -> Adviser:
    adviser = bot_kit(state.game_name).adviser
    assert adviser is not None
    return adviser


def _own_run(state: State, actions: Sequence[str | None]) -> list[int]:
    """The deciding seat's next actions, as far as today's rules allow them."""
    world, run = state.clone(), []
    for name in actions:
        legal = {world.action_name(action): action for action in world.legal_actions()}
        if world.player != state.player or name not in legal:
            break
        run.append(legal[name])
        world.apply(legal[name])
    return run


def _compare(
    state: State, run: list[int], seed: int, effort: float, glance: bool
) -> Comparison | None:
    """The long look has a seed of its own, so what made a turn suspect does not convict it."""
    compare = _adviser(state).compare
    if compare is None or state.player in state.forfeited_seats():
        return None
    if glance:
        seen = compare(state, run, 2 * seed, effort * _GLANCE)
        if seen is None or _loss(seen) + 100.0 * seen.doubt < _SUSPICIOUS * _bar(seen):
            return seen
    return compare(state, run, 2 * seed + 1, effort * _LONG_LOOK)


def _parts(turn: Stretch, effort: float, glance: bool) -> list[Part]:
    parts: list[Part] = []
    at = 0
    while at < len(turn.actions) and len(parts) < _MOST_PARTS:
        state, comparison = turn.states[at], None
        if len(state.legal_actions()) > 1 and (run := _own_run(state, turn.actions[at:])):
            comparison = _compare(state, run, turn.start + at, effort, glance)
            parts.append(Part(at, state.player, comparison))
        at += comparison.length if comparison else 1
    return parts


def _worst(parts: Sequence[Part], seat: int) -> tuple[int, Comparison] | None:
    judged = [(part.at, part.comparison) for part in parts if part.seat == seat and part.comparison]
    return max(judged, key=_gravity, default=None)


def _played(turn: Stretch, at: int) -> list[str]:
    names = list(turn.actions[at:])
    return [name for name in names[: [*names, None].index(None)] if name is not None]


def _better(turn: Stretch, at: int, comparison: Comparison) -> "BetterTurn":
    """Only the part that was judged is told, or the blame would seem to fall on what came after."""
    state, best = turn.states[at], comparison.best
    played = _played(turn, at)[: comparison.length]
    # Where both begin alike, the reason is mostly true of both, and explains nothing.
    starts_otherwise = state.action_name(best.actions[0]) != played[0]
    return {
        "index": turn.start + at,
        "played": tell_turn(state, played, state.player, played=True),
        "actions": [state.action_name(action) for action in best.actions],
        "told": tell_turn(state, best.actions, state.player),
        "reason": best.reason if starts_otherwise or best.chance == 1.0 else None,
    }


def _verdict(turn: Stretch, parts: Sequence[Part], seat: int, luck: float) -> "ReviewedTurn":
    worst, start = _worst(parts, seat), turn.states[0]
    mistake = worst is not None and _is_mistake(worst[1])
    is_notable = abs(luck) >= NOTABLE_LUCK
    return {
        "index": turn.start,
        "end": turn.start + len(turn.actions),
        "round": start.round,
        "seat": seat,
        "chance": round(worst[1].best.chance, 4) if worst else None,
        "loss": round(_loss(worst[1]), 1) if worst else 0.0,
        "mistake": mistake,
        "luck": round(luck, 1) or 0.0,
        "better": _better(turn, *worst) if worst and mistake else None,
        "told": tell_turn(start, _played(turn, 0), seat, played=True) if is_notable else None,
    }


def _luck(turn: Stretch, parts: Sequence[Part], seat: int, effort: float) -> float:
    """Summed over the seat's parts. What follows the end of its turn is left out."""
    starts = [part.at for part in parts if part.seat == seat and part.comparison]
    last = len(turn.actions) - (not turn.states[-1].is_over)
    total = 0.0
    for start, end in zip(starts, [*starts[1:], last], strict=False):
        blind = [part.at for part in parts if start < part.at < end and part.is_blind]
        chosen = _played(turn, start)[: min([*blind, end]) - start]
        before, after = turn.states[start], turn.states[end]
        total += luck_of(_adviser(before), before, chosen, after, effort)
    return total


def judge(turn: Stretch, effort: float) -> tuple["ReviewedTurn", list["ReviewedTurn"]]:
    """The verdict on a turn, and one for each other seat that decided something in it."""
    parts, mover = _parts(turn, effort, glance=True), turn.states[0].active_seat()
    others = sorted({part.seat for part in parts if part.comparison} - {mover})
    verdict = _verdict(turn, parts, mover, _luck(turn, parts, mover, effort))
    return verdict, [_verdict(turn, parts, seat, 0.0) for seat in others]


def judge_stored(
    index: int, positions: Sequence[bytes], actions: Sequence[str | None], effort: float
) -> tuple["ReviewedTurn", list["ReviewedTurn"]]:
    states = [from_position(unpack_position(position)) for position in positions]
    return judge(Stretch(index, states, actions), effort)


def replayed(index: int, state: State, actions: Sequence[str]) -> Stretch:
    states = [state]
    for name in actions:
        states.append(states[-1].clone())
        states[-1].apply(state.action_id(name))
    return Stretch(index, states, actions)


def judge_retry(index: int, position: bytes, actions: list[str], effort: float) -> "RetryVerdict":
    """By the same long look, in the same worlds, as the turn that it stands in for."""
    state = from_position(unpack_position(position))
    turn = replayed(index, state, actions)
    told = tell_turn(state, actions, state.player, played=True)
    worst = _worst(_parts(turn, effort, glance=False), state.player)
    loss = _loss(worst[1]) if worst else 0.0
    is_clear = worst is not None and loss - 100.0 * worst[1].doubt >= AS_GOOD_AS_BEST
    return {
        "loss": round(loss, 1),
        "mistake": worst is not None and _is_mistake(worst[1]),
        "told": told,
        "better": _better(turn, *worst) if worst and is_clear else None,
    }
