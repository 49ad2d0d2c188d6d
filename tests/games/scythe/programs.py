"""Runs a program that must change the engine, in a process of its own."""

import json
import os
import subprocess
import sys


def run(program, *arguments, site=None):
    environment = os.environ | ({"PYTHONPATH": str(site)} if site else {})
    command = [sys.executable, "-c", program, *arguments]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
