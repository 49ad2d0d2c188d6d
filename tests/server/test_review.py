"""Hints, replays, reviews, playing on from a step, and records."""

import json

import pytest
from pydantic import TypeAdapter
from typer.testing import CliRunner

import warcourt
from tests.server.clients import Chair, Person, accepted, online_pair, play_on, refusal
from warcourt.cli.main import app
from warcourt.hall.wire.answers import Hint, Replay
from warcourt.hall.wire.review import Review

GAMES = warcourt.game_names()
SHORT = {"voltrine": {"max_turns": 16}, "scythe": {"max_rounds": 10}}


def shaped(shape, response):
    return TypeAdapter(shape).validate_python(accepted(response), extra="forbid")


@pytest.fixture(scope="module", params=GAMES)
def finished(request, servers):
    """A stranger's place at a finished game in which one move was undone."""
    server, game = servers("sqlite"), request.param
    _, chairs = Person(server).open(game, seed=11, options=SHORT[game], names=["Zoë"])
    table = play_on(chairs, until=lambda table: table["can_undo"])
    accepted(chairs[table["player"]].post("/undo"))
    play_on(chairs, seed=1)
    return Chair(Person(server), table["id"])


def whole_replay(chair, **query):
    frames = []
    while more := shaped(Replay, chair.call("GET", "/replay", start=len(frames), **query))[
        "frames"
    ]:
        frames += more
    return frames


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_legal_repeatable_and_changes_nothing(one_server, game):
    _, chairs = Person(one_server).open(game, seed=2)
    table = play_on(chairs, until=lambda table: table["round"] == 2 and table["actions"])
    mover, other = chairs[table["player"]], chairs[1 - table["player"]]
    hint = shaped(Hint, mover.post("/hint"))
    assert hint == accepted(mover.post("/hint"))
    assert hint["actions"][0] in table["actions"]
    assert hint["reason"]["code"]
    assert mover.look()["seq"] == hint["seq"] == table["seq"]
    assert refusal(other.post("/hint")) == (403, "not_your_decision")


def test_with_other_people_hints_are_an_option_that_all_see(one_server):
    assert refusal(online_pair(one_server)[0].post("/hint")) == (403, "no_hints")
    host, guest = online_pair(one_server, hints=True)
    assert guest.look()["hints"]
    accepted(host.post("/hint"))


def test_nothing_of_an_unfinished_game_opens(one_server):
    host, _ = online_pair(one_server)
    answers = [host.call("GET", "/replay"), host.call("GET", "/record"), host.post("/review")]
    answers.append(host.post("/fork", {"index": 0, "seat": 0}))
    answers.append(host.post("/review/piece"))
    answers.append(host.post("/review/retry", {"index": 0, "actions": ["pick:hand1"]}))
    assert {refusal(answer) for answer in answers} == {(409, "not_finished")}


def test_a_replay_shows_the_game_without_its_undone_moves(finished):
    table = finished.look()
    state = warcourt.new_game(table["game"], seed=11, **table["options"])
    views = [whole_replay(finished, **query) for query in ({"seat": 1}, {}, {"open": True})]
    assert len(views[0]) == table["seq"] - 1
    for seated, watched, shown in zip(*views, strict=True):
        log = []
        if seated["action"]:
            state.apply(state.action_id(seated["action"]), log)
        assert (seated["view"], watched["view"]) == (state.view(1), state.view(None))
        assert shown["view"] == state.open_view()
        assert seated["events"] == [event.heard_by(1) for event in log]
        assert shown["events"] == [event.in_full() for event in log]
    assert state.is_over
    assert refusal(finished.call("GET", "/replay", seat=2)) == (422, "no_such_seat")


def test_a_review_charts_each_turn_and_marks_the_sharpest(finished):
    review = shaped(Review, finished.post("/review"))
    steps = accepted(finished.call("GET", "/replay", count=0))["steps"]
    starts = [step["index"] for step in steps if step["starts_turn"]]
    assert [point["index"] for point in review["points"]] == [*starts, len(steps) - 1]
    assert all(sum(point["chances"]) == pytest.approx(1, abs=0.01) for point in review["points"])
    assert review["points"][-1]["scores"] == finished.look()["result"]["scores"]
    assert [turn["index"] for turn in review["turns"]] == starts
    assert 1 <= len(review["turning_points"]) <= 5
    for turn in review["turning_points"]:
        assert turn["played"][0] == steps[turn["index"] + 1]["action"]
        fork = accepted(
            finished.post("/fork", {"index": turn["index"], "seat": turn["seat"], "bot": "random"})
        )
        table = Chair(finished.person, fork["id"], fork["tokens"][turn["seat"]]).look()
        assert turn["preferred"][0] in table["actions"]
    assert accepted(finished.post("/review")) == review


