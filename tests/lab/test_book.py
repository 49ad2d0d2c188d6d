import json

import pytest
from typer.testing import CliRunner

from warcourt.bots.scythe.book.lines import BookLine, built, stored_book
from warcourt.cli.main import app
from warcourt.lab.books import book_maker
from warcourt.lab.books.scythe import making


def book(*arguments):
    return CliRunner().invoke(app, ["book", *map(str, arguments)])


def test_the_command_resumes_and_writes_a_book_that_can_be_read(tmp_path, monkeypatch):
    monkeypatch.setattr(making.BookSearch, "games", 2)
    play, played = making.BookSearch.play, []

    def interrupted(run, index):
        played.append(index)
        if played == [0, 1]:
            raise KeyboardInterrupt
        return play(run, index)

    monkeypatch.setattr(making.BookSearch, "play", interrupted)
    command = ["scythe", "--nodes", 2000, "--games", 1, "--jobs", 1, "--out", tmp_path]
    assert "Stopped after 1 of 2 openings" in book(*command).output
    assert not list(tmp_path.glob("*.json"))
    assert book(*command).exit_code == 0
    assert played == [0, 1, 1]

    made = json.loads((tmp_path / "scythe-openings.json").read_text())
    assert made["command"] == "warcourt book scythe --nodes 2000 --games 1 --seed 0"
    for faction, mat in making.PAIRS[:2]:
        lines = made["pairs"][faction][mat]["lines"]
        assert lines
        for line in lines:
            assert line["built"] == built(BookLine(faction, mat, line["turns"]).positions[-1])
            assert line["fared"]["games"] == 1


def test_the_shipped_book_is_as_the_command_writes_it():
    shipped = stored_book()
    nodes, games, seed = map(int, shipped["command"].split()[4::2])
    outcomes = [
        {"index": index, **shipped["pairs"][faction][mat]}
        for index, (faction, mat) in enumerate(making.PAIRS)
    ]
    assert json.loads(book_maker("scythe")(nodes, games, seed).text(outcomes[::-1])) == shipped


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["voltrine"], "has no opening book: scythe has"),
        (["scythe", "--nodes", 0], "nodes is at least 1, not 0"),
        (["scythe", "--games", -3], "games is at least 1, not -3"),
    ],
)
def test_bad_input_is_named(arguments, message):
    done = book(*arguments)
    assert done.exit_code == 1
    assert message in done.output
