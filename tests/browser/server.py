"""A real server process on a database of its own."""

import subprocess
import sys
from pathlib import Path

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
        command = [sys.executable, "-m", "warcourt.cli", "serve", "--port", str(self.port)]
        command += ["--database", self.database, "--no-rate-limits", "--bot-effort", "0.02"]
        command += ["--allow-host", PLAIN_NAME, *self.flags]
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                [*command, "--quiet"], stdout=subprocess.PIPE, stderr=errors, text=True
            )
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

    def _reap(self):
        self.process.wait(timeout=20)
        self.process.stdout.close()
