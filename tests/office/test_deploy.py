"""The files in deploy/ name only what the program has."""

import re
from pathlib import Path

from typer.main import get_command

from warcourt.cli.main import app

ROOT = Path(__file__).parents[2]


def test_every_variable_is_an_option_of_serve():
    known = {option.envvar for option in get_command(app).commands["serve"].params}
    files = [file for file in (ROOT / "deploy").iterdir() if file.name != ".env"]
    named = {name for file in files for name in re.findall(r"WARCOURT_\w+", file.read_text())}
    assert named - known == {"WARCOURT_BUILD"}


def test_all_that_the_image_is_built_from_exists():
    lines = (ROOT / "deploy/Dockerfile.dockerignore").read_text().splitlines()
    wanted = [line[1:] for line in lines if line.startswith("!")]
    assert "pyproject.toml" in wanted
    assert [name for name in wanted if not (ROOT / name).exists()] == []
