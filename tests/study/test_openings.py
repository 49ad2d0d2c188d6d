"""The routes of the opening book."""

import pytest
from pydantic import TypeAdapter

import warcourt
from tests.server.clients import Person, accepted, refusal
from warcourt.hall.wire.openings import BookContents, OpeningLines, Practice

# The second of these moves after its rival.
OPENINGS = ("/openings/scythe/rusviet/industrial", "/openings/scythe/albion/agricultural")
IDLE_TURNS = ["section:move", "end_turn", "section:trade", "end_turn"] * 4


@pytest.fixture(scope="module")
def person(one_server):
    return Person(one_server)


def checked(shape, response):
    answer = accepted(response)
    TypeAdapter(shape).validate_python(answer, extra="forbid")
    return answer


def practise(person, path, actions, **fields):
    return checked(Practice, person.post(f"{path}/practice", json={"actions": actions, **fields}))


def own_actions(turn):
    return [step["action"] for step in turn["told"]["steps"]]


def figures(person, path):
    (book,) = accepted(person.get("/openings"))
    return next(one for one in book["openings"] if path.endswith(f"{one['row']}/{one['column']}"))


def test_the_grid_has_every_pair_and_marks_the_banned(person):
    (book,) = checked(list[BookContents], person.get("/openings"))
    assert len({(one["row"], one["column"]) for one in book["openings"]}) == 49
    banned = [[one["row"], one["column"]] for one in book["openings"] if one["banned"]]
    assert banned == warcourt.game("scythe").components()["banned_pairs"]


@pytest.mark.parametrize("path", OPENINGS)
def test_each_line_plays_from_the_position_and_is_told_whole(person, path):
    opening = checked(OpeningLines, person.get(path))
    for line, stored in zip(opening["lines"], figures(person, path)["lines"], strict=True):
        state = warcourt.from_position(opening["position"])
        for number, turn in enumerate(line, 1):
            assert (state.player, state.round, turn["told"]["whole"]) == (0, number, True)
            for name in turn["actions"]:
                state.apply(state.action_id(name))
        assert state.view(0)["seats"][0]["coins"] == stored["built"]["coins"]


@pytest.mark.parametrize("path", OPENINGS)
def test_following_the_hints_makes_the_line_exactly(person, path):
    lines = accepted(person.get(path))["lines"]
    last, played = len(lines) - 1, []
    for turn in lines[last]:
        practice = practise(person, path, played, line=last)
        assert practice["own"] == practice["par"]
        assert practice["own"]["chance"] is None
        assert practice["hint"] == {"line": last, "told": turn["told"]}
        within = practise(person, path, played + own_actions(turn)[:2], line=last)
        assert within | {"actions": []} == practice | {"actions": []}
        played += own_actions(turn)
    practice = practise(person, path, played, line=last)
    assert (practice["turns"], practice["hint"]) == (8, None)
    assert practice["actions"] == [name for turn in lines[last] for name in turn["actions"]]
    assert practice["own"] == practice["par"]
    assert practice["own"]["built"] == figures(person, path)["lines"][last]["built"]
    assert 0 < practice["own"]["chance"] < 1


def test_idling_leaves_the_book_and_is_judged_worse(person):
    assert practise(person, OPENINGS[0], IDLE_TURNS[:4])["hint"] is None
    practice = practise(person, OPENINGS[0], IDLE_TURNS)
    assert practice["own"]["built"]["workers"] == 2
    assert practice["par"]["built"] == figures(person, OPENINGS[0])["lines"][0]["built"]
    assert practice["own"]["chance"] < practice["par"]["chance"] - 0.1


@pytest.mark.parametrize("path", ["chess/a/b", "voltrine/a/b", "scythe/industrial/rusviet"])
def test_an_unknown_opening_is_missing(person, path):
    assert refusal(person.get(f"/openings/{path}")) == (404, "no_such_opening")


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"line": 7}, "no_such_line"),
        ({"actions": ["castle"]}, "unknown_action"),
        ({"actions": [*IDLE_TURNS, "section:move"]}, "opening_over"),
        ({"actions": ["done"] * 1001}, "malformed"),
    ],
)
def test_bad_practice_is_refused(person, body, code):
    assert refusal(person.post(f"{OPENINGS[0]}/practice", json=body)) == (422, code)
