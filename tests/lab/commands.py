import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
WARCOURT = [sys.executable, "-m", "warcourt.cli"]


def environment(*folders):
    """This one, with the repository and `folders` on the import path."""
    paths = [*map(str, folders), str(ROOT), *filter(None, [os.environ.get("PYTHONPATH")])]
    return os.environ | {"PYTHONPATH": os.pathsep.join(paths)}


def run(command, folder, *paths, code=0):
    done = subprocess.run(
        command, cwd=folder, env=environment(*paths), capture_output=True, text=True, timeout=600
    )
    assert done.returncode == code, done.stdout + done.stderr
    return done


def timeless(report):
    """A match's report without the figures that a seed does not fix."""
    times = {"cpu_seconds": None, "seconds_a_turn": None}
    return report | {"bots": [bot | times for bot in report["bots"]]}
