"""The routes behind the study room's boards."""

import pytest
from pydantic import TypeAdapter

import warcourt
from tests.server.clients import accepted, refusal
from tests.study.lines import GAMES, wander
from warcourt.hall.wire.study import MAX_ACTIONS_AT_ONCE, StudyPosition


def play(person, position, actions=(), **fields):
    body = {"position": position, "actions": list(actions), **fields}
    answer = accepted(person.post("/study/play", json=body))
    TypeAdapter(StudyPosition).validate_python(answer, extra="forbid")
    return answer


@pytest.mark.parametrize("game", GAMES)
def test_a_line_leads_where_the_library_says(person, game):
    state = warcourt.new_game(game, seed=3)
    start = accepted(person.post("/study/deal", json={"game": game, "seed": 3}))["position"]
    assert start == state.to_position()
    line = wander(state, 20)
    answer = play(person, start, line)
    assert answer["position"] == state.to_position()
    assert answer["seat"] == answer["player"] == state.player
    assert answer["view"] == state.view(state.player)
    assert answer["actions"] == [state.action_name(one) for one in state.legal_actions()]
    assert list(answer["explanations"]) == answer["actions"]
    assert [step["action"] for step in answer["steps"]] == line
    assert any(step["starts_turn"] for step in answer["steps"])

    waiting = play(person, start, line, viewer=1 - state.player)
    assert (waiting["view"], waiting["actions"]) == (state.view(1 - state.player), [])


@pytest.mark.parametrize(("game", "whose"), [("scythe", "viewer"), ("voltrine", "seat")])
def test_with_all_cards_up_the_view_is_still_the_movers(person, game, whose):
    state = warcourt.new_game(game, seed=3)
    wander(state, 20)
    answer = play(person, state.to_position(), open=True)
    assert answer["view"] == state.open_view() | {whose: state.player}
    assert answer["view"] != state.view(state.player)
    assert answer["actions"]


def test_the_end_of_a_game_has_its_result(person):
    state = warcourt.new_game("voltrine", seed=3)
    line = wander(state.clone(), 10_000)
    for name in line[:-1]:
        state.apply(state.action_id(name))
    answer = play(person, state.to_position(), line[-1:])
    assert (answer["seat"], answer["player"], answer["actions"]) == (state.player, None, [])
    state.apply(state.action_id(line[-1]))
    assert answer["result"] == state.result().to_json()


def test_bad_input_is_refused_with_its_cause(person):
    state = warcourt.new_game("voltrine", seed=3)
    position = state.to_position()
    for fields, code in [
        ({"actions": ["end_turn"]}, state.explain(state.action_id("end_turn"))["refusal"]),
        ({"actions": ["dance"]}, "unknown_action"),
        ({"actions": ["end_turn"] * (MAX_ACTIONS_AT_ONCE + 1)}, "malformed"),
        ({"viewer": 2}, "no_such_seat"),
        ({"position": position | {"deck": []}}, "bad_position"),
        ({"position": {"game": "chess"}}, "bad_position"),
    ]:
        answer = person.post("/study/play", json={"position": position} | fields)
        assert refusal(answer) == (422, code)
    asked = person.post("/study/explain", json={"position": position, "action": "end_turn"})
    assert accepted(asked) == state.explain(state.action_id("end_turn"))
