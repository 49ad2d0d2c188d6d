"""Finds a C compiler whose extension modules this Python can load: the system's, or zig."""

import json
import os
import platform
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TypedDict

from build_support import cache
from build_support.progress import announce

ZIG_REQUIREMENT = "ziglang>=0.17,<0.18"

FLAGS = (
    # The engine is one C file, so that with this its small helpers inline across modules.
    "-fno-semantic-interposition",
    # No fused multiply-adds, so that bots round as the interpreter does.
    "-ffp-contract=off",
    # Bit sets count on products that wrap.
    "-fwrapv",
    "-g0",
    # On a file this large GCC takes longer over this one warning than over compiling.
    "-w",
    "-Wno-misleading-indentation",
)
WHOLE_PROGRAM_FLAGS = (
    # Spreads that one file over all cores.
    "-flto=auto",
    # mypyc's error paths make a one-line helper look too large for GCC to inline.
    "--param=max-inline-insns-auto=70",
)
# The first set that the compiler accepts is used.
SYSTEM_FLAG_SETS = [()] if sys.platform == "win32" else [(*FLAGS, *WHOLE_PROGRAM_FLAGS), FLAGS]
# What setuptools reads, beyond what Python was built with.
SYSTEM_SETTINGS = (
    *("CC", "CFLAGS", "CPPFLAGS", "LDFLAGS", "LDSHARED"),
    *("ARCHFLAGS", "MACOSX_DEPLOYMENT_TARGET", "CL", "_CL_"),
)
ZIG_FLAGS = (
    *("-shared", "-fPIC", "-O2", "-s", "-w", "-DNDEBUG"),
    *("-fwrapv", "-ffp-contract=off", "-fvisibility=hidden", "-fomit-frame-pointer"),
)
ZIG_PROCESSORS = {
    **dict.fromkeys(("x86_64", "amd64"), "x86_64"),
    **dict.fromkeys(("aarch64", "arm64"), "aarch64"),
}

SETUPTOOLS = """
import json, os, sys, setuptools
modules = [setuptools.Extension(**module) for module in json.load(sys.stdin)]
arguments = ["-q", "build_ext", "--force", "--build-lib=out", f"--parallel={os.cpu_count()}"]
setuptools.setup(name="engine", packages=[], ext_modules=modules, script_args=arguments)
"""
PROBE = """
#include <Python.h>
#ifndef __VERSION__
#define __VERSION__ "MSVC " Py_STRINGIFY(_MSC_FULL_VER)
#endif
static PyModuleDef probe = {PyModuleDef_HEAD_INIT, "probe", __VERSION__, -1};
PyMODINIT_FUNC PyInit_probe(void) { return PyModule_Create(&probe); }
"""
LOAD_PROBE = "import sys; sys.path.insert(0, 'out'); import probe; print(probe.__doc__)"


class CompilerError(RuntimeError):
    pass


class Extension(TypedDict):
    """As setuptools names them. Paths are relative to the folder of the build."""

    name: str
    sources: list[str]
    include_dirs: list[str]
    extra_compile_args: list[str]


@dataclass(frozen=True)
class SystemCompiler:
    """Whichever setuptools would use: `CC`, the one that built Python, or Visual C++."""

    flags: tuple[str, ...]
    name = "this computer's C compiler"

    def settings(self) -> list[str]:
        return [*self.flags, *(f"{name}={os.environ.get(name)}" for name in SYSTEM_SETTINGS)]

    def build(self, extensions: Sequence[Extension], folder: Path) -> None:
        modules = [
            {
                **extension,
                "extra_compile_args": [*extension["extra_compile_args"], *self.flags],
                "extra_link_args": self.flags,
            }
            for extension in extensions
        ]
        _run([sys.executable, "-c", SETUPTOOLS], folder, given=json.dumps(modules))


