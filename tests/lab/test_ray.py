import json
import sys

import pytest

from scripts.run_pytest import ISOLATED
from tests.lab.commands import run, timeless
from tests.lab.ray_cluster import ARENA, STUDY
from warcourt.lab.study import run_study


@pytest.mark.ray
def test_a_cluster_that_loses_a_worker_and_a_node_gives_the_local_results(tmp_path, monkeypatch):
    """The script also has a task run out of memory, which must stop its run."""
    monkeypatch.setenv("MARKER", str(tmp_path / "killed"))
    run([*ISOLATED, sys.executable, "-m", "tests.lab.ray_cluster"], tmp_path)
    assert (tmp_path / "killed").exists()
    arena, study = json.loads((tmp_path / "results.json").read_text())
    assert timeless(arena) == timeless(json.loads(run([*ARENA, "--jobs=1"], tmp_path).stdout))
    assert study == run_study(STUDY, jobs=1)
