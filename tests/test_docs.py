"""Examples in docstrings and the docs print what they say, and links lead somewhere."""

import ast
import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

from warcourt.store import backup

ROOT = Path(__file__).parents[1]
SOURCES = sorted(
    path.relative_to(ROOT / "src").as_posix()
    for path in (ROOT / "src").rglob("*.py")
    if ">>> " in path.read_text(encoding="utf-8")
)
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
}


def check(examples, names, place):
    test = doctest.DocTestParser().get_doctest("\n\n".join(examples), names, place, place, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert attempted
    assert not failed


@pytest.mark.parametrize("source", SOURCES)
def test_docstrings(source):
    # Compiled modules keep no docstrings, so these are read from the source.
    nodes = ast.walk(ast.parse((ROOT / "src" / source).read_text(encoding="utf-8")))
    documented = (ast.Module, ast.ClassDef, ast.FunctionDef)
    texts = [ast.get_docstring(node) or "" for node in nodes if isinstance(node, documented)]
    module = import_module(source.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    check(texts, dict(vars(module)), source)


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if "```pycon" in text])
def test_pages(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    check(re.findall(r"```pycon\n(.*?)```", PAGES[page], re.DOTALL), {}, page)


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES)
def test_links(page):
    for file, anchor in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", PAGES[page]):
        target = (ROOT / page).parent / file if file else ROOT / page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_the_table_of_formats_has_the_latest_schema():
    rows = r"^\| (?:Database|Backup) \|[^|]*\| (\d+) \|"
    stated = re.findall(rows, PAGES["docs/compatibility.md"], re.MULTILINE)
    assert stated == [str(backup.VERSION)] * 2
