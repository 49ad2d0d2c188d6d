"""What any install must do, wherever it is: play the golden games, and serve whole games."""

import json
import os
import re
import subprocess
import threading
from pathlib import Path
from types import SimpleNamespace

import httpx

from tests.laws import golden
from tests.server.clients import Person, accepted, frame_where, play_on

ROOT = Path(__file__).parents[2]
KEPT = ROOT / ".tools" / "platforms"
GOLDEN = json.loads(golden.FILE.read_text()) | {"stars": json.loads(golden.STARS_FILE.read_text())}
SERVE = ("--no-browser", "--port", "0", "--database", "sqlite:///games.db")


def build_cache(system):
    """A cache for that system alone, so that nothing in it was built with this machine's tools."""
    shared = os.environ.get("WARCOURT_BUILD_CACHE") or ROOT / ".tools" / "build-cache"
    return Path(shared).resolve() / system


def last_commit():
    return subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, text=True).strip()


def clone(folder, *settings):
    subprocess.run(["git", "clone", "--quiet", *settings, ROOT, folder], check=True)
    return folder


def check_golden(name, printed, suffix):
    engine, played = json.loads(printed.splitlines()[-1])
    assert engine.endswith(suffix), "the engine is not compiled"
    assert played == GOLDEN[name]


def served_by(process):
    """Waits for the address. `said` is all of the output, and goes on growing."""
    said = []
    for line in process.stdout:
        said.append(line)
        if line.startswith("Warcourt is at "):
            threading.Thread(target=said.extend, args=[process.stdout], daemon=True).start()
            return SimpleNamespace(url=line.split()[-1], said=said)
    raise AssertionError("".join(said))


def check_page(server):
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        scripts = re.findall(r'src="\.?(/[^"]+\.js)"', browser.get("/").raise_for_status().text)
        assert scripts
        for script in scripts:
            assert "javascript" in browser.get(script).raise_for_status().headers["content-type"]


def check_whole_game(server, game):
    """Random moves against `hard` at its full budget, to the end."""
    person = Person(server)
    assert accepted(person.get("/network"))["compiled"]
    _, chairs = person.open(game, ["human", "hard"], options={"players": 2})
    with chairs[0].socket() as socket:
        frame_where(socket)
    table = play_on(chairs)
    assert table["seq"] > 10
    assert len(table["result"]["scores"]) == 2
    assert not [line for line in server.said if '"level":"error"' in line or "Traceback" in line]
