"""Installs Warcourt far from the checkout, from a wheel or a URL, and has it serve the table.

usage: python scripts/check_install.py dist/warcourt-*.whl
       python scripts/check_install.py "git+file://$PWD"
"""

import re
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
from uv import find_uv_bin

CONSTRAINTS = Path(__file__).resolve().parents[1] / "constraints.txt"
START_SECONDS = 120
CHECK_LIBRARY = """
import importlib.resources, warcourt, warcourt.core.rng
assert not warcourt.core.rng.__file__.endswith(".py"), "the engine is not compiled"
assert importlib.resources.files(warcourt).joinpath("py.typed").is_file(), "no type information"
"""


def install(source: str, folder: Path) -> Path:
    uv = [find_uv_bin(), "--quiet", "--no-config"]
    subprocess.run([*uv, "venv", "--python", sys.executable, folder / "venv"], check=True)
    pins = ["--constraints", CONSTRAINTS, "--build-constraints", CONSTRAINTS]
    subprocess.run([*uv, "pip", "install", "--python", folder / "venv", *pins, source], check=True)
    return folder / "venv" / "bin"


def wait_until_ready(client: httpx.Client, server: subprocess.Popen) -> None:
    deadline = time.monotonic() + START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        try:
            if client.get("/api/health").is_success:
                return
        except httpx.TransportError:
            pass
        time.sleep(0.2)
    sys.exit("the server did not start")


def check_page(client: httpx.Client) -> None:
    page = client.get("/").raise_for_status().text
    assets = re.findall(r'(?:src|href)="\.?(/[^"]+\.(?:js|css))"', page)
    assert any(asset.endswith(".js") for asset in assets), "the page loads no script"
    for asset in assets:
        kind = client.get(asset).raise_for_status().headers["content-type"]
        assert "html" not in kind, f"{asset} is missing"


def check_game(client: httpx.Client, name: str) -> None:
    """Play against a bot until it has answered, which takes the game's data and a bot process."""
    setup = {"game": name, "options": {"players": 2}, "seats": ["human", "easy"]}
    made = client.post("/api/tables", json=setup).raise_for_status().json()
    path, token = f"/api/tables/{made['id']}", {"Authorization": f"Bearer {made['tokens'][0]}"}
    deadline = time.monotonic() + START_SECONDS
    after_own_move = None
    while time.monotonic() < deadline:
        table = client.get(path, headers=token).raise_for_status().json()
        if after_own_move is not None and table["seq"] > after_own_move:
            return
        if table["actions"]:
            move = {"seq": table["seq"], "action": table["actions"][0]}
            answer = client.post(f"{path}/moves", json=move, headers=token).raise_for_status()
            after_own_move = answer.json()["seq"]
        else:
            time.sleep(0.2)
    sys.exit(f"the {name} bot never moved")


def main(source: str) -> None:
    with tempfile.TemporaryDirectory(prefix="warcourt-install-") as folder:
        programs = install(source, Path(folder))
        subprocess.run([programs / "python", "-I", "-c", CHECK_LIBRARY], cwd=folder, check=True)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        flags = ["--host", "127.0.0.1", "--port", str(port), "--database", "sqlite:///games.db"]
        server = subprocess.Popen([programs / "warcourt", "serve", "--quiet", *flags], cwd=folder)
        try:
            url = f"http://127.0.0.1:{port}"
            with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
                wait_until_ready(client, server)
                check_page(client)
                for name in ("scythe", "voltrine"):
                    check_game(client, name)
        finally:
            server.terminate()
            server.wait()
    print(f"{source} installs, and serves the table")


if __name__ == "__main__":
    main(sys.argv[1])
