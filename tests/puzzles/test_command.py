"""`warcourt puzzles`."""

import json

import pytest
from typer.testing import CliRunner

import warcourt
from tests.puzzles.replaying import always_wins
from warcourt.cli.main import app
from warcourt.lab.puzzles.puzzler import puzzler_for


def mine(*arguments):
    return CliRunner().invoke(app, ["puzzles", *map(str, arguments)])


@pytest.mark.parametrize("game", ["scythe", "voltrine"])
def test_a_seed_gives_the_same_file_of_sure_wins(game, tmp_path):
    files = [tmp_path / name for name in ("first.json", "again.json", "other.json")]
    for file, seed, count in zip(files, (5, 5, 6), (2, 2, 1), strict=True):
        assert mine(game, "--count", count, "--seed", seed, "--out", file).exit_code == 0
    assert files[0].read_bytes() == files[1].read_bytes()
    puzzles = json.loads(files[0].read_bytes())
    assert len(puzzles) == 2
    assert json.loads(files[2].read_bytes())[0] not in puzzles
    for puzzle in puzzles:
        assert warcourt.from_position(puzzle["position"]).player == puzzle["seat"]
        assert always_wins(puzzle["position"], puzzle["seat"], puzzle["solution"], 100)
        assert puzzle["plausible_wins"] <= puzzler_for(game).winning_shares[0]


def test_bad_input_is_refused_before_any_mining(tmp_path):
    for arguments, cause in [
        (["chess", "--out", tmp_path / "puzzles.json"], "chess"),
        (["scythe", "--count", 0], "--count"),
        (["scythe", "--out", tmp_path / "nowhere" / "puzzles.json"], "nowhere"),
    ]:
        done = mine(*arguments)
        assert done.exit_code != 0
        assert cause in done.output
    assert not list(tmp_path.iterdir())
