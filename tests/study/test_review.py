"""The review's routes: the whole, its pieces, and a second try."""

import json
import sqlite3
from contextlib import closing

import pytest
from pydantic import TypeAdapter

import warcourt
from benchmarks.review import idle_actions
from tests.server.clients import Person, accepted, refusal
from tests.study.idling import idle_game
from warcourt.hall.wire.review import RetryVerdict, Review, ReviewPiece


def shaped(shape, response):
    return TypeAdapter(shape).validate_python(accepted(response), extra="forbid")


def idled(person, game):
    table = idle_game(lambda _, path, body: accepted(person.post(path, json=body)), game)
    return f"/tables/{table}"


@pytest.fixture(scope="module")
def ada(servers):
    return Person(servers("sqlite"))


@pytest.fixture(scope="module", params=["scythe", "voltrine"])
def reviewed(request, ada):
    """A table's address, the pieces of its review, and then the whole."""
    table, pieces = idled(ada, request.param), []
    while not pieces or pieces[-1]["done"] < pieces[-1]["total"]:
        had = sum(len(piece["turns"]) for piece in pieces)
        pieces.append(shaped(ReviewPiece, ada.post(f"{table}/review/piece?start={had}")))
    return table, pieces, shaped(Review, ada.post(f"{table}/review"))


def state_at(person, table, step):
    position = accepted(person.get(f"{table}/position?step={step}"))["position"]
    return warcourt.from_position(position)


def first_mistake(review):
    return next(turn for turn in review["turns"] if turn["mistake"] and turn["round"])


def test_the_chart_comes_first_and_the_pieces_add_up_to_the_whole(reviewed):
    _, pieces, review = reviewed
    assert (pieces[0]["done"], pieces[0]["points"]) == (0, review["points"])
    assert [turn for piece in pieces for turn in piece["turns"]] == review["turns"]
    assert pieces[-1]["players"] == review["players"]


def test_a_turn_thrown_away_is_a_mistake_with_a_better_turn_that_can_be_played(ada, reviewed):
    table, _, review = reviewed
    turn = first_mistake(review)
    assert 5 <= turn["loss"] <= 100 * turn["chance"]
    state = state_at(ada, table, turn["better"]["index"])
    played = [step["action"] for step in turn["better"]["played"]["steps"]]
    assert played == idle_actions(state) != turn["better"]["actions"]
    for action in turn["better"]["actions"]:
        assert state.player == turn["seat"]
        state.apply(state.action_id(action))
    assert review["players"][turn["seat"]]["accuracy"] < 80
    assert all(turn["luck"] == 0 for turn in review["turns"] if turn["round"])


def test_a_second_try_is_judged_as_the_first_was(ada, reviewed):
    table, _, review = reviewed
    turn = first_mistake(review)
    index = turn["better"]["index"]

    def retry(actions):
        return ada.post(f"{table}/review/retry", json={"index": index, "actions": actions})

    idle = idle_actions(state_at(ada, table, index))
    same = shaped(RetryVerdict, retry(idle))
    assert (same["loss"], same["mistake"], same["better"]) == (turn["loss"], True, turn["better"])
    best = shaped(RetryVerdict, retry(turn["better"]["actions"]))
    assert (best["loss"], best["mistake"], best["better"]) == (0, False, None)
    assert refusal(retry([*idle, idle[0]])) == (422, "not_one_turn")
    assert refusal(retry(["castle"])) == (422, "unknown_action")
    assert refusal(retry([]))[0] == 422
    index = 10**6
    assert refusal(retry(idle)) == (422, "no_such_step")


def test_a_review_that_an_older_version_kept_gains_its_turns(ada):
    table = idled(ada, "voltrine")
    old = {"points": [{"index": 0, "round": 0, "chances": [0.25, 0.75], "scores": [0, 0]}]}
    old["turning_points"] = []
    file = ada.server.database.removeprefix("sqlite:///")
    with closing(sqlite3.connect(file)) as database, database:
        row = (table.rpartition("/")[2], json.dumps(old).encode())
        database.execute("insert into reviews (table_id, document) values (?, ?)", row)
    review = shaped(Review, ada.post(f"{table}/review"))
    assert review["points"] == old["points"]
    assert review["turns"]
    with closing(sqlite3.connect(file)) as database:
        kept = database.execute("select document from reviews where table_id = ?", row[:1])
        assert [json.loads(document) for (document,) in kept] == [review]
