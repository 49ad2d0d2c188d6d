"""What play.py does: installs this checkout into .tools/ if it has changed, and starts it.

It runs before anything is installed, so it may import only the standard library.
"""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from build_support import cache
from build_support.steps import StepError, Steps, say

ROOT = Path(__file__).resolve().parents[1]
TOOLS = ROOT / ".tools"
UV = TOOLS / "uv" / "bin" / ("uv.exe" if sys.platform == "win32" else "uv")
HOME = TOOLS / "play"
ENVIRONMENT = HOME / "venv"
# Written last, so that a start that was cut short is never taken for a finished one.
STAMP = HOME / "installed"
PINS = "constraints.txt"
SOURCE_FILES = ("pyproject.toml", PINS, "hatch_build.py")
SOURCE_FOLDERS = ("build_support", "src", "web")
INTERRUPTED = 128 + signal.SIGINT


def main(arguments: Sequence[str]) -> int:
    try:
        if not is_installed():
            with only_one_installer():
                if not is_installed():
                    install()
    except KeyboardInterrupt:
        say("Stopped. The same command carries on from here.")
        return INTERRUPTED
    except StepError as error:
        say(str(error))
        if not (STAMP.is_file() and python_in(ENVIRONMENT).exists()):
            return 1
        say("Starting the Warcourt that was built before, without the latest changes.")
    except OSError as error:
        say(f"Warcourt cannot install itself into {TOOLS}: {error}")
        return 1
    return start(arguments)


def python_in(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def sources() -> str:
    """Changes with whatever would change the install, a move of the folder included."""
    files = [Path(name) for name in SOURCE_FILES]
    for folder in SOURCE_FOLDERS:
        files += [folder / path for path in cache.files_in(ROOT / folder)]
    choices = [os.environ.get(name, "") for name in ("WARCOURT_BUILD", "WARCOURT_COMPILER")]
    return cache.digest_of(ROOT, files, [sys.version, sys.base_prefix, str(ROOT), *choices])


def means_to_compile() -> str:
    """Changes once the player has installed what an uncompiled Warcourt asks for."""
    from build_support.compilers import has_headers, system_compilers

    on_path = [shutil.which(name) for name in ("cc", "gcc", "clang")]
    return ascii([has_headers(), len(system_compilers()), os.environ.get("CC"), *on_path])


def is_installed() -> bool:
    if not (STAMP.is_file() and python_in(ENVIRONMENT).exists()):
        return False
    built_from, _, lacking = STAMP.read_text().partition("\n")
    return built_from == sources() and (not lacking or lacking == means_to_compile())


@contextmanager
def only_one_installer() -> Iterator[None]:
    """The system lets go of the lock when its holder ends, however it ends."""
    HOME.mkdir(parents=True, exist_ok=True)
    with (HOME / "lock").open("ab") as lock:
        if not try_lock(lock.fileno()):
            say("Waiting for another start of Warcourt to finish building it.")
            while not try_lock(lock.fileno()):
                time.sleep(0.5)
        yield


def try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def install() -> None:
    built_from = sources()
    say("Building Warcourt. The first time takes a few minutes; later starts take seconds.")
    steps = Steps(4, ROOT, HOME / "build.log")
    fetch_uv(steps)
    wheels = HOME / "wheel"
    shutil.rmtree(wheels, ignore_errors=True)
    os.environ.setdefault("WARCOURT_BUILD_CACHE", str(TOOLS / "build-cache"))
    # Files of pins are named from the root: uv would split a whole path at its spaces.
    build = ["--python", sys.executable, "--build-constraints", PINS, "--out-dir", str(wheels)]
    steps.run("Building", [UV, "build", "--wheel", *build])
    [wheel] = wheels.glob("*.whl")
    # The install that works is given up only now that there is a new one.
    STAMP.unlink(missing_ok=True)
    shutil.rmtree(ENVIRONMENT, ignore_errors=True)
    into = ["--python", str(ENVIRONMENT)]
    libraries = ["--requirements", "pyproject.toml", "--constraints", PINS, "--only-binary=:all:"]
    steps.run(
        "Fetching the libraries",
        [UV, "venv", "--clear", "--no-project", "--python", sys.executable, ENVIRONMENT],
        [UV, "pip", "install", *into, *libraries],
    )
    steps.run("Installing", [UV, "pip", "install", *into, "--no-deps", wheel.relative_to(ROOT)])
    pure = wheel.name.endswith("-none-any.whl")
    unfinished = STAMP.with_suffix(".new")
    unfinished.write_text(f"{built_from}\n{means_to_compile() if pure else ''}")
    unfinished.replace(STAMP)


def fetch_uv(steps: Steps) -> None:
    title, home = "Fetching the installer, uv", TOOLS / "uv"
    if UV.is_file() and (home / ".installed").exists():
        steps.run(title)
        return
    shutil.rmtree(home, ignore_errors=True)
    # These two settings of the user's would refuse any --target.
    os.environ |= {"PIP_USER": "0", "PIP_REQUIRE_VIRTUALENV": "0"}
    flags = ["--disable-pip-version-check", "--retries=2", "--only-binary=:all:", "-c", PINS]
    pip = ["-m", "pip", "install", *flags, "--target", str(home), "uv"]
    if find_spec("pip"):
        steps.run(title, [sys.executable, *pip])
    else:
        with_pip = HOME / "pip"
        make = [sys.executable, "-m", "venv", "--clear", str(with_pip)]
        steps.run(title, make, [python_in(with_pip), *pip])
    (home / ".installed").touch()


def start(arguments: Sequence[str]) -> int:
    # With -P, no file in the current folder can stand in for a module.
    command = [str(python_in(ENVIRONMENT)), "-P", "-m", "warcourt", *arguments]
    if sys.platform != "win32":
        os.execv(command[0], command)
    # Ctrl+C reaches both processes, and this one stays until the server has shut down.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    return subprocess.call(command)


if __name__ == "__main__":
    # For the Makefile, which shares this uv.
    HOME.mkdir(parents=True, exist_ok=True)
    try:
        fetch_uv(Steps(1, ROOT, HOME / "build.log"))
    except StepError as failure:
        sys.exit(str(failure))
