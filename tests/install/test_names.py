"""The checkout is the same on Windows, on a Mac and on Linux."""

import subprocess
from pathlib import Path

import pytest

from tests.install import names

ROOT = Path(__file__).parents[2]


def git(*arguments, cwd=ROOT):
    return subprocess.check_output(["git", *arguments], cwd=cwd, encoding="utf-8")


@pytest.fixture(scope="module")
def files():
    """Those not yet committed too."""
    listed = git("ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0")
    return [file for file in listed if (ROOT / file).is_file()]


def test_no_name_is_forbidden_by_windows(files):
    assert names.forbidden_by_windows(files) == []


def test_no_two_names_differ_only_in_case(files):
    assert names.clashing(files) == []


def test_no_import_of_the_page_depends_on_case(files):
    page = {file: (ROOT / file).read_text("latin-1") for file in files if file.startswith("web/")}
    assert sum(len(names.IMPORT.findall(text)) for text in page.values()) > 100
    assert names.misread_imports(page) == []


def test_no_file_is_a_symbolic_link(files):
    # Git for Windows checks one out as a file that holds the path.
    assert [file for file in files if (ROOT / file).is_symlink()] == []


@pytest.mark.parametrize(("attributes", "altered"), [(True, False), (False, True)])
def test_a_checkout_with_the_settings_of_windows_alters_no_file(
    files, tmp_path, attributes, altered
):
    """Without .gitattributes it does, which shows that this can fail."""
    kinds = {Path(file).suffix: file for file in files}
    chosen = {*kinds.values(), "Makefile", ".ci/run"} - {".gitattributes"}
    chosen |= {".gitattributes"} if attributes else set()
    for file in chosen:
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).write_bytes((ROOT / file).read_bytes())
    git("init", "--quiet", cwd=tmp_path)
    git("-c", "core.autocrlf=false", "add", "--force", ".", cwd=tmp_path)
    git("-c", "core.autocrlf=true", "checkout-index", "--all", "--prefix=windows/", cwd=tmp_path)
    copies = {file: (tmp_path / "windows" / file).read_bytes() for file in chosen}
    changed = [file for file, copy in copies.items() if copy != (ROOT / file).read_bytes()]
    assert bool(changed) == altered, changed


@pytest.mark.parametrize(
    "path",
    ["aux.py", "web/Con.svelte.ts", "com1/a.py", "a:b.md", "why?.md", "a./b", "a ", "x" * 101],
)
def test_a_forbidden_name_is_found(path):
    assert names.forbidden_by_windows([path, "console.py", "auxiliary/a b.py"]) in (
        [path],
        [path.split("/")[0]],
    )


@pytest.mark.parametrize(
    ("pair", "clash"),
    [
        (["a/Board.ts", "a/board.ts"], ["a/Board.ts", "a/board.ts"]),
        (["Art/a.svg", "art/b.svg"], ["Art", "art"]),
        (["Rules", "rules/a.md"], ["Rules", "rules"]),
        (["e\u0301.md", "\xe9.md"], ["e\u0301.md", "\xe9.md"]),
    ],
)
def test_a_clash_is_found(pair, clash):
    assert names.clashing(pair) == [clash]


@pytest.mark.parametrize(
    ("line", "others", "taken_for"),
    [
        (
            "import { q } from './queue.svelte';",
            ["queue.svelte.ts", "Queue.svelte"],
            "Queue.svelte",
        ),
        ('await import("../w/board")', ["board/index.ts", "Board.ts"], "Board.ts"),
        ("import './Theme.css';", ["theme.css"], "theme.css"),
        ("import a from './Map.svg?raw';", ["map.svg"], "map.svg"),
    ],
)
def test_a_misread_import_is_found(line, others, taken_for):
    texts = {"w/main.ts": line} | {f"w/{file}": "" for file in others}
    assert [found[2] for found in names.misread_imports(texts)] == [f"w/{taken_for}"]
