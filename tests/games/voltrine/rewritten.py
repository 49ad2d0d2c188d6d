"""Runs a probe on a copy of the source in which some of Voltrine's modules are rewritten."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import warcourt

_ROOT = Path(__file__).parents[3]
# Without its compiled modules the copy runs from source.
_LEFT_OUT = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "server")


def run_rewritten(folder, probe, rewrites):
    """What `probe`, a function of a test module, returns. Each rewrite maps text to text."""
    package = shutil.copytree(Path(warcourt.__file__).parent, folder / "warcourt", ignore=_LEFT_OUT)
    for name, rewrite in rewrites.items():
        path = package / "games" / "voltrine" / name
        text = path.read_text(encoding="utf-8")
        assert rewrite(text) != text
        path.write_text(rewrite(text), encoding="utf-8")
    code = f"import json, {probe.__module__} as m; print(json.dumps(m.{probe.__name__}()))"
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), str(_ROOT)])}
    command = [sys.executable, "-c", code]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
