"""pip and `uv tool install` from a git URL, on Linux with no compiler, Node or make."""

import os
import shutil
import subprocess
import sys

import pytest
from uv import find_uv_bin

from tests.platforms import installed

# git, and what its own scripts call.
PROGRAMS = ("git", "sh", "basename", "sed", "uname")
NOT_PASSED_ON = ("CC", "PYTHONPATH", "VIRTUAL_ENV", "WARCOURT_BUILD", "WARCOURT_COMPILER")


def bare_environment(folder):
    (folder / "path").mkdir()
    for name in PROGRAMS:
        (folder / "path" / name).symlink_to(shutil.which(name))
    return {name: value for name, value in os.environ.items() if name not in NOT_PASSED_ON} | {
        "PATH": str(folder / "path"),
        "UV_TOOL_DIR": str(folder),
        "UV_TOOL_BIN_DIR": str(folder / "programs"),
        "WARCOURT_BUILD_CACHE": str(installed.build_cache("bare-linux")),
    }


@pytest.fixture(scope="module", params=["pip", "uv"])
def install(request, tmp_path_factory):
    """The installed environment's folder of programs, and the variables to run them with."""
    folder = tmp_path_factory.mktemp(request.param)
    environment, home = bare_environment(folder), folder / "warcourt"
    url = f"git+{installed.ROOT.as_uri()}@{installed.last_commit()}"
    commands = {
        "pip": [
            [sys.executable, "-m", "venv", home],
            [home / "bin/pip", "install", "--no-compile", "--no-cache-dir", url],
        ],
        "uv": [[find_uv_bin(), "tool", "install", "--no-cache", "--python", sys.executable, url]],
    }
    for command in commands[request.param]:
        subprocess.run(command, cwd=folder, env=environment, check=True)
    return home / "bin", environment


def test_zig_compiled_the_engine(install):
    programs, _ = install
    [engine] = programs.parent.glob("lib/*/site-packages/warcourt/_engine*.so")
    assert b"GCC: (" not in engine.read_bytes()


@pytest.mark.parametrize("name", installed.GOLDEN)
def test_it_plays_the_golden_games(install, name):
    programs, environment = install
    command = [programs / "python", "-m", "tests.laws.golden", name]
    printed = subprocess.check_output(command, cwd=installed.ROOT, env=environment, text=True)
    installed.check_golden(name, printed, ".so")


def test_it_serves_the_page_and_a_game(install, tmp_path):
    programs, environment = install
    with subprocess.Popen(
        [programs / "warcourt", *installed.SERVE],
        cwd=tmp_path,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            server = installed.served_by(process)
            installed.check_page(server)
            installed.check_whole_game(server, "voltrine")
        finally:
            process.terminate()
