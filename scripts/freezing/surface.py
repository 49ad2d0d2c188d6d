"""Freezes what programs are written against: names, commands, the lab's output and the API."""

import csv
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from typer.main import get_command

import warcourt
from benchmarks.serving import Server
from scripts.freezing.files import Json, write_bytes, write_json
from scripts.freezing.visitor import Visitor
from warcourt.cli.main import app

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = Path(warcourt.__file__).resolve().parent
LAB_COMMANDS = (
    "arena voltrine easy random --games=2 --jobs=1 --json --out=.",
    "study voltrine --bot=random --games=2 --jobs=1 --json --out=.",
    "soak voltrine --games=1 --examine=0 --jobs=1 --json",
)


def freeze(commit: str, folder: Path) -> None:
    write_json(folder / "names.json", names())
    write_json(folder / "commands.json", commands())
    write_json(folder / "lab-fields.json", lab_fields())
    for path in git("ls-tree", "-r", "--name-only", commit, "examples").decode().splitlines():
        if path.endswith(".py"):
            # Not `.py`, so that no formatter or renaming tool ever brings them up to date.
            copy = folder / "examples" / f"{Path(path).name}.txt"
            write_bytes(copy, git("show", f"{commit}:{path}"))
    with tempfile.TemporaryDirectory() as scratch, Server(f"sqlite:///{scratch}/a.db") as server:
        anyone = Visitor(server.url)
        write_json(folder / "openapi.json.xz", anyone.send("GET", "/openapi.json").json())
        for game in anyone.get("/games"):
            write_json(
                folder / game["name"] / "served.json.xz", anyone.get(f"/games/{game['name']}")
            )


def git(*words: str) -> bytes:
    return subprocess.run(["git", *words], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout


def names() -> Any:
    """From a copy of the package without its compiled modules, whose signatures are incomplete."""
    with tempfile.TemporaryDirectory() as scratch:
        compiled = shutil.ignore_patterns("*.so", "*.pyd", "static")
        shutil.copytree(PACKAGE, Path(scratch, "warcourt"), ignore=compiled)
        command = [sys.executable, "-m", "scripts.freezing.names"]
        environment = os.environ | {"PYTHONPATH": scratch}
        return json.loads(subprocess.check_output(command, cwd=ROOT, env=environment))


def commands() -> Json:
    return dict(_commands("warcourt", get_command(app)))


def _commands(name: str, command: Any) -> Iterator[tuple[str, Json]]:
    arguments = [part for part in command.params if part.param_type_name == "argument"]
    flags = {
        flag: {"takes_value": not option.is_flag, **_parameter(option)}
        for option in command.params
        if option not in arguments
        for flag in (*option.opts, *option.secondary_opts)
    }
    yield name, {"arguments": [_parameter(argument) for argument in arguments], "flags": flags}
    for word, inner in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {word}", inner)


def _parameter(parameter: Any) -> Json:
    """`values` is a JSON Schema."""
    default = parameter.default
    values = {
        "minimum": parameter.min,
        "maximum": parameter.max,
        "default": str(default) if isinstance(default, Path) else default,
    }
    return {
        "required": parameter.required,
        "repeats": parameter.multiple or parameter.nargs == -1,
        **({"variable": parameter.envvar} if parameter.envvar else {}),
        "values": {key: value for key, value in values.items() if value is not None},
    }


def lab_fields() -> Json:
    """The fields of each command's JSON, and the columns of a study's CSV."""
    fields: Json = {}
    with tempfile.TemporaryDirectory() as scratch:
        environment = os.environ | {"PYTHONPATH": str(PACKAGE.parent)}
        for words in map(str.split, LAB_COMMANDS):
            command = [sys.executable, "-m", "warcourt.cli", *words]
            printed = subprocess.check_output(command, cwd=scratch, env=environment)
            fields[words[0]] = _fields(json.loads(printed))
        with Path(scratch, "voltrine-study.csv").open(encoding="utf-8-sig") as file:
            fields["csv"] = next(csv.reader(file))
    return fields


def _fields(value: object) -> Json:
    """The keys alone. Those of `endings` depend on how the games went."""
    if isinstance(value, dict):
        return {key: {} if key == "endings" else _fields(part) for key, part in value.items()}
    return _fields(value[0]) if isinstance(value, list) and value else {}
