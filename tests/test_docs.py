"""The examples in docstrings and in the docs run, and print what they say."""

import ast
import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SOURCES = sorted(
    path.relative_to(ROOT / "src").as_posix()
    for path in (ROOT / "src").rglob("*.py")
    if ">>> " in path.read_text(encoding="utf-8")
)
PAGES = sorted(
    path.relative_to(ROOT).as_posix()
    for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    if "```pycon" in path.read_text(encoding="utf-8")
)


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


@pytest.mark.parametrize("page", PAGES)
def test_pages(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / page).read_text(encoding="utf-8")
    check(re.findall(r"```pycon\n(.*?)```", text, re.DOTALL), {}, page)