def test_play_from_here_starts_at_that_step_against_bots(finished):
    frame = accepted(finished.call("GET", "/replay", start=9, count=1))["frames"][0]
    seat = frame["player"]
    created = accepted(finished.post("/fork", {"index": 9, "seat": seat, "bot": "easy"}))
    table = Chair(finished.person, created["id"], seat=seat).look()
    then = accepted(finished.call("GET", "/replay", seat=seat, start=9, count=1))["frames"][0]
    assert table["view"] == then["view"]
    assert (table["ranked"], table["seats"][1 - seat]["bot"]) == (False, "easy")
    assert refusal(finished.post("/fork", {"index": 10**6, "seat": 0})) == (422, "no_such_step")


def test_a_record_moves_to_another_server_unchanged(finished, servers):
    file = finished.call("GET", "/record")
    assert file.headers["content-disposition"].endswith(f'{finished.id}.json"')
    assert file.json()["seed"] == "11"
    resaved = json.dumps(file.json(), indent=4).replace("\n", "\r\n").encode("utf-16")
    person = Person(servers("postgresql"))
    copy = Chair(person, accepted(person.post("/records", content=resaved))["id"])
    assert copy.call("GET", "/record").content == file.content
    assert accepted(copy.call("GET", "/replay")) == accepted(finished.call("GET", "/replay"))
    (listed,) = accepted(person.get("/me/tables"))
    assert (listed["imported"], listed["seats"][0]["name"]) == (True, "Zoë")


@pytest.mark.parametrize(
    ("edit", "code", "words"),
    [
        (lambda record: record.update(game="chess"), "record_foreign", "'chess'"),
        (lambda record: record.update(version=2), "record_newer", "format 2"),
        (lambda record: record["steps"].pop(), "record_truncated", "cut short"),
        (lambda record: record["steps"][3].update(position="AAAA"), "record_damaged", "step 3"),
        (
            lambda record: record.update(
                rules_version=99, steps=[{**record["steps"][0], "position": ""}]
            ),
            "record_newer",
            "newer rules",
        ),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(finished, edit, code, words):
    record = accepted(finished.call("GET", "/record"))
    edit(record)
    response = finished.person.post("/records", json=record)
    assert refusal(response) == (422, code)
    assert words in response.json()["detail"]


def test_only_a_file_that_stops_early_is_called_truncated(finished):
    def code(content):
        return refusal(finished.person.post("/records", content=content))[1]

    file = finished.call("GET", "/record").content
    assert code(file[:-2]) == "record_truncated"
    assert code(file + b"Sent from my phone") == code(b"Hello! " + file) == "record_damaged"
    assert code(b"<p>What is a warcourt-record?</p>") == "record_foreign"


def test_the_commands_export_and_print_a_record(finished, tmp_path):
    file, run = tmp_path / "game.json", CliRunner().invoke
    export = ["export", finished.id, str(file), "--database", finished.person.server.database]
    assert run(app, export).exit_code == 0
    assert file.read_bytes() == finished.call("GET", "/record").content
    assert "exists" in run(app, export).stderr
    lines = run(app, ["replay", str(file)]).output.splitlines()
    table = finished.look()
    assert lines[0] == f"{table['game']}: Zoë, Player 2"
    assert lines[-3].endswith(f"({table['result']['reason']})")
    printed = [action for line in lines[1:-3] for action in line.partition(": ")[2].split()]
    assert printed == [step["action"] for step in json.loads(file.read_bytes())["steps"][1:]]
    file.write_bytes(file.read_bytes()[:999])
    cut = run(app, ["replay", str(file)])
    assert (cut.exit_code, cut.stderr) == (
        1,
        "warcourt: this record is cut short: the file is truncated\n",
    )
