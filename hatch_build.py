"""Puts the compiled engine and the built page into the wheel.

WARCOURT_BUILD=compiled refuses to fall back to a pure wheel; WARCOURT_BUILD=pure asks for one.
WARCOURT_COMPILER=system or zig tries only that one.
WARCOURT_BUILD_CACHE names a folder that keeps both products, for as long as their sources stand.
"""

import os
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatchling loads this file by its path, so its neighbours cannot be imported otherwise.
sys.path.insert(0, str(Path(__file__).parent))

from build_support import compilers
from build_support.engine import built_engine
from build_support.page import NODE_REQUIREMENT, built_page, has_node
from build_support.progress import warn

PAGE = "warcourt/server/static"
NO_HEADERS = "This Python has no C headers. On Debian or Ubuntu: sudo apt-get install python3-dev"


class WheelHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return [
            *([] if has_node() else [NODE_REQUIREMENT]),
            *([compilers.ZIG_REQUIREMENT] if needs_zig() else []),
        ]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="warcourt-", ignore_cleanup_errors=True)
        root = Path(self.root)
        kept_in = Path(os.environ.get("WARCOURT_BUILD_CACHE") or self._scratch.name).resolve()
        if version == "editable":
            shutil.rmtree(root / "src" / PAGE, ignore_errors=True)
            shutil.copytree(built_page(root, kept_in), root / "src" / PAGE)
            return
        with ThreadPoolExecutor() as threads:
            page = threads.submit(built_page, root, kept_in)
            if modules := compiled_modules(root, kept_in):
                build_data["force_include"] |= {str(binary): place for binary, place in modules}
                build_data.update(pure_python=False, infer_tag=True)
            build_data["force_include"][str(page.result())] = PAGE

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()


def setting(name: str, *values: str) -> str:
    chosen = os.environ.get(name, "")
    if chosen not in ("", *values):
        raise ValueError(f"{name} is {' or '.join(map(repr, values))}, not {chosen!r}")
    return chosen


def wanted_build() -> str:
    return setting("WARCOURT_BUILD", "compiled", "pure")


def candidates(kept_in: Path) -> list[compilers.Compiler]:
    only = setting("WARCOURT_COMPILER", "system", "zig")
    system = [] if only == "zig" else compilers.system_compilers()
    target = None if only == "system" else compilers.zig_target()
    zig = [compilers.Zig(target, kept_in / "zig")] if target else []
    # zig is known to compile the engine for Windows, and Visual C++ is not.
    return [*zig, *system] if sys.platform == "win32" else [*system, *zig]


def needs_zig() -> bool:
    """zig is a download of 100 MB, so it is asked for only where it would be used."""
    if wanted_build() == "pure" or not compilers.has_headers():
        return False
    with tempfile.TemporaryDirectory(prefix="warcourt-", ignore_cleanup_errors=True) as scratch:
        allowed = candidates(Path(scratch))
        system = [each for each in allowed if isinstance(each, compilers.SystemCompiler)]
        if system == allowed:
            return False
        if allowed[0] not in system:
            return True
        try:
            compilers.first_working(system, Path(scratch))
        except compilers.CompilerError:
            return True
    return False


def working_compiler(kept_in: Path) -> compilers.Working | None:
    """`None` for a pure wheel."""
    if wanted_build() == "pure":
        return None
    try:
        if not compilers.has_headers():
            raise compilers.CompilerError(NO_HEADERS)
        return compilers.first_working(candidates(kept_in), kept_in)
    except compilers.CompilerError as error:
        stay_uncompiled("nothing here compiles it", error)
        return None


def compiled_modules(root: Path, kept_in: Path) -> list[tuple[Path, str]]:
    """Empty for a pure wheel."""
    working = working_compiler(kept_in)
    if working is None:
        return []
    try:
        return built_engine(root, kept_in, working)
    except compilers.CompilerError as error:
        stay_uncompiled(f"{working.compiler.name} failed on it", error)
        return []


def stay_uncompiled(reason: str, error: compilers.CompilerError) -> None:
    if wanted_build() == "compiled":
        raise error
    warn(f"The engine stays uncompiled, and slow, because {reason}.\n{str(error)[-2000:]}")
