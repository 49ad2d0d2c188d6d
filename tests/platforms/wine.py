"""A Windows with nothing on it but Python: conda-forge's build of it, under Wine."""

import asyncio
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import rattler

GAPS = Path(__file__).with_name("wine_gaps")
# Where packages come from, and whose certificates to believe, stay as on the host.
PASSED_ON = ("PIP_", "UV_", "NPM_CONFIG_", "SSL_CERT_", "NODE_EXTRA_", "HTTPS_PROXY", "NO_PROXY")


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


@dataclass(frozen=True)
class Windows:
    home: Path

    @property
    def python(self):
        return self.home / "python"

    def environment(self):
        passed = {name: value for name, value in os.environ.items() if name.startswith(PASSED_ON)}
        return passed | {
            "PATH": os.environ["PATH"],
            "HOME": str(self.home),
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(self.home / "prefix"),
            "WINEDEBUG": "-all",
            "NODE_OPTIONS": f'--require "Z:{GAPS / "keep_alive.cjs"}"',
            "WINEPATH": ";".join(map(windows_path, [self.python, self.python / "Library/bin"])),
            # No offers to download Mono and Gecko. NumPy needs the real C runtime.
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=;ucrtbase=n,b",
        }

    def start(self, *command, cwd, **variables):
        """Wine's Python takes only a pipe for its output."""
        return subprocess.Popen(
            ["wine", *command],
            cwd=cwd,
            env=self.environment() | variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )

    def run(self, *command, cwd, **variables):
        with self.start(*command, cwd=cwd, **variables) as process:
            output = process.stdout.read()
        assert process.returncode == 0, output
        return output

    def shut_down(self):
        """Ends the programs of this prefix, and of no other."""
        subprocess.run(["wineserver", "--kill"], env=self.environment())
        subprocess.run(["wineserver", "--wait"], env=self.environment())


def obtain(home):
    windows = Windows(home)
    if (home / "ready").exists():
        return windows
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir(parents=True)
    asyncio.run(fetch_python(windows.python))
    booting = windows.environment()
    booting["WINEDLLOVERRIDES"] = booting["WINEDLLOVERRIDES"].removesuffix(";ucrtbase=n,b")
    for command in (["wineboot", "--init"], ["winecfg", "-v", "win10"], ["wineserver", "--wait"]):
        subprocess.run(command, env=booting, check=True, stdin=subprocess.DEVNULL)
    fill_gaps(windows)
    (home / "ready").touch()
    return windows


def fill_gaps(windows):
    """Adds what Windows has and Wine 8 lacks. Each file in `GAPS` says what that is."""
    zig = [sys.executable, "-m", "ziglang", "cc", "-target", "x86_64-windows-gnu", "-shared", "-O2"]
    for name, also in (("bcryptprimitives", "-ladvapi32"), ("version", GAPS / "version.def")):
        library = windows.home / f"prefix/drive_c/windows/system32/{name}.dll"
        subprocess.run([*zig, "-s", GAPS / f"{name}.c", also, "-o", library], check=True)
    for whose, which in (("", "builtin"), (r"\AppDefaults\zig.exe", "native")):
        key = rf"HKCU\Software\Wine{whose}\DllOverrides"
        windows.run("reg", "add", key, "/v", "version", "/d", which, "/f", cwd=windows.home)


async def fetch_python(folder):
    wanted = ["python=3.11", "pip"]
    packages = await rattler.solve(["conda-forge"], wanted, platforms=["win-64", "noarch"])
    await rattler.install(
        packages, folder, platform=rattler.Platform("win-64"), show_progress=False
    )
