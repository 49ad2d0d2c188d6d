"""Runs the launcher's steps: shows that each is alive, and says why one has failed."""

import os
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from build_support.progress import STAGE, WARNING

REDRAW_SECONDS = 0.5
# Where a line cannot be redrawn, as in a log.
REMIND_SECONDS = 30
LINES_SHOWN = 15

# The first that matches the output of a failed step is given as the cause.
CAUSES = {
    r"No space left|ENOSPC|not enough space|NoSpaceLeft": (
        "The disk is full. The first start takes up to 2 GB."
    ),
    r"NewConnectionError|ConnectTimeout|ProxyError|Failed to establish|dns error|error sending "
    r"request|tcp connect error|Network connectivity is disabled|ENOTFOUND|EAI_AGAIN|ECONNRE|"
    r"ETIMEDOUT|ENETUNREACH": (
        "The download failed. Building Warcourt needs the internet; playing does not.\n"
        "Check the connection, or set HTTPS_PROXY if you are behind a proxy."
    ),
    r"no usable wheels|no wheels with a matching|has no binary distribution": (
        "A package that Warcourt needs is not made for this Python on this system.\n"
        "docs/installing.md lists those that will do."
    ),
    r"ensurepip is not|No module named '?(ensurepip|venv)": (
        "This Python came without pip. On Debian or Ubuntu:\n"
        "  sudo apt-get install python3-venv python3-dev"
    ),
    r"os error (5|32)\)|WinError (5|32)\]": (
        "Windows will not replace a file that is in use. Close the Warcourt that is still running."
    ),
}


class StepError(Exception):
    pass


class Steps:
    """Numbers `count` steps on the terminal, and keeps all of their output in `log`."""

    def __init__(self, count: int, folder: Path, log: Path) -> None:
        self._count = count
        self._begun = 0
        self._folder = folder
        self._log = log
        self._stage = ""
        log.write_text("")

    def run(self, title: str, *commands: Sequence[str | Path]) -> None:
        self._begun += 1
        self._stage = ""
        line = _Line(f"[{self._begun}/{self._count}] {title}")
        output: list[str] = []
        try:
            failed = any(self._run_one(command, line, output) for command in commands)
        finally:
            line.end()
        if failed:
            raise StepError(explain(title, output, self._log))
        for text in output:
            if text.startswith(WARNING):
                say(text.removeprefix(WARNING))

    def _run_one(self, command: Sequence[str | Path], line: "_Line", output: list[str]) -> int:
        with subprocess.Popen(
            command,
            cwd=self._folder,
            env=os.environ | {"PYTHONUTF8": "1", "NO_COLOR": "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process:
            reader = threading.Thread(target=self._read, args=[process.stdout, output], daemon=True)
            reader.start()
            try:
                while reader.is_alive():
                    reader.join(REDRAW_SECONDS)
                    line.show(self._stage)
            except KeyboardInterrupt:
                process.terminate()
                raise
        return process.returncode

    def _read(self, lines: Iterable[str], output: list[str]) -> None:
        for text in lines:
            output.append(text.rstrip())
            if text.startswith(STAGE):
                self._stage = text.removeprefix(STAGE).strip()
            elif text.startswith("Downloading "):
                self._stage = f"d{text[1:].strip()}"
            elif text.startswith(" Downloaded "):
                self._stage = ""
            # A log that cannot be written must not hide the reason, which is a full disk.
            with suppress(OSError), self._log.open("a", encoding="utf-8") as log:
                log.write(text)


class _Line:
    """A step's line: redrawn in place on a terminal, and elsewhere repeated now and then."""

    def __init__(self, title: str) -> None:
        self._title = title
        self._started = self._shown_at = time.monotonic()
        self._stage = ""
        self._draw()

    def show(self, stage: str) -> None:
        due = stage != self._stage or time.monotonic() - self._shown_at > REMIND_SECONDS
        self._stage = stage
        if due or sys.stderr.isatty():
            self._draw()

    def end(self) -> None:
        if sys.stderr.isatty():
            self.show("")
            say("")

    def _draw(self) -> None:
        self._shown_at = time.monotonic()
        minutes, seconds = divmod(int(self._shown_at - self._started), 60)
        text = f"{self._title} ({minutes}:{seconds:02}){self._stage and ': '}{self._stage}"
        if sys.stderr.isatty():
            width = shutil.get_terminal_size().columns - 1
            print(f"\r{text[:width]:{width}}", end="", file=sys.stderr, flush=True)
        else:
            say(text)


def explain(title: str, output: Sequence[str], log: Path) -> str:
    whole = " ".join(" ".join(output).split())
    causes = [cause for pattern, cause in CAUSES.items() if re.search(pattern, whole)]
    said = [text for text in output if text and not text.startswith(STAGE)]
    detail = causes[0] if causes else "\n".join(said[-LINES_SHOWN:])
    return f"{title} failed.\n{detail}\nThe same command tries again. All of the output is in {log}"


def say(text: str) -> None:
    """To standard error, which leaves standard output to `warcourt` itself."""
    print(text, file=sys.stderr, flush=True)
