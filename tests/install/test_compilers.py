"""How the build picks a compiler, and when it takes what it has kept."""

import os
import shutil
import time
from pathlib import Path

import pytest

import hatch_build
from build_support import cache, compilers, engine


@pytest.fixture(autouse=True)
def no_choices(monkeypatch):
    for name in ("WARCOURT_BUILD", "WARCOURT_COMPILER"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def no_compiler(monkeypatch, tmp_path):
    monkeypatch.setenv("CC", str(tmp_path / "no-such-compiler"))


def test_zig_is_not_fetched_where_there_is_a_compiler():
    assert not hatch_build.needs_zig()


def test_zig_is_fetched_where_there_is_none(no_compiler, monkeypatch):
    assert hatch_build.needs_zig()
    monkeypatch.setenv("WARCOURT_BUILD", "pure")
    assert not hatch_build.needs_zig()


def test_without_headers_the_wheel_is_pure_and_the_build_says_why(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(compilers, "python_headers", lambda: [str(tmp_path)])
    assert not hatch_build.needs_zig()
    assert hatch_build.working_compiler(tmp_path) is None
    assert "python3-dev" in capsys.readouterr().err


def test_a_build_that_must_compile_fails_with_the_cause(no_compiler, monkeypatch, tmp_path):
    monkeypatch.setenv("WARCOURT_BUILD", "compiled")
    monkeypatch.setenv("WARCOURT_COMPILER", "system")
    with pytest.raises(compilers.CompilerError, match="no-such-compiler"):
        hatch_build.working_compiler(tmp_path)


@pytest.mark.parametrize("name", ["WARCOURT_BUILD", "WARCOURT_COMPILER"])
def test_an_unknown_choice_is_refused(name, monkeypatch):
    monkeypatch.setenv(name, "fast")
    with pytest.raises(ValueError, match=f"{name} is .*, not 'fast'"):
        hatch_build.needs_zig()


def test_the_cache_tells_compilers_apart(monkeypatch, tmp_path):
    """The same `cc`, upgraded in place; then other flags; then a change to the source."""
    root, kept_in, cc = tmp_path / "root", tmp_path / "kept", tmp_path / "cc"
    (root / "src/warcourt/core").mkdir(parents=True)
    (root / "src/warcourt/__init__.py").touch()
    builds = []

    def pretend_to_compile(compiler, folder):
        builds.append(compiler)
        (folder / "out").mkdir()

    def builds_with(release):
        flags = f"-U__VERSION__ '-D__VERSION__=\"{release}\"'"
        cc.write_text(f'#!/bin/sh\nexec {shutil.which("cc")} {flags} "$@"\n')
        cc.chmod(0o755)
        engine.built_engine(root, kept_in, hatch_build.working_compiler(kept_in))
        return len(builds)

    monkeypatch.setattr(engine, "_compile", pretend_to_compile)
    monkeypatch.setenv("CC", str(cc))
    assert [builds_with(release) for release in ("12", "13", "12")] == [1, 2, 2]
    monkeypatch.setenv("CFLAGS", "-O1")
    assert builds_with("12") == 3
    (root / "src/warcourt/core/rng.py").touch()
    assert builds_with("12") == 4


def test_a_build_that_fails_leaves_nothing_to_be_taken_for_its_product(tmp_path):
    def fail_halfway(folder):
        (folder / "out").mkdir()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.product(tmp_path, "page", tmp_path, [], [], fail_halfway)
    assert list(tmp_path.iterdir()) == []


def test_a_compiler_that_fails_on_the_engine_leaves_a_pure_wheel(monkeypatch, tmp_path, capsys):
    def fail(*_):
        raise compilers.CompilerError("out of heap space")

    monkeypatch.setattr(hatch_build, "built_engine", fail)
    assert hatch_build.compiled_modules(tmp_path, tmp_path) == []
    assert "out of heap space" in capsys.readouterr().err
    monkeypatch.setenv("WARCOURT_BUILD", "compiled")
    with pytest.raises(compilers.CompilerError):
        hatch_build.compiled_modules(tmp_path, tmp_path)


def test_the_cache_keeps_only_the_products_used_last(tmp_path):
    def built(tool):
        kept = cache.product(
            tmp_path, "page", tmp_path, [], [tool], lambda at: (at / "out").mkdir()
        )
        time.sleep(0.02)
        return kept

    kept = [built(tool) for tool in "abcdae"]
    assert set(tmp_path.iterdir()) == set(kept) - {kept[1]}


def test_only_old_scratch_folders_are_cleared_away(tmp_path):
    long_ago = time.time() - 2 * cache.ABANDONED_SECONDS
    for name in ("work-old", "work-busy", "engine-old"):
        (tmp_path / name).mkdir()
        if name.endswith("old"):
            os.utime(tmp_path / name, (long_ago, long_ago))
    with cache.work_folder(tmp_path) as own:
        left = {path.name for path in tmp_path.iterdir()}
    assert left == {"work-busy", "engine-old", Path(own).name}
