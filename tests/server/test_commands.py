"""Starting the program, and what it says when it cannot."""

import os
import signal
import subprocess
import sys

import httpx
from typer.testing import CliRunner

from benchmarks.serving import Server, eventually
from tests.server.clients import Person
from warcourt.cli.main import app
from warcourt.core import rng


def fake_browser(folder):
    """An environment whose browser writes its address to a file, and that file."""
    opened, browser = folder / "opened", folder / "browser.py"
    browser.write_text(f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])")
    return {"BROWSER": f"{sys.executable} {browser} %s"}, opened


def test_with_no_command_it_opens_the_browser_and_stops_quietly(tmp_path):
    env, opened = fake_browser(tmp_path)
    server = Server(f"sqlite:///{tmp_path}/games.db", command=("-m", "warcourt.cli"), env=env)
    try:
        assert eventually(lambda: opened.exists() and opened.read_text()) == f"{server.url}/"
    finally:
        server.stop(signal.SIGINT)
    assert server.process.returncode == 0
    said = [line.partition(",")[0] for line in server.log().splitlines()]
    assert said == ["Warcourt is running uncompiled"] * rng.__file__.endswith(".py")


def test_replay_opens_a_record_in_the_browser(one_server, tmp_path):
    _, (first, _) = Person(one_server).open()
    first.post("/resign")
    file = tmp_path / "game.json"
    file.write_bytes(first.call("GET", "/record").content)
    env, opened = fake_browser(tmp_path)
    command = [sys.executable, "-m", "warcourt.cli", "replay", file, "--browser"]
    command += ["--database", f"sqlite:///{tmp_path}/games.db"]
    with subprocess.Popen(command, env=os.environ | env) as process:
        try:
            page = eventually(lambda: opened.exists() and opened.read_text())
            table = httpx.get(page.replace("/table/", "/api/tables/"), verify=False).json()
        finally:
            process.terminate()
    assert (table["imported"], table["result"]["winners"]) == (True, [1])


def test_each_failure_is_one_line_that_names_its_cause(one_server, tmp_path):
    missing = f"sqlite:///{tmp_path}/missing.db"
    away = f"postgresql://club:hunter2@/games?host={tmp_path}"
    for words, cause in (
        (["serve", "--port", str(one_server.port), "--database", missing], "already in use"),
        (["backup", str(tmp_path / "file"), "--database", missing], "there is no database"),
        (["backup", str(tmp_path / "file"), "--database", away], "cannot be used"),
        (["--database", missing, "backup", "file"], "put the options after `backup`"),
        (["admin", "ban", "Nobody", "--database", one_server.database], "no account is named"),
        (["admin", "start-season", "caf\udce9", "--database", one_server.database], "U+DCE9"),
        (["export", "nothing", str(tmp_path / "f"), "--database", one_server.database], "no table"),
    ):
        done = CliRunner().invoke(app, words)
        (line,) = done.stderr.splitlines()
        assert done.exit_code == 1
        assert cause in line
        assert "hunter2" not in line
