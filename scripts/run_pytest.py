"""Finds or obtains the browser, database server and proxy that the tests need, then runs pytest."""

import asyncio
import os
import shutil
import subprocess
import sys
from pathlib import Path

import rattler
from playwright.sync_api import sync_playwright

TOOLS = Path(__file__).resolve().parents[1] / ".tools"
OBTAINED_POSTGRES = TOOLS / "postgresql"
OBTAINED_CADDY = TOOLS / "caddy"
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
POSTGRES_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)
# Ray is tested with no network but loopback, among processes that all end with the test.
ISOLATED = ("unshare", "--map-root-user", "--net", "--pid", "--mount-proc", "--kill-child")

NO_NAMESPACE = """\
The Ray test runs only in a network namespace, and `unshare` cannot make one here: that takes
Linux, with user namespaces allowed."""
NO_BROWSER = """\
The browser tests need Chromium. None is on PATH, and Playwright could not download one.
  Debian, Ubuntu: sudo apt-get install chromium
  Elsewhere: install Chromium or Chrome, and set WARCOURT_CHROMIUM to its executable."""
NO_POSTGRES = """\
The server's tests need PostgreSQL's programs (no running server). None were found, and
conda-forge's build could not be fetched.
  Debian, Ubuntu: sudo apt-get install postgresql
  macOS: brew install postgresql
  Elsewhere: put the folder that holds `initdb` on PATH."""
NO_CADDY = """\
The test of a club's season needs Caddy's program (no running server). None was found, and
conda-forge's build could not be fetched.
  Debian, Ubuntu: scripts/apt_unpack.sh caddy .tools/caddy
  macOS: brew install caddy
  Elsewhere: put `caddy` on PATH."""


def chromium() -> str | None:
    chosen = os.environ.get("WARCOURT_CHROMIUM")
    if chosen:
        return shutil.which(chosen) or sys.exit(f"WARCOURT_CHROMIUM names no program: {chosen}")
    for name in BROWSERS:
        if found := shutil.which(name):
            return found
    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
    if not Path(own).exists():
        print("No Chromium on PATH: asking Playwright for its own.", flush=True)
        subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])
    return own if Path(own).exists() else None


def postgres_folder() -> Path | None:
    if found := shutil.which("initdb"):
        return Path(found).resolve().parent
    folders = [folder for pattern in POSTGRES_FOLDERS for folder in Path("/").glob(pattern)]
    for folder in [*sorted(folders, reverse=True), OBTAINED_POSTGRES / "bin"]:
        if (folder / "initdb").exists():
            return folder
    return fetched("postgresql", OBTAINED_POSTGRES)


def caddy_folder() -> Path | None:
    if found := shutil.which("caddy"):
        return Path(found).parent
    for folder in (OBTAINED_CADDY / "usr" / "bin", OBTAINED_CADDY / "bin"):
        if (folder / "caddy").exists():
            return folder
    return fetched("caddy", OBTAINED_CADDY)


def fetched(package: str, prefix: Path) -> Path | None:
    """The folder of a package's programs, as conda-forge builds them."""

    async def fetch() -> None:
        system = rattler.VirtualPackage.detect()
        packages = await rattler.solve(["conda-forge"], [package], virtual_packages=system)
        await rattler.install(packages, prefix, show_progress=False)

    print(f"No {package} found: fetching conda-forge's into {prefix}.", flush=True)
    try:
        asyncio.run(fetch())
    except Exception as error:  # The solver and the installer share no narrower base class.
        print(error, file=sys.stderr)
        return None
    return prefix / "bin"


def can_isolate() -> bool:
    if not shutil.which(ISOLATED[0]):
        return False
    return subprocess.run([*ISOLATED, "true"], capture_output=True).returncode == 0


def main() -> None:
    browser, postgres, caddy = chromium(), postgres_folder(), caddy_folder()
    needs = ((browser, NO_BROWSER), (postgres, NO_POSTGRES), (caddy, NO_CADDY))
    missing = [text for found, text in needs if not found]
    if missing:
        sys.exit("\n" + "\n\n".join(missing))
    os.environ["WARCOURT_CHROMIUM"] = browser
    os.environ["PATH"] += f"{os.pathsep}{postgres}{os.pathsep}{caddy}"
    arguments = sys.argv[1:]
    if not can_isolate():
        if os.environ.get("CI"):
            sys.exit(NO_NAMESPACE)
        print(NO_NAMESPACE, "It is left out.", flush=True)
        arguments += ["-m", "not ray"]
    os.execv(sys.executable, [sys.executable, "-m", "pytest", *arguments])


if __name__ == "__main__":
    main()
