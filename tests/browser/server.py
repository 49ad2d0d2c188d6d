"""A real server process on a database of its own."""

import subprocess
from pathlib import Path

from tests.server.forking import start_warcourt

READY = "Warcourt is at "
# Browsers trust every 127.x address. Under a name, loopback is as insecure as a local network.
PLAIN_NAME = "warcourt.test"


class Server:
    def __init__(self, folder: Path, *flags: str):
        self.flags = flags
        self.database = f"sqlite:///{folder / 'games.db'}"
        self.errors = folder / "server.log"
        self.port = 0
        self.start()

    def start(self):
        """Start, on the port of the last run if there was one."""
        words = ["serve", "--port", str(self.port), "--database", self.database, "--quiet"]
        words += ["--no-rate-limits", "--bot-effort", "0.02", "--allow-host", PLAIN_NAME]
        with self.errors.open("a") as errors:
            self.process = start_warcourt([*words, *self.flags], errors)
        for line in self.process.stdout:
            if READY in line:
                self.url = line.partition(READY)[2].split()[0].rstrip("/")
                self.port = int(self.url.rpartition(":")[2])
                return
        raise RuntimeError(f"the server did not start:\n{self.errors.read_text()}")

    def kill(self):
        """End it with no chance to tidy up."""
        self.process.kill()
        self._reap()

    def stop(self):
        self.process.terminate()
        try:
            self._reap()
        except subprocess.TimeoutExpired:
            self.kill()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def _reap(self):
        self.process.wait(timeout=20)
        self.process.stdout.close()
