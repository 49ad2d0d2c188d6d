"""Reads and writes fixtures. A name that ends in `.xz` is compressed: `xzcat` shows it."""

import hashlib
import json
import lzma
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def write_bytes(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        file.write(lzma.compress(data) if path.suffix == ".xz" else data)


def read_bytes(path: Path) -> bytes:
    data = path.read_bytes()
    return lzma.decompress(data) if path.suffix == ".xz" else data


def write_json(path: Path, value: object) -> None:
    write_bytes(
        path, json.dumps(value, indent=None if path.suffix == ".xz" else 1).encode() + b"\n"
    )


def read_json(path: Path) -> Any:
    return json.loads(read_bytes(path))


def checksums(folder: Path) -> bytes:
    """Of every other file in a release's folder, as `sha256sum --check` reads them."""
    files = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*.*"))
    digests = [hashlib.sha256((folder / file).read_bytes()).hexdigest() for file in files]
    return "".join(f"{one}  {file}\n" for one, file in zip(digests, files, strict=True)).encode()


def as_json(value: object) -> Any:
    """What `value` would be after a trip through a file."""
    return json.loads(json.dumps(value))
