"""Law 1 across builds: the installed engine and the plain source both play the stored games."""

import json
import os
import subprocess
import sys

import pytest

import warcourt
from tests.laws import golden

ROOT = golden.FILE.parents[2]
STORED = json.loads(golden.FILE.read_text())
STARS = json.loads(golden.STARS_FILE.read_text())
ADVICE = "If the change is meant, raise rules_version and run `python -m tests.laws.golden`."


@pytest.mark.parametrize("name", STORED)
def test_the_installed_engine_plays_the_golden_games(name):
    assert golden.playthroughs(name) == STORED[name], ADVICE


@pytest.mark.parametrize("stored", STARS, ids=lambda game: f"{game['sixth_star']}-{game['seed']}")
def test_the_installed_engine_plays_to_each_sixth_star(stored):
    assert golden.star_playthrough(stored) == stored, ADVICE
    state, log = warcourt.new_game("scythe", seed=stored["seed"], **stored["options"]), []
    for action in stored["actions"].split():
        state.apply(state.action_id(action), log)
    stars = [event.in_full() for event in log if event.kind == "star"]
    assert [star["triumph"] for star in stars if star["stars"] == 6] == [stored["sixth_star"]]
    assert state.result().reason == "sixth_star"


def test_every_kind_of_star_ends_a_golden_game():
    assert {game["sixth_star"] for game in STARS} >= {
        "upgrades", "mechs", "structures", "recruits", "workers", "popularity", "power",
        "objective", "combat",
    }  # fmt: skip


@pytest.mark.parametrize("name", [*STORED, "stars"])
def test_the_uncompiled_source_plays_them_too(name):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "src"), "PYTHONHASHSEED": "1"}
    command = [sys.executable, "-B", "-m", "tests.laws.golden", name]
    printed = subprocess.check_output(command, cwd=ROOT, env=environment)
    generator, played = json.loads(printed)
    assert generator.endswith(".py")
    assert played == (STARS if name == "stars" else STORED[name]), ADVICE