@dataclass(frozen=True)
class Zig:
    """Called directly: on Windows setuptools knows only Visual C++."""

    target: str
    kept_in: Path
    name = "zig"

    def settings(self) -> list[str]:
        return [self.name, self.target]

    def build(self, extensions: Sequence[Extension], folder: Path) -> None:
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            list(threads.map(partial(self._build_one, folder), extensions))

    def _build_one(self, folder: Path, extension: Extension) -> None:
        package = find_spec("ziglang")
        if package is None or package.origin is None:
            raise CompilerError(f"{ZIG_REQUIREMENT} is not installed")
        zig = Path(package.origin).with_name("zig.exe" if sys.platform == "win32" else "zig")
        output = f"out/{extension['name'].replace('.', '/')}{extension_suffix()}"
        (folder / output).parent.mkdir(parents=True, exist_ok=True)
        command = [str(zig), "cc", "-target", self.target, *ZIG_FLAGS]
        for include in (*extension["include_dirs"], *python_headers()):
            command += ["-I", include]
        command += [*extension["sources"], *_zig_system_flags(), "-o", output]
        # zig's own libraries are worth keeping; the objects of one build are not.
        caches = {"ZIG_GLOBAL_CACHE_DIR": str(self.kept_in), "ZIG_LOCAL_CACHE_DIR": "zig-objects"}
        _run(command, folder, environment=os.environ | caches)


Compiler = SystemCompiler | Zig


@dataclass(frozen=True)
class Working:
    compiler: Compiler
    identity: list[str]
    """What tells its output from that of another compiler, release or setting."""


def extension_suffix() -> str:
    return str(sysconfig.get_config_var("EXT_SUFFIX"))


def python_headers() -> list[str]:
    return list(dict.fromkeys(sysconfig.get_path(name) for name in ("include", "platinclude")))


def has_headers() -> bool:
    return Path(python_headers()[0], "Python.h").is_file()


def system_compilers() -> list[SystemCompiler]:
    # Without Apple's developer tools, `cc` is a stub that opens a dialog.
    if sys.platform == "darwin" and "CC" not in os.environ:
        tools = subprocess.run(["/usr/bin/xcode-select", "--print-path"], capture_output=True)
        if tools.returncode:
            return []
    return [SystemCompiler(flags) for flags in SYSTEM_FLAG_SETS]


def zig_target() -> str | None:
    """`None` where zig is not on offer. Naming a target also keeps zig from tuning to this CPU."""
    system: str = sys.platform
    # On Windows, `machine` may name the hardware that emulates this Python.
    machine = sysconfig.get_platform()[len("win-") :] if system == "win32" else platform.machine()
    processor = ZIG_PROCESSORS.get(machine.lower())
    if processor is None or sys.maxsize < 2**32:
        return None
    if system == "linux":
        glibc = platform.libc_ver()[0] == "glibc"
        return f"{processor}-linux-{'gnu.2.17' if glibc else 'musl'}"
    name = {"win32": "windows-gnu", "darwin": "macos.13.0"}.get(system)
    return name and f"{processor}-{name}"


def first_working(candidates: Sequence[Compiler], kept_in: Path) -> Working:
    """The first that builds a small module, which then has to load and name its compiler."""
    problems = {}
    probe = Extension(name="probe", sources=["probe.c"], include_dirs=[], extra_compile_args=[])
    for compiler in candidates:
        announce(f"trying {compiler.name}")
        with cache.work_folder(kept_in) as name:
            folder = Path(name)
            (folder / "probe.c").write_text(PROBE, encoding="utf-8")
            try:
                compiler.build([probe], folder)
                release = _run([sys.executable, "-c", LOAD_PROBE], folder).strip()
            except CompilerError as error:
                problems[compiler.name] = f"{compiler.name}: {error}"
            else:
                return Working(compiler, [release, extension_suffix(), *compiler.settings()])
    raise CompilerError("\n".join(problems.values()) or "There is no C compiler.")


def _zig_system_flags() -> list[str]:
    system: str = sys.platform
    if system == "win32":
        library = f"python{sys.version_info.major}{sys.version_info.minor}.lib"
        # Python's headers work that out only under Visual C++.
        return ["-DMS_WIN64", str(Path(sys.base_prefix, "libs", library))]
    if system == "darwin":
        return ["-undefined", "dynamic_lookup"]
    # Debian's pyconfig.h includes the real one from beside the folder of headers.
    return ["-idirafter", str(Path(python_headers()[0]).parent)]


def _run(
    command: list[str], folder: Path, given: str = "", environment: dict[str, str] | None = None
) -> str:
    try:
        done = subprocess.run(
            command, cwd=folder, env=environment, input=given.encode(), capture_output=True
        )
    except OSError as error:
        raise CompilerError(str(error)) from error
    if done.returncode:
        raise CompilerError((done.stdout + done.stderr).decode(errors="replace").strip())
    return done.stdout.decode(errors="replace")
