"""Caddy in front of a server, on loopback, with no admin endpoint and its own certificate."""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress

import httpx

from benchmarks.serving import eventually, free_port
from tests.browser.driver import ROOT

# `tls internal` signs with a root that stays in the test's folder, and asks nobody outside.
CADDYFILE = """\
{{
    admin off
    auto_https disable_redirects
    skip_install_trust
    ocsp_stapling off
    servers {{
        protocols h1 h2
    }}
}}
https://127.0.0.1:{port} {{
    bind 127.0.0.1
    tls internal
    respond /metrics 404
    reverse_proxy 127.0.0.1:{behind}
}}
"""


def _program():
    found = shutil.which("caddy") or shutil.which("caddy", path=ROOT / ".tools/caddy/usr/bin")
    if not found:
        raise RuntimeError("Caddy is missing: install it, or use `make test`")
    return found


@contextmanager
def caddy(folder, behind: int):
    """Yields its URL."""
    port, log = free_port(), folder / "caddy.log"
    url = f"https://127.0.0.1:{port}"
    (folder / "Caddyfile").write_text(CADDYFILE.format(port=port, behind=behind))
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with log.open("w") as output:
        process = subprocess.Popen(
            [_program(), "run", "--config", "Caddyfile"],
            cwd=folder,
            env={"PATH": os.defpath, **homes},
            stderr=output,
        )

    def answers():
        assert process.poll() is None, log.read_text()
        with suppress(httpx.TransportError):
            return httpx.get(f"{url}/api/health", verify=False, trust_env=False).is_success

    try:
        eventually(answers)
        yield url
    finally:
        process.kill()
        process.wait()
