"""A program for `exec:`, which takes the first action and misbehaves as its argument says."""

import json
import os
import subprocess
import sys
import time

manner = sys.argv[1]
SAYINGS = {
    "bare": "pick:hand1",
    "twice": '"pick:hand1"\n"pick:hand1"',
    "spaced": '\n"pick:hand1"',
    "number": "3",
    "unknown": '"resign"',
    "untimely": '"draw"',
    "boastful": '{"action": "pick:hand1", "seconds": NaN}',
    "nested": "[" * 50_000,
}

if manner in ("stuck", "clingy"):
    # Both hold the arena's standard error, which so stays open for as long as either lives.
    subprocess.Popen(
        [sys.executable, "-c", "import time; time.sleep(900)"], stdin=subprocess.DEVNULL
    )
for number, line in enumerate(sys.stdin):
    action = json.loads(line)["actions"][0]
    if manner == "spy":
        with open(sys.argv[2], "a") as file:
            file.write(line)
    elif manner == "dead":
        os._exit(7)
    elif manner == "stuck" and number:
        print("stuck", file=sys.stderr, flush=True)
        time.sleep(900)
    elif manner == "endless":
        while True:
            os.write(1, b"x" * 4096)
    elif manner == "busy":
        while time.process_time() < 0.1:
            pass
    answer = {"action": action, "seconds": 100} if manner == "honest" else action
    os.write(1, SAYINGS.get(manner, json.dumps(answer)).encode() + b"\r\n")
if manner == "clingy":
    time.sleep(900)
