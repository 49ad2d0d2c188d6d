import re
import subprocess
import sys
from pathlib import Path

import warcourt


def warcourt_says(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "warcourt", *arguments], capture_output=True, text=True
    )


def test_the_program_says_its_version_before_it_reads_any_other_flag():
    said = warcourt_says("--port", "many", "--version")
    assert (said.returncode, said.stdout) == (0, f"warcourt {warcourt.__version__}\n")


def test_run_as_a_module_it_goes_by_its_own_name():
    assert "Usage: warcourt " in re.sub(r"\x1b\[[\d;]*m", "", warcourt_says("--help").stdout)


def test_the_changelog_begins_with_this_version():
    changelog = (Path(__file__).parents[2] / "CHANGELOG.md").read_text(encoding="utf-8")
    assert re.findall(r"^## (\S+)", changelog, re.MULTILINE)[0] == warcourt.__version__
