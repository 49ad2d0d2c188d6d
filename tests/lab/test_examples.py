import sys

import pytest

from tests.lab.commands import ROOT, run


@pytest.mark.parametrize(
    ("example", "last_line"),
    [
        ("write_a_bot", "Seat 0 won in round"),
        ("set_up_a_position", "Stars: ['power']"),
        ("run_a_match", "random won"),
        # It ends with an error unless the policy has beaten `random`.
        ("train_masked_policy", "Trial: "),
    ],
)
def test_an_example_runs(example, last_line, tmp_path, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    monkeypatch.setenv("JAX_PLATFORMS", "cpu")
    printed = run([sys.executable, ROOT / "examples" / f"{example}.py"], tmp_path).stdout
    assert printed.splitlines()[-1].startswith(last_line)


@pytest.mark.parametrize("benchmark", ["engines", "environments"])
def test_a_benchmark_runs(benchmark, tmp_path):
    command = [sys.executable, ROOT / "benchmarks" / f"{benchmark}.py", "--seconds=0.01"]
    assert " x " in run(command, tmp_path).stdout.splitlines()[-1]
