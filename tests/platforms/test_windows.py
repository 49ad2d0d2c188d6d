"""The README's command on Windows Python, with no Visual C++, no Node and no make."""

import re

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
