"""A release's records open in the library, on the command line and at the table."""

import json

import pytest
from typer.testing import CliRunner

import warcourt
from scripts.freezing.files import read_bytes, read_json
from scripts.freezing.visitor import Visitor
from tests.released.promises import GAMES, assert_kept
from tests.released.records import position_of, unpacked
from warcourt.cli.main import app

every_record = pytest.mark.parametrize(
    "file",
    [file for folder in GAMES for file in sorted(folder.glob("record-*"))],
    ids=lambda file: "-".join(file.parts[-3:]).removesuffix(".json.xz"),
)


@every_record
def test_every_step_opens_in_the_library(file):
    record = read_json(file)
    states = [warcourt.from_position(position_of(step)) for step in record["steps"]]
    assert_kept(record["result"], states[-1].result().to_json(), "result")


@every_record
def test_the_replay_command_prints_every_move(file, tmp_path):
    (tmp_path / "game.json").write_bytes(read_bytes(file))
    done = CliRunner().invoke(app, ["replay", str(tmp_path / "game.json")])
    assert done.exit_code == 0, done.output
    record, words = read_json(file), iter(done.output.split())
    assert all(step["action"] in words for step in record["steps"] if step["action"])
    assert record["result"]["reason"] in done.output


@every_record
def test_it_is_imported_replayed_and_exported_whole(file, server):
    anyone, record = Visitor(server.url), json.loads(data := read_bytes(file))
    path = "/tables/" + anyone.ask("POST", "/records", content=data)["id"]
    frames = anyone.get(f"{path}/replay?open=true&count=200")["frames"]
    assert [frame["action"] for frame in frames] == [step["action"] for step in record["steps"]]
    assert_kept(unpacked(record), unpacked(anyone.get(f"{path}/record")), "record")
