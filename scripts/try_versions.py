"""Builds Warcourt and runs its Python tests at one end of the versions that it allows.

usage: python scripts/try_versions.py lowest|newest [PYTEST ARGUMENTS]

`lowest` is the oldest Python, with every dependency, extra and build requirement at exactly its
lower bound. `newest` is the newest Python, with the pins of constraints.txt.
"""

import asyncio
import os
import platform
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any

import rattler
from packaging.requirements import Requirement
from uv import find_uv_bin

ROOT = Path(__file__).resolve().parents[1]
# orjson's wheel for Python 3.15 asks for a later glibc than Debian 12 has, and yet runs there.
ORJSON = ("--python-platform", f"{platform.machine()}-manylinux_2_39", "orjson")
# OpenSpiel and Ray have no wheels for it yet.
NEWEST_EXTRAS = ("--extra=pettingzoo", "--extra=plots")
NEWEST_TESTS = [f"--ignore=tests/lab/test_{name}.py" for name in ("openspiel", "third_game", "ray")]


def lower_bounds(settings: dict[str, Any]) -> list[str]:
    """Each requirement, pinned to its lower bound."""
    project = settings["project"]
    extras = [text for extra in project["optional-dependencies"].values() for text in extra]
    pins = []
    for text in (*project["dependencies"], *extras, *settings["build-system"]["requires"]):
        requirement = Requirement(text)
        if requirement.name == project["name"]:
            continue
        bounds = [each.version for each in requirement.specifier if each.operator == ">="]
        if not bounds:
            sys.exit(f"{text} has no lower bound")
        marker = f"; {requirement.marker}" if requirement.marker else ""
        pins.append(f"{requirement.name}=={bounds[0]}{marker}")
    return pins


async def fetch(wanted: list[str], folder: Path) -> None:
    system = rattler.VirtualPackage.detect()
    packages = await rattler.solve(["conda-forge"], wanted, virtual_packages=system)
    await rattler.install(packages, folder, show_progress=False)


def uv(*arguments: str | Path) -> None:
    subprocess.run([find_uv_bin(), "--quiet", *arguments], cwd=ROOT, check=True)


def main(end: str, arguments: list[str]) -> int:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    home = Path(".tools", end)
    shutil.rmtree(ROOT / home, ignore_errors=True)
    (ROOT / home).mkdir(parents=True)
    if end == "lowest":
        wanted = [f"python={settings['project']['requires-python'].removeprefix('>=')}"]
        pins = home / "pins.txt"
        (ROOT / pins).write_text("\n".join(lower_bounds(settings)))
    else:
        wanted, pins = ["python"], Path("constraints.txt")
    asyncio.run(fetch(wanted, ROOT / home / "python"))
    python = ROOT / home / "python/bin/python"
    subprocess.run([python, "--version"], check=True)

    install = ["pip", "install", "--python", str(python), "--constraints", str(pins)]
    if end == "newest" and sys.platform == "linux":
        uv(*install, *ORJSON)
    extras = NEWEST_EXTRAS if end == "newest" else ("--all-extras",)
    uv(*install, "--requirements", "pyproject.toml", *extras, "--group", "dev")
    os.environ.setdefault("WARCOURT_BUILD", "compiled")
    uv("build", "--wheel", "--python", python, "--build-constraints", pins, "--out-dir", home)
    [wheel] = (ROOT / home).glob("*.whl")
    uv(*install, wheel)

    os.environ["PATH"] = f"{python.parent}{os.pathsep}{os.environ['PATH']}"
    workers = ["--numprocesses=auto", "--maxprocesses=4"]
    spread = [] if arguments else [*workers, "--dist=loadfile", "--no-loadscope-reorder"]
    chosen = [*spread, *(NEWEST_TESTS if end == "newest" else ()), *arguments]
    return subprocess.call([python, "scripts/run_pytest.py", *chosen], cwd=ROOT)


if __name__ == "__main__":
    if sys.argv[1:2] not in (["lowest"], ["newest"]):
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1], sys.argv[2:]))
