"""Compiles the rules and the bots: mypyc writes C, and a compiler makes modules of it."""

import json
import subprocess
import sys
from functools import partial
from importlib.metadata import version
from pathlib import Path

from build_support import cache
from build_support.compilers import Compiler, Extension, Working, extension_suffix
from build_support.progress import announce

COMPILED_FOLDERS = ("core", "games", "bots")
# What is off the hot path and leans on Python's own classes: dataclasses, protocols, TypedDicts.
INTERPRETED_NAMES = {"__init__.py", "shapes.py", "shapes", "editor", "game.py", "kit.py"}
INTERPRETED_PATHS = (
    *(f"core/{name}.py" for name in ("editor", "options", "errors", "result", "record")),
    "games/registry.py",
    *(f"bots/{name}.py" for name in ("base", "catalogue", "play")),
    # Its twin in C takes its place.
    "bots/kernel.py",
)
KERNEL: Extension = {
    "name": "warcourt.bots.kernel",
    "sources": ["warcourt/bots/kernel.c"],
    "include_dirs": [],
    "extra_compile_args": [],
}

# The names come through a file: Windows limits the length of a command.
TRANSLATE = """
import json, pathlib
from mypyc.build import mypycify

modules = mypycify(
    ["--follow-imports=silent", *json.loads(pathlib.Path("modules.json").read_text())],
    opt_level="2",
    debug_level="0",
    group_name="warcourt._engine",
)
fields = ("name", "sources", "include_dirs", "extra_compile_args")
extensions = [{field: getattr(module, field) for field in fields} for module in modules]
pathlib.Path("extensions.json").write_text(json.dumps(extensions))
"""


def built_engine(root: Path, kept_in: Path, working: Working) -> list[tuple[Path, str]]:
    """Each compiled module, and its place in the wheel."""
    source = root / "src"
    files = [
        path
        for path in cache.files_in(source)
        if path.suffix in (".py", ".c") and path.parts[1] in COMPILED_FOLDERS
    ]
    files.append(Path("warcourt/__init__.py"))
    tools = [cache.recipe("engine", "compilers"), version("mypy"), version("librt")]
    make = partial(_compile, working.compiler)
    engine = cache.product(kept_in, "engine", source, files, tools + working.identity, make)
    # On Windows the linker leaves import libraries beside the modules.
    modules = [path for path in cache.files_in(engine) if path.name.endswith(extension_suffix())]
    return [(engine / path, path.as_posix()) for path in modules]


def _compile(compiler: Compiler, folder: Path) -> None:
    announce("translating the engine to C")
    modules = [
        f"warcourt/{path.as_posix()}"
        for path in cache.files_in(folder / "warcourt")
        if path.suffix == ".py"
        and INTERPRETED_NAMES.isdisjoint(path.parts)
        and path.as_posix() not in INTERPRETED_PATHS
    ]
    (folder / "modules.json").write_text(json.dumps(modules))
    # An empty configuration, or mypy would look for one in the folders above.
    (folder / "mypy.ini").write_text("[mypy]\n")
    subprocess.run([sys.executable, "-c", TRANSLATE], cwd=folder, check=True)
    announce(f"compiling the engine with {compiler.name}")
    compiler.build([*json.loads((folder / "extensions.json").read_text()), KERNEL], folder)
