"""Adds a release's fixtures to tests/released, where the tests find them.

usage: python -m scripts.freeze_release COMMIT

Run it from the root of the clone, with that commit installed. See docs/compatibility.md.
"""

import argparse
import shutil
import subprocess
import tempfile
from pathlib import Path

from scripts.freezing import engine, pickles, storage, surface
from scripts.freezing.club import RECIPES
from scripts.freezing.files import checksums, write_bytes

RELEASED = surface.ROOT / "tests" / "released"


class RefusalError(Exception):
    """Nothing was written."""


def freeze(commit: str, released: Path = RELEASED) -> Path:
    try:
        whole = surface.git("rev-parse", "--verify", "--quiet", f"{commit}^{{commit}}").decode()
    except subprocess.CalledProcessError:
        raise RefusalError(f"this clone has no commit {commit}") from None
    name = whole[:7]
    folder = released / name
    if folder.exists():
        raise RefusalError(f"{folder} exists, and a release's fixtures are never made again")
    if other := differing_files(name):
        raise RefusalError(f"the installed warcourt is not {name}: {other[0]} differs")
    if shutil.which("pg_dump") is None:
        raise RefusalError("PostgreSQL's pg_dump is not on PATH")
    # Moved into place only when whole, so that a failed run can be repeated.
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch, name)
        surface.freeze(name, draft)
        storage.freeze(draft)
        pickles.freeze(list(RECIPES), draft)
        for game in RECIPES:
            engine.freeze(game, draft / game)
        write_bytes(draft / "SHA256SUMS", checksums(draft))
        shutil.move(draft, folder)
    return folder


def differing_files(commit: str) -> list[str]:
    """The commit's files of the package that are not installed as they are."""
    tree = f"{commit}:src/warcourt"
    return [
        path
        for path in surface.git("ls-tree", "-r", "--name-only", tree).decode().splitlines()
        if not (installed := surface.PACKAGE / path).is_file()
        or installed.read_bytes() != surface.git("show", f"{tree}/{path}")
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description="Add a release's fixtures to tests/released.")
    parser.add_argument("commit", help="The release's commit or tag.")
    try:
        print(f"Wrote {freeze(parser.parse_args().commit)}")
    except RefusalError as refusal:
        parser.exit(1, f"{refusal}\n")


if __name__ == "__main__":
    main()
