"""Keeps what the build makes, for as long as its sources and its tools stand."""

import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

# The last two appear when someone merely looks at a folder, on a Mac or on Windows.
NOT_SOURCES = {"node_modules", "dist", "__pycache__", ".DS_Store", "Thumbs.db"}
WORK_PREFIX = "work-"
ABANDONED_SECONDS = 24 * 60 * 60
MOVE_TRIES = 40
PRODUCTS_KEPT = 4


def files_in(root: Path) -> list[Path]:
    found = []
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = [name for name in subfolders if name not in NOT_SOURCES]
        found += [Path(folder, name).relative_to(root) for name in set(names) - NOT_SOURCES]
    return sorted(found, key=Path.as_posix)


def digest_of(source: Path, files: Sequence[Path], tools: Sequence[str]) -> str:
    digest = hashlib.sha256(repr(list(tools)).encode())
    for path in files:
        digest.update(hashlib.sha256(os.fsencode(path.as_posix())).digest())
        digest.update(hashlib.sha256((source / path).read_bytes()).digest())
    return digest.hexdigest()[:20]


def recipe(*modules: str) -> str:
    """Stands for those files of this folder, so that changing a step outdates its product."""
    return digest_of(Path(__file__).parent, [Path(f"{name}.py") for name in modules], [])


def product(
    cache: Path,
    name: str,
    source: Path,
    files: Sequence[Path],
    tools: Sequence[str],
    make: Callable[[Path], None],
) -> Path:
    """Run `make` on a copy of `files` and keep its `out` folder, unless it is kept already."""
    kept = cache / f"{name}-{digest_of(source, files, tools)}"
    if not kept.is_dir():
        with work_folder(cache) as folder:
            for path in files:
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source / path, folder / path)
            make(Path(folder))
            _move(Path(folder, "out"), kept)
    os.utime(kept)
    _drop_old_products(cache, name)
    return kept


def _move(made: Path, kept: Path) -> None:
    """Windows will not move a folder while a virus scanner is reading a new file in it."""
    for tries_left in reversed(range(MOVE_TRIES)):
        try:
            made.rename(kept)
            return
        except OSError:
            if kept.is_dir():  # Another build has just made the same.
                return
            if not tries_left:
                raise
            time.sleep(0.5)


def _drop_old_products(cache: Path, name: str) -> None:
    with suppress(FileNotFoundError):  # Another build is doing the same.
        newest_last = sorted(cache.glob(f"{name}-*"), key=lambda path: path.stat().st_mtime)
        for old in newest_last[:-PRODUCTS_KEPT]:
            shutil.rmtree(old, ignore_errors=True)


def work_folder(cache: Path) -> "tempfile.TemporaryDirectory[str]":
    """A scratch folder on the cache's disk. Clears away those that killed builds have left."""
    cache.mkdir(parents=True, exist_ok=True)
    for entry in os.scandir(cache):
        try:
            age = time.time() - entry.stat().st_mtime
        except FileNotFoundError:
            continue
        if entry.name.startswith(WORK_PREFIX) and age > ABANDONED_SECONDS:
            shutil.rmtree(entry.path, ignore_errors=True)
    # Windows cannot delete a file while a virus scanner is reading it.
    return tempfile.TemporaryDirectory(prefix=WORK_PREFIX, dir=cache, ignore_cleanup_errors=True)
