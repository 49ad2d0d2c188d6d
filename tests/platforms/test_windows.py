"""The README's command on Windows Python, with no Visual C++, no Node and no make."""

import re
import subprocess
import sys

import pytest

from tests.platforms import installed, wine

README = (installed.ROOT / "README.md").read_text(encoding="utf-8")
COMMAND = re.search(r"```sh\n([^#\n]*)", README)[1].split()
PYTHON = r".tools\play\venv\Scripts\python.exe"
CACHE = {"WARCOURT_BUILD_CACHE": wine.windows_path(installed.build_cache("windows"))}


@pytest.fixture(scope="module")
def windows():
    windows = wine.obtain(installed.KEPT / "windows")
    yield windows
    windows.shut_down()


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("windows") / "Jogos do João"
    return installed.clone(folder, "--config", "core.autocrlf=true")


@pytest.fixture(scope="module")
def server(windows, checkout):
    with windows.start(*COMMAND, *installed.SERVE, cwd=checkout, **CACHE) as process:
        try:
            yield installed.served_by(process)
        finally:
            windows.shut_down()


def test_the_first_start_shows_its_progress_and_serves_the_page(server):
    assert "[2/4] Building" in "".join(server.said)
    installed.check_page(server)


def test_the_second_start_builds_nothing(server, windows, checkout):
    said = windows.run(*COMMAND, "--version", cwd=checkout, **CACHE)
    assert re.fullmatch(r"warcourt [\d.]+\n", said)


@pytest.mark.parametrize("name", installed.GOLDEN)
def test_the_compiled_engine_plays_the_golden_games(server, windows, checkout, name):
    printed = windows.run(PYTHON, "-m", "tests.laws.golden", name, cwd=checkout)
    installed.check_golden(name, printed, "win_amd64.pyd")


@pytest.mark.parametrize("game", ["scythe", "voltrine"])
def test_a_whole_game_against_hard(server, game):
    installed.check_whole_game(server, game)


def test_the_arena_seats_programs_and_leaves_none_behind(windows, tmp_path):
    """From the plain source, so that it needs no build."""
    wanted = ["-r", installed.ROOT / "pyproject.toml", "-c", installed.ROOT / "constraints.txt"]
    for_windows = ["--python-platform=windows", "--python-version=3.11", "--target", tmp_path]
    uv = [sys.executable, "-m", "uv", "pip", "install", "--python", sys.executable]
    subprocess.run([*uv, *for_windows, *wanted, "pytest"], check=True)
    paths = ";".join(map(wine.windows_path, [installed.ROOT / "src", tmp_path]))
    tests = ["--noconftest", "-p", "no:cacheprovider", "tests/lab/test_programs.py"]
    # Wine answers that a job's processes have used no CPU time.
    tests += ["-k", "not cpu_time_is_measured"]
    said = windows.run("python", "-m", "pytest", *tests, cwd=installed.ROOT, PYTHONPATH=paths)
    assert "platform win32" in said
