"""Runs `warcourt` with made-up adapters, so that opening to "the network" stays on loopback.

Linux answers at every 127.x address. The adapters are read afresh from a file at each listing.
"""

import json
import os
from pathlib import Path

import ifaddr

from benchmarks.serving import Server

WIFI = {"wlan0": "127.0.5.20/24"}


def as_adapters(addresses):
    """From each adapter's name and its `address/prefix`, several parted by spaces."""

    def ip(name, text):
        address, prefix = text.split("/")
        return ifaddr.IP((address, 0, 0) if ":" in address else address, int(prefix), name)

    return [
        ifaddr.Adapter(name, name, [ip(name, text) for text in texts.split()])
        for name, texts in {"lo": "127.0.0.1/8 ::1/128", **addresses}.items()
    ]


class Computer(Server):
    """Plain `warcourt`, or with `words` another command, on a computer with these adapters."""

    def __init__(self, folder, *flags, adapters=WIFI, words=("--no-browser",)):
        self._adapters = folder / "adapters.json"
        self.plug(adapters)
        super().__init__(
            f"sqlite:///{folder}/games.db",
            *flags,
            command=("-m", "tests.server.fake_network", *words),
            env={"FAKE_ADAPTERS": str(self._adapters)},
        )

    def plug(self, adapters):
        draft = self._adapters.with_suffix(".new")
        draft.write_text(json.dumps(adapters))
        draft.replace(self._adapters)


if __name__ == "__main__":
    from warcourt.cli.main import app

    listed = Path(os.environ["FAKE_ADAPTERS"])
    ifaddr.get_adapters = lambda: as_adapters(json.loads(listed.read_text()))
    app()
