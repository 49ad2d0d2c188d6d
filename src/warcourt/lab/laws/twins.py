"""The twin-game test: two games that differ only in what a seat cannot know look the same to it."""

import json
from collections.abc import Collection
from random import Random

from warcourt.core.errors import IllegalActionError
from warcourt.core.events import Event, Json
from warcourt.core.state import State
from warcourt.lab.laws.breach import LawError, demand, demand_equal, through_json

_REFUSALS_A_DECISION = 150


def check_twins(
    one: State,
    other: State,
    seat: int | None,
    random: Random,
    *,
    decisions: int = 20,
    sealed: Collection[str] = (),
    revealing: Collection[str] = (),
) -> int:
    """Play twins on together until a rule tells them apart. Returns the decisions played.

    Only a step that blocks undo may do that, and then the seat's view must remember what it told.
    Where another seat takes an action whose name begins with one of `sealed`, it chooses afresh
    in each twin; only a step with an event of a `revealing` kind may show such a choice.
    """
    _demand_same(_knowledge(one, seat), _knowledge(other, seat), f"twins differ for seat {seat}")
    for played in range(decisions):
        if one.is_over:
            return played
        own = one.player == seat
        if own:
            tried = _actions_to_try(one, random)
            _demand_same(_answers(one, tried), _answers(other, tried), "twins answer differently")
        actions = _next_actions(one, other, random, () if own else sealed)
        if actions is None:
            return played
        name = one.action_name(actions[0])
        blocked, heard = _take(one, actions[0], seat)
        twin_blocked, twin_heard = _take(other, actions[1], seat)
        demand(5, blocked == twin_blocked or not own, f"{name!r} blocks undo in only one twin")
        known, twin_known = _knowledge(one, seat), _knowledge(other, seat)
        remembered = actions[0] == actions[1] and known != twin_known
        shown = heard != twin_heard and any(event["kind"] in revealing for event in heard)
        if (blocked or twin_blocked) and (remembered or shown):
            return played
        _demand_same(heard, twin_heard, f"the events of {name!r} tell seat {seat} a secret")
        _demand_same(known, twin_known, f"after {name!r}, twins differ for seat {seat}")
    return decisions


def _demand_same(one: object, other: object, problem: str) -> None:
    # Byte for byte: even the order of keys could tell.
    if json.dumps(one) != json.dumps(other):
        demand_equal(5, through_json(one), through_json(other), problem)
        raise LawError(5, f"{problem}: the same JSON is written in another way")


def _knowledge(state: State, seat: int | None) -> Json:
    return {
        "view": state.view(seat),
        "observation": None if seat is None else state.observe(seat),
        "player": state.player,
        "round": state.round,
        "actions": state.legal_actions() if state.player == seat else [],
        "result": state.result().to_json() if state.is_over else None,
    }


def _actions_to_try(state: State, random: Random) -> list[int]:
    count = len(state.action_table())
    return [*state.legal_actions(), *random.sample(range(count), min(count, _REFUSALS_A_DECISION))]


def _answers(state: State, actions: list[int]) -> Json:
    answers = {}
    for action in actions:
        answer = state.explain(action)
        if not answer["legal"]:
            try:
                state.apply(action)
            except IllegalActionError as error:
                answer["error"] = [error.code, str(error)]
        answers[state.action_name(action)] = answer
    return answers


def _next_actions(
    one: State, other: State, random: Random, sealed: Collection[str]
) -> tuple[int, int] | None:
    """An action for each twin, or `None` if their secrets leave the deciding seat none to share."""
    action, offered = random.choice(one.legal_actions()), other.legal_actions()
    for prefix in sealed:
        alike = [each for each in offered if other.action_name(each).startswith(prefix)]
        if alike and one.action_name(action).startswith(prefix):
            return action, random.choice(alike)
    if action not in offered:
        shared = sorted(set(one.legal_actions()).intersection(offered))
        if not shared:
            return None
        action = random.choice(shared)
    return action, action


def _take(state: State, action: int, seat: int | None) -> tuple[bool, list[Json]]:
    log: list[Event] = []
    return state.apply(action, log), [event.heard_by(seat) for event in log]
