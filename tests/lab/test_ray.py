import json
import sys

import pytest

from scripts.run_pytest import ISOLATED
from tests.lab.commands import WARCOURT, run, timeless
from warcourt.lab.arena import Match, run_match

ARENA = ["arena", "voltrine", "tests.lab.bots:dies_once", "easy", "--games=10", "--json"]
STUDY = ["study", "voltrine", "--bot=random", "--games=10", "-o", "max_turns=10", "--json"]


@pytest.mark.ray
def test_a_cluster_that_loses_a_worker_and_a_node_gives_the_local_results(tmp_path, monkeypatch):
    script = [sys.executable, "-m", "tests.lab.ray_cluster", json.dumps([ARENA, STUDY])]
    run([*ISOLATED, *script], tmp_path)
    on_ray = json.loads((tmp_path / "results.json").read_text())
    assert (tmp_path / "killed").exists()

    monkeypatch.setenv("MARKER", str(tmp_path / "killed"))
    arena, study = (run([*WARCOURT, *command, "--jobs=1"], tmp_path) for command in (ARENA, STUDY))
    assert timeless(json.loads(on_ray["printed"][0])) == timeless(json.loads(arena.stdout))
    assert on_ray["printed"][1] == study.stdout
    match = Match("voltrine", ["easy", "random"], games=24)
    assert on_ray["after_loss"] == timeless(run_match(match, jobs=1))
