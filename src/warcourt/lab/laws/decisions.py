"""Law 2, at one decision: the list of legal actions is exact, and leads nowhere endless."""

from random import Random

from warcourt.core.errors import IllegalActionError
from warcourt.core.game import Game
from warcourt.core.state import State
from warcourt.lab.laws.breach import LawError, demand, demand_equal, through_json, upholding
from warcourt.lab.laws.trace import checked_result

_FAR_INTEGERS = (-1, -(2**63), 2**31, 2**32, 2**63, 2**64, 10**30)
_LOOP_WALKS = 8
_LOOP_LENGTH = 6


def check_legal_actions(state: State) -> None:
    for action in state.legal_actions():
        name = state.action_name(action)
        with upholding(2, f"the listed action {name!r}"):
            demand(2, state.action_id(name) == action, f"{name!r} does not name action {action}")
            explained = through_json(state.explain(action))
            after = state.clone()
            blocked = after.apply(action)
            warned = explained["blocks_undo"] or not blocked
            demand(2, warned, f"{name!r} blocks undo, and `explain` does not warn of it")
            demand(2, after.is_over or bool(after.legal_actions()), f"{name!r} is a dead end")


def check_refusals(game: Game, state: State) -> None:
    position, legal = state.to_position(), state.legal_actions()
    # An id that differs from a legal one only in its high bits, in case those are dropped.
    wrapped = [action + 2**bits for action in legal[:1] for bits in (32, 64)]
    unlisted = set(range(len(game.actions) + 2)).difference(legal)
    with upholding(2, "an unlisted action"):
        for action in (*unlisted, *_FAR_INTEGERS, *wrapped):
            try:
                state.apply(action)
            except IllegalActionError:
                continue
            raise LawError(2, f"action {action} is not listed, and is not refused")
    demand_equal(2, state.to_position(), position, "a refused action changed the state")


def check_no_loop(state: State, random: Random) -> None:
    """Look for a short way back to this very position, which a player could take for ever."""
    position, decision = state.to_position(), (state.round, state.player, state.legal_actions())
    with upholding(2, "playing on"):
        for _ in range(_LOOP_WALKS):
            walker, names = state.clone(), list[str]()
            while len(names) < _LOOP_LENGTH and not walker.is_over:
                action = random.choice(walker.legal_actions())
                names.append(walker.action_name(action))
                walker.apply(action)
                if (walker.round, walker.player, walker.legal_actions()) == decision:
                    demand(2, walker.to_position() != position, f"{names} can repeat for ever")


def check_forfeits(game: Game, state: State, random: Random) -> None:
    """Seats leave in a random order: the last one wins, and each stage can be stored."""
    leaving = state.clone()
    *leavers, last = random.sample(range(state.players), state.players)
    with upholding(2, "forfeiting"):
        for seat in leavers:
            demand(2, not leaving.is_over, "a forfeit ended a game that has two seats left")
            leaving.forfeit(seat, "resigned")
            position = leaving.to_position()
            restored = game.from_position(through_json(position)).to_position()
            demand_equal(3, restored, position, "a position with a forfeit comes back changed")
        demand(2, leaving.is_over, "the game goes on with one seat left")
        result = checked_result(leaving)
        demand(2, result.winners == [last], f"seat {last} is the last one left, but got {result}")
