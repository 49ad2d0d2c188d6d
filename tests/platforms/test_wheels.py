"""Whatever the first start fetches has a wheel for each system, so none needs a compiler."""

import subprocess
import tomllib

import pytest
from uv import find_uv_bin

from build_support.compilers import ZIG_REQUIREMENT
from build_support.page import NODE_REQUIREMENT
from tests.platforms.installed import ROOT

PYTHONS = ("3.11", "3.12", "3.13", "3.14")
SYSTEMS = {
    "x86_64-pc-windows-msvc": (*PYTHONS, "3.15"),
    "aarch64-pc-windows-msvc": (*PYTHONS, "3.15"),
    "x86_64-apple-darwin": (*PYTHONS, "3.15"),
    "aarch64-apple-darwin": (*PYTHONS, "3.15"),
    "x86_64-manylinux_2_28": PYTHONS,
    "aarch64-manylinux_2_28": PYTHONS,
    "x86_64-manylinux_2_39": ("3.15",),
    "aarch64-manylinux_2_39": ("3.15",),
}
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
TO_BUILD = [*SETTINGS["build-system"]["requires"], ZIG_REQUIREMENT, NODE_REQUIREMENT, "uv"]


def resolve(system, python, *more):
    target = ["--python-platform", system, "--python-version", python, "--only-binary=:all:"]
    return subprocess.run(
        [find_uv_bin(), "pip", "compile", *target, "-c", "constraints.txt", "pyproject.toml", "-"],
        cwd=ROOT,
        input="\n".join([*TO_BUILD, *more]),
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize(
    ("system", "python"), [(system, python) for system in SYSTEMS for python in SYSTEMS[system]]
)
def test_everything_has_a_wheel(system, python):
    resolved = resolve(system, python)
    assert resolved.returncode == 0, resolved.stderr
    assert ("psycopg-binary==" in resolved.stdout) == (system != "aarch64-pc-windows-msvc")


def test_a_missing_wheel_is_noticed():
    assert "win_arm64" in resolve("aarch64-pc-windows-msvc", "3.13", "psycopg-binary").stderr
