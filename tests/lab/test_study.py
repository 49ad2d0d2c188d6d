import csv
import json

import pytest

from tests.lab.commands import WARCOURT, run
from warcourt import OptionError, WarcourtError
from warcourt.lab.study import Study, run_study


def cells(report):
    return {(cell["row"], cell["column"]): cell for cell in report["cells"]}


def test_scythe_is_sorted_by_faction_and_mat():
    report = run_study(Study("scythe", "random", games=60, options={"max_rounds": 1}), jobs=1)
    assert sorted(report["rows"]) == ["all", "crimea", "nordic", "polania", "rusviet", "saxony"]
    pairs = [cell for key, cell in cells(report).items() if "all" not in key]
    assert len(pairs) == 25
    assert sum(cell["games"] for cell in pairs) == 4 * 60
    assert sum(cell["wins"] for cell in pairs) == pytest.approx(60, abs=0.01)
    # After one round the coins that a mat starts with decide the game.
    assert cells(report)["all", "agricultural"]["wins"] > cells(report)["all", "industrial"]["wins"]
    assert cells(report)["rusviet", "industrial"]["games"] > 0


def test_voltrine_is_sorted_by_pick_and_order_into_csv_and_a_heat_map(tmp_path):
    arguments = ["study", "voltrine", "--bot=random", "--games=60", "-o", "max_turns=2"]
    report = json.loads(run([*WARCOURT, *arguments, "--json", "--out=out"], tmp_path).stdout)
    found = cells(report)
    assert found["all", "first"]["games"] == found["all", "second"]["games"] == 60
    # The lower pick starts.
    assert found["1", "first"]["games"] > found["1", "second"]["games"]
    assert found["15", "first"]["games"] < found["15", "second"]["games"]
    with (tmp_path / "out/voltrine-study.csv").open() as file:
        rows = {(row["first pick"], row["moves"]): row for row in csv.DictReader(file)}
    assert rows.keys() == found.keys()
    assert float(rows["all", "first"]["low"]) == found["all", "first"]["low"]
    assert (tmp_path / "out/voltrine-study.png").read_bytes().startswith(b"\x89PNG")


def test_a_study_that_would_mislead_is_refused():
    with pytest.raises(OptionError, match="leave `auction` off"):
        run_study(Study("scythe", "random", options={"auction": True}), jobs=1)
    with pytest.raises(WarcourtError, match="forfeited game 0"):
        run_study(Study("voltrine", "tests.lab.bots:Raises"), jobs=1)
