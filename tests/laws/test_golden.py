"""Law 1 across builds: the installed engine and the plain source both play the stored games."""

import json
import os
import subprocess
import sys

import pytest

from tests.laws import golden

ROOT = golden.FILE.parents[2]
STORED = json.loads(golden.FILE.read_text())
ADVICE = "If the change is meant, raise rules_version and run `python -m tests.laws.golden`."


@pytest.mark.parametrize("name", STORED)
def test_the_installed_engine_plays_the_golden_games(name):
    assert golden.playthroughs(name) == STORED[name], ADVICE


@pytest.mark.parametrize("name", STORED)
def test_the_uncompiled_source_plays_them_too(name):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "src"), "PYTHONHASHSEED": "1"}
    command = [sys.executable, "-B", "-m", "tests.laws.golden", name]
    printed = subprocess.check_output(command, cwd=ROOT, env=environment)
    generator, played = json.loads(printed)
    assert generator.endswith(".py")
    assert played == STORED[name], ADVICE
