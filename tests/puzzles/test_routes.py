"""The puzzles over HTTP, and whose progress they are."""

import pytest
from pydantic import TypeAdapter

import warcourt
from tests.server.clients import Person, accepted, refusal
from warcourt.hall.wire.puzzles import MAX_ATTEMPT_LENGTH, PuzzleBoard, PuzzleHelp
from warcourt.lab.puzzles.shipped import shipped

GAMES = ("scythe", "voltrine")
FIRST, SECOND, THIRD = [one for one in shipped("voltrine").values() if one.theme == "breach"][:3]


def post(person, puzzle, route, **body):
    return person.post(f"/puzzles/{puzzle.position['game']}/{puzzle.id}/{route}", json=body)


def play(person, puzzle, actions):
    answer = accepted(post(person, puzzle, "play", actions=actions))
    return TypeAdapter(PuzzleBoard).validate_python(answer, extra="forbid")


def standings(person):
    listed = [one for each in accepted(person.get("/puzzles")) for one in each["puzzles"]]
    return {one["id"]: one["standing"] for one in listed if one["standing"] != "new"}


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_shows_only_the_solvers_view_until_it_is_solved(one_server, game):
    person = Person(one_server)
    puzzle = next(one for one in shipped(game).values() if one.theme in ("combat", "breach"))
    state = warcourt.from_position(puzzle.position)
    start = play(person, puzzle, [])
    assert start["board"]["view"] == state.view(puzzle.seat)
    assert start["board"]["actions"] == list(map(state.action_name, state.legal_actions()))
    almost = play(person, puzzle, puzzle.solution[:-1])
    assert (almost["verdict"], almost["board"]["position"], standings(person)) == (None, {}, {})

    end = play(person, puzzle, puzzle.solution)
    assert end == play(person, puzzle, puzzle.solution)
    assert (end["verdict"]["solved"], end["board"]["result"]["winners"]) == (True, [puzzle.seat])
    assert (
        warcourt.from_position(end["verdict"]["start"]).view(puzzle.seat) == start["board"]["view"]
    )
    named = [step["action"] for step in end["board"]["steps"] if step["action"]]
    assert named == puzzle.solution
    assert standings(person) == {puzzle.id: "solved"}


def test_a_failure_has_its_cause_and_help_is_remembered(one_server):
    person = Person(one_server)
    verdict = play(person, FIRST, ["end_turn"])["verdict"]
    assert verdict == {"solved": False, "failure": "survived", "start": None}
    hint = accepted(post(person, SECOND, "help", extent="hint"))["actions"]
    assert hint == SECOND.solution[: len(hint)] != SECOND.solution
    assert standings(person) == {FIRST.id: "tried", SECOND.id: "tried"}

    for puzzle in (FIRST, SECOND):
        play(person, puzzle, puzzle.solution)
    shown = accepted(post(person, FIRST, "help", extent="solution"))
    TypeAdapter(PuzzleHelp).validate_python(shown, extra="forbid")
    assert (shown["actions"], shown["turn"]["whole"]) == (FIRST.solution, True)
    play(person, FIRST, ["end_turn"])
    assert standings(person) == {FIRST.id: "solved", SECOND.id: "helped"}


def test_a_guests_progress_joins_the_account_and_its_download(one_server):
    first = Person(one_server)
    play(first, FIRST, FIRST.solution)
    post(first, SECOND, "help", extent="hint")
    first.sign_up()

    second = Person(one_server)
    play(second, FIRST, ["end_turn"])
    play(second, SECOND, SECOND.solution)
    play(second, THIRD, ["end_turn"])
    accepted(second.sign_in(first.name))
    joined = {FIRST.id: "solved", SECOND.id: "helped", THIRD.id: "tried"}
    assert standings(first) == standings(second) == joined
    assert standings(Person(one_server)) == {}

    rows = accepted(first.get("/me/data"))["rows"]["puzzle_progress"]
    assert {row["puzzle"] for row in rows} == set(joined)


def test_bad_input_is_refused_with_its_cause(one_server):
    person = Person(one_server)
    state = warcourt.from_position(FIRST.position)
    why_not = state.explain(state.action_id("call_off"))
    assert accepted(post(person, FIRST, "explain", action="call_off")) == why_not
    for actions, code in [
        (["call_off"], why_not["refusal"]),
        (["dance"], "unknown_action"),
        (["end_turn", "draw"], "attempt_over"),
        (["draw"] * (MAX_ATTEMPT_LENGTH + 1), "malformed"),
    ]:
        assert refusal(post(person, FIRST, "play", actions=actions)) == (422, code)
    for path in (f"/puzzles/scythe/{FIRST.id}/play", f"/puzzles/chess/{FIRST.id}/play"):
        assert refusal(person.post(path, json={})) == (404, "no_such_puzzle")
